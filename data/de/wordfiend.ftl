### German wording that belongs to no one game. This translation is model-made.

## Pieces

someone = jemand
you = du
computer = Computer
player_named_computer = { $name } (Mensch)
definition_of_base = { $base }: { $text }
either = { $one } oder { $other }
both = { $one } und { $other }
range = { $first } bis { $last }
decimal = { $whole },{ $tenth }
list_rest = und { $rest } weitere
list_none_shown = { $rest } ausgeblendet
page_of = { $title } ({ $number }/{ $total })
count_points = { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
count_words = { $words } { $words ->
        [one] Wort
       *[other] Wörter
    }
count_rounds = { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }

## Commands and options, in at most 100 characters

command_guess = Rate einen Buchstaben oder ein Wort; die Antwort siehst nur du
option_guess_text = Ein Buchstabe, ein Wort oder mehrere Wörter
command_define = Was ein Wort bedeutet
option_define_word = Das Wort
command_leaderboard = Die Besten auf diesem Server
option_leaderboard_game = Welche Bestenliste (Standard: beide Spiele)
    .hangman = Galgenmännchen
    .daily-boggle = Boggle des Tages
    .daily-hangman = Galgenmännchen des Tages
    .matches = Matches
option_leaderboard_period = Welcher Zeitraum (Standard: gesamt)
    .week = diese Woche
    .last-week = letzte Woche
    .month = dieser Monat
    .last-month = letzter Monat
    .all = gesamt
command_profile = Die Bilanz einer Person auf diesem Server
command_seasons = Frühere Saisons und ihre Champions
option_seasons_number = Der Endstand einer Saison
option_profile_player = Wessen Profil (Standard: deins)
command_settings = Wo und wie auf diesem Server gespielt wird
option_settings_allow = Spiele hier erlauben; sie gehen dann nur noch in erlaubten Kanälen
option_settings_deny = Spiele hier nicht erlauben
option_settings_everywhere = Spiele wieder in jedem Kanal erlauben
option_settings_reactions = Auf Versuche reagieren
option_settings_hints = Tipps erlauben
option_settings_turns = Abwechseln: In Spielen mit Leben rät niemand innerhalb von 10 s zweimal hintereinander
option_settings_timezone = Die Zeitzone für Tage, Wochen und Monate, etwa Europe/Berlin
option_settings_language = Die Standardsprache für Spiele auf diesem Server
option_settings_daily = Die Tagesrätsel hier posten, mit dem Podest von gestern
option_settings_daily_off = Die Tagesrätsel nicht mehr posten
option_settings_daily_ping = Eine Rolle, die ich beim Posten der Tagesrätsel pinge
option_settings_crown = Eine Rolle für Platz 1 der gestrigen Tagesrätsel. Wir brauchen beide „Rollen verwalten“
option_settings_match_role = /match start nur dieser Rolle und der Moderation erlauben
command_daily = Ein Rätsel pro Tag, für alle gleich
option_daily_number = Ein früheres Rätsel zum Üben, ohne Wertung
command_daily_done = Dein zuletzt geöffnetes Tagesrätsel beenden
command_daily_results = So lief es heute und gestern auf diesem Server
command_match = Mehrere Runden, mit Zwischenstand
command_match_start = Ein Match starten und gegeneinander spielen
option_match_game = Welches Spiel
    .hangman = Galgenmännchen
option_match_games = Welches Spiel. mixed: alle abwechselnd, mit Punkten nach Platzierung
    .hangman = Galgenmännchen
    .mixed = gemischt
option_match_rounds = Wie viele Runden (Standard: 3, bei mixed 4)
option_match_seconds = Zeit pro Runde (Standard: 180; 0 = ohne Uhr)
option_match_style = shared: eine Runde für den ganzen Kanal (Standard). race: alle spielen für sich
    .shared = gemeinsam
    .race = Rennen
command_match_stop = Das Match mit dem jetzigen Stand beenden
command_moderate = Leute sperren, die Wertung korrigieren, Wörter erlauben oder verbieten
command_moderate_bar = Jemanden für Spiele und Wertung dieses Servers sperren
command_moderate_unbar = Jemanden wieder mitspielen lassen
option_moderate_player = Wer
command_moderate_void = Die letzte gewertete Runde dieses Kanals aus der Wertung nehmen
command_moderate_clear = Die Ergebnisse einer Person aus der Wertung nehmen
command_moderate_season = Den Endstand posten und eine neue Saison starten
command_moderate_allow = Ein Wort hier zählen lassen, das ich nicht kenne, oder sein Verbot aufheben
command_moderate_ban = Ein Wort auf den Brettern dieses Servers weder werten noch zeigen
command_moderate_show = Sperren, erlaubte und verbotene Wörter und die letzten Aktionen
command_privacy = Was über dich gespeichert ist und wie du es löschst
command_help = So wird gespielt
option_players = Wer raten darf (Standard: alle)
    .anyone = alle
    .me = nur ich
option_language = Welche Sprache (Standard: wie hier üblich)
option_theme = Ein Thema, etwa animals (Tiere), oder eine Wortliste dieses Servers
command_wordlist = Eigene Wörter dieses Servers, als Thema spielbar
command_wordlist_edit = Eine Wortliste anlegen oder ändern
command_wordlist_show = Die Wortlisten dieses Servers oder die Einträge einer Liste
command_wordlist_delete = Eine Wortliste löschen
option_wordlist_name = Der Name der Liste
option_wordlist_language = Die Sprache der Einträge (Standard: wie bisher oder wie hier üblich)

## Cards

button_guess = Raten
button_hint = Tipp
button_play = { $game } spielen
button_play_own = Spielen
button_done = Fertig
button_share = Teilen
button_previous = Zurück
button_next = Weiter
button_play_again = Noch mal
form_guess_title = Raten
form_guess_label = Dein Versuch
form_not_opened = Das Formular ging nicht auf. Versuch es noch mal in Discord.
card_points = Punkte: { $players }
card_theme = Thema: **{ $theme }**
hint_unranks = *Das siehst nur du. Die Runde zählt nicht für deinen Rang.*
card_solo = Diese Runde spielt nur { $host }.
card_spelling = Aus ä ö ü ß wird ae oe ue ss.
card_flooded = Das war zu viel auf einmal, ein paar Nachrichten habe ich ausgelassen.
card_paused = ⏸️ **Pause**: Bei mir hakt's. Eure Versuche warten so lange.
card_missed = Ich war kurz weg. Fehlt dein Versuch, schick ihn noch mal.
card_long_break = Ich war über eine Stunde weg. Versuche seitdem werden nicht gewertet.
clock_stopped = Die Uhr steht still.
clock_ends = Endet { $when }
clock_warning = ⏰ **Noch 30 Sekunden!** { $countdown }
clock_last_call = **Noch jemand?** { $countdown }
clock_in = { $hours ->
        [0] in { $seconds } s
       *[other] in { $hours } Std.
    }
clock_left = noch { $time }
verdict_by = { $name }: { $verdict }
verdicts_summed = { $hits } von { $guesses } richtig
verdicts_repeated = { $repeats } doppelt
place_and_name = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $name }
ending_stopped = Runde gestoppt. Das gilt nicht als verloren.
ending_idle = Keiner hat geraten, also ist Schluss. Das gilt nicht als verloren.
ending_replaced = Eine neue Runde hat diese ersetzt. Das gilt nicht als verloren.
ending_broken = Die Runde ging nicht weiter. Das gilt nicht als verloren.
ending_interrupted = Sorry, der Abbruch lag an mir. Das gilt nicht als verloren.
reply_ended = Das war's mit der Runde. Auf der Karte siehst du, wie es lief.
reply_follows = Kommt sofort.

