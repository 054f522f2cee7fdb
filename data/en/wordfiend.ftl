### Wording that belongs to no one game. It is Discord's markdown, but for titles, buttons and the
### descriptions of commands, which are plain text. The names of commands and options are never
### translated. An attribute of an option's description, such as `.week = semana`, explains a choice.

## Pieces

someone = someone
you = you
computer = Computer
player_named_computer = { $name } (player)
definition_of_base = { $base }: { $text }
either = { $one } or { $other }
range = { $first } to { $last }
decimal = { $whole }.{ $tenth }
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
option_leaderboard_period = Which period (default: all time)
command_profile = A player's record in this server
option_profile_player = Whose (default: yours)
command_settings = Where and how games are played in this server
option_settings_allow = Start games only here, and in other allowed channels
option_settings_deny = Start no games here
option_settings_everywhere = Let games start in every channel again
option_settings_reactions = React to guesses
option_settings_hints = Let players ask for hints
option_settings_turns = Nobody guesses twice running within 10 s, in games that have lives
option_settings_timezone = Where this server's days, weeks and months begin, such as Europe/Berlin
option_settings_language = The usual language of this server's games
option_settings_daily = Post each day's puzzles here, with yesterday's podium
option_settings_daily_off = Stop the daily post
command_daily = One puzzle a day, the same for everyone
command_daily_done = Finish the daily puzzle that you opened last
command_daily_results = How this server did today and yesterday
command_match = Several rounds, with a table of scores
command_match_start = Start a match, in which the players compete with each other
option_match_game = Which game
option_match_rounds = How many rounds (default: 3)
option_match_seconds = Time for each round (default: 180; 0 for no clock)
command_match_stop = End the match with the table so far
command_moderate = Bar players, mend the standings and list words
command_moderate_bar = Keep a player out of this server's games and standings
command_moderate_unbar = Let a barred player back in
option_moderate_player = Who
command_moderate_void = Take this channel's last ranked round out of the standings
command_moderate_clear = Take a player's results out of the standings
command_moderate_season = Post the final table, and start the standings afresh
command_moderate_allow = Let a word score here that my dictionary lacks, or lift its ban
command_moderate_ban = Never accept or show a word on this server's boards
command_moderate_show = Who is barred, the word lists, and the last actions
command_privacy = What is stored about you, and how to delete it
command_help = How to play
option_players = Who may guess (default: anyone)
option_language = Which language (default: the usual one here)

## Cards

button_guess = Guess
button_hint = Hint
button_play = Play { $game }
button_done = Done
button_share = Share
button_previous = Previous
button_next = Next
button_play_again = Play again
form_guess_title = Guess
form_guess_label = Your guess
form_not_opened = I could not open the form. Try again, on Discord.
card_points = Points: { $players }
hint_unranks = *Only you see this. The round is now unranked for you.*
card_solo = Only { $host } plays this round.
card_flooded = Too many messages at once: some were dropped.
card_paused = ⏸️ **Paused** by a fault on my side. Guesses wait their turn.
card_missed = I was cut off. If a guess is not shown, send it again.
card_long_break = I was away for over an hour, so guesses after that are not ranked.
clock_stopped = The clock has stopped.
clock_ends = Ends { $when }
clock_warning = ⏰ **Last 30 seconds!** { $countdown }
clock_in = { $hours ->
        [0] in { $seconds } s
       *[other] in { $hours } h
    }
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
help_daily = **Every day**: `/daily` has one puzzle of each game, the same for everyone.
help_match = **For an evening**: `/match start` runs several rounds, with a podium.
help_typing = Type guesses as ordinary messages, or use `/guess`.
help_no_typing = Send guesses with `/guess` or the Guess button.
help_also = Also: `/define`, `/leaderboard`, `/profile`, `/privacy`
help_keys = Tab completes. A blank line ends a timed turn, `/again` plays again and `/quit` leaves.
greeting = I play word games. Pick one, or see `/help`.
welcome = **Welcome to wordfiend.** Try:

## Definitions

