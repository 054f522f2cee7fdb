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
both = { $one } and { $other }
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
option_leaderboard_game = Which leaderboard (default: both games)
option_leaderboard_period = Which period (default: all time)
command_profile = A player's record in this server
command_seasons = Past seasons and their champions
option_seasons_number = One season's final standings
option_profile_player = Whose (default: yours)
command_settings = Where and how games are played in this server
option_settings_allow = Allow games here, and only in allowed channels
option_settings_deny = Don't allow games here
option_settings_everywhere = Allow games in every channel again
option_settings_reactions = React to guesses
option_settings_hints = Let players ask for hints
option_settings_turns = Players take turns: nobody guesses twice in a row within 10 s, in games with lives
option_settings_timezone = The time zone for days, weeks and months, such as Europe/Berlin
option_settings_language = The usual language of this server's games
option_settings_daily = Post each day's puzzles here, with yesterday's podium
option_settings_daily_off = Stop the daily post
option_settings_daily_ping = A role to ping with the daily post
option_settings_crown = A role for the winner of yesterday's dailies. You and I both need Manage Roles
option_settings_match_role = Keep /match start for this role and for moderators
command_daily = One puzzle a day, the same for everyone
option_daily_number = An earlier puzzle to practise, which counts for nothing
command_daily_done = Finish the daily puzzle that you opened last
command_daily_results = How this server did today and yesterday
command_match = Several rounds, with running scores
command_match_start = Start a match, and play against each other
option_match_game = Which game
option_match_games = Which game. mixed: each in turn, with points by place
option_match_rounds = How many rounds (default: 3, or 4 if mixed)
option_match_seconds = Time for each round (default: 180; 0 for no clock)
option_match_style = shared: one round for the channel (default). race: everyone plays in private
command_match_stop = End the match with the scores so far
command_moderate = Bar players, fix the standings, and allow or ban words
command_moderate_bar = Keep a player out of this server's games and standings
command_moderate_unbar = Let a barred player back in
option_moderate_player = Who
command_moderate_void = Take this channel's last ranked round out of the standings
command_moderate_clear = Take a player's results out of the standings
command_moderate_season = Post the final standings, and start a new season
command_moderate_allow = Let a word that I don't know score here, or lift its ban
command_moderate_ban = Never accept or show a word on this server's boards
command_moderate_show = Who is barred, the allowed and banned words, and the last actions
command_privacy = What is stored about you, and how to delete it
command_help = How to play
option_players = Who may guess (default: anyone)
option_language = Which language (default: the usual one here)
option_theme = A theme, such as animals, or one of this server's word lists
command_wordlist = This server's own words, to play as a theme
command_wordlist_edit = Make a word list, or change one
command_wordlist_show = This server's word lists, or one list's entries
command_wordlist_delete = Delete a word list
option_wordlist_name = The list's name
option_wordlist_language = The language of its entries (default: as it is, or the usual one here)

## Cards

button_guess = Guess
button_hint = Hint
button_play = Play { $game }
button_play_own = Play
button_done = Done
button_share = Share
button_previous = Previous
button_next = Next
button_play_again = Play again
form_guess_title = Guess
form_guess_label = Your guess
form_not_opened = I couldn't open the form. Try again, on Discord.
card_points = Points: { $players }
card_theme = Theme: **{ $theme }**
hint_unranks = *Only you see this. This round won't count for your rank.*
card_solo = Only { $host } is playing this round.
# Says how letters are written in the games, where players would not expect it: in German, ä is ae.
card_spelling = {""}
card_flooded = That was too much at once, so I dropped some messages.
card_paused = ⏸️ **Paused**: I've hit a snag. Your guesses will wait.
card_missed = I was cut off. If a guess is missing, send it again.
card_long_break = I was away for over an hour, so guesses since then aren't ranked.
clock_stopped = The clock has stopped.
clock_ends = Ends { $when }
clock_warning = ⏰ **Last 30 seconds!** { $countdown }
clock_last_call = **Anyone else?** { $countdown }
clock_in = { $hours ->
        [0] in { $seconds } s
       *[other] in { $hours } h
    }
