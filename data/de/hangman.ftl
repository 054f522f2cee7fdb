### Hangman, in German. This translation is model-made.

hangman_name = Galgenmännchen
hangman_title = Galgenmännchen
hangman_summary = Galgenmännchen gegen einen Bot, der schummelt
hangman_help =
    Rate einzelne Buchstaben oder das ganze Wort. Ich schummle: Ich wähle kein Wort und weiche aus, solange es geht, außer mit `mode:fair`. Par heißt: So viele Fehler kann perfektes Schummeln erzwingen. Aus ä ö ü ß wird ae oe ue ss.
    `/hangman challenge`, `hint`, `stop`, `review`, `stats`
hangman_contest = Galgenmännchen: verschiedene Lösungen

## Commands and options, in at most 100 characters

hangman_command_start = Galgenmännchen gegen einen Bot starten, der schummelt
hangman_option_length = Buchstaben im Wort (Standard: 5 bis 9)
hangman_option_lives = Nach so vielen Fehlern ist Schluss
hangman_option_words = Gängige Wörter (Standard) oder auch seltene
    .common = gängige
    .all = alle
hangman_option_count = Zeigen, wie viele Wörter noch übrig sind
hangman_option_mode = evil schummelt (Standard), perfect schummelt fehlerlos, fair wählt ein Wort und bleibt dabei
    .evil = fies
    .perfect = perfekt
    .fair = ehrlich
hangman_setting_gallows = Bei Galgenmännchen die Figur am Galgen zeichnen
hangman_command_challenge = Gib ein Wort vor, das die anderen erraten
hangman_command_daily = Das Galgenmännchen des Tages, für alle gleich
hangman_command_hint = Der beste Buchstabe, nur für dich. Die Runde wird für dich dann nicht gewertet
hangman_command_stop = Aufgeben und das Wort sehen; nach einem Versuch ist das eine Niederlage
hangman_command_review = Sieh dir an, wie der Bot im letzten Spiel geschummelt hat
hangman_command_stats = Siege und Niederlagen in diesem Kanal

## The card

hangman_card_title = { $mode ->
        [perfect] Perfektes
        [fair] Ehrliches
       *[evil] Fieses
    } Galgenmännchen
hangman_setting = { $length } { $length ->
        [one] Buchstabe
       *[other] Buchstaben
    } · { $pool ->
        [all] alle Wörter
       *[common] gängige Wörter
    }
hangman_par = Par { $par }{ $mode ->
        [fair] , wenn ich schummeln würde
       *[other] {""}
    }
hangman_par_meaning = { $mode ->
        [fair] Par ist { $par }: Würde ich schummeln, könnte selbst perfektes Spiel { $misses } kosten.
       *[other] Ich schummle, daher Par { $par }: Selbst perfektes Spiel kann { $misses } kosten.
    }
hangman_how_typing = Schreib einen Buchstaben, ab einem Treffer auch das Wort.
hangman_how_no_typing = Rate einen Buchstaben oder das Wort, mit `/guess` oder dem Button.
hangman_hopeless = Gegen perfektes Schummeln reichen diese Leben nicht.
hangman_lives = Leben: **{ $left }** von { $lives }
hangman_words_left = noch { $words }
hangman_misses = { $misses } { $misses ->
        [one] Fehler
       *[other] Fehler
    }
hangman_hits_listed = Treffer: { $letters }
hangman_misses_listed = Fehler: { $letters }
hangman_menu = Buchstabe wählen, { $first } bis { $last }
hangman_form_word = Das Wort bisher
hangman_score = { $misses }, **{ $result }**
hangman_won = **Gewonnen!** { $name }: **{ $word }** gelöst, { $score }.
hangman_lost = **Verloren.** Das Wort war **{ $word }**.
hangman_time_up = **Die Zeit ist um.** Das Wort war **{ $word }**.
hangman_unranked = Nicht gewertet: { $why ->
        [challenge] das Wort war vorgegeben
        [extra_lives] zusätzliche Leben
       *[low_par] Par liegt unter 4
    }.
hangman_given_up = **Aufgegeben.** Das Wort war **{ $word }**.
hangman_cut_short = { $why } Das Wort war **{ $word }**.

## Verdicts