## Help

help_title = So wird gespielt
help_puzzles = **Jeden Tag**: { $commands }
help_match = **Gegen Freunde**: `/duel` `/match start`
help_typing = Zum Raten schreib einfach in den Chat.
help_no_typing = Rate per `/guess` oder Button „Raten“.
help_also = Außerdem: `/define` `/leaderboard` `/profile` `/privacy`
help_rules = Regeln
help_credits = Quellen
help_keys = Tab ergänzt. Eine Leerzeile beendet eine Runde auf Zeit, mit `/again` spielst du noch mal, mit `/quit` gehst du.
greeting = Lust auf ein Wortspiel? Such dir eins aus oder schau in `/help`.
welcome = **Hier ist wordfiend.** Probier mal:

## Definitions

define_only_link = **{ $word }** gibt es, aber ich habe keine Erklärung dazu. Probier den Link.
define_unknown = **{ $word }** steht nicht in meinem Wörterbuch.
define_not_one_word = Nenn mir genau ein Wort.

## Standings

leaderboard_title = Bestenliste · { $period }
leaderboard_period = { $period ->
        [week] Diese Woche
        [last-week] Letzte Woche
        [month] Dieser Monat
        [last-month] Letzter Monat
       *[all] Gesamt
    }
leaderboard_menu = Andere Bestenliste
leaderboard_entry = #{ $rank } { $name }: { $score }
leaderboard_empty = Hier steht noch niemand.
leaderboard_unranked = Noch ohne Platz: { $name }
season_title = Endstand
season_begins = Jetzt beginnt eine neue Saison. Die alte findest du bei `/seasons`.
season_heading = Saison { $number }, bis { $date }
season_champions = 🏆 { $contest }: { $names }
season_list_title = Frühere Saisons
season_list_how = `/seasons number:` zeigt eine komplett.
season_unknown = { $seasons ->
        [0] Hier ist noch keine Saison vorbei. Die Moderation beendet eine mit `/moderate season`.
        [one] Hier ist erst eine Saison vorbei.
       *[other] Hier sind erst { $seasons } Saisons vorbei.
    }
