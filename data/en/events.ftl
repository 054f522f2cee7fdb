## Autoplay

option_settings_autoplay = Keep a game going in this channel
option_settings_autoplay_game = What autoplay plays, in the channel given with it or else in all (default: mixed)
autoplay_label = Autoplay { $number }
autoplay_next = Next round { $when }.
autoplay_asleep = 💤 Taking a break. Say anything, or tap **Play**, for a new round.
autoplay_wake = Play
autoplay_awake = A round is running. Join in!
autoplay_denied = Games are switched off in that channel. Allow them first, with `/settings allow:`.
autoplay_too_many = A server can have { $limit } autoplay channels. Switch one off in the menu of `/settings`.
autoplay_fault = Stopped: { $why ->
        [denied] games are switched off there.
        [deleted] the channel was deleted.
       *[closed] I can't post there. Let me, and set `autoplay:` again.
    }

## Scheduled matches

command_match_schedule = Announce a match in this channel, and start it later
command_match_upcoming = This server's scheduled matches
option_event_when = Such as 20:00, friday 8pm, 2027-03-14 20:00 or in 30 minutes
option_event_repeat = Hold it every day or every week
option_event_ping = A role to ping five minutes before
event_name = { $race ->
        [1] { $game } race
       *[other] { $game } match
    }
event_rounds = { $rounds } rounds
event_repeat = { $repeat ->
        [weekly] every week
       *[other] every day
    }
event_will_ping = I'll ping { $role } { $minutes } minutes before.
event_how = It starts here by itself, and anyone can join.
event_soon = ⏰ **{ $name }** starts here { $when }.
event_skipped = Skipped: **{ $name }**, { $when }. { $why }
event_missed = I was away, and over { $minutes } minutes late for it.
event_clashed = Another scheduled match was still running here.
event_next = The next is on { $when }.
event_paused_now = It's paused now. Bring it back in `/match upcoming`.
event_paused = Paused: **{ $name }**, since nobody played it { $times } times running. Bring it back in `/match upcoming`.
event_is_paused = ⏸ Paused
event_cancel = Cancel { $number }
event_cancelled = Cancelled: **{ $name }**, { $when }.
event_resume = Resume a paused match
events_title = Upcoming matches
events_none = No match is scheduled. Moderators can plan one with `/match schedule`.
event_not_allowed = You need Manage Events or Manage Messages for that.
event_not_here = I can't post in a private thread by myself. Schedule it in a channel.
event_too_many = A server can have { $limit } scheduled matches. Cancel one in `/match upcoming`.
event_gone = That list is out of date. See `/match upcoming`.

## The words that `when:` understands, with spaces between them. A name can be cut short.

# From Monday to Sunday.
when_weekdays = Monday Tuesday Wednesday Thursday Friday Saturday Sunday
when_today_tomorrow = today tomorrow
# What comes before a length of time.
when_from_now = in
# These three, in this order.
when_units = minutes hours days
# Words that are passed over.
when_fillers = at on and

# Each at most 100 characters, since they also show as `when:` is typed.
when_error = { $why ->
        [no_time_of_day] Add a time of day, as in `friday 20:00`.
        [morning_or_evening] Morning or evening? Write it as `8pm` or `20:00`.
        [day_or_month_first] Put the year first, so that the day and month are clear: `2027-03-14 20:00`.
        [which_day] That could be more than one day. Spell it out.
        [clocks_change] The clocks change then, so that time comes twice or never. Pick another.
        [past] That time has passed, in this server's time zone.
        [too_far] I can plan up to { $days } days ahead.
       *[unreadable] Give a time such as `20:00`, `friday 8pm`, `2027-03-14 20:00` or `in 30 minutes`.
    }