clock_left = { $time } left
verdict_by = { $name }: { $verdict }
verdicts_summed = { $hits } right of { $guesses }
verdicts_repeated = { $repeats } repeats
place_and_name = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $name }
ending_stopped = This round was stopped, so it's not a loss.
ending_idle = Nobody was guessing, so I ended this round. It's not a loss.
ending_replaced = A new round replaced this one. It's not a loss.
ending_broken = This round could not go on. It's not a loss.
ending_interrupted = Sorry, I broke up this round. It's not a loss.
reply_ended = That's the end of the round. See its card for how it went.
reply_follows = Here it comes.

## Help

help_title = How to play
help_puzzles = **Every day**: { $commands }
help_match = **Against friends**: `/duel` `/match start`
help_typing = To guess, just type in the chat.
help_no_typing = To guess, use `/guess` or the Guess button.
help_also = Also: `/define` `/leaderboard` `/profile` `/privacy`
help_rules = Rules
help_credits = Credits
help_keys = Tab completes. A blank line ends a timed round, `/again` plays again and `/quit` leaves.
greeting = I play word games. Pick one, or see `/help`.
welcome = **Welcome to wordfiend.** Try:

## Definitions

define_only_link = **{ $word }** is a word, but I have no definition for it. Try the link.
define_unknown = **{ $word }** is not in my dictionary.
define_not_one_word = Give me one word to define.

## Standings

leaderboard_title = Leaderboard · { $period }
leaderboard_period = { $period ->
        [week] This week
        [last-week] Last week
        [month] This month
        [last-month] Last month
       *[all] All time
    }
leaderboard_menu = Another leaderboard
# "1." would start a Discord list, which renumbers shared ranks.
leaderboard_entry = #{ $rank } { $name }: { $score }
leaderboard_empty = Nobody is ranked yet.
leaderboard_unranked = Not ranked yet: { $name }
season_title = Final standings
season_begins = A new season begins now. `/seasons` keeps this one.
season_heading = Season { $number }, to { $date }
season_champions = 🏆 { $contest }: { $names }
season_list_title = Past seasons
season_list_how = `/seasons number:` shows one in full.
season_unknown = { $seasons ->
        [0] No season has ended here yet. A moderator ends one with `/moderate season`.
        [one] Only one season has ended here.
       *[other] Only { $seasons } seasons have ended here.
    }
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
profile_matches = **Matches**: won { $wins } of { $matches }
profile_duels = **Duels**: { $won } won, { $drawn } drawn, { $lost } lost
profile_none_own = You haven't finished a round here yet. Try { $starts }.
profile_none = They haven't finished a round here yet.

## Settings

settings_title = Server settings
settings_row = { $label }: { $value }
settings_label = { $name ->
        [channels] Where games can start
        [language] Language
        [timezone] Time zone
        [daily] Daily post
        [daily_ping] Daily ping
        [crown] Crown
        [match_role] Match role
        [reactions] Reactions to guesses
        [hints] Hints
       *[turns] Taking turns
    }
settings_on = on
settings_off = off
settings_channels_all = **every channel**
settings_channels_none = **nowhere**
settings_channels_all_but = everywhere but { $channels }
settings_channels_only = only { $channels }
settings_how = Change these with the options of `/settings`. A thread follows its channel.
settings_reset_menu = Put a setting back to its default
settings_servers_only = That only works in a server that I'm in.
settings_managers_only = You need Manage Server for that. Ask someone who has it.
settings_too_many = I can list at most { $limit } channels. Start over with `everywhere:true`.
settings_takes_no_messages = I can't post there. Pick a text channel, not a forum or a thread.
settings_not_here = Games are switched off in this channel. Try another, or a DM with me.
settings_no_channel = No channel here allows games. An admin can pick one with `/settings allow:`.
settings_unreadable = I can't read this server's settings, so no game can start. An admin needs to set them again, with the options of `/settings`.
settings_elsewhere = Games can't start in this channel. Try { $channels }
role_error = { $why ->
        [deleted] That role has been deleted. Pick another.
        [everyone] That role is everyone's. Pick another.
        [managed] That role belongs to a bot or an integration. Pick another.
        [powerful] That role can moderate or manage, so no game may give it. Pick one with no such permission.
        [bot_lacks_permission] I need Manage Roles to give that role. Add it to my role, in Server Settings.
        [above_bot] That role is above mine. Drag mine higher, in Server Settings → Roles.
        [caller_lacks_permission] You need Manage Roles for that.
        [above_caller] That role isn't below your highest, so you can't have me give it.
       *[not_mentionable] I can't ping that role. In Server Settings → Roles, switch on “Allow anyone to @mention this role”.
    }