define_only_link = **{ $word }** is a word, but I have no definition. The link may.
define_unknown = **{ $word }** is not in my dictionary.
define_not_one_word = Give me one word to define.

## Standings

leaderboard_title = Leaderboard · { $period }
leaderboard_period = { $period ->
        [week] This week
        [last-week] Last week
        [month] This month
       *[all] All time
    }
# "1." would start a Discord list, which renumbers shared ranks.
leaderboard_entry = #{ $rank } { $name }: { $score }
leaderboard_empty = Nobody is ranked yet.
leaderboard_unranked = Not ranked yet: { $name }
season_title = Final standings
season_begins = A new season begins now.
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
settings_timezone = Days begin at midnight in { $zone }.
settings_language = The usual language is **{ $language }**.
settings_no_hints = Hints are **off**.
settings_turns = Players **take turns** where there are lives to lose.
settings_daily = Each day's puzzles are posted in { $channel }
settings_how = The options of `/settings` change these.
settings_servers_only = That command is for a server that I am in.
settings_managers_only = Only a member with Manage Server can do that. Ask one of them.
settings_too_many = I can list at most { $limit } channels. Start over with `everywhere:true`.
settings_takes_no_messages = I can't post there. Pick a text channel, not a forum or a thread.
settings_not_here = Games are switched off in this channel. Try another, or a DM with me.
settings_no_channel = No channel here allows games. An admin can pick one with `/settings allow:`.
settings_unreadable = I cannot read this server's settings, so no game can start. An admin must set them anew, with the options of `/settings`.
settings_elsewhere = Games can't start in this channel. Try { $channels }

## Daily puzzles

daily_title = Daily { $game } #{ $number }
daily_streak = 🔥 Streak: { $days }
daily_no_score = No score
daily_shared = **{ $name }**: { $result }
daily_in_terminal = Type your guesses. `/daily done` finishes.
daily_button_play = Daily { $game }
daily_button_results = Results
daily_button_missed = Missed words
daily_button_catch_up = Keep your streak: #{ $number }
daily_button_go_back = Back to #{ $number }
daily_finish_question = Finish **{ $title }**? You get only one attempt. So far: **{ $result }**.
daily_finish_yes = Yes, finish
daily_missed_title = { $title } · missed words
daily_missed_later = The words of #{ $number } stay hidden until its day has ended everywhere, { $when }.
daily_results_title = Daily results
daily_results_heading = { $title } · { $today ->
        [1] today
       *[other] yesterday
    } · { $players } { $players ->
        [one] player
       *[other] players
    }
daily_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name }: { $score }{ $streak ->
        [one] {""}
       *[other] {" "}🔥{ $streak }
    }
daily_results_none = Nobody here has opened a puzzle today or yesterday.
daily_announcement_title = Daily puzzles #{ $number }
daily_announcement = Today's puzzles are ready.
daily_not_opened = You have no such puzzle open. See `/daily`.
daily_closed = That puzzle is closed. `/daily` has today's.
daily_erased = You have had your attempt at this puzzle, and deleted it. Come back for the next one.
daily_too_few_words = My dictionary has too few words for this puzzle.

## Matches

match_round_title = Match { $round }/{ $rounds } · { $title }
match_table_title = { $game } match · after round { $played } of { $rounds }
match_final_title = { $game } match · final table
match_get_ready = **Get ready!** Round { $round } starts { $when }. Anyone can join.
match_nobody = Nobody has scored.
match_cut_short = { $idle ->
        [1] Nobody was playing, so the match ended
       *[other] The match ended
    } after round { $played } of { $rounds }.
match_button_stop = Stop match
match_button_leaderboard = Leaderboard
match_stopped = The match is over. Its table follows.
match_none = That match is not running. Try `/match start`.
match_running = A match is running here. Join in, or ask its host for `/match stop`.
match_running_yours = Your match is still running. Play on, or end it with `/match stop`.
match_between_rounds = The next round starts in a moment.
match_other_option = `{ $name }` is no option of { $game }. Leave it out.

## Moderation

