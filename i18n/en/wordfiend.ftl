### Wording that belongs to no one game. It is Discord's markdown, but for titles, buttons and the
### descriptions of commands, which are plain text. Commands and their options are never translated.

## Pieces

someone = someone
you = you
computer = Computer
player_named_computer = { $name } (player)
definition_of_base = { $base }: { $text }
either = { $one } or { $other }
range = { $first } to { $last }
list_rest = and { $rest } more
list_none_shown = { $rest } not shown
page_of = { $title } ({ $number }/{ $total })
count_points = { $points } { $points ->
        [one] point
       *[other] points
    }
count_words = { $words } { $words ->
        [one] word
       *[other] words
    }
count_rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }

## Commands and options, in at most 100 characters

command_guess = Guess a letter or a word, and get the verdict privately
option_guess_text = A letter, a word, or a list of words
command_define = What a word means
option_define_word = The word
command_leaderboard = This server's best players
option_leaderboard_game = Which game (default: all)
option_leaderboard_period = This week, this month, or all time (default)
command_profile = A player's record in this server
option_profile_player = Whose (default: yours)
command_settings = Where and how games are played in this server
option_settings_allow = Start games only here, and in other allowed channels
option_settings_deny = Start no games here
option_settings_everywhere = Let games start in every channel again
option_settings_reactions = React to guesses
command_privacy = What is stored about you, and how to delete it
command_help = How to play
option_players = Who may guess (default: anyone)

## Cards

button_guess = Guess
button_hint = Hint
button_play = Play { $game }
button_share = Share
button_previous = Previous
button_next = Next
button_play_again = Play again
form_guess_title = Guess
form_guess_label = Your guess
card_solo = Only { $host } plays this round.
card_flooded = Too many messages at once: some were dropped.
card_paused = ⏸️ **Paused** by a fault on my side. Guesses wait their turn.
card_missed = I was cut off. If a guess is not shown, send it again.
clock_stopped = The clock has stopped.
clock_ends = Ends { $when }
clock_warning = ⏰ **Last 30 seconds!** { $countdown }
clock_left = { $time } left
verdict_by = { $name }: { $verdict }
verdicts_summed = { $hits } right of { $guesses }
ending_stopped = This round was stopped. It is not a loss.
ending_idle = Nobody was guessing, so this round ended. It is not a loss.
ending_replaced = A new round replaced this one. It is not a loss.
ending_broken = This round could not go on. It is not a loss.
ending_interrupted = A fault on my side broke up this round. It is not a loss.
reply_ended = The round is over. Its card shows how it went.
reply_follows = Here it comes.

## Help

help_title = How to play
help_typing = Type guesses as ordinary messages, or use `/guess`.
help_no_typing = Send guesses with `/guess` or the Guess button.
help_also = Also: `/define`, `/leaderboard`, `/profile`, `/privacy`
help_keys = Tab completes. A blank line ends a timed turn, `/again` plays again and `/quit` leaves.
help_credit = *Words from SCOWL (Copyright 2000-2018 by Kevin Atkinson), including UKACD (Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.), and Wordnik. Definitions from WordNet (Copyright 2011 by Princeton University). Word counts from pyspellchecker and SymSpell; offensive-word lists from cuss and 2toad's profanity.*
greeting = I play word games. Pick one, or see `/help`.
welcome = **Welcome to wordfiend.** Try:

## Definitions

define_only_link = **{ $word }** is a word, but I have no definition. The link may.
define_unknown = **{ $word }** is not in my dictionary.
define_not_one_word = Give me one word to define.

## Standings

leaderboard_title = Leaderboard · { $period ->
        [week] this week
        [month] this month
       *[all] all time
    }
# "1." would start a Discord list, which renumbers shared ranks.
leaderboard_entry = #{ $rank } { $name }: { $score }
leaderboard_empty = Nobody is ranked yet.
leaderboard_unranked = Not ranked yet: { $name }
leaderboard_rules = *Rounds with a hint, a typed board, or extra time or lives are not ranked.*
podium_place = { $place ->
        [1] 🥇 First: **{ $name }**
        [2] 🥈 Second: **{ $name }**
        [3] 🥉 Third: **{ $name }**
       *[other] #{ $place } { $name }
    }, { $score }
