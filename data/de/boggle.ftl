### Boggle, in German. This translation is model-made.

boggle_name = Boggle
boggle_summary = Boggle gegen den Computer
boggle_pitch = Findet Wörter im Gitter, holt Sterne.
boggle_help =
    Bilde Wörter aus Nachbarfeldern, auch diagonal, jedes Feld nur einmal. Vier Buchstaben geben 1 Punkt, jeder weitere 1 mehr. Für genug gängige Wörter gibt's bis zu drei Sterne; seltene sind ein Bonus. Danach schnappt sich der Computer den Rest. Spannend wird's mit `computer:rival`. Aus ä ö ü ß wird ae oe ue ss.
    `/boggle hint` `/boggle words` `/boggle stats`
boggle_contest = Boggle: Punkte

## Commands and options, in at most 100 characters

boggle_command_start = Boggle gegen den Computer starten
boggle_option_size = 4x4 (Standard) oder 5x5
boggle_option_board = Dein eigenes Brett, Reihe für Reihe, von 3x3 bis 6x6
boggle_option_seconds = Zeit zum Suchen (Standard: 180; 0 = ohne Uhr)
boggle_option_computer = Dein Gegner (Standard: perfect). Der Rivale passt sich diesem Kanal an
    .perfect = perfekt
    .normal = mittel
    .easy = leicht
    .rival = Rivale
boggle_option_secret = Wörter bleiben geheim; was zwei finden, wird gestrichen
boggle_option_rules = classic: Punkte und Wortlängen wie im Brettspiel
    .default = Standard
    .classic = klassisch
boggle_setting_computer = Standardgegner bei Boggle
    .perfect = perfekt
    .normal = mittel
    .easy = leicht
    .rival = Rivale
boggle_setting_seconds = Sekunden bei Boggle (0 = ohne Uhr)
boggle_command_daily = Das Brett des Tages, für alle gleich
boggle_command_hint = Zeigt nur dir, wie ein Wort anfängt. Die Runde zählt dann nicht für deinen Rang
boggle_command_found = Die bisher gefundenen Wörter
boggle_command_done = Die Runde beenden und den Computer spielen lassen
boggle_command_words = Alle Wörter der letzten Runde
boggle_command_show = Ein Wort der letzten Runde auf dem Brett zeigen
boggle_option_word = Das Wort, das du sehen willst
boggle_command_stats = Die Punkte in diesem Kanal seit dem letzten Neustart
boggle_command_reset = Den Endstand posten und von vorn anfangen

## The running card

boggle_secret_name = Geheim-Boggle
boggle_level = { $level ->
        [easy] leicht
        [normal] mittel
       *[perfect] perfekt
    }
boggle_opponent = Computer: { $level }
boggle_against_rival = gegen den Rivalen
boggle_classic = klassische Regeln
boggle_how_typing = Schreib Wörter aus Nachbarfeldern, ab { $letters } Buchstaben.
boggle_how_no_typing = Schick Wörter aus Nachbarfeldern, ab { $letters } Buchstaben, per `/guess` oder Button.
boggle_how_secret = Schick Wörter ab { $letters } Buchstaben per `/guess` oder Button. Was zwei finden, zählt für keinen.
boggle_board_has = Das Brett hat { $common } { $common ->
        [one] gängiges Wort
       *[other] gängige Wörter
    }.
boggle_theme_left = { $theme } · { $left ->
        [0] alle gefunden!
       *[other] noch { $left } zu finden
    }
boggle_stars = { $stars } **{ $found } von { $common }**
boggle_next_star = noch { $words } bis { $star ->
        [1] zum Stern
        [2] Stern 2
       *[3] Stern 3
    }
boggle_next_sweep = noch { $words } zum Abräumen
boggle_swept = **abgeräumt!**
boggle_bonus = +{ $bonus } Bonus
boggle_progress = Gefunden: **{ $found } von { $common }{ $bonus ->
        [0] {""}
       *[other] , dazu { $bonus } Bonus
    }**
boggle_by_length = Nach Länge: { $groups }
boggle_left_by_length = Übrig nach Länge: { $groups }
boggle_board_ragged = Reihe { $row } hat { $letters } { $letters ->
        [one] Buchstaben
       *[other] Buchstaben
    }. Meinst du { $board }, also { $side }x{ $side }?
boggle_word_counts = Wörter: { $players }
boggle_hints = Deine Tipps: { $hints }
boggle_no_clock = Ohne Uhr: „Fertig“ oder `/boggle done`
boggle_form_words = Deine Wörter, gern in mehreren Zeilen
boggle_button_found = Gefunden
boggle_found_so_far = Bisher gefunden
boggle_found_none = Noch nichts. Such weiter!
boggle_found_own = Du hast { $words } gefunden.

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** braucht { $minimum }+ Buchstaben
boggle_not_a_word = **{ $guess }** kenne ich nicht
boggle_not_on_board = **{ $guess }** ist nicht auf dem Brett
boggle_already_found = **{ $guess }** hatten wir schon
boggle_pasted = das sieht nach einem Solver aus, darum zählen deine Wörter diese Runde nicht
boggle_typed_in_secret = Wörter im Chat zählen hier nicht; nimm `/guess`
boggle_too_many_typed = nichts gezählt; höchstens { $limit } Wörter auf einmal
boggle_hint = probier **{ $guess }**…, { $length } Buchstaben, halbe Punkte

## The summary

boggle_nobody_scored = Niemand hat gepunktet.
boggle_every_word = 🎉 **Abgeräumt!** Kein einziges Wort fehlt.
boggle_clean_sweep = 🎉 **Abgeräumt!** Kein gängiges Wort fehlt.
boggle_best_word = Bestes Wort: **{ $word }** +{ $points } ({ $name })
boggle_best_missed = Leider entwischt: **{ $word }** +{ $points }
boggle_only_rare_left = 🤖 Dem Computer { $words ->
        [one] blieb nur { $words } seltenes Wort
       *[other] blieben nur { $words } seltene Wörter
    }.
