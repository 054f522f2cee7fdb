### Hangman

hangman_name = hangman
hangman_title = Hangman
hangman_summary = Hangman against a bot that cheats
hangman_help =
    Guess one letter at a time, or the whole word. I cheat: I pick no word, and dodge while I can, unless you ask for `mode:fair`. Par is the misses that a perfect cheat can force.
    `/hangman challenge`, `hint`, `stop`, `review`, `stats`
hangman_contest = Hangman: different words won

## Commands and options, in at most 100 characters

hangman_command_start = Start hangman against a bot that cheats
hangman_option_length = Letters in the word (default: 5 to 9)
hangman_option_lives = Misses that end the game
hangman_option_words = Common words (default), or rare ones too
hangman_option_count = Show how many words remain
hangman_option_mode = evil cheats (default), perfect cheats flawlessly, fair picks a word and keeps it
hangman_setting_gallows = Draw the hanging figure in hangman
hangman_command_challenge = Set a word for the others to guess
hangman_command_daily = Today's hangman, the same for everyone
hangman_command_hint = The best letter, for your eyes only. The round is then unranked for you
hangman_command_stop = Give up and see the word; after a guess, that is a loss
hangman_command_review = See how the bot cheated in the last game
hangman_command_stats = This channel's wins and losses

## The card

hangman_card_title = { $mode ->
        [perfect] Perfect
        [fair] Fair
       *[evil] Evil
    } hangman
hangman_setting = { $length } { $length ->
        [one] letter
       *[other] letters
    } · { $pool ->
        [all] all words
       *[common] common words
    }
hangman_par = par { $par }{ $mode ->
        [fair] {" "}if I cheated
       *[other] {""}
    }
hangman_par_meaning = { $mode ->
        [fair] Par is { $par }: if I cheated, even perfect play could take { $misses }.
       *[other] I cheat, so par is { $par }: even perfect play can take { $misses }.
    }
hangman_how_typing = Type a letter, or the word once a letter shows.
hangman_how_no_typing = Guess one letter, or the word, with `/guess` or the button.
hangman_hopeless = These lives can't win against a perfect cheat.
hangman_lives = Lives: **{ $left }** of { $lives }
hangman_words_left = { $words } left
hangman_misses = { $misses } { $misses ->
        [one] miss
       *[other] misses
    }
hangman_hits_listed = Hits: { $letters }
hangman_misses_listed = Misses: { $letters }
hangman_menu = Tap a letter, { $first } to { $last }
hangman_form_word = The word so far
hangman_score = { $misses }, **{ $result }**
hangman_won = **You win!** { $name } finished **{ $word }**: { $score }.
hangman_lost = **You lose.** The word was **{ $word }**.
hangman_time_up = **Time is up.** The word was **{ $word }**.
hangman_unranked = Not ranked: { $why ->
        [challenge] a player set the word
        [extra_lives] extra lives
       *[low_par] par is under 4
    }.
hangman_given_up = **You gave up.** The word was **{ $word }**.
hangman_cut_short = { $why } The word was **{ $word }**.

## Verdicts

hangman_hit = **{ $guess }** is in{ $times ->
        [1] {""}
        [2] {" "}twice
       *[other] {" "}{ $times } times
    }
hangman_miss = **{ $guess }** is a miss
hangman_repeat = **{ $guess }** was tried already (free)
hangman_solved = **{ $guess }** is the word
hangman_struck = **{ $guess }** is not the word
hangman_never_had = I never had **{ $guess }** (free)
hangman_out_of_turn = **{ $guess }** not played; let someone else go, or wait 10 s
hangman_misfit = not **{ $guess }**: letter { $place } can't be { $letter } (free)
# In German, ä is written ae.
hangman_written_as = **{ $letter }** is written **{ $guess }** here; guess one letter at a time (free)
hangman_hint = the best letter is **{ $guess }**
hangman_hint_inexact = the best letter I found is **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Hangman challenge
hangman_challenge_word = Your word
hangman_challenge_clue = A clue, if you like
hangman_set_by = **{ $setter }** set this word.
hangman_clue = Clue from **{ $setter }**: { $clue }
hangman_not_a_word_to_set = Set one word from my dictionary. `/define` tells you if I know it.
hangman_clue_holds_word = That clue gives the word away. Try another.
hangman_clue_blocked = That clue hides a blocked word. Try another.
hangman_daily_standing = **{ $misses }** so far · par { $par }
hangman_daily_how = I cheat perfectly. Finish the word in as few misses as you can; par is what perfect play needs.
hangman_daily_score = { $result } ({ $misses })

## The review

hangman_review = How I cheated
hangman_review_opening = I never picked a word: I kept all { $words } and dodged. Par was { $par }, and you had { $lives } { $lives ->
        [one] life
       *[other] lives
    }.
hangman_review_dodged = It could have been { $words }.
hangman_review_better = The best letter was **{ $letter }**.
hangman_review_still_better = best: **{ $letter }**
hangman_review_turning_point = **From here, a perfect cheat wins.**
hangman_review_lost_at = After guess { $number }, **{ $guess }**, the game could no longer be won against a perfect cheat.
hangman_review_never = With these lives, the game could never be won against a perfect cheat.
hangman_review_always = Even against a perfect cheat, the win was never out of reach.
hangman_review_slipped = { $verdict } I slipped, and you won.
hangman_review_inexact = I could not search every position to the end, so this is not exact.

## Statistics

hangman_button_stats = Stats
hangman_stats_title = Hangman in this channel
hangman_stats_none = No games yet. Try `/hangman start`.
hangman_stats_games = **{ $games } { $games ->
        [one] game
       *[other] games
    }**: { $wins } { $wins ->
        [one] win
       *[other] wins
    }, { $losses } { $losses ->
        [one] loss
       *[other] losses
    }
hangman_stats_misses = Average misses: { $average }
hangman_stats_streak = Winning streak: { $streak }
hangman_stats_hints = Hints taken: { $hints }
hangman_best_game = Best game: { $word }, { $result }
hangman_at_par = at par
hangman_over_par = { $by } over par
hangman_under_par = { $by } under par

## Mistakes

hangman_no_such_length = I have no words of that length. Choose from { $lengths }.
hangman_not_one_guess = Guess one letter from { $first } to { $last }, or one whole word.
hangman_does_not_fit = That does not fit the pattern, so it cost nothing. Try one letter.
hangman_no_cheating = That game was fair, so I have nothing to confess. Try `mode:evil`.
