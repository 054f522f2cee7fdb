### Boggle

boggle_name = Boggle
boggle_summary = Boggle against the computer
boggle_pitch = Find words in the grid together, and earn stars.
boggle_help =
    Make words from tiles that touch, diagonals too, using each tile once. Four letters score 1, and each extra letter 1 more. Find enough of the common words to earn up to three stars; rare ones are a bonus. Then the computer takes whatever you missed. For a close game, pick `computer:rival`.
    `/boggle hint` `/boggle words` `/boggle stats`
boggle_contest = Boggle: points

## Commands and options, in at most 100 characters

boggle_command_start = Start Boggle against the computer
boggle_option_size = 4x4 (default) or 5x5
boggle_option_board = Your own board, row by row, from 3x3 to 6x6
boggle_option_seconds = Time to search (default: 180; 0 for no clock)
boggle_option_computer = Who you play (default: perfect). The rival keeps pace with this channel
boggle_option_secret = Words stay private, and any that two players find cancel out
boggle_option_rules = classic: the boxed game's scores and lengths
boggle_setting_computer = Boggle's usual computer
boggle_setting_seconds = Boggle's usual seconds (0 for no clock)
boggle_command_daily = Today's board, the same for everyone
boggle_command_hint = See how a word starts, privately. The round won't count for your rank
boggle_command_found = The words found so far
boggle_command_done = End the round, and let the computer play
boggle_command_words = Every word of the last round
boggle_command_show = Draw a word of the last round on its board
boggle_option_word = The word to draw
boggle_command_stats = This channel's scores since the last reset
boggle_command_reset = Post the final scores, and start over

## The running card

boggle_secret_name = Secret Boggle
boggle_level = { $level ->
        [easy] easy
        [normal] normal
       *[perfect] perfect
    }
boggle_opponent = { $level } computer
boggle_against_rival = against your rival
boggle_classic = classic rules
boggle_how_typing = Type words of { $letters }+ letters from touching tiles.
boggle_how_no_typing = Send words of { $letters }+ letters from touching tiles, with `/guess` or the button.
boggle_how_secret = Send words of { $letters }+ letters with `/guess` or the button. If two of you find a word, nobody scores it.
boggle_board_has = The board has { $common } common { $common ->
        [one] word
       *[other] words
    }.
boggle_theme_left = { $theme } · { $left ->
        [0] all found!
       *[other] { $left } left to find
    }
boggle_stars = { $stars } **{ $found } of { $common }**
boggle_next_star = { $words } more for { $star ->
        [1] a star
        [2] two stars
       *[3] three stars
    }
boggle_next_sweep = { $words } more for a clean sweep
boggle_swept = **clean sweep!**
boggle_bonus = +{ $bonus } bonus
boggle_progress = Found **{ $found } of { $common }{ $bonus ->
        [0] {""}
       *[other] , and { $bonus } bonus
    }**
boggle_by_length = By length: { $groups }
boggle_left_by_length = Left by length: { $groups }
boggle_board_ragged = In that board, row { $row } has { $letters } { $letters ->
        [one] letter
       *[other] letters
    }. For { $side }x{ $side }, did you mean { $board }?
boggle_word_counts = Words: { $players }
boggle_hints = Your hints: { $hints }
boggle_no_clock = No clock: tap Done, or `/boggle done`
boggle_form_words = Your words, on one line or several
boggle_button_found = Found
boggle_found_so_far = Found so far
boggle_found_none = Nothing yet. Keep looking!
boggle_found_own = You've found { $words }.

## Verdicts

boggle_scored = **{ $guess }** +{ $points }
boggle_too_short = **{ $guess }** needs { $minimum }+ letters
boggle_not_a_word = **{ $guess }** isn't a word I know
boggle_not_on_board = **{ $guess }** isn't on the board
boggle_already_found = **{ $guess }** was found already
boggle_pasted = that looks like a solver's list, so your words don't count this round
boggle_typed_in_secret = typed words don't count here; use `/guess`
boggle_too_many_typed = none counted; send at most { $limit } words at a time
boggle_hint = try **{ $guess }**…, { $length } letters, for half points