moderate_barred = { $player } is barred: they cannot play here, and are off the tables of results.
moderate_unbarred = { $player } can play here again.
moderate_voided = A moderator has taken this channel's last round of { $game } out of the standings.
moderate_clear_question = Take all of { $player }'s results out of this server's standings? It cannot be undone.
moderate_clear_yes = Yes, clear them
moderate_cleared = { $player }'s results are out of the standings.
moderate_season_question = Post the final table and start all standings afresh? Profiles stay. It cannot be undone.
moderate_season_yes = Yes, start a new season
moderate_allowed = **{ $word }** now scores on this server's boards.
moderate_banned = That word no longer scores or shows on this server's boards.
moderate_title = Moderation
moderate_show_barred = Barred
moderate_show_allowed = Allowed words
moderate_show_banned = Banned words
moderate_show_log = Last actions
moderate_show_none = none
moderate_logged = { $by } { $measure ->
        [bar] barred { $player }
        [unbar] unbarred { $player }
        [void] voided a round in <#{ $subject }>
        [clear] cleared { $player }
        [allow] allowed **{ $subject }**
        [ban] banned **{ $subject }**
       *[season] began a season
    } { $when }
moderate_moderators_only = Only a member with Manage Messages can do that.
moderate_not_barred = That player is not barred. `/moderate show` lists who is.
moderate_nothing_to_void = No round of this channel is in the standings.
moderate_season_has_begun = A new season has begun since that question.
moderate_not_one_word = Give one word, of letters only.
moderate_blocked = That word is blocked everywhere, and stays so.
moderate_too_many = That list is full, at { $limit }.

## Privacy

privacy_title = What I store
privacy_policy =
    I store your Discord ID and display name, with the result of each round that you play: where and when, your score, and your best word.

    I keep your guesses at daily puzzles, and those of a round while it runs. Chat is never stored. A server also keeps whom its moderators have barred, and their last actions.

    A server's data is deleted 30 days after I am removed from it.
privacy_delete = Delete my data
privacy_confirm_title = Delete your data?
privacy_confirm =
    This deletes your results, daily puzzles, streaks and ranks in every server and DM, and your name from rounds that are running. It cannot be undone.

    If a server has barred you, the bar stays. So do messages that I have posted.
privacy_kept = If you have opened a daily puzzle that is still running, I keep your ID alone until it closes, so that nobody gets a second attempt.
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
option_not_a_zone = `{ $name }` must be a zone such as Europe/Berlin. Start typing a city, and pick from the list.
option_not_a_flag = `{ $name }` must be true or false.
option_not_a_choice = `{ $name }` must be one of { $known }.
language_unknown = I don't have that language. Choose from { $known }.
line_too_long = That is too long. Send at most { $limit } characters.
line_was_chat = That is no guess here, so it cost nothing. See `/help`, or leave with `/quit`.

## Mistakes about a round

round_running = A round is running here already. Join in, or ask its host for `/{ $stop }`.
round_running_yours = Your round is still running. Finish it, or end it with `/{ $stop }`.
round_none = No round is running. Try { $starts }, or see `/help`.
round_just_ended = That round has just ended, so your guess cost nothing.
round_other_game = The running round is { $game }. Try { $commands }.
round_earlier = That card is from an earlier round. Try { $starts }.
round_not_kept = That card is from an earlier round. I keep only the last of each game.
round_not_yours = Only { $host } or a member with Manage Messages can end this round. Anyone can after { $minutes } minutes with no guess.
round_solo = Only { $host } plays this round. Start your own in a thread, or in a DM with me.
round_none_to_repeat = No round has ended yet. Try { $starts }.
round_none_finished = Finish a round of { $game } here first.
already_shared = That has been shared here already.
already_confirmed = That has been done already.
round_barred = A moderator has barred you from games in this server.
round_hints_off = Hints are switched off for this round.
round_you_set_it = You set this word, so the guessing is for the others.
round_nobody_to_guess = There is nobody else here to guess. Try that in a server.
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
doctor_card = This is a test of what I can do here. I'll delete it in a moment.
doctor_card_edited = Editing works too.
doctor_card_picture = A green tick