## Daily puzzles

daily_title = Daily { $game } #{ $number }
daily_practice_title = { $title } · practice
daily_plain_title = wordfiend · { $title }
daily_streak = 🔥 Streak: { $days }
daily_next = Next puzzle { $when }
daily_no_score = No score
daily_shared = **{ $name }**: { $result }
daily_in_terminal = Type your guesses. `/daily done` finishes.
daily_button_play = Daily { $game }
daily_button_results = Results
daily_button_found = Found
daily_button_letters = Letters
daily_button_missed = Missed words
daily_button_catch_up = Keep your streak: #{ $number }
daily_button_go_back = Back to #{ $number }
daily_finish_question = Finish **{ $title }**? You only get one try. So far: **{ $result }**.
daily_finish_practice = Finish **{ $title }**? So far: **{ $result }**.
attempt_finish_yes = Yes, finish
attempt_finish_question = Finish now? You only get one try.
daily_missed_title = { $title } · missed words
daily_missed_later = The words of #{ $number } stay secret until the day has ended everywhere, { $when }.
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
daily_post_streak = { $days ->
        [0] Play today to start a streak for this server!
        [one] 🔥 **Server streak: { $days } day**
       *[other] 🔥 **Server streak: { $days } days**
    }
daily_post_yesterday = **Yesterday** · { $players } { $players ->
        [one] player
       *[other] players
    }
daily_post_best = Best { $game }: { $names } · { $score }
daily_post_today = **Today**
daily_post_lesson = 💡 In #{ $number }, { $lesson }
daily_contest = { $title }: points
daily_profile = **Daily { $game }**: { $games } { $games ->
        [one] game
       *[other] games
    }, streak { $streak }, best { $best }
daily_profile_picture = Played on { $days } of the last { $all } days.
daily_not_opened = You don't have that puzzle open. See `/daily`.
daily_closed = That puzzle is closed. `/daily` has today's.
daily_not_closed = { $last ->
        [0] No puzzle has closed yet.
       *[other] You can practise the puzzles up to #{ $last }.
    } Leave out `number` for today's.
daily_no_help = The first letters come once you've found half of the words.
daily_erased = You've had your try at this puzzle, and deleted it. Come back for the next one!
puzzle_too_few_words = My dictionary has too few words for this puzzle.

## Matches

match_round_title = Match { $round }/{ $rounds } · { $title }
games_mixed = Mixed
match_table_title = { $game } match · after round { $played } of { $rounds }
match_final_title = { $game } match · final scores
match_get_ready = **Get ready!** Round { $round } starts { $when }. Anyone can join.
match_nobody = Nobody has scored.
match_cut_short = { $idle ->
        [1] Nobody was playing, so the match ended
       *[other] The match ended
    } after round { $played } of { $rounds }.
match_button_stop = Stop match
match_button_leaderboard = Leaderboard
match_stopped = The match is over. Here come the scores.
match_none = That match is not running. Try `/match start`.
match_running = A match is running here. Join in, or ask whoever started it for `/match stop`.
match_running_yours = Your match is still running. Play on, or end it with `/match stop`.
match_between_rounds = The next round starts in a moment.
match_other_option = { $game } doesn't take `{ $name }`. Leave it out.
match_kept_for = In this server, only { $role } and moderators can start a match.
match_contest = Matches: players beaten
match_contest_title = Matches
race_title = { $game } race
race_how = Tap **Play** for your own card. { $how_to_win }
race_place = { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] #{ $place }
    } { $name }: { $score }
race_answer = The word was **{ $answer }**.
race_winners_answer = The winner's word was **{ $answer }**. I cheated, so yours may differ.
race_lone_word = Only { $name } found **{ $word }** +{ $points }
race_wait = The places come when the round ends.
race_needs_clock = A race needs a clock. Give `seconds` above 0, or leave it out.
race_suggestion = Quite a crowd! With `/match start style:race`, everyone scores.

## Moderation

