### Hangman, in German. This translation is model-made.

hangman_name = Galgenmännchen
hangman_title = Galgenmännchen
hangman_summary = Galgenmännchen gegen einen Bot, der schummelt
hangman_pitch = Errate mein Wort. Achtung, ich schummle!
hangman_help =
    Rate einzelne Buchstaben oder das ganze Wort. Ich schummle: Ich wechsle ständig zu einem Wort, das noch passt, außer du nimmst `mode:fair`. Par heißt: So viele Fehler kann ich erzwingen, wenn wir beide perfekt spielen. Par zu schaffen ist also spitze. Aus ä ö ü ß wird ae oe ue ss.
    `/hangman hint` `/hangman review` `/hangman challenge` `/hangman stats`
hangman_contest = Galgenmännchen: gelöste Wörter (je 1×)

## Commands and options, in at most 100 characters

hangman_command_start = Galgenmännchen gegen einen Bot starten, der schummelt
hangman_option_length = Buchstaben im Wort (Standard: ich suche aus)
hangman_option_lives = Nach so vielen Fehlern ist Schluss
hangman_option_words = Gängige Grundformen (Standard) oder alle Wörter, auch seltene und Pluralformen
    .common = gängige
    .all = alle
hangman_option_count = Zeigen, wie viele Wörter ich noch zur Auswahl habe
hangman_option_mode = evil schummelt (Standard), perfect schummelt fehlerlos, fair bleibt beim Wort (Standard mit Thema)
    .evil = fies
    .perfect = perfekt
    .fair = ehrlich
hangman_option_explain = Zeigen, wie jeder Versuch meine Wörter in Familien teilt
hangman_setting_gallows = Das Männchen am Galgen zeichnen
hangman_command_challenge = Gib ein Wort oder eine Wendung vor, die anderen raten
hangman_command_daily = Das Galgenmännchen des Tages, für alle gleich
hangman_command_hint = Zeigt nur dir den besten Buchstaben. Die Runde zählt dann nicht für deinen Rang
hangman_command_stop = Aufgeben und das Wort sehen. Hast du schon geraten, gilt das als verloren
hangman_command_review = Sieh dir an, wie ich im letzten Spiel geschummelt habe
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
hangman_switching = Ich wechsle ständig das Wort.
hangman_switching_par = Ich wechsle ständig das Wort. { $par ->
        [0] Es geht ganz ohne Fehler.
        [one] Nur ein Fehler ist spitze.
       *[other] Bis zu { $par } Fehler sind spitze.
    }
hangman_switching_hopeless = Ich wechsle ständig das Wort. Bei so wenigen Leben hilft nur, dass ich patze.
hangman_fair_play = Mein Wort steht fest, versprochen.
hangman_fair_for_clues = Die Liste hat Hinweise, also spiele ich ehrlich.
hangman_par_explained = Par war { $par }: So oft kann selbst perfektes Spiel danebenliegen.
hangman_how_typing = Schreib einen Buchstaben.
hangman_how_no_typing = Rate per `/guess` oder Button.
hangman_lives_left = **{ $lives } Leben**
hangman_misses_each = **{ $misses } Fehler pro Person**
hangman_out = Raus: { $names }
hangman_words_left = noch { $words }
hangman_misses = { $misses } { $misses ->
        [one] Fehler
       *[other] Fehler
    }
hangman_missed = daneben: { $guesses }
hangman_menu = Buchstabe wählen, { $first } bis { $last }
hangman_picture = Ein Galgen. Vom Männchen { $parts ->
        [one] ist
       *[other] sind
    } { $parts } von { $all } Teilen gezeichnet.
hangman_score = { $misses }, **{ $result }**
hangman_won = **Gewonnen!** **{ $word }** ist geknackt ({ $name }): { $score }.
hangman_lost = **Alle Leben weg!** Das Wort war **{ $word }**.
hangman_time_up = **Zeit ist um!** Das Wort war **{ $word }**.
hangman_unranked = Nicht gewertet: { $why ->
        [challenge] Wort vorgegeben
        [theme] mit Thema
        [explained] Schummeln wird erklärt
        [extra_lives] Extraleben
       *[low_par] Wort zu leicht
    }.
hangman_given_up = **Aufgegeben.** Das Wort war **{ $word }**.
hangman_cut_short = { $why } Das Wort war **{ $word }**.
hangman_word_was = Das Wort war **{ $word }**.

## Verdicts

hangman_hit = **{ $guess }** ist{ $times ->
        [1] {""}
        [2] {" "}zweimal
       *[other] {" "}{ $times }-mal
    } drin
