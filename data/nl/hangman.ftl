### Hangman, in Dutch. This translation is model-made.

hangman_name = Galgje
hangman_title = Galgje
hangman_summary = Galgje tegen een bot die valsspeelt
hangman_help =
    Raad letter voor letter, of het hele woord. Ik speel vals: ik kies geen woord en ontwijk zolang ik kan, behalve met `mode:fair`. Par is het aantal missers dat een perfecte valsspeler kan afdwingen.
    `/hangman challenge`, `hint`, `stop`, `review`, `stats`
hangman_contest = Galgje: verschillende woorden geraden

## Commands and options, in at most 100 characters

hangman_command_start = Start Galgje tegen een bot die valsspeelt
hangman_option_length = Letters in het woord (standaard: 5 t/m 9)
hangman_option_lives = Na zoveel missers is het spel voorbij
hangman_option_words = Gewone woorden (standaard), of ook zeldzame
    .common = gewone
    .all = alle
hangman_option_count = Toon hoeveel woorden er over zijn
hangman_option_mode = evil speelt vals (standaard), perfect doet dat foutloos, fair kiest een woord en blijft erbij
    .evil = gemeen
    .perfect = foutloos vals
    .fair = eerlijk
hangman_setting_gallows = Teken bij Galgje het poppetje aan de galg
hangman_command_challenge = Kies een woord dat de anderen moeten raden
hangman_command_daily = Galgje van de dag, voor iedereen hetzelfde
hangman_command_hint = De beste letter, alleen voor jou. De ronde telt dan voor jou niet mee
hangman_command_stop = Geef op en zie het woord; na een poging is dat een nederlaag
hangman_command_review = Bekijk hoe de bot in het laatste spel valsspeelde
hangman_command_stats = Winst en verlies in dit kanaal

## The card

hangman_card_title = { $mode ->
        [perfect] Perfect
        [fair] Eerlijk
       *[evil] Gemeen
    } Galgje
hangman_setting = { $length } { $length ->
        [one] letter
       *[other] letters
    } · { $pool ->
        [all] alle woorden
       *[common] gewone woorden
    }
hangman_par = par { $par }{ $mode ->
        [fair] {" "}als ik valsspeelde
       *[other] {""}
    }
hangman_par_meaning = { $mode ->
        [fair] Par is { $par }: als ik valsspeelde, kon zelfs perfect spel { $misses } kosten.
       *[other] Ik speel vals, dus par is { $par }: zelfs perfect spel kan { $misses } kosten.
    }
hangman_how_typing = Typ een letter, of het woord zodra er een letter staat.
hangman_how_no_typing = Raad één letter, of het woord, met `/guess` of de knop.
hangman_hopeless = Met deze levens win je niet van een perfecte valsspeler.
hangman_lives = Levens: **{ $left }** van de { $lives }
hangman_words_left = nog { $words }
hangman_misses = { $misses } { $misses ->
        [one] misser
       *[other] missers
    }
hangman_hits_listed = Raak: { $letters }
hangman_misses_listed = Missers: { $letters }
hangman_menu = Kies een letter, { $first } t/m { $last }
hangman_form_word = Het woord tot nu toe
hangman_score = { $misses }, **{ $result }**
hangman_won = **Gewonnen!** { $name } maakte **{ $word }** af: { $score }.
hangman_lost = **Verloren.** Het woord was **{ $word }**.
hangman_time_up = **De tijd is om.** Het woord was **{ $word }**.
hangman_unranked = Telt niet mee: { $why ->
        [challenge] een speler koos het woord
        [extra_lives] extra levens
       *[low_par] par is lager dan 4
    }.
hangman_given_up = **Opgegeven.** Het woord was **{ $word }**.
hangman_cut_short = { $why } Het woord was **{ $word }**.

## Verdicts

hangman_hit = **{ $guess }** zit { $times ->
        [1] erin
        [2] er twee keer in
       *[other] er { $times } keer in
    }
