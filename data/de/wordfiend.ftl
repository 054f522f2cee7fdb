### German wording that belongs to no one game. This translation is model-made.

## Pieces

someone = jemand
you = du
computer = Computer
player_named_computer = { $name } (Mensch)
definition_of_base = { $base }: { $text }
either = { $one } oder { $other }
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
option_leaderboard_game = Welches Spiel (Standard: alle)
    .hangman = Galgenmännchen
option_leaderboard_period = Welcher Zeitraum (Standard: gesamt)
    .week = diese Woche
    .last-week = letzte Woche
    .month = dieser Monat
    .all = gesamt
command_profile = Die Bilanz einer Person auf diesem Server
option_profile_player = Wessen Profil (Standard: deins)
command_settings = Wo und wie auf diesem Server gespielt wird
option_settings_allow = Spiele nur hier und in anderen erlaubten Kanälen starten
option_settings_deny = Hier keine Spiele starten
option_settings_everywhere = Spiele wieder in jedem Kanal erlauben
option_settings_reactions = Auf Versuche reagieren
option_settings_hints = Tipps erlauben
option_settings_turns = In Spielen mit Leben rät niemand innerhalb von 10 s zweimal hintereinander
option_settings_timezone = Zeitzone für die Tage, Wochen und Monate dieses Servers, etwa Europe/Berlin
option_settings_language = Die Standardsprache für Spiele auf diesem Server
option_settings_daily = Die Tagesrätsel hier posten, mit dem Podest von gestern
option_settings_daily_off = Die Tagesrätsel nicht mehr posten
command_daily = Ein Rätsel pro Tag, für alle gleich
command_daily_done = Dein zuletzt geöffnetes Tagesrätsel beenden
command_daily_results = So lief es heute und gestern auf diesem Server
command_match = Mehrere Runden mit Punktetabelle
command_match_start = Ein Match starten, in dem ihr gegeneinander spielt
option_match_game = Welches Spiel
    .hangman = Galgenmännchen
option_match_rounds = Wie viele Runden (Standard: 3)
option_match_seconds = Zeit pro Runde (Standard: 180; 0 = ohne Uhr)
command_match_stop = Das Match mit dem jetzigen Stand beenden
command_moderate = Personen sperren, Wertung korrigieren und Wortlisten pflegen
command_moderate_bar = Jemanden für Spiele und Wertung dieses Servers sperren
command_moderate_unbar = Die Sperre einer Person aufheben
option_moderate_player = Wer
command_moderate_void = Die letzte gewertete Runde dieses Kanals aus der Wertung nehmen
command_moderate_clear = Die Ergebnisse einer Person aus der Wertung nehmen
command_moderate_season = Den Endstand posten und die Wertung neu beginnen
command_moderate_allow = Ein Wort erlauben, das in meinem Wörterbuch fehlt oder hier verboten ist
command_moderate_ban = Ein Wort auf den Brettern dieses Servers nie annehmen oder zeigen
command_moderate_show = Sperren, Wortlisten und die letzten Aktionen
command_privacy = Was über dich gespeichert ist und wie du es löschst
command_help = So wird gespielt
option_players = Wer raten darf (Standard: alle)
    .anyone = alle
    .me = nur ich
option_language = Welche Sprache (Standard: wie hier üblich)

## Cards

button_guess = Raten
button_hint = Tipp
button_play = { $game } spielen
button_done = Fertig
button_share = Teilen
button_previous = Zurück
button_next = Weiter
button_play_again = Noch mal
form_guess_title = Raten
form_guess_label = Dein Versuch
form_not_opened = Das Formular ging nicht auf. Versuch es noch mal in Discord.
card_points = Punkte: { $players }
hint_unranks = *Das siehst nur du. Die Runde wird für dich nicht mehr gewertet.*
card_solo = Diese Runde spielt nur { $host }.
card_flooded = Zu viele Nachrichten auf einmal: Einige gingen verloren.
card_paused = ⏸️ **Pause** wegen einer Störung bei mir. Eure Versuche warten so lange.
card_missed = Ich war kurz weg. Fehlt dein Versuch, schick ihn noch mal.
card_long_break = Ich war über eine Stunde weg, darum wird alles danach nicht gewertet.
clock_stopped = Die Uhr steht still.
clock_ends = Endet { $when }
clock_warning = ⏰ **Noch 30 Sekunden!** { $countdown }
clock_in = { $hours ->
        [0] in { $seconds } s
       *[other] in { $hours } Std.
    }