## The summary

boggle_nobody_scored = Nobody scored.
boggle_every_word = 🎉 **Clean sweep!** You found every single word.
boggle_clean_sweep = 🎉 **Clean sweep!** You found every common word.
boggle_best_word = Best word: **{ $word }** +{ $points }, by { $name }
boggle_best_missed = The one that got away: **{ $word }** +{ $points }
boggle_only_rare_left = 🤖 You left the computer just { $words } rare { $words ->
        [one] word
       *[other] words
    }.
boggle_cancelled = Cancelled out: { $words }
boggle_totals = Players { $players }, computer { $computer }.
boggle_result = Players { $players }, computer { $computer }. **{ $outcome ->
        [won] You win!
        [lost] The computer wins.
       *[drawn] It's a draw.
    }**
boggle_my_result = My result
boggle_own_result = You came **#{ $place }** of { $players }, with { $points } from { $words }.
boggle_rematch = Rematch at { $level }
boggle_rematch_rival = Rematch: rival
boggle_unranked = Not ranked: { $why ->
        [typed_board] a typed board
        [theme] a theme
       *[extra_time] extra time
    }.
boggle_suspects = Not counted, for words that look like a solver's: { $names }.

## The daily puzzle

boggle_daily_how = Find words of { $letters }+ letters from touching tiles.
boggle_how_to_win = The most points win.
boggle_daily_score = { $percent }% ({ $found } of { $common }{ $bonus ->
        [0] {""}
       *[other] , and { $bonus } bonus
    })
boggle_with_letters = { $score } 💡
boggle_daily_average = Average: { $percent }% of the words
boggle_teaser = { $words } words, up to { $longest } letters
boggle_lesson = nobody here found **{ $word }**.
boggle_suspect = That looks like a solver's list: too many words too fast, or too many rare ones.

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
boggle_stats_final = { $rounds } played. The scores start over with the next round.
boggle_stats_together = Players together
boggle_stats_entry =
    { $name }: { $points }, { $words }
    average { $average_points } points, { $average_words } words
boggle_career_average = Average: { $points } points, { $words } words
boggle_career_best_round = Best round: { $points }
boggle_career_best_word = Best word: { $word }, { $points }

## Mistakes

boggle_board_stray = A board can't have { $character } on it. Use the letters { $first } to { $last }, with spaces, commas or slashes if you like.
boggle_board_not_square = That board has { $letters } { $letters ->
        [one] letter
       *[other] letters
    }. Type 9, 16, 25 or 36, row by row, as in pers/latg/sine/ters.
boggle_board_not_square_with_qu = That board has { $letters } letters, or { $tiles } if Qu counts as one. Type 9, 16, 25 or 36, row by row, as in pers/latg/sine/ters.
boggle_size_disagrees = That board is { $side }x{ $side }, not { $size }x{ $size }. Leave out `size`.
boggle_theme_and_board = I build a theme's board myself. Give `theme` or `board`, not both.
boggle_too_few_theme_words = That theme has too few words that fit. A { $side }x{ $side } board needs { $least } short ones, with { $shortest } or more letters and no spaces. Try it with `/hangman start`.
boggle_no_words_given = Send one or more words, with spaces between them.
boggle_too_many_words = Send at most { $limit } words at a time.
boggle_puzzle_board = That's too close to a daily puzzle's board, and its words are still secret. Try another.
boggle_ranked_board = That's too close to a board that someone is still playing. Try another.
boggle_board_blocked = That board spells a blocked word. Try another.
boggle_no_result = You didn't score in that round.
boggle_not_of_that_round = That word wasn't on the last board. `/boggle words` lists the ones that were.
boggle_reset_in_round = Finish this round first, with `/boggle done`.
boggle_not_yours_to_reset = Only people who've played here can reset the scores, or someone with Manage Messages.