hangman_miss = **{ $guess }** is mis
hangman_repeat = **{ $guess }** is al geprobeerd (gratis)
hangman_solved = **{ $guess }** is het woord
hangman_struck = **{ $guess }** is niet het woord
hangman_never_had = **{ $guess }** had ik nooit (gratis)
hangman_out_of_turn = **{ $guess }** niet gespeeld; laat een ander raden, of wacht 10 s
hangman_misfit = niet **{ $guess }**: letter { $place } kan geen { $letter } zijn (gratis)
hangman_written_as = **{ $letter }** schrijf je hier als **{ $guess }**; raad letter voor letter (gratis)
hangman_hint = de beste letter is **{ $guess }**
hangman_hint_inexact = de beste letter die ik vond is **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Galgje-uitdaging
hangman_challenge_word = Je woord
hangman_challenge_clue = Een aanwijzing, als je wilt
hangman_set_by = **{ $setter }** koos dit woord.
hangman_clue = Aanwijzing van **{ $setter }**: { $clue }
hangman_not_a_word_to_set = Kies één woord uit mijn woordenboek. Met `/define` zie je of ik het ken.
hangman_clue_holds_word = Die aanwijzing verklapt het woord. Probeer een andere.
hangman_clue_blocked = In die aanwijzing zit een geblokkeerd woord. Probeer een andere.
hangman_daily_standing = **{ $misses }** tot nu toe · par { $par }
hangman_daily_how = Ik speel perfect vals. Maak het woord af met zo min mogelijk missers; par is wat perfect spel nodig heeft.
hangman_daily_score = { $result } ({ $misses })

## The review

hangman_review = Zo speelde ik vals
hangman_review_opening = Ik koos nooit een woord: ik hield ze alle { $words } achter de hand. Par was { $par }, en je had { $lives } { $lives ->
        [one] leven
       *[other] levens
    }.
hangman_review_dodged = Het had { $words } kunnen zijn.
hangman_review_better = De beste letter was **{ $letter }**.
hangman_review_still_better = beste: **{ $letter }**
hangman_review_turning_point = **Vanaf hier wint een perfecte valsspeler.**
hangman_review_lost_at = Na poging { $number }, **{ $guess }**, viel er van een perfecte valsspeler niet meer te winnen.
hangman_review_never = Met deze levens viel er van een perfecte valsspeler nooit te winnen.
hangman_review_always = Zelfs tegen een perfecte valsspeler bleef de winst binnen bereik.
hangman_review_slipped = { $verdict } Ik ging de fout in, en jij won.
hangman_review_inexact = Ik kon niet elke stelling helemaal doorrekenen, dus dit is niet exact.

## Statistics

hangman_button_stats = Statistieken
hangman_stats_title = Galgje in dit kanaal
hangman_stats_none = Nog niet gespeeld. Probeer `/hangman start`.
hangman_stats_games = **{ $games } { $games ->
        [one] spel
       *[other] spellen
    }**: { $wins } { $wins ->
        [one] gewonnen
       *[other] gewonnen
    }, { $losses } { $losses ->
        [one] verloren
       *[other] verloren
    }
hangman_stats_misses = Missers gemiddeld: { $average }
hangman_stats_streak = Zeges op rij: { $streak }
hangman_stats_hints = Hints gebruikt: { $hints }
hangman_best_game = Beste spel: { $word }, { $result }
hangman_at_par = precies par
hangman_over_par = { $by } boven par
hangman_under_par = { $by } onder par

## Mistakes

hangman_no_such_length = Ik heb geen woorden van die lengte. Kies uit { $lengths }.
hangman_not_one_guess = Raad één letter van { $first } t/m { $last }, of één heel woord.
hangman_does_not_fit = Dat past niet in het patroon, dus het kost niets. Probeer één letter.
hangman_no_cheating = Dat spel was eerlijk, dus ik heb niets op te biechten. Probeer `mode:evil`.