clock_left = noch { $time }
verdict_by = { $name }: { $verdict }
verdicts_summed = { $hits } von { $guesses } richtig
ending_stopped = Die Runde wurde gestoppt. Das ist keine Niederlage.
ending_idle = Niemand hat geraten, also ist die Runde vorbei. Das ist keine Niederlage.
ending_replaced = Eine neue Runde hat diese ersetzt. Das ist keine Niederlage.
ending_broken = Die Runde brach ab. Das ist keine Niederlage.
ending_interrupted = Eine Störung bei mir hat die Runde beendet. Das ist keine Niederlage.
reply_ended = Die Runde ist vorbei. Ihre Karte zeigt, wie es lief.
reply_follows = Kommt sofort.

## Help

help_title = So wird gespielt
help_daily = **Jeden Tag**: Bei `/daily` gibt es ein Rätsel pro Spiel, für alle gleich.
help_match = **Für den Spieleabend**: `/match start` bringt mehrere Runden mit Podest.
help_typing = Rate einfach per Nachricht oder mit `/guess`.
help_no_typing = Rate mit `/guess` oder dem Button „Raten“.
help_also = Außerdem: `/define`, `/leaderboard`, `/profile`, `/privacy`
help_keys = Tab ergänzt. Eine Leerzeile beendet einen Zug auf Zeit, `/again` spielt noch mal, `/quit` beendet alles.
greeting = Ich mag Wortspiele. Wähl eins oder lies `/help`.
welcome = **Hier ist wordfiend.** Probier mal:

## Definitions

define_only_link = **{ $word }** ist ein Wort, aber mir fehlt die Bedeutung. Probier den Link.
define_unknown = **{ $word }** steht nicht in meinem Wörterbuch.
define_not_one_word = Nenn mir genau ein Wort.

## Standings

leaderboard_title = Bestenliste · { $period }
leaderboard_period = { $period ->
        [week] Diese Woche
        [last-week] Letzte Woche
        [month] Dieser Monat
       *[all] Gesamt
    }
leaderboard_entry = #{ $rank } { $name }: { $score }
leaderboard_empty = Noch ist niemand gewertet.
leaderboard_unranked = Noch nicht gewertet: { $name }
season_title = Endstand
season_begins = Jetzt beginnt eine neue Saison.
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
profile_none_own = Du hast hier noch keine Runde beendet. Probier { $starts }.
profile_none = Diese Person hat hier noch keine Runde beendet.

## Settings

settings_title = Servereinstellungen
settings_everywhere = Spiele können in jedem Kanal starten.
settings_nowhere = Spiele sind in allen Kanälen ausgeschaltet.
settings_all_but =
    Spiele können überall starten, außer in { $channels }
    Für Threads gilt dasselbe wie für ihren Kanal.
settings_only =
    Spiele starten nur in { $channels }
    Für Threads gilt dasselbe wie für ihren Kanal.
settings_reactions_on = Reaktionen auf Versuche sind **an**.
settings_reactions_off = Reaktionen auf Versuche sind **aus**.
settings_chosen = { $about }: **{ $value }**
settings_timezone = Der Tag beginnt um Mitternacht ({ $zone }).
settings_language = Die Standardsprache ist **{ $language }**.
settings_no_hints = Tipps sind **aus**.
settings_turns = Wo es um Leben geht, wird **abwechselnd** geraten.
settings_daily = Die Tagesrätsel erscheinen in { $channel }
settings_how = Das änderst du mit den Optionen von `/settings`.
settings_servers_only = Dieser Befehl geht nur auf Servern, auf denen ich bin.
settings_managers_only = Das dürfen nur Mitglieder mit „Server verwalten“. Frag dort nach.
settings_too_many = Ich merke mir höchstens { $limit } Kanäle. Fang mit `everywhere:true` neu an.
settings_takes_no_messages = Dort kann ich nichts posten. Wähle einen Textkanal, kein Forum und keinen Thread.
settings_not_here = In diesem Kanal sind Spiele aus. Nimm einen anderen oder schreib mir eine DM.
settings_no_channel = Hier sind Spiele in keinem Kanal erlaubt. Ein Admin kann mit `/settings allow:` einen wählen.
settings_unreadable = Ich kann die Einstellungen dieses Servers nicht lesen, darum startet kein Spiel. Ein Admin muss sie mit den Optionen von `/settings` neu setzen.
settings_elsewhere = In diesem Kanal starten keine Spiele. Probier { $channels }

