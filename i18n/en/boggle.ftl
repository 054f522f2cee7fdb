### Boggle

boggle_name = Boggle
boggle_summary = Boggle against the computer
boggle_help =
    Join neighbouring tiles, diagonals too, each once. Four letters score 1, and each extra letter 1 more. The computer takes what you miss; `computer:normal` gives you a chance.
    `/boggle hint`, `done`, `words`, `show`, `stats`, `reset`
boggle_contest = Boggle: points

## Commands and options, in at most 100 characters

boggle_command_start = Start Boggle against the computer
boggle_option_size = 4x4 (default) or 5x5
boggle_option_board = Your own board, row by row, from 3x3 to 6x6
boggle_option_seconds = Time to search (default: 180; 0 for no clock)
boggle_option_computer = How many words it knows (default: perfect)
boggle_option_secret = Words are private, and those that two players find cancel out
boggle_option_rules = classic: the boxed game's scores and lengths
boggle_command_hint = The start of a word that is still there, for half its points
boggle_command_done = End the round, and let the computer play
boggle_command_words = Every word of the last round
boggle_command_show = Draw a word of the last round on its board
boggle_option_word = The word to draw
boggle_command_stats = This channel's scores since the last reset
boggle_command_reset = Post the final scores, and start afresh

## The running card

boggle_secret_name = Secret Boggle
boggle_level = { $level ->
        [easy] easy
        [normal] normal
       *[perfect] perfect
    }
boggle_opponent = { $level } computer
boggle_classic = classic rules
boggle_how_typing = Type words of { $letters } or more letters, along neighbouring tiles.
boggle_how_no_typing = Send words of { $letters } or more letters with `/guess` or the button, along neighbouring tiles.
boggle_how_secret = Send words of { $letters } or more letters with `/guess` or the button; typed words don't count. A word that two players find scores for nobody.
boggle_board_has = The board has { $words }.
boggle_progress = Found { $found } of { $words }. By length:
boggle_points = Points: { $players }
boggle_word_counts = Words: { $players }
boggle_hints = Hints: { $hints }
boggle_no_clock = No clock: end with `/boggle done`
boggle_button_done = Done

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** is under { $minimum } letters
boggle_not_a_word = **{ $guess }** is not in the dictionary
boggle_not_on_board = **{ $guess }** is not on the board
boggle_already_found = **{ $guess }** was found already
boggle_hint = try **{ $guess }**…, { $length } letters, for half points

## The summary

boggle_leader = **{ $name }** did best, with { $points }.
boggle_leaders = { $players } players tie for best, with { $points }.
boggle_nobody_scored = Nobody scored.
boggle_share = You found **{ $percent }%** of the common words ({ $found } of { $common }).
boggle_tiny_share = You found **under 1%** of the common words ({ $found } of { $common }).
boggle_no_common_words = The board had no common words.
boggle_best_word = Best word: **{ $word }** ({ $points }), by { $name }.
boggle_computers_best_word = Best word: **{ $word }** ({ $points }), by the computer.
boggle_computer = Computer
boggle_side = **{ $name }**: { $points }, { $words }
boggle_cancelled = **Cancelled out**: { $words }
boggle_result = Players { $players }, computer { $computer }. **{ $outcome ->
        [won] The players win!
        [lost] The computer wins.
       *[drawn] It is a draw.
    }**
boggle_rematch = Rematch at { $level }

## The words of the last round

boggle_all_words = All words
boggle_all_words_bold = The board had { $words }. You found { $found }, shown in bold.
boggle_all_words_capitals = The board had { $words }. You found { $found }, shown in capitals.
boggle_common = Common
boggle_rare = Rare
boggle_of_length = { $length } letters:
boggle_traced_title = On the last board
boggle_traced = **{ $word }**: { $points }
boggle_picture = A Boggle board with the rows { $rows }.
boggle_picture_path = A line traces { $word }, starting at row { $row }, column { $column }.

## Statistics

boggle_stats_title = Boggle in this channel
boggle_stats_final_title = Boggle: final scores
boggle_stats_none = No rounds yet. Try `/boggle start`.
boggle_stats_played = { $rounds } played.
boggle_stats_final = { $rounds } played. The next round starts a new game.
boggle_stats_together = Players together
boggle_stats_entry =
    { $name }: { $points }, { $words }
    average { $average_points } points, { $average_words } words
boggle_career_average = Average: { $points } points, { $words } words
boggle_career_best_round = Best round: { $points }
boggle_career_best_word = Best word: { $word }, { $points }

## Mistakes

boggle_board_stray = A board cannot hold { $character }. Use the letters A to Z, with spaces, commas or slashes if you like.
boggle_board_not_square = That board has { $letters } { $letters ->
        [one] letter
       *[other] letters
    }. Type 9, 16, 25 or 36, row by row, as in pers/latg/sine/ters.
boggle_board_not_square_with_qu = That board has { $letters } letters, or { $tiles } if Qu counts as one. Type 9, 16, 25 or 36, row by row, as in pers/latg/sine/ters.
boggle_size_disagrees = That board is { $side }x{ $side }, not { $size }x{ $size }. Leave out `size`.
boggle_no_words_given = Send one or more words, with spaces between them.
boggle_too_many_words = Send at most { $limit } words at a time.
boggle_typed_in_secret = This round is secret. Send words with `/guess`.
boggle_not_of_that_round = That is no word of the last round. `/boggle words` lists them.
boggle_reset_in_round = Finish this round first, with `/boggle done`.
boggle_not_yours_to_reset = Only this game's players can reset it, or a member with Manage Messages.
