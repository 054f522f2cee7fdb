### Boggle, in Dutch. This translation is model-made.

boggle_name = Boggle
boggle_summary = Boggle tegen de computer
boggle_pitch = Zoek samen woorden en verdien sterren.
boggle_help =
    Maak woorden van vakjes die elkaar raken, ook schuin, en gebruik elk vakje één keer. Vier letters zijn 1 punt waard, elke extra letter 1 meer. Met genoeg gewone woorden verdien je tot drie sterren; zeldzame zijn bonus. Daarna pakt de computer wat je hebt gemist. Wil je het spannend, kies dan `computer:rival`.
    `/boggle hint` `/boggle words` `/boggle stats`
boggle_contest = Boggle: punten

## Commands and options, in at most 100 characters

boggle_command_start = Start Boggle tegen de computer
boggle_option_size = 4x4 (standaard) of 5x5
boggle_option_board = Je eigen bord, rij voor rij, van 3x3 tot 6x6
boggle_option_seconds = Tijd om te zoeken (standaard: 180; 0 = geen klok)
boggle_option_computer = Tegen wie je speelt (standaard: perfect). De rivaal past zich aan dit kanaal aan
    .perfect = foutloos
    .normal = normaal
    .easy = makkelijk
    .rival = rivaal
boggle_option_secret = Woorden blijven geheim, en wat twee spelers vinden valt weg
boggle_option_rules = classic: de punten en woordlengtes van het bordspel
    .default = standaard
    .classic = klassiek
boggle_setting_computer = Vaste tegenstander bij Boggle
    .perfect = foutloos
    .normal = normaal
    .easy = makkelijk
    .rival = rivaal
boggle_setting_seconds = Seconden bij Boggle (0 = geen klok)
boggle_command_daily = Het bord van vandaag, voor iedereen hetzelfde
boggle_command_hint = Alleen jij ziet hoe een woord begint. De ronde telt dan niet voor je ranking
boggle_command_found = De woorden die al gevonden zijn
boggle_command_done = Stop de ronde en laat de computer spelen
boggle_command_words = Alle woorden van de laatste ronde
boggle_command_show = Teken een woord van de laatste ronde op het bord
boggle_option_word = Het woord dat je wilt zien
boggle_command_stats = De scores van dit kanaal sinds de laatste reset
boggle_command_reset = Plaats de eindstand en begin opnieuw

## The running card

boggle_secret_name = Geheim Boggle
boggle_level = { $level ->
        [easy] makkelijk
        [normal] normaal
       *[perfect] foutloos
    }
boggle_opponent = computer: { $level }
boggle_against_rival = tegen je rivaal
boggle_classic = klassieke regels
boggle_how_typing = Typ woorden van { $letters }+ letters die elkaar raken.
boggle_how_no_typing = Stuur woorden van { $letters }+ letters die elkaar raken, met `/guess` of de knop.
boggle_how_secret = Stuur woorden van { $letters }+ letters met `/guess` of de knop. Wat twee spelers vinden, telt voor niemand.
boggle_board_has = Het bord heeft { $common } { $common ->
        [one] gewoon woord
       *[other] gewone woorden
    }.
boggle_theme_left = { $theme } · { $left ->
        [0] alles gevonden!
       *[other] nog { $left } te vinden
    }
boggle_stars = { $stars } **{ $found } van { $common }**
boggle_next_star = nog { $words } voor { $star ->
        [1] een ster
        [2] ster 2
       *[3] ster 3
    }
boggle_next_sweep = nog { $words } te gaan
boggle_swept = **compleet!**
boggle_bonus = +{ $bonus } bonus
boggle_progress = Gevonden: **{ $found } van de { $common }{ $bonus ->
        [0] {""}
       *[other] , plus { $bonus } bonus
    }**
boggle_by_length = Per lengte: { $groups }
boggle_left_by_length = Over per lengte: { $groups }
boggle_board_ragged = Rij { $row } van dat bord heeft { $letters } { $letters ->
        [one] letter
       *[other] letters
    }. Bedoel je { $board }, dus { $side }x{ $side }?
boggle_word_counts = Woorden: { $players }
boggle_hints = Je hints: { $hints }
boggle_no_clock = Geen klok: tik op Klaar of `/boggle done`
boggle_form_words = Je woorden, op één of meer regels
boggle_button_found = Gevonden
boggle_found_so_far = Al gevonden
boggle_found_none = Nog niks. Blijf zoeken!
boggle_found_own = Je hebt { $words } gevonden.

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** is te kort ({ $minimum }+ letters)
boggle_not_a_word = **{ $guess }** ken ik niet
boggle_not_on_board = **{ $guess }** staat niet op het bord
boggle_already_found = **{ $guess }** is al gevonden
boggle_pasted = dat lijkt op een lijst uit een solver, dus je woorden tellen deze ronde niet mee
boggle_typed_in_secret = woorden in de chat tellen hier niet; gebruik `/guess`
boggle_too_many_typed = niets geteld; stuur hooguit { $limit } woorden tegelijk
boggle_hint = probeer **{ $guess }**…, { $length } letters, voor halve punten

## The summary