## Daily puzzles

daily_title = { $game } des Tages #{ $number }
daily_streak = 🔥 Serie: { $days }
daily_no_score = Kein Ergebnis
daily_shared = **{ $name }**: { $result }
daily_in_terminal = Rate drauflos. `/daily done` beendet das Rätsel.
daily_button_play = { $game } des Tages
daily_button_results = Ergebnisse
daily_button_missed = Verpasste Wörter
daily_button_catch_up = Serie retten: #{ $number }
daily_button_go_back = Zurück zu #{ $number }
daily_finish_question = **{ $title }** beenden? Du kannst es nur einmal spielen. Bisher: **{ $result }**.
daily_finish_yes = Ja, beenden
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
daily_announcement = Die Rätsel für heute sind da.
daily_not_opened = So ein Rätsel hast du nicht offen. Siehe `/daily`.
daily_closed = Das Rätsel ist vorbei. Das heutige gibt es bei `/daily`.
daily_erased = Du hattest deinen Versuch bei diesem Rätsel und hast ihn gelöscht. Komm zum nächsten wieder.
daily_too_few_words = Mein Wörterbuch ist für dieses Rätsel zu klein.

## Matches

match_round_title = Match { $round }/{ $rounds } · { $title }
match_table_title = { $game }-Match · nach Runde { $played } von { $rounds }
match_final_title = { $game }-Match · Endstand
match_get_ready = **Macht euch bereit!** Runde { $round } beginnt { $when }. Alle können mitmachen.
match_nobody = Niemand hat gepunktet.
match_cut_short = { $idle ->
        [1] Niemand hat gespielt, also endete das Match
       *[other] Das Match endete
    } nach Runde { $played } von { $rounds }.
match_button_stop = Match beenden
match_button_leaderboard = Bestenliste
match_stopped = Das Match ist vorbei. Hier kommt die Tabelle.
match_none = Dieses Match läuft nicht. Probier `/match start`.
match_running = Hier läuft ein Match. Mach mit oder bitte die Spielleitung um `/match stop`.
match_running_yours = Dein Match läuft noch. Spiel weiter oder beende es mit `/match stop`.
match_between_rounds = Gleich beginnt die nächste Runde.
match_other_option = `{ $name }` gibt es bei { $game } nicht. Lass es weg.

## Moderation

moderate_barred = { $player } ist gesperrt, kann hier nicht spielen und steht in keiner Tabelle.
moderate_unbarred = { $player } darf hier wieder mitspielen.
moderate_voided = Die Moderation hat die letzte Runde { $game } in diesem Kanal aus der Wertung genommen.
moderate_clear_question = Alle Ergebnisse von { $player } aus der Wertung dieses Servers nehmen? Das ist endgültig.
moderate_clear_yes = Ja, entfernen
moderate_cleared = Die Ergebnisse von { $player } sind aus der Wertung.
moderate_season_question = Den Endstand posten und alle Wertungen neu beginnen? Profile bleiben. Das ist endgültig.
moderate_season_yes = Ja, neue Saison starten
moderate_allowed = **{ $word }** zählt jetzt auf den Brettern dieses Servers.
moderate_banned = Das Wort zählt und erscheint auf den Brettern dieses Servers nicht mehr.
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
       *[season] eine Saison gestartet
    }
moderate_moderators_only = Das dürfen nur Mitglieder mit „Nachrichten verwalten“.
moderate_not_barred = Diese Person ist nicht gesperrt. `/moderate show` zeigt, wer es ist.
moderate_nothing_to_void = Keine Runde dieses Kanals ist in der Wertung.
moderate_season_has_begun = Seit dieser Frage hat eine neue Saison begonnen.
moderate_not_one_word = Gib ein Wort an, nur aus Buchstaben.
moderate_blocked = Dieses Wort ist überall blockiert und bleibt es.
moderate_too_many = Die Liste ist voll (höchstens { $limit }).

## Privacy

