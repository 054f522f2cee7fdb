### Hangman, in Dutch. This translation is model-made.

hangman_name = Galgje
hangman_title = Galgje
hangman_summary = Galgje tegen een bot die valsspeelt
hangman_pitch = Raad mijn woord. Pas op, ik speel vals!
hangman_help =
    Raad letter voor letter, of het hele woord. Ik speel vals: ik wissel steeds naar een woord dat nog past, tenzij je `mode:fair` kiest. Par is het aantal missers dat ik kan afdwingen als we allebei perfect spelen, dus par halen is top.
    `/hangman hint` `/hangman review` `/hangman challenge` `/hangman stats`
hangman_contest = Galgje: verschillende woorden geraden

## Commands and options, in at most 100 characters

hangman_command_start = Start Galgje tegen een bot die valsspeelt
hangman_option_length = Letters in het woord (standaard: ik kies)
hangman_option_lives = Na zoveel missers is het spel voorbij
hangman_option_words = Gewone basisvormen (standaard), of alle woorden, ook zeldzame en meervouden
    .common = gewone
    .all = alle
hangman_option_count = Laat zien uit hoeveel woorden ik nog kan kiezen
hangman_option_mode = evil speelt vals (standaard), perfect doet dat foutloos, fair wisselt niet (standaard bij een thema)
    .evil = gemeen
    .perfect = foutloos vals
    .fair = eerlijk
hangman_option_explain = Laat zien hoe elke poging mijn woorden in families verdeelt
hangman_setting_gallows = Teken het poppetje aan de galg
hangman_command_challenge = Kies een woord of zin die de anderen moeten raden
hangman_command_daily = Galgje van de dag, voor iedereen hetzelfde
hangman_command_hint = Alleen jij ziet de beste letter. De ronde telt dan niet voor je ranking
hangman_command_stop = Geef op en zie het woord. Heb je al geraden, dan telt dat als verlies
hangman_command_review = Kijk hoe ik in het laatste potje valsspeelde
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
hangman_switching = Ik wissel steeds van woord.
hangman_switching_par = Ik wissel steeds van woord. { $par ->
        [0] Het kan zonder missers.
        [one] Maar één misser is top.
       *[other] { $par } missers of minder is top.
    }
hangman_switching_hopeless = Ik wissel steeds van woord. Met zo weinig levens win je alleen als ik blunder.
hangman_fair_play = Mijn woord ligt vast, beloofd.
hangman_fair_for_clues = Deze lijst heeft aanwijzingen, dus ik speel eerlijk.
hangman_par_explained = Par was { $par }: zo vaak kun je zelfs met perfect spel missen.
hangman_how_typing = Typ een letter om te raden.
hangman_how_no_typing = Raad met `/guess` of de knoppen.
hangman_lives_left = **{ $lives } { $lives ->
        [one] leven
       *[other] levens
    }**
hangman_misses_each = **{ $misses } missers per speler**
hangman_out = Af: { $names }
hangman_words_left = nog { $words }
hangman_misses = { $misses } { $misses ->
        [one] misser
       *[other] missers
    }
hangman_missed = mis: { $guesses }
hangman_menu = Kies een letter, { $first } t/m { $last }
hangman_picture = Een galg, met { $parts } van de { $all } delen van het poppetje.
hangman_score = { $misses }, **{ $result }**
hangman_won = **Gewonnen!** { $name } raadde **{ $word }**, met { $score }.
hangman_lost = **Je levens zijn op!** Het woord was **{ $word }**.
hangman_time_up = **De tijd is om!** Het woord was **{ $word }**.
hangman_unranked = Telt niet mee: { $why ->
        [challenge] een speler koos het woord
        [theme] een thema
        [explained] valsspelen met uitleg
        [extra_lives] extra levens
       *[low_par] te makkelijk woord
    }.
hangman_given_up = **Opgegeven.** Het woord was **{ $word }**.
hangman_cut_short = { $why } Het woord was **{ $word }**.
hangman_word_was = Het woord was **{ $word }**.

## Verdicts

hangman_hit = **{ $guess }** zit { $times ->
        [1] erin
        [2] er twee keer in
       *[other] er { $times } keer in
    }
hangman_miss = **{ $guess }** is mis
hangman_repeat = **{ $guess }** is al geweest (gratis)
hangman_solved = **{ $guess }** is het woord
hangman_struck = **{ $guess }** is niet het woord
hangman_never_had = **{ $guess }** zit niet bij mijn woorden (gratis)
hangman_too_early = **{ $guess }** is het niet (gratis tot er een letter staat)
hangman_inflection = **{ $guess }** is een vorm van een ander woord, en ik kies alleen basisvormen (gratis)
hangman_out_of_turn = wacht even met **{ $guess }**: eerst een ander, of over 10 s
hangman_sitting_out = je missers zijn op, dus je bent af tot de volgende ronde
hangman_leave_lives = je hebt de helft van de levens verbruikt, dus laat de rest aan de anderen, tenzij ze een minuut stil zijn
hangman_misfit = niet **{ $guess }**: letter { $place } kan geen { $letter } zijn (gratis)
hangman_written_as = **{ $letter }** schrijf je hier als **{ $guess }**; raad letter voor letter (gratis)
hangman_digraph = **{ $guess }** is hier twee letters; raad ze één voor één (gratis)
hangman_hint = de beste letter is **{ $guess }**
hangman_hint_inexact = de beste letter die ik vond is **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Galgje-uitdaging
hangman_challenge_word = Je woord of zin
hangman_challenge_clue = Een aanwijzing, als je wilt
hangman_set_by = **{ $setter }** koos dit woord.
hangman_clue = Aanwijzing van **{ $setter }**: { $clue }
hangman_list_clue = Aanwijzing: **{ $clue }**
hangman_not_in_dictionary = Het staat niet in het woordenboek.
hangman_cannot_set = Dat kan ik niet spelen: { $cause }.
hangman_clue_holds_word = Die aanwijzing verklapt het woord. Probeer een andere.
hangman_clue_blocked = In die aanwijzing zit een geblokkeerd woord. Probeer een andere.
hangman_misses_so_far = **{ $misses } { $misses ->
        [one] misser
       *[other] missers
    }** tot nu toe