podium_place = { $place ->
        [1] 🥇 Platz 1: **{ $name }**
        [2] 🥈 Platz 2: **{ $name }**
        [3] 🥉 Platz 3: **{ $name }**
       *[other] #{ $place } { $name }
    }, { $score }
profile_title = Profil
profile_streak = **{ $name }** · Serie: { $days } { $days ->
        [one] Tag
       *[other] Tage
    }
profile_game = **{ $game }**: { $rounds }, { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }
profile_matches = **Matches**: { $wins } von { $matches } gewonnen
profile_duels = **Duelle**: { $won } gewonnen, { $drawn } remis, { $lost } verloren
profile_none_own = Du hast hier noch keine Runde beendet. Probier { $starts }.
profile_none = Diese Person hat hier noch keine Runde beendet.

## Settings

settings_title = Servereinstellungen
settings_row = { $label }: { $value }
settings_label = { $name ->
        [channels] Wo gespielt wird
        [language] Sprache
        [timezone] Zeitzone
        [daily] Tagesrätsel posten
        [daily_ping] Täglicher Ping
        [crown] Krone
        [match_role] Match-Rolle
        [reactions] Reaktionen auf Versuche
        [hints] Tipps
       *[turns] Abwechselnd raten
    }
settings_on = an
settings_off = aus
settings_channels_all = **in jedem Kanal**
settings_channels_none = **nirgends**
settings_channels_all_but = überall außer in { $channels }
settings_channels_only = nur in { $channels }
settings_how = Das änderst du mit den Optionen von `/settings`. Für Threads gilt dasselbe wie für ihren Kanal.
settings_reset_menu = Eine Einstellung zurücksetzen
settings_servers_only = Das geht nur auf einem Server, auf dem ich bin.
settings_managers_only = Dafür brauchst du das Recht „Server verwalten“. Frag jemanden, der es hat.
settings_too_many = Ich merke mir höchstens { $limit } Kanäle. Fang mit `everywhere:true` neu an.
settings_takes_no_messages = Dort kann ich nichts posten. Wähle einen Textkanal, kein Forum und keinen Thread.
settings_not_here = In diesem Kanal sind Spiele ausgeschaltet. Nimm einen anderen oder schreib mir eine DM.
settings_no_channel = Hier sind Spiele in keinem Kanal erlaubt. Ein Admin kann mit `/settings allow:` einen wählen.
settings_unreadable = Ich kann die Einstellungen dieses Servers nicht lesen, darum startet kein Spiel. Ein Admin muss sie mit den Optionen von `/settings` neu setzen.
settings_elsewhere = In diesem Kanal kannst du kein Spiel starten. Probier { $channels }
role_error = { $why ->
        [deleted] Die Rolle wurde gelöscht. Nimm eine andere.
        [everyone] Die Rolle haben alle. Nimm eine andere.
        [managed] Die Rolle gehört zu einem Bot oder einer Integration. Nimm eine andere.
        [powerful] Die Rolle darf moderieren oder verwalten, darum darf kein Spiel sie vergeben. Nimm eine ohne solche Rechte.
        [bot_lacks_permission] Um die Rolle zu vergeben, brauche ich das Recht „Rollen verwalten“. Gib es meiner Rolle in den Servereinstellungen.
        [above_bot] Die Rolle steht über meiner. Zieh meine unter Servereinstellungen → Rollen weiter nach oben.
        [caller_lacks_permission] Dafür brauchst du das Recht „Rollen verwalten“.
        [above_caller] Die Rolle steht nicht unter deiner höchsten, darum kann ich sie nicht für dich vergeben.
       *[not_mentionable] Die Rolle kann ich nicht pingen. Erlaube unter Servereinstellungen → Rollen allen, sie zu @erwähnen.
    }

