### Duels

## Commands and options, in at most 100 characters

command_duel = Challenge a friend to the same puzzle, each when you like
option_duel_opponent = Whom (default: the first to tap Play)

## The invitation

duel_title = { $game } duel
duel_between = **{ $challenger }** challenges **{ $opponent }**.
duel_open_to_anyone = **{ $challenger }** challenges whoever taps Play first.
duel_how = { $minutes ->
        [0] Play in private, when you like.
       *[other] You each get { $minutes } minutes, from when you tap Play.
    } { $how_to_win }
duel_progress = { $done ->
        [1] ✅ { $name } has played.
       *[other] ⏳ { $name } has started.
    }
duel_closes = Closes { $when }
duel_button_decline = Decline
duel_button_result = Result
duel_played = Both have played.
duel_declined = The challenge was declined.
duel_lapsed = Time ran out before both had played, so it doesn't count.
duel_wait = The result comes when you've both played.
duel_result_follows = That duel is over. Here comes the result.

## The result

duel_won = 🏆 **{ $name } wins!**
duel_drawn = 🤝 **It's a draw.**
duel_alone = Found alone: { $words }
duel_both = **Both found**: { $words }
duel_answer = → **{ $answer }**
duel_head_to_head = Head to head: { $one } { $won }, { $other } { $lost }{ $drawn ->
        [0] {""}
       *[other] , { $drawn } drawn
    }
duel_button_rematch = Rematch

## Mistakes

duel_nobody_here = There's nobody else here to duel. Try it in a server, or in a DM with a friend.
duel_yourself = You can't duel yourself. Pick a friend, or leave out `opponent`.
duel_bot = Bots don't duel. Pick a friend, or leave out `opponent`.
duel_barred = A player who is barred from this server's games can't duel here.
duel_too_many = You have { $limit } duels open already. Wait for one to end.
duel_one_already = You two have a duel open already. Finish that one first.
duel_gone = I no longer have that duel. Start another with `/duel`.
duel_not_yours = That duel is between two others. Start your own with `/duel`.
duel_not_yours_to_decline = Only the player who was challenged can decline.
duel_already_opened = You've seen the puzzle, so it's too late to decline.