hangman_daily_how = Raad het woord met zo min mogelijk missers.
hangman_attempt_par = Ik wissel steeds van woord. Perfect spel kost { $par } { $par ->
        [one] misser
       *[other] missers
    }, en { $great } is nog steeds knap.
hangman_daily_result = { $over ->
        [0] Perfect
        [1] Top
        [2] Knap
        [3] Goed
        [4] Goed
       *[other] Geraden
    }: { $misses }, par { $par }
hangman_daily_average = Gemiddeld: { $over } boven par
hangman_teaser = { $length } letters, par { $par }
hangman_how_to_win = Raad het woord met de minste missers.
hangman_attempt_solved = geraden met { $misses }
hangman_attempt_unfinished = niet geraden
hangman_attempt_going = nog { $hidden } te gaan, { $misses }

## The review

hangman_review = Zo speelde ik vals
hangman_review_began = Ik begon met **{ $words }** { $words ->
        [one] woord
       *[other] woorden
    } en koos er nooit een.
hangman_moment_dodge = Ik ontweek { $words }.
hangman_moment_last_escape = Ik ontweek { $words }, mijn laatste uitweg.
hangman_moment_plain_miss = Mis, en ik had er nog { $left } over.
hangman_moment_hit = Die moest ik je geven. Toen had ik er nog { $left }.
hangman_moment_caught = Ik kon geen kant meer op.
hangman_chart = Een grafiek van hoeveel woorden ik na elke poging nog had: { $counts }.
hangman_every_guess = Alle pogingen
hangman_dodged = ontweek { $words }
hangman_review_better = De beste letter was **{ $letter }**.
hangman_review_still_better = beter: **{ $letter }**
hangman_review_turning_point = **Vanaf hier kon ik de winst afdwingen.**
hangman_review_lost_at = Na poging { $number }, **{ $guess }**, had ik de winst kunnen afdwingen.
hangman_review_never = Met zo weinig levens had ik de winst al vanaf het begin kunnen afdwingen.
hangman_review_always = Je had de hele tijd kunnen winnen, hoe goed ik ook valsspeelde.
hangman_review_slipped = { $verdict } Ik ging de fout in, en jij won.
hangman_review_inexact = Ik kon niet alles doorrekenen, dus dit is mijn beste schatting.
hangman_costliest = **{ $guess }** kostte je het meest: { $misses } { $misses ->
        [one] misser
       *[other] missers
    }. De beste letter was toen **{ $letter }**.
hangman_no_costly_guess = **Geen enkele poging kostte je iets.** Ik dwong elke misser af.
hangman_split = **{ $guess }** verdeelde { $words } { $words ->
        [one] woord
       *[other] woorden
    } in { $families } { $families ->
        [one] familie
       *[other] families
    }:
hangman_family = { $kept ->
        [1] { $pattern } **{ $members }** ◀ gekozen
       *[other] { $pattern } { $members }
    }
hangman_family_listed = { $size }: { $words }
hangman_split_reason = { $reason ->
        [only] Ik had geen keus.
        [largest] Ik koos de grootste.
        [tie] Gelijk: ik koos die met de eerste open plek.
        [most_misses] Ik koos de lastigste voor jou.
        [not_named] Ik hield alle woorden behalve het jouwe.
       *[holds_word] Ik koos die met mijn woord.
    }

## Statistics

hangman_button_stats = Statistieken
hangman_stats_title = Galgje in dit kanaal
hangman_stats_none = Nog niet gespeeld. Probeer `/hangman start`.
hangman_stats_games = **{ $games } { $games ->
        [one] potje
       *[other] potjes
    }**: { $wins } gewonnen, { $losses } verloren
hangman_stats_misses = Gemiddeld aantal missers: { $average }
hangman_stats_streak = Op rij gewonnen: { $streak }
hangman_stats_hints = Hints gebruikt: { $hints }
hangman_best_game = Beste potje: { $word }, { $result }
hangman_at_par = precies par
hangman_over_par = { $by } boven par
hangman_under_par = { $by } onder par

## Mistakes

hangman_no_such_length = Ik heb geen woorden van die lengte. Kies uit { $lengths }.
hangman_not_one_guess = Raad één letter van { $first } t/m { $last }, of één heel woord.
hangman_does_not_fit = Dat past niet in het patroon, dus het kost niets. Probeer één letter.
hangman_no_cheating = Dat potje was eerlijk, dus ik heb niks op te biechten. Probeer `mode:evil`.
