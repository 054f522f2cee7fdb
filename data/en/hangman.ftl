### Hangman

hangman_name = hangman
hangman_title = Hangman
hangman_summary = Hangman against a bot that cheats
hangman_pitch = Guess my word. I cheat, so pin me down.
hangman_help =
    Guess a letter at a time, or the whole word. I cheat: I keep switching to any word that still fits, unless you pick `mode:fair`. Par is how many misses I can force if we both play perfectly, so matching it is excellent.
    `/hangman hint` `/hangman review` `/hangman challenge` `/hangman stats`
hangman_contest = Hangman: different words won

## Commands and options, in at most 100 characters

hangman_command_start = Start hangman against a bot that cheats
hangman_option_length = Letters in the word (default: I pick)
hangman_option_lives = How many misses end the game
hangman_option_words = Common base forms (default), or all words, rare ones and plurals too
hangman_option_count = Show how many words I could still pick
hangman_option_mode = evil cheats (default), perfect cheats flawlessly, fair keeps its word (default with a theme)
hangman_option_explain = Show how each guess splits my words into families
hangman_setting_gallows = Draw the hanging figure in hangman
hangman_command_challenge = Set a word or a phrase for the others to guess
hangman_command_daily = Today's hangman, the same for everyone
hangman_command_hint = See the best letter, privately. The round won't count for your rank
hangman_command_stop = Give up and see the word. Once you've guessed, that's a loss
hangman_command_review = See how I cheated in the last game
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
hangman_switching = I keep switching words, to dodge you.
hangman_switching_par = I keep switching words. { $par ->
        [0] You can win with no misses.
        [one] Just one miss is excellent.
       *[other] { $par } misses or fewer is excellent.
    }
hangman_switching_hopeless = I keep switching words, and with so few lives you'll need me to slip.
hangman_fair_play = I've picked a word, and I'll stick to it.
hangman_fair_for_clues = This list has clues, so I play fair.
hangman_par_explained = Par was { $par }: the misses that even perfect play can take.
hangman_how_typing = Type a letter to guess.
hangman_how_no_typing = Guess with `/guess` or the buttons.
hangman_lives_left = **{ $lives } { $lives ->
        [one] life
       *[other] lives
    }**
hangman_misses_each = **{ $misses } misses each**
hangman_out = Sitting out: { $names }
hangman_words_left = { $words } left
hangman_misses = { $misses } { $misses ->
        [one] miss
       *[other] misses
    }
hangman_missed = missed { $guesses }
hangman_menu = Tap a letter, { $first } to { $last }
hangman_picture = A gallows, with { $parts } of the figure's { $all } parts drawn.
hangman_score = { $misses }, **{ $result }**
hangman_won = **You win!** { $name } got **{ $word }**, with { $score }.
hangman_lost = **Out of lives!** The word was **{ $word }**.
hangman_time_up = **Time's up!** The word was **{ $word }**.
hangman_unranked = Not ranked: { $why ->
        [challenge] a player set the word
        [theme] a theme
        [explained] the cheat is explained
        [extra_lives] extra lives
       *[low_par] too easy a word
    }.
hangman_given_up = **You gave up.** The word was **{ $word }**.
hangman_cut_short = { $why } The word was **{ $word }**.
hangman_word_was = The word was **{ $word }**.

## Verdicts

hangman_hit = **{ $guess }** is in{ $times ->
        [1] {""}
        [2] {" "}twice
       *[other] {" "}{ $times } times
    }
hangman_miss = **{ $guess }** is a miss
hangman_repeat = **{ $guess }** was tried already (free)
hangman_solved = **{ $guess }** is the word
hangman_struck = **{ $guess }** isn't the word
hangman_never_had = **{ $guess }** isn't one of my words (free)
hangman_too_early = **{ $guess }** isn't it (free until a letter shows)
hangman_inflection = **{ $guess }** is a form of another word, and I only pick base forms (free)
hangman_out_of_turn = hold **{ $guess }**: let someone else go, or wait 10 s
hangman_sitting_out = you're out of misses, so sit out until the next round
hangman_leave_lives = you've spent half the lives, so leave the rest to the others, unless they're quiet for a minute
hangman_misfit = not **{ $guess }**: letter { $place } can't be { $letter } (free)
# In German, ä is written ae.
hangman_written_as = **{ $letter }** is written **{ $guess }** here; guess one letter at a time (free)
hangman_digraph = **{ $guess }** is two letters here; guess one at a time (free)
hangman_hint = the best letter is **{ $guess }**
hangman_hint_inexact = the best letter I found is **{ $guess }**