## Daily puzzles

daily_title = { $game } des Tages #{ $number }
daily_practice_title = { $title } · Übung
daily_plain_title = wordfiend · { $title }
daily_streak = 🔥 Serie: { $days }
daily_next = Nächstes Rätsel { $when }
daily_no_score = Kein Ergebnis
daily_shared = **{ $name }**: { $result }
daily_in_terminal = Rate drauflos. `/daily done` beendet das Rätsel.
daily_button_play = { $game } des Tages
daily_button_results = Ergebnisse
daily_button_found = Gefunden
daily_button_letters = Buchstaben
daily_button_missed = Verpasste Wörter
daily_button_catch_up = Serie retten: #{ $number }
daily_button_go_back = Zurück zu #{ $number }
daily_finish_question = **{ $title }** beenden? Du hast nur eine Chance. Bisher: **{ $result }**.
daily_finish_practice = **{ $title }** beenden? Bisher: **{ $result }**.
attempt_finish_yes = Ja, beenden
attempt_finish_question = Jetzt beenden? Du hast nur eine Chance.
daily_missed_title = { $title } · verpasste Wörter
daily_missed_later = Die Wörter von #{ $number } bleiben geheim, bis der Tag überall vorbei ist ({ $when }).
daily_results_title = Tagesergebnisse
daily_results_heading = { $title } · { $today ->
        [1] heute
       *[other] gestern
    } · { $players } { $players ->
        [one] Person
       *[other] Personen
    }
daily_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name }: { $score }{ $streak ->
        [one] {""}
       *[other] {" "}🔥{ $streak }
    }
daily_results_none = Heute und gestern hat hier niemand ein Rätsel geöffnet.
daily_announcement_title = Tagesrätsel #{ $number }
daily_post_streak = { $days ->
        [0] Spielt heute und startet eine Server-Serie!
        [one] 🔥 **Server-Serie: { $days } Tag**
       *[other] 🔥 **Server-Serie: { $days } Tage**
    }