moderate_barred = { $player } is barred: they can't play here, and won't show in any results.
moderate_unbarred = { $player } can play here again.
moderate_voided = A moderator has taken this channel's last round of { $game } out of the standings.
moderate_clear_question = Take all of { $player }'s results out of this server's standings? You can't undo this.
moderate_clear_yes = Yes, clear them
moderate_cleared = { $player }'s results are out of the standings.
moderate_season_question = Store and post the final standings, and start a new season? Profiles stay. You can't undo this.
moderate_season_yes = Yes, start a new season
moderate_allowed = **{ $word }** now scores on this server's boards.
moderate_banned = That word is banned: it won't score here, and I won't show it.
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
        [schedule] scheduled a match in <#{ $subject }>
        [cancel_event] cancelled a match in <#{ $subject }>
        [edit_list] edited the list **{ $subject }**
        [delete_list] deleted the list **{ $subject }**
       *[season] began a season
    } { $when }
moderate_moderators_only = You need Manage Messages for that.
moderate_not_barred = That player is not barred. `/moderate show` lists who is.
moderate_nothing_to_void = This channel has no round in the standings.
moderate_season_has_begun = A new season has already begun.
moderate_not_one_word = Give me one word, with letters only.
moderate_blocked = That word is blocked everywhere, and I can't allow it.
moderate_too_many = That list is full, at { $limit }.

## Privacy

privacy_title = What I store
privacy_policy =
    I store your Discord ID and display name, with the result of each round, match and duel that you play: where and when, your score, and your best word.
    I keep your guesses at daily puzzles, those of a duel for 30 days, and those of a round while it runs. Chat is never stored. A server also keeps its word lists, whom its moderators have barred, and their last actions, with names.
    A server's data, word lists included, is deleted 30 days after I am removed from it.
privacy_delete = Delete my data
privacy_confirm_title = Delete your data?
privacy_confirm =
    This deletes your results, daily puzzles, duels, streaks and ranks in every server and DM, and your name from rounds that are running. It cannot be undone.
    If a server has barred you, the bar stays. So do messages that I have posted.
privacy_kept = If you've opened a daily puzzle that's still running, I keep just your ID until it closes, so that nobody gets a second try.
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
option_not_a_name = `{ $name }` must have 1 to { $max } characters.
option_not_a_flag = `{ $name }` must be true or false.
option_not_a_choice = `{ $name }` must be one of { $known }.
language_unknown = I don't have that language. Choose from { $known }.
line_too_long = That is too long. Send at most { $limit } characters.
line_was_chat = That's not a guess, so it's free. See `/help`, or leave with `/quit`.

## Mistakes about a round

round_running = A round is running here already. Join in, or ask whoever started it for `/{ $stop }`.
round_running_yours = Your round is still running. Finish it, or end it with `/{ $stop }`.
round_none = No round is running. Try { $starts }, or see `/help`.
round_just_ended = That round has just ended, so your guess cost nothing.
round_other_game = We're playing { $game } right now. Try { $commands }.
round_earlier = That card is from an earlier round. Try { $starts }.
round_not_kept = That card is from an earlier round, and I only remember the last one.
round_not_yours = Only { $host } or someone with Manage Messages can end this round. After { $minutes } minutes with no guess, anyone can.
round_no_host = I'm hosting a game here. Join in! Only a moderator can end it.
round_solo = Only { $host } is playing this round. Start your own in a thread, or in a DM with me. In a server, anyone can end it after { $minutes } minutes.
round_none_to_repeat = No round has ended yet. Try { $starts }.
round_none_finished = Finish a round of { $game } here first.
already_shared = That's been shared here already.
already_confirmed = That's been done already.
round_barred = A moderator has barred you from games in this server.
round_hints_off = Hints are switched off for this round.
round_you_set_it = You set this word, so leave the guessing to the others!
round_nobody_to_guess = There's nobody else here to guess. Try it in a server.
round_no_hint = I'm out of hints. Keep guessing!
permission_missing = I need the **{ $permission ->
        [view] View Channel
        [connect] Connect
        [send_in_threads] Send Messages in Threads
       *[send] Send Messages
    }** permission here. Ask a moderator to grant it, or try another channel.

## Faults

fault_busy = I'm swamped right now. Try again in a moment.
fault_paused = Play is paused while I sort out a problem, so I did nothing. Try again in a moment.
fault_unsaved = Something went wrong on my side, so nothing was saved. Try again in a moment.
fault_unknown = Something went wrong on my side. Try again in a moment.
doctor_card = This is a test of what I can do here. I'll delete it in a moment.
doctor_card_edited = Editing works too.
doctor_card_picture = A green tick