## Challenges and the daily puzzle

hangman_challenge_title = Hangman challenge
hangman_challenge_word = Your word or phrase
hangman_challenge_clue = A clue, if you like
hangman_set_by = **{ $setter }** set this word.
hangman_clue = Clue from **{ $setter }**: { $clue }
hangman_list_clue = Clue: **{ $clue }**
hangman_not_in_dictionary = It's not a dictionary word.
hangman_cannot_set = I can't play that: { $cause }.
hangman_clue_holds_word = That clue gives the word away. Try another.
hangman_clue_blocked = That clue hides a blocked word. Try another.
hangman_misses_so_far = **{ $misses } { $misses ->
        [one] miss
       *[other] misses
    }** so far
hangman_daily_how = Finish the word with as few misses as you can.
hangman_attempt_par = I keep switching words. Perfect play takes { $par } { $par ->
        [one] miss
       *[other] misses
    }, and { $great } is still great.
hangman_daily_result = { $over ->
        [0] Perfect
        [1] Superb
        [2] Great
        [3] Good
        [4] Good
       *[other] Solved
    }: { $misses }, par { $par }
hangman_daily_average = Average: { $over } over par
hangman_teaser = { $length } letters, par { $par }
hangman_how_to_win = Finish the word with the fewest misses.
hangman_attempt_solved = solved with { $misses }
hangman_attempt_unfinished = not solved
hangman_attempt_going = { $hidden } to go, { $misses }

## The review

hangman_review = How I cheated
hangman_review_began = I began with **{ $words }** { $words ->
        [one] word
       *[other] words
    }, and never picked one.
hangman_moment_dodge = I dodged { $words }.
hangman_moment_last_escape = I dodged { $words }, my last escape.
hangman_moment_plain_miss = A miss, and I still had { $left } to pick from.
hangman_moment_hit = I had to give you that one, which left me { $left }.
hangman_moment_caught = You had me cornered.
hangman_chart = A chart of the words I had left after each guess: { $counts }.
hangman_every_guess = Every guess
hangman_dodged = dodged { $words }
hangman_review_better = The best letter was **{ $letter }**.
hangman_review_still_better = best: **{ $letter }**
hangman_review_turning_point = **From here I could force a win.**
hangman_review_lost_at = After guess { $number }, **{ $guess }**, I could have forced a win.
hangman_review_never = With so few lives, I could have forced a win from the start.
hangman_review_always = You could have won all along, however well I cheated.
hangman_review_slipped = { $verdict } I slipped, and you won.
hangman_review_inexact = I couldn't check every position, so this is my best estimate.
hangman_costliest = **{ $guess }** cost you the most: { $misses } { $misses ->
        [one] miss
       *[other] misses
    }. The best letter then was **{ $letter }**.
hangman_no_costly_guess = **No guess cost you anything.** I forced every miss.
hangman_split = **{ $guess }** split { $words } { $words ->
        [one] word
       *[other] words
    } into { $families } { $families ->
        [one] family
       *[other] families
    }:
hangman_family = { $kept ->
        [1] { $pattern } **{ $members }** ◀ kept
       *[other] { $pattern } { $members }
    }
hangman_family_listed = { $size }: { $words }
hangman_split_reason = { $reason ->
        [only] I had no choice.
        [largest] I kept the largest.
        [tie] A tie: I kept the earliest blank.
        [most_misses] I kept the hardest for you.
        [not_named] I kept every word but the one you named.
       *[holds_word] I kept the one with my word.
    }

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
hangman_does_not_fit = That doesn't fit the pattern, so it's free. Try one letter.
hangman_no_cheating = That game was fair, so I have nothing to confess. Try `mode:evil`.