boggle_cancelled = Gestrichen: { $words }
boggle_totals = Team { $players }, Computer { $computer }.
boggle_result = Team { $players }, Computer { $computer }. **{ $outcome ->
        [won] Gewonnen!
        [lost] Der Computer gewinnt.
       *[drawn] Unentschieden.
    }**
boggle_my_result = Mein Ergebnis
boggle_own_result = Du bist auf **Platz { $place }** von { $players }: { $points } für { $words }.
boggle_rematch = Revanche: { $level }
boggle_rematch_rival = Gegen den Rivalen
boggle_unranked = Nicht gewertet: { $why ->
        [typed_board] eigenes Brett
        [theme] mit Thema
       *[extra_time] Extrazeit
    }.
boggle_suspects = Nicht gezählt, sieht nach Solver aus: { $names }.

## The daily puzzle

boggle_daily_how = Finde Wörter aus Nachbarfeldern, ab { $letters } Buchstaben.
boggle_how_to_win = Wer die meisten Punkte hat, gewinnt.
boggle_daily_score = { $percent } % ({ $found } von { $common }{ $bonus ->
        [0] {""}
       *[other] , dazu { $bonus } Bonus
    })
boggle_with_letters = { $score } 💡
boggle_daily_average = Im Schnitt: { $percent } % der Wörter
boggle_teaser = { $words } Wörter, das längste mit { $longest } Buchstaben
# Goes on from daily_post_lesson, so the verb comes first.
boggle_lesson = hat hier niemand **{ $word }** gefunden.
boggle_suspect = Das sieht nach einem Solver aus: zu viele Wörter in zu kurzer Zeit oder zu viele seltene.

## The words of the last round

boggle_all_words = Alle Wörter
boggle_all_words_bold = Das Brett hatte { $words }. Gefunden: { $found }, fett markiert.
boggle_all_words_capitals = Das Brett hatte { $words }. Gefunden: { $found }, in Großbuchstaben.
boggle_common = Gängig
boggle_rare = Selten
boggle_of_length = { $length } Buchstaben:
boggle_traced_title = Auf dem letzten Brett
boggle_traced = **{ $word }**: { $points }
boggle_picture = Ein Boggle-Brett mit den Reihen { $rows }.
boggle_picture_path = Eine Linie zeigt { $word }, ab Reihe { $row }, Spalte { $column }.

## Statistics

boggle_stats_title = Boggle in diesem Kanal
boggle_stats_final_title = Boggle: Endstand
boggle_stats_none = Noch keine Runde. Probier `/boggle start`.
boggle_stats_played = { $rounds } gespielt.
boggle_stats_final = { $rounds } gespielt. Ab der nächsten Runde geht's bei null los.
boggle_stats_together = Das ganze Team
boggle_stats_entry =
    { $name }: { $points }, { $words }
    im Schnitt { $average_points } Punkte, { $average_words } Wörter
boggle_career_average = Im Schnitt: { $points } Punkte, { $words } Wörter
boggle_career_best_round = Beste Runde: { $points }
boggle_career_best_word = Bestes Wort: { $word }, { $points }

## Mistakes

boggle_board_stray = { $character } passt auf kein Brett. Nimm die Buchstaben { $first } bis { $last }, gern mit Leerzeichen, Kommas oder Schrägstrichen.
boggle_board_not_square = Das Brett hat { $letters } { $letters ->
        [one] Buchstaben
       *[other] Buchstaben
    }. Gib 9, 16, 25 oder 36 ein, Reihe für Reihe, etwa pers/latg/sine/ters. Umlaute und ß zählen doppelt.
boggle_board_not_square_with_qu = Das Brett hat { $letters } Buchstaben, oder { $tiles }, wenn Qu als einer zählt. Gib 9, 16, 25 oder 36 ein, Reihe für Reihe, etwa pers/latg/sine/ters. Umlaute und ß zählen doppelt.
boggle_size_disagrees = Das Brett ist { $side }x{ $side }, nicht { $size }x{ $size }. Lass `size` weg.
boggle_theme_and_board = Das Brett zu einem Thema baue ich selbst. Gib `theme` oder `board` an, nicht beides.
boggle_too_few_theme_words = Das Thema hat zu wenige passende Wörter: Ein { $side }x{ $side }-Brett braucht { $least } einzelne Wörter mit { $shortest } Buchstaben oder etwas mehr. Probier es mit `/hangman start`.
boggle_no_words_given = Schick ein Wort oder mehrere, mit Leerzeichen dazwischen.
boggle_too_many_words = Schick höchstens { $limit } Wörter auf einmal.
boggle_puzzle_board = Das Brett ist einem Tagesrätsel zu ähnlich, und dessen Wörter sind noch geheim. Nimm ein anderes.
boggle_ranked_board = Auf einem ganz ähnlichen Brett spielt gerade noch jemand. Nimm ein anderes.
boggle_board_blocked = Auf dem Brett steht ein blockiertes Wort. Nimm ein anderes.
boggle_no_result = In der Runde hast du nicht gepunktet.
boggle_not_of_that_round = Das Wort gab's auf dem letzten Brett nicht. `/boggle words` zeigt dir, welche es gab.
boggle_reset_in_round = Beende erst diese Runde mit `/boggle done`.
boggle_not_yours_to_reset = Die Punkte zurücksetzen darf nur, wer hier mitgespielt hat oder das Recht „Nachrichten verwalten“ hat.