hangman_miss = **{ $guess }** ist nicht drin
hangman_repeat = **{ $guess }** hatten wir schon (gratis)
hangman_solved = **{ $guess }** ist das Wort
hangman_struck = **{ $guess }** ist nicht das Wort
hangman_never_had = **{ $guess }** ist keins meiner Wörter (gratis)
hangman_too_early = **{ $guess }** ist es nicht (gratis, bis ein Buchstabe steht)
hangman_inflection = **{ $guess }** ist gebeugt, ich nehme nur Grundformen (gratis)
hangman_out_of_turn = Moment mit **{ $guess }**: lass andere ran oder warte 10 s
hangman_sitting_out = du hast keinen Fehler mehr frei und setzt bis zur nächsten Runde aus
hangman_leave_lives = du hast die Hälfte der Leben verbraucht; lass den Rest den anderen, außer sie raten eine Minute nicht
hangman_misfit = nicht **{ $guess }**: Buchstabe { $place } kann kein { $letter } sein (gratis)
hangman_written_as = **{ $letter }** wird hier zu **{ $guess }**; rate die Buchstaben einzeln (gratis)
hangman_digraph = **{ $guess }** sind hier zwei Buchstaben; rate sie einzeln (gratis)
hangman_hint = der beste Buchstabe ist **{ $guess }**
hangman_hint_inexact = mein bester Tipp ist **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Galgenmännchen-Challenge
hangman_challenge_word = Dein Wort oder deine Wendung
hangman_challenge_clue = Ein Hinweis, wenn du magst
hangman_set_by = Das Wort kommt von **{ $setter }**.
hangman_clue = Hinweis von **{ $setter }**: { $clue }
hangman_list_clue = Hinweis: **{ $clue }**
hangman_not_in_dictionary = Es steht nicht im Wörterbuch.
hangman_cannot_set = Das kann ich nicht spielen: { $cause }.
hangman_clue_holds_word = Der Hinweis verrät das Wort. Nimm einen anderen.
hangman_clue_blocked = Im Hinweis steckt ein blockiertes Wort. Nimm einen anderen.
hangman_misses_so_far = bisher **{ $misses } Fehler**
hangman_daily_how = Knack das Wort mit möglichst wenigen Fehlern.
hangman_attempt_par = Ich wechsle ständig das Wort. Perfektes Spiel kostet { $par } { $par ->
        [one] Fehler
       *[other] Fehler
    }, auch { $great } sind noch stark.
hangman_daily_result = { $over ->
        [0] Perfekt
        [1] Spitze
        [2] Stark
        [3] Gut
        [4] Gut
       *[other] Gelöst
    }: { $misses }, Par { $par }
hangman_daily_average = Im Schnitt: { $over } über Par
hangman_teaser = { $length } Buchstaben, Par { $par }
hangman_how_to_win = Knack das Wort mit den wenigsten Fehlern.
hangman_attempt_solved = gelöst, { $misses }
hangman_attempt_unfinished = nicht gelöst
hangman_attempt_going = noch { $hidden } offen, { $misses }

## The review

hangman_review = Meine Tricks
hangman_review_began = Ich hatte **{ $words }** { $words ->
        [one] Wort
       *[other] Wörter
    } und habe mich nie festgelegt.
hangman_moment_dodge = Ich bin { $words } ausgewichen.
hangman_moment_last_escape = Ich bin { $words } ausgewichen, mein letzter Ausweg.
hangman_moment_plain_miss = Daneben, und ich hatte noch { $left } zur Auswahl.
hangman_moment_hit = Den musste ich dir geben. Da hatte ich noch { $left }.
hangman_moment_caught = Da saß ich in der Falle.
hangman_chart = Ein Diagramm, wie viele Wörter ich nach jedem Versuch noch hatte: { $counts }.
hangman_every_guess = Alle Versuche
hangman_dodged = wich { $words } aus
hangman_review_better = Der beste Buchstabe war **{ $letter }**.
hangman_review_still_better = besser: **{ $letter }**
hangman_review_turning_point = **Ab hier konnte ich den Sieg erzwingen.**
hangman_review_lost_at = Nach Versuch { $number }, **{ $guess }**, hätte ich den Sieg erzwingen können.
hangman_review_never = Bei so wenigen Leben hätte ich den Sieg von Anfang an erzwingen können.
hangman_review_always = Für dich war der Sieg immer drin, egal wie gut ich schummle.
hangman_review_slipped = { $verdict } Ich habe gepatzt, und du hast gewonnen.
hangman_review_inexact = Ich konnte nicht alles durchrechnen, das ist also nur geschätzt.
hangman_costliest = **{ $guess }** hat dich am meisten gekostet: { $misses } { $misses ->
        [one] Fehler
       *[other] Fehler
    }. Der beste Buchstabe war da **{ $letter }**.
hangman_no_costly_guess = **Kein Versuch hat dich etwas gekostet.** Jeden Fehler habe ich erzwungen.
hangman_split = **{ $guess }** teilte { $words } { $words ->
        [one] Wort
       *[other] Wörter
    } in { $families } { $families ->
        [one] Familie
       *[other] Familien
    }:
hangman_family = { $kept ->
        [1] { $pattern } **{ $members }** ◀ behalten
       *[other] { $pattern } { $members }
    }
hangman_family_listed = { $size }: { $words }
hangman_split_reason = { $reason ->
        [only] Ich hatte keine Wahl.
        [largest] Ich habe die größte behalten.
        [tie] Gleichstand: Ich nahm die mit der ersten Lücke.
        [most_misses] Ich habe die für dich schwerste behalten.
        [not_named] Ich habe alle Wörter außer deinem behalten.
       *[holds_word] Ich habe die mit meinem Wort behalten.
    }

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