daily_post_yesterday = **Gestern** · { $players } { $players ->
        [one] Person
       *[other] Personen
    }
daily_post_best = Vorn bei { $game }: { $names } · { $score }
daily_post_today = **Heute**
daily_post_lesson = 💡 In #{ $number } { $lesson }
daily_contest = { $title }: Punkte
daily_profile = **{ $game } des Tages**: { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    }, Serie { $streak }, Rekord { $best }
daily_profile_picture = An { $days } der letzten { $all } Tage gespielt.
daily_not_opened = Das Rätsel hast du gerade nicht offen. Schau mal bei `/daily`.
daily_closed = Das Rätsel ist vorbei. Das heutige gibt es bei `/daily`.
daily_not_closed = { $last ->
        [0] Noch ist kein Rätsel vorbei.
       *[other] Üben kannst du die Rätsel bis #{ $last }.
    } Für das heutige lass `number` weg.
daily_no_help = Die Anfangsbuchstaben gibt's, sobald du die Hälfte der Wörter hast.
daily_erased = Das Rätsel hast du schon gespielt und dein Ergebnis gelöscht. Bis zum nächsten!
puzzle_too_few_words = Mein Wörterbuch ist für dieses Rätsel zu klein.

## Matches

match_round_title = Match { $round }/{ $rounds } · { $title }
games_mixed = Mix
match_table_title = { $game }-Match · nach Runde { $played } von { $rounds }
match_final_title = { $game }-Match · Endstand
match_get_ready = **Gleich geht's los!** Runde { $round } startet { $when }. Alle dürfen mitmachen.
match_nobody = Niemand hat gepunktet.
match_cut_short = { $idle ->
        [1] Niemand hat gespielt, also endete das Match
       *[other] Das Match endete
    } nach Runde { $played } von { $rounds }.
match_button_stop = Match beenden
match_button_leaderboard = Bestenliste
match_stopped = Das Match ist vorbei. Hier kommt der Endstand.
match_none = Dieses Match läuft nicht. Probier `/match start`.
match_running = Hier läuft ein Match. Mach mit! Wer es gestartet hat, kann es mit `/match stop` beenden.
match_running_yours = Dein Match läuft noch. Spiel weiter oder beende es mit `/match stop`.
match_between_rounds = Gleich beginnt die nächste Runde.
match_other_option = `{ $name }` gibt es bei { $game } nicht. Lass es weg.
match_kept_for = Auf diesem Server können nur { $role } und die Moderation ein Match starten.
match_contest = Matches: besiegte Gegner
match_contest_title = Matches
race_title = { $game }-Rennen
race_how = Tipp auf **Spielen** für deine eigene Karte. { $how_to_win }
race_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name }: { $score }
race_answer = Das Wort war **{ $answer }**.
race_winners_answer = Auf Platz 1 war das Wort **{ $answer }**. Ich habe geschummelt, deins kann also ein anderes sein.
race_lone_word = Nur { $name } fand **{ $word }** +{ $points }
race_wait = Die Plätze gibt's am Ende der Runde.
race_needs_clock = Ein Rennen braucht eine Uhr. Setz `seconds` über 0 oder lass es weg.
race_suggestion = Ganz schön voll hier! Mit `/match start style:race` punkten alle.

## Moderation