hangman_hit = **{ $guess }** ist{ $times ->
        [1] {""}
        [2] {" "}zweimal
       *[other] {" "}{ $times }-mal
    } drin
hangman_miss = **{ $guess }** ist nicht drin
hangman_repeat = **{ $guess }** war schon dran (gratis)
hangman_solved = **{ $guess }** ist das Wort
hangman_struck = **{ $guess }** ist nicht das Wort
hangman_never_had = **{ $guess }** hatte ich nie (gratis)
hangman_out_of_turn = **{ $guess }** zählt nicht; lass andere ran oder warte 10 s
hangman_misfit = nicht **{ $guess }**: Buchstabe { $place } kann kein { $letter } sein (gratis)
hangman_written_as = **{ $letter }** wird hier zu **{ $guess }**; rate die Buchstaben einzeln (gratis)
hangman_hint = der beste Buchstabe ist **{ $guess }**
hangman_hint_inexact = der wohl beste Buchstabe ist **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Galgenmännchen-Challenge
hangman_challenge_word = Dein Wort
hangman_challenge_clue = Ein Hinweis, wenn du magst
hangman_set_by = Das Wort kommt von **{ $setter }**.
hangman_clue = Hinweis von **{ $setter }**: { $clue }
hangman_not_a_word_to_set = Nimm ein Wort aus meinem Wörterbuch. `/define` verrät, ob ich es kenne.
hangman_clue_holds_word = Der Hinweis verrät das Wort. Nimm einen anderen.
hangman_clue_blocked = Im Hinweis steckt ein blockiertes Wort. Nimm einen anderen.
hangman_daily_standing = Bisher **{ $misses }** · Par { $par }
hangman_daily_how = Ich schummle perfekt. Löse das Wort mit möglichst wenigen Fehlern; Par ist, was perfektes Spiel braucht.
hangman_daily_score = { $result } ({ $misses })

## The review

hangman_review = Meine Tricks
hangman_review_opening = Ich hatte nie ein Wort: Ich hielt mir alle { $words } Wörter offen und wich aus. Par: { $par }, und es gab { $lives } { $lives ->
        [one] Leben
       *[other] Leben
    }.
hangman_review_dodged = Möglich waren: { $words }.
hangman_review_better = Der beste Buchstabe war **{ $letter }**.
hangman_review_still_better = am besten: **{ $letter }**
hangman_review_turning_point = **Ab hier gewinnt perfektes Schummeln.**
hangman_review_lost_at = Nach Versuch { $number }, **{ $guess }**, war das Spiel gegen perfektes Schummeln nicht mehr zu gewinnen.
hangman_review_never = Mit diesen Leben war das Spiel gegen perfektes Schummeln nie zu gewinnen.
hangman_review_always = Selbst gegen perfektes Schummeln war der Sieg immer drin.
hangman_review_slipped = { $verdict } Ich habe gepatzt – und verloren.
hangman_review_inexact = Ich konnte nicht jede Stellung zu Ende rechnen, daher ist das nicht exakt.

## Statistics

hangman_button_stats = Statistik
hangman_stats_title = Galgenmännchen in diesem Kanal
hangman_stats_none = Noch kein Spiel. Probier `/hangman start`.
hangman_stats_games = **{ $games } { $games ->
        [one] Spiel
       *[other] Spiele
    }**: { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }, { $losses } { $losses ->
        [one] Niederlage
       *[other] Niederlagen
    }
hangman_stats_misses = Fehler im Schnitt: { $average }
hangman_stats_streak = Siegesserie: { $streak }
hangman_stats_hints = Genutzte Tipps: { $hints }
hangman_best_game = Bestes Spiel: { $word }, { $result }
hangman_at_par = genau Par
hangman_over_par = { $by } über Par
hangman_under_par = { $by } unter Par

## Mistakes

hangman_no_such_length = Ich habe keine Wörter dieser Länge. Zur Wahl: { $lengths }.
hangman_not_one_guess = Rate einen Buchstaben von { $first } bis { $last } oder ein ganzes Wort.
hangman_does_not_fit = Das passt nicht ins Muster und kostet nichts. Probier einen Buchstaben.
hangman_no_cheating = Das Spiel war ehrlich, ich habe nichts zu beichten. Probier `mode:evil`.
