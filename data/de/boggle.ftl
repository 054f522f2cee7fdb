### Boggle, in German. This translation is model-made.

boggle_name = Boggle
boggle_summary = Boggle gegen den Computer
boggle_help =
    Verbinde Nachbarfelder, auch diagonal, jedes nur einmal. Vier Buchstaben geben 1 Punkt, jeder weitere 1 mehr. Der Computer holt sich den Rest; mit `computer:normal` hast du eine Chance. Aus ä ö ü ß wird ae oe ue ss.
    `/boggle hint`, `found`, `done`, `words`, `show`, `stats`, `reset`
boggle_contest = Boggle: Punkte

## Commands and options, in at most 100 characters

boggle_command_start = Boggle gegen den Computer starten
boggle_option_size = 4x4 (Standard) oder 5x5
boggle_option_board = Dein eigenes Brett, Reihe für Reihe, von 3x3 bis 6x6
boggle_option_seconds = Zeit zum Suchen (Standard: 180; 0 = ohne Uhr)
boggle_option_computer = Wie viele Wörter er kennt (Standard: perfect)
    .perfect = perfekt
    .normal = mittel
    .easy = leicht
boggle_option_secret = Wörter bleiben geheim; was zwei finden, wird gestrichen
boggle_option_rules = classic: Punkte und Wortlängen wie im Brettspiel
    .default = Standard
    .classic = klassisch
boggle_setting_computer = Standardstufe des Computers bei Boggle
    .perfect = perfekt
    .normal = mittel
    .easy = leicht
boggle_setting_seconds = Standardzeit bei Boggle in Sekunden (0 = ohne Uhr)
boggle_command_daily = Das Brett des Tages, für alle gleich
boggle_command_hint = Ein Wortanfang, nur für dich. Die Runde wird für dich dann nicht gewertet
boggle_command_found = Die bisher gefundenen Wörter
boggle_command_done = Die Runde beenden und den Computer spielen lassen
boggle_command_words = Alle Wörter der letzten Runde
boggle_command_show = Ein Wort der letzten Runde auf dem Brett zeigen
boggle_option_word = Das Wort, das du sehen willst
boggle_command_stats = Die Punkte in diesem Kanal seit dem letzten Neustart
boggle_command_reset = Den Endstand posten und neu beginnen

## The running card

boggle_secret_name = Geheim-Boggle
boggle_level = { $level ->
        [easy] leicht
        [normal] mittel
       *[perfect] perfekt
    }
boggle_opponent = Computer: { $level }
boggle_classic = klassische Regeln
boggle_how_typing = Schreib Wörter ab { $letters } Buchstaben aus Nachbarfeldern.
boggle_how_no_typing = Schick Wörter ab { $letters } Buchstaben aus Nachbarfeldern, mit `/guess` oder dem Button.
boggle_how_secret = Schick Wörter ab { $letters } Buchstaben mit `/guess` oder dem Button. Finden zwei dasselbe Wort, zählt es für niemanden.
boggle_board_has = Das Brett hat { $common } { $common ->
        [one] gängiges Wort
       *[other] gängige Wörter
    }.
boggle_progress = Gefunden: **{ $found } von { $common }{ $bonus ->
        [0] {""}
       *[other] , dazu { $bonus } Bonus
    }**
boggle_by_length = Nach Länge: { $groups }
boggle_board_ragged = Reihe { $row } hat { $letters } { $letters ->
        [one] Buchstaben
       *[other] Buchstaben
    }. Meinst du { $board }, also { $side }x{ $side }?
boggle_word_counts = Wörter: { $players }
boggle_hints = Deine Tipps: { $hints }
boggle_no_clock = Ohne Uhr: Schluss mit `/boggle done`
boggle_form_board = Das Brett
boggle_form_words = Deine Wörter, in einer Zeile oder mehreren
boggle_found_so_far = Bisher gefunden
boggle_found_none = Noch kein Wort zu sehen. Such weiter!
boggle_found_own = Du hast { $words } gefunden.

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** hat weniger als { $minimum } Buchstaben
boggle_not_a_word = **{ $guess }** steht nicht im Wörterbuch
boggle_not_on_board = **{ $guess }** ist nicht auf dem Brett
boggle_already_found = **{ $guess }** wurde schon gefunden
boggle_pasted = das sieht nach der Liste eines Programms aus, darum zählen deine Wörter in dieser Runde nicht
boggle_typed_in_secret = Wörter im Chat zählen hier nicht; nimm `/guess`
boggle_too_many_typed = nichts gezählt; höchstens { $limit } Wörter auf einmal
boggle_hint = probier **{ $guess }**…, { $length } Buchstaben, halbe Punkte

## The summary

boggle_first_place = 🥇 { $players ->
        [one] Erster Platz
       *[other] Geteilter erster Platz
    }: { $names }.
boggle_nobody_scored = Niemand hat gepunktet.
boggle_every_word = 🎉 **Alle Wörter gefunden!**
boggle_best_word = Bestes Wort: **{ $word }** ({ $points }) – { $name }.
boggle_computers_best_word = Bestes Wort: **{ $word }** ({ $points }), vom Computer.
boggle_side = { $name }: { $points }, { $words }
boggle_cancelled = **Gestrichen**: { $words }
boggle_result = Team { $players }, Computer { $computer }. **{ $outcome ->
        [won] Das Team gewinnt!
        [lost] Der Computer gewinnt.
       *[drawn] Unentschieden.
    }**
boggle_my_result = Mein Ergebnis
boggle_own_result = Du bist auf **Platz { $place }** von { $players }: { $points } für { $words }.
boggle_rematch = Revanche: { $level }
boggle_unranked = Nicht gewertet: { $why ->
        [typed_board] eigenes Brett
       *[extra_time] zusätzliche Zeit
    }.
boggle_suspects = Nicht gezählt, weil die Wörter nach einem Programm aussehen: { $names }.

## The daily puzzle

boggle_daily_how = Finde Wörter ab { $letters } Buchstaben aus Nachbarfeldern. Es läuft keine Uhr.
boggle_daily_score = { $percent } % ({ $found } von { $common }{ $bonus ->
        [0] {""}
       *[other] , dazu { $bonus } Bonus
    })
boggle_suspect = Das sieht nach der Liste eines Programms aus: zu viele Wörter zu schnell oder zu viele seltene.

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
boggle_stats_final = { $rounds } gespielt. Mit der nächsten beginnt ein neues Spiel.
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
boggle_no_words_given = Schick ein Wort oder mehrere, mit Leerzeichen dazwischen.
boggle_too_many_words = Schick höchstens { $limit } Wörter auf einmal.
boggle_daily_board = Das Brett ähnelt zu sehr einem Tagesrätsel, dessen Wörter noch geheim sind. Nimm ein anderes.
boggle_ranked_board = Das Brett ähnelt zu sehr dem einer gewerteten Runde, die noch läuft. Nimm ein anderes.
boggle_board_blocked = Auf dem Brett steht ein blockiertes Wort. Nimm ein anderes.
boggle_no_result = In der Runde hat kein Wort von dir gezählt.
boggle_not_of_that_round = Das ist kein Wort der letzten Runde. `/boggle words` zeigt alle.
boggle_reset_in_round = Beende erst diese Runde mit `/boggle done`.
boggle_not_yours_to_reset = Neu starten dürfen nur Mitspielende oder Mitglieder mit „Nachrichten verwalten“.