profile_title = Profile
profile_streak = **{ $name }** · streak: { $days } { $days ->
        [one] day
       *[other] days
    }
profile_game = **{ $game }**: { $rounds }, { $wins } { $wins ->
        [one] win
       *[other] wins
    }
profile_none_own = You have finished no round here. Try { $starts }.
profile_none = That player has finished no round here.

## Settings

settings_title = Server settings
settings_everywhere = Games can start in every channel.
settings_nowhere = Games are switched off in every channel.
settings_all_but =
    Games can start in every channel but { $channels }
    A thread follows the channel that it is in.
settings_only =
    Games can start only in { $channels }
    A thread follows the channel that it is in.
settings_reactions_on = Reactions to guesses are **on**.
settings_reactions_off = Reactions to guesses are **off**.
settings_chosen = { $about }: **{ $value }**
settings_how = Change this with { $options }.
settings_servers_only = Settings belong to a server. Use this command in one.
settings_managers_only = Only a member with Manage Server can do that. Ask one of them.
settings_too_many = I can list at most { $limit } channels. Start over with `everywhere:true`.
settings_not_here = Games are switched off in this channel. Try another, or a DM with me.
settings_elsewhere = Games can't start in this channel. Try { $channels }

## Privacy

privacy_title = What I store
privacy_policy =
    I store your Discord ID and display name, with the result of each round that you play: where and when, your score, and your best word.

    While a round runs I also store its guesses. Chat is never stored.

    A server's data is deleted 30 days after I am removed from it.
privacy_delete = Delete my data
privacy_confirm_title = Delete your data?
privacy_confirm =
    This deletes your results, profile and ranks in every server and DM, and your name from rounds that are running. It cannot be undone.

    Messages that I have posted stay on Discord.
privacy_confirm_yes = Yes, delete everything
privacy_deleted = Your data is deleted.

## Mistakes in a command

command_unknown = I don't know that command. See `/help`.
command_incomplete = Follow `/{ $group }` with one of: { $known }.
option_none_taken = That command takes no options. Send it by itself.
option_unknown = There is no option { $typed }. Use { $known }.
option_repeated = Give `{ $name }` only once.
option_missing = That command needs `{ $name }:`.
option_too_long = `{ $name }` must be at most { $max } characters.
option_not_a_number = `{ $name }` must be a whole number from { $min } to { $max }.
option_not_an_id = `{ $name }` must be a Discord ID.
option_not_a_channel = `{ $name }` must be a channel, and not a category.
option_not_a_flag = `{ $name }` must be true or false.
option_not_a_choice = `{ $name }` must be one of { $known }.
line_too_long = That is too long. Send at most { $limit } characters.
line_was_chat = That is no guess here, so it cost nothing. See `/help`, or leave with `/quit`.

## Mistakes about a round

round_running = A round is running here already. Join in, or ask its host for `/{ $stop }`.
round_running_yours = Your round is still running. Finish it, or end it with `/{ $stop }`.
round_none = No round is running. Try { $starts }, or see `/help`.
round_other_game = The running round is { $game }. Try { $commands }.
round_earlier = That card is from an earlier round. Try { $starts }.
round_not_kept = That card is from an earlier round. I keep only the last of each game.
round_not_yours = Only { $host } or a member with Manage Messages can end this round. Anyone can after { $minutes } minutes with no guess.
round_solo = Only { $host } plays this round. Start your own in a thread, or in a DM with me.
round_none_to_repeat = No round has ended yet. Try { $starts }.
round_none_finished = Finish a round of { $game } here first.
round_no_hint = I have no hint left to give. Keep guessing!
permission_missing = I lack the **{ $permission ->
        [view] View Channel
        [connect] Connect
        [send_in_threads] Send Messages in Threads
       *[send] Send Messages
    }** permission here. Ask a moderator to grant it, or try another channel.

## Faults

fault_busy = I have too much to do just now. Try again in a moment.
fault_paused = Play is paused by a fault on my side, so I did nothing. Try again in a moment.
fault_unsaved = Something failed on my side, so nothing was saved. Try again in a moment.
fault_unknown = Something failed on my side. Try again in a moment.