moderate_barred = { $player } ist gesperrt: spielt hier nicht mehr mit und taucht in keinem Ergebnis auf.
moderate_unbarred = { $player } darf hier wieder mitspielen.
moderate_voided = Die Moderation hat die letzte Runde { $game } in diesem Kanal aus der Wertung genommen.
moderate_clear_question = Alle Ergebnisse von { $player } aus der Wertung dieses Servers nehmen? Das ist endgültig.
moderate_clear_yes = Ja, entfernen
moderate_cleared = Die Ergebnisse von { $player } sind aus der Wertung.
moderate_season_question = Den Endstand speichern und posten und eine neue Saison starten? Profile bleiben. Das ist endgültig.
moderate_season_yes = Ja, neue Saison starten
moderate_allowed = **{ $word }** zählt jetzt auf den Brettern dieses Servers.
moderate_banned = Das Wort ist jetzt verboten: Es bringt hier keine Punkte, und ich zeige es nicht.
moderate_title = Moderation
moderate_show_barred = Gesperrt
moderate_show_allowed = Erlaubte Wörter
moderate_show_banned = Verbotene Wörter
moderate_show_log = Letzte Aktionen
moderate_show_none = keine
moderate_logged = { $by } hat { $when } { $measure ->
        [bar] { $player } gesperrt
        [unbar] { $player } entsperrt
        [void] eine Runde in <#{ $subject }> annulliert
        [clear] { $player } aus der Wertung genommen
        [allow] **{ $subject }** erlaubt
        [ban] **{ $subject }** verboten
        [schedule] ein Match in <#{ $subject }> geplant
        [cancel_event] ein Match in <#{ $subject }> abgesagt
        [edit_list] die Liste **{ $subject }** bearbeitet
        [delete_list] die Liste **{ $subject }** gelöscht
       *[season] eine Saison gestartet
    }
moderate_moderators_only = Dafür brauchst du das Recht „Nachrichten verwalten“.
moderate_not_barred = Diese Person ist nicht gesperrt. `/moderate show` zeigt, wer es ist.
moderate_nothing_to_void = Aus diesem Kanal ist keine Runde in der Wertung.
moderate_season_has_begun = Die neue Saison läuft schon.
moderate_not_one_word = Nenn mir ein Wort, nur aus Buchstaben.
moderate_blocked = Das Wort ist überall blockiert, das kann ich nicht erlauben.
moderate_too_many = Die Liste ist voll (höchstens { $limit }).

## Privacy

privacy_title = Was ich speichere
privacy_policy =
    Ich speichere deine Discord-ID und deinen Anzeigenamen, dazu das Ergebnis all deiner Runden, Matches und Duelle: wo und wann, deine Punkte und dein bestes Wort.
    Ich behalte deine Versuche bei Tagesrätseln, die eines Duells 30 Tage lang und die einer Runde, solange sie läuft. Der Chat wird nie gespeichert. Zu jedem Server speichere ich auch seine Wortlisten, wen die Moderation gesperrt hat, und ihre letzten Aktionen, mit Namen.
    Werde ich von einem Server entfernt, lösche ich seine Daten samt Wortlisten 30 Tage später.
privacy_delete = Meine Daten löschen
privacy_confirm_title = Deine Daten löschen?
privacy_confirm =
    Das löscht deine Ergebnisse, Tagesrätsel, Duelle, Serien und Platzierungen auf allen Servern und in allen DMs sowie deinen Namen aus laufenden Runden. Das ist endgültig.
    Hat dich ein Server gesperrt, bleibt die Sperre. Auch meine geposteten Nachrichten bleiben.
privacy_kept = Hast du ein Tagesrätsel geöffnet, das noch läuft, behalte ich bis zu seinem Ende nur deine ID, damit niemand einen zweiten Versuch bekommt.
privacy_confirm_yes = Ja, alles löschen
privacy_deleted = Deine Daten sind gelöscht.

## Mistakes in a command