boggle_nobody_scored = Niemand heeft gescoord.
boggle_every_word = 🎉 **Compleet!** Echt elk woord gevonden.
boggle_clean_sweep = 🎉 **Compleet!** Elk gewoon woord gevonden.
boggle_best_word = Beste woord: **{ $word }** +{ $points } ({ $name })
boggle_best_missed = Deze glipte weg: **{ $word }** +{ $points }
boggle_only_rare_left = 🤖 De computer kreeg maar { $words } { $words ->
        [one] zeldzaam woord
       *[other] zeldzame woorden
    }.
boggle_cancelled = Weggestreept: { $words }
boggle_totals = Spelers { $players }, computer { $computer }.
boggle_result = Spelers { $players }, computer { $computer }. **{ $outcome ->
        [won] Gewonnen!
        [lost] De computer wint.
       *[drawn] Gelijkspel.
    }**
boggle_my_result = Mijn resultaat
boggle_own_result = Je werd **#{ $place }** van de { $players }, met { $points } uit { $words }.
boggle_rematch = Revanche: { $level }
boggle_rematch_rival = Tegen een rivaal
boggle_unranked = Telt niet mee: { $why ->
        [typed_board] een eigen bord
        [theme] een thema
       *[extra_time] extra tijd
    }.
boggle_suspects = Niet meegeteld, lijkt op een solver: { $names }.

## The daily puzzle

boggle_daily_how = Zoek woorden van { $letters }+ letters die elkaar raken.
boggle_how_to_win = Wie de meeste punten heeft, wint.
boggle_daily_score = { $percent }% ({ $found } van de { $common }{ $bonus ->
        [0] {""}
       *[other] , plus { $bonus } bonus
    })
boggle_with_letters = { $score } 💡
boggle_daily_average = Gemiddeld: { $percent }% van de woorden
boggle_teaser = { $words } woorden, het langste heeft { $longest } letters
# Goes on from daily_post_lesson, so the verb comes first.
boggle_lesson = vond niemand hier **{ $word }**.
boggle_suspect = Dat lijkt op een lijst uit een solver: te snel te veel woorden, of te veel zeldzame.

## The words of the last round

boggle_all_words = Alle woorden
boggle_all_words_bold = Het bord had { $words }. Gevonden: { $found }, vetgedrukt.
boggle_all_words_capitals = Het bord had { $words }. Gevonden: { $found }, in hoofdletters.
boggle_common = Gewoon
boggle_rare = Zeldzaam
boggle_of_length = { $length } letters:
boggle_traced_title = Op het laatste bord
boggle_traced = **{ $word }**: { $points }
boggle_picture = Een Boggle-bord met de rijen { $rows }.
boggle_picture_path = Een lijn volgt { $word }, vanaf rij { $row }, kolom { $column }.

## Statistics

boggle_stats_title = Boggle in dit kanaal
boggle_stats_final_title = Boggle: eindstand
boggle_stats_none = Nog geen rondes. Probeer `/boggle start`.
boggle_stats_played = { $rounds } gespeeld.
boggle_stats_final = { $rounds } gespeeld. De volgende ronde begint iedereen weer op nul.
boggle_stats_together = Spelers samen
boggle_stats_entry =
    { $name }: { $points }, { $words }
    gemiddeld { $average_points } punten, { $average_words } woorden
boggle_career_average = Gemiddeld: { $points } punten, { $words } woorden
boggle_career_best_round = Beste ronde: { $points }
boggle_career_best_word = Beste woord: { $word }, { $points }

## Mistakes

boggle_board_stray = { $character } kan niet op een bord. Gebruik de letters { $first } t/m { $last }, eventueel met spaties, komma’s of schuine strepen.
boggle_board_not_square = Dat bord heeft { $letters } { $letters ->
        [one] letter
       *[other] letters
    }. Typ er 9, 16, 25 of 36, rij voor rij, zoals pers/latg/sine/ters.
boggle_board_not_square_with_qu = Dat bord heeft { $letters } letters, of { $tiles } als Qu voor één telt. Typ er 9, 16, 25 of 36, rij voor rij, zoals pers/latg/sine/ters.
boggle_size_disagrees = Dat bord is { $side }x{ $side }, niet { $size }x{ $size }. Laat `size` weg.
boggle_theme_and_board = Het bord voor een thema maak ik zelf. Geef `theme` of `board` op, niet allebei.
boggle_too_few_theme_words = Dat thema heeft te weinig woorden die passen: voor een bord van { $side }x{ $side } zijn { $least } losse woorden van { $shortest } letters of iets meer nodig. Probeer het met `/hangman start`.
boggle_no_words_given = Stuur een of meer woorden, met spaties ertussen.
boggle_too_many_words = Stuur hooguit { $limit } woorden tegelijk.
boggle_puzzle_board = Dat bord lijkt te veel op een dagpuzzel, en die woorden zijn nog geheim. Probeer een ander.
boggle_ranked_board = Dat lijkt te veel op een bord waar iemand nog mee bezig is. Probeer een ander.
boggle_board_blocked = Op dat bord staat een geblokkeerd woord. Probeer een ander.
boggle_no_result = Je hebt die ronde niet gescoord.
boggle_not_of_that_round = Dat woord stond niet op het laatste bord. Met `/boggle words` zie je welke wel.
boggle_reset_in_round = Stop eerst deze ronde met `/boggle done`.
boggle_not_yours_to_reset = Je kunt de scores alleen resetten als je hier hebt meegespeeld of ‘Berichten beheren’ hebt.