privacy_title = Was ich speichere
privacy_policy =
    Ich speichere deine Discord-ID und deinen Anzeigenamen, dazu das Ergebnis jeder Runde, die du spielst: wo und wann, deine Punkte und dein bestes Wort.

    Ich behalte deine Versuche bei Tagesrätseln und die einer Runde, solange sie läuft. Der Chat wird nie gespeichert. Zu jedem Server speichere ich auch, wen die Moderation gesperrt hat, und ihre letzten Aktionen.

    Die Daten eines Servers werden 30 Tage nach meiner Entfernung von dort gelöscht.
privacy_delete = Meine Daten löschen
privacy_confirm_title = Deine Daten löschen?
privacy_confirm =
    Das löscht deine Ergebnisse, Tagesrätsel, Serien und Platzierungen auf allen Servern und in allen DMs sowie deinen Namen aus laufenden Runden. Das ist endgültig.

    Hat dich ein Server gesperrt, bleibt die Sperre. Auch meine geposteten Nachrichten bleiben.
privacy_kept = Hast du ein Tagesrätsel geöffnet, das noch läuft, behalte ich bis zu seinem Ende nur deine ID, damit niemand einen zweiten Versuch bekommt.
privacy_confirm_yes = Ja, alles löschen
privacy_deleted = Deine Daten sind gelöscht.

## Mistakes in a command

command_unknown = Den Befehl kenne ich nicht. Siehe `/help`.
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
option_not_a_flag = `{ $name }` muss true oder false sein.
option_not_a_choice = Für `{ $name }` geht nur: { $known }.
language_unknown = Diese Sprache habe ich nicht. Zur Wahl: { $known }.
line_too_long = Das ist zu lang. Schick höchstens { $limit } Zeichen.
line_was_chat = Das zählt hier nicht als Versuch und kostet nichts. Siehe `/help` oder geh mit `/quit`.

## Mistakes about a round

round_running = Hier läuft schon eine Runde. Mach mit oder bitte die Spielleitung um `/{ $stop }`.
round_running_yours = Deine Runde läuft noch. Spiel sie fertig oder beende sie mit `/{ $stop }`.
round_none = Es läuft keine Runde. Probier { $starts } oder `/help`.
round_just_ended = Die Runde ist gerade vorbei, dein Versuch hat also nichts gekostet.
round_other_game = Gerade läuft { $game }. Probier { $commands }.
round_earlier = Die Karte ist aus einer früheren Runde. Probier { $starts }.
round_not_kept = Die Karte ist aus einer früheren Runde. Ich behalte pro Spiel nur die letzte.
round_not_yours = Nur { $host } oder Mitglieder mit „Nachrichten verwalten“ können die Runde beenden. Nach { $minutes } Minuten ohne Versuch dürfen es alle.
round_solo = Diese Runde spielt nur { $host }. Starte deine eigene in einem Thread oder per DM an mich.
round_none_to_repeat = Noch keine Runde beendet. Probier { $starts }.
round_none_finished = Spiel hier erst eine Runde { $game } zu Ende.
already_shared = Das wurde hier schon geteilt.
already_confirmed = Das ist schon erledigt.
round_barred = Die Moderation hat dich für Spiele auf diesem Server gesperrt.
round_hints_off = In dieser Runde gibt es keine Tipps.
round_you_set_it = Das Wort ist von dir, also raten die anderen.
round_nobody_to_guess = Hier ist sonst niemand zum Raten. Probier es auf einem Server.
round_no_hint = Ich habe keinen Tipp mehr. Rate weiter!
permission_missing = Mir fehlt hier die Berechtigung **{ $permission ->
        [view] Kanal anzeigen
        [connect] Verbinden
        [send_in_threads] Nachrichten in Threads senden
       *[send] Nachrichten senden
    }**. Bitte die Moderation darum oder nimm einen anderen Kanal.

## Faults

fault_busy = Ich habe gerade zu viel zu tun. Versuch es gleich noch mal.
fault_paused = Das Spiel pausiert wegen einer Störung bei mir, also habe ich nichts getan. Versuch es gleich noch mal.
fault_unsaved = Bei mir ging etwas schief, nichts wurde gespeichert. Versuch es gleich noch mal.
fault_unknown = Bei mir ging etwas schief. Versuch es gleich noch mal.
doctor_card = Ich teste, was ich hier darf. Gleich lösche ich das wieder.
doctor_card_edited = Bearbeiten geht auch.
doctor_card_picture = Ein grüner Haken