command_unknown = Den Befehl kenne ich nicht. Schau mal in `/help`.
command_incomplete = Nach `/{ $group }` fehlt eins davon: { $known }.
option_none_taken = Dieser Befehl hat keine Optionen. Schick ihn ohne Zusatz.
option_unknown = Die Option { $typed } gibt es nicht. Nimm { $known }.
option_repeated = Gib `{ $name }` nur einmal an.
option_missing = Dieser Befehl braucht `{ $name }:`.
option_too_long = `{ $name }` darf höchstens { $max } Zeichen haben.
option_not_a_number = `{ $name }` muss eine ganze Zahl von { $min } bis { $max } sein.
option_not_an_id = `{ $name }` muss eine Discord-ID sein.
option_not_a_channel = `{ $name }` muss ein Kanal sein, keine Kategorie.
option_not_a_zone = `{ $name }` muss eine Zeitzone wie Europe/Berlin sein. Gib eine Stadt ein und wähl aus der Liste.
option_not_a_name = `{ $name }` muss 1 bis { $max } Zeichen haben.
option_not_a_flag = `{ $name }` muss true oder false sein.
option_not_a_choice = Für `{ $name }` geht nur: { $known }.
language_unknown = Diese Sprache habe ich nicht. Zur Wahl: { $known }.
line_too_long = Das ist zu lang. Schick höchstens { $limit } Zeichen.
line_was_chat = Das war kein Versuch, kostet also nichts. Schau in `/help` oder geh mit `/quit`.

## Mistakes about a round

round_running = Hier läuft schon eine Runde. Mach mit! Wer sie gestartet hat, kann sie mit `/{ $stop }` beenden.
round_running_yours = Deine Runde läuft noch. Spiel sie fertig oder beende sie mit `/{ $stop }`.
round_none = Es läuft keine Runde. Probier { $starts } oder `/help`.
round_just_ended = Die Runde ist gerade zu Ende gegangen, dein Versuch hat also nichts gekostet.
round_other_game = Wir spielen gerade { $game }. Probier { $commands }.
round_earlier = Die Karte ist aus einer früheren Runde. Probier { $starts }.
round_not_kept = Die Karte ist aus einer früheren Runde, und ich merke mir nur die letzte.
round_not_yours = Die Runde kann nur { $host } beenden oder jemand mit dem Recht „Nachrichten verwalten“. Nach { $minutes } Minuten ohne Versuch dürfen es alle.
round_no_host = Hier leite ich gerade ein Spiel. Mach mit! Beenden kann es nur die Moderation.
round_solo = Diese Runde spielt nur { $host }. Starte deine eigene in einem Thread oder per DM an mich. Auf einem Server dürfen alle sie nach { $minutes } Minuten beenden.
round_none_to_repeat = Noch keine Runde beendet. Probier { $starts }.
round_none_finished = Spiel hier erst eine Runde { $game } zu Ende.
already_shared = Das wurde hier schon geteilt.
already_confirmed = Das ist schon erledigt.
round_barred = Die Moderation hat dich für Spiele auf diesem Server gesperrt.
round_hints_off = In dieser Runde gibt es keine Tipps.
round_you_set_it = Das Wort ist von dir, also lass die anderen raten!
round_nobody_to_guess = Hier ist sonst niemand zum Raten. Probier es auf einem Server.
round_no_hint = Mir sind die Tipps ausgegangen. Rate weiter!
permission_missing = Ich brauche hier das Recht **{ $permission ->
        [view] Kanal anzeigen
        [connect] Verbinden
        [send_in_threads] Nachrichten in Threads senden
       *[send] Nachrichten senden
    }**. Frag die Mods danach oder nimm einen anderen Kanal.

## Faults

fault_busy = Ich komme gerade nicht hinterher. Versuch's gleich noch mal.
fault_paused = Bei mir hakt's, darum ist Pause und ich habe nichts gemacht. Versuch's gleich noch mal.
fault_unsaved = Bei mir ist was schiefgegangen, darum wurde nichts gespeichert. Versuch's gleich noch mal.
fault_unknown = Bei mir ist was schiefgegangen. Versuch's gleich noch mal.
doctor_card = Ich teste, was ich hier darf. Gleich lösche ich das wieder.
doctor_card_edited = Bearbeiten geht auch.
doctor_card_picture = Ein grüner Haken
