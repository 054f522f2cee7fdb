//! What a player does with their own attempt in a race.

use std::sync::Arc;

use super::{
    context::Context, error::SessionError, feed::CardUpdate, input::Request, round::Round,
    step::Step,
};
use crate::{
    attempt::{Attempt, AttemptCard, AttemptMove},
    cards::{Refusal, Reply, ReplyKind, say},
    games::LoadedPack,
    ids::RoundId,
    play::{GuessContext, GuessSource, ID, Options, options},
};

/// The command behind the buttons and the form of a player's own card.
pub(crate) const RACE_MOVE: &str = "race move";

options! {
    pub(crate) struct RaceOptions {
        round: RoundId = (ID, option_match_rounds),
        ..action: AttemptMove,
    }
}

/// Makes a move in the player's attempt, which it begins if they have none. Returns their card.
pub(super) fn make_move(
    step: &mut Step,
    request: &Request,
    round: Option<RoundId>,
    action: &AttemptMove,
) -> Result<Reply, Refusal> {
    step.session.check_running(None, round)?;
    let Context {
        now,
        packs,
        seed,
        settings,
        ..
    } = *step.cx;
    let (rng, viewer) = (&mut step.session.rng(seed), request.viewer);
    let round = step.session.round.as_mut().ok_or(SessionError::NoRound)?;
    let Round {
        race: Some(race),
        info,
        game,
        ..
    } = round
    else {
        return Err(SessionError::OldCard.into());
    };
    let (LoadedPack { setup, caches }, player) =
        (packs.get(info.language), request.caller.player.seen(now));

    let seat = info.seat_for(player.id);
    let before = race.attempt(seat);
    let mut attempt = before
        .cloned()
        .unwrap_or_else(|| Attempt::of(game.clone(), now));
    attempt.game.refresh(setup, &settings.moderation.words);
    let text = action.guess().unwrap_or_default();
    if action.guess().is_some() && !attempt.is_done {
        attempt.play(
            GuessSource::Command,
            GuessContext {
                setup,
                cache: caches,
                rng,
                text,
                shown_for: None,
            },
            now,
        )?;
        step.effects.guesses = attempt.latest.len();
    } else if action.is_finish() {
        attempt.finish(now);
    }

    let line = |action| {
        RaceOptions {
            round: info.id,
            action,
        }
        .line(RACE_MOVE)
    };
    let title = say!(
        viewer,
        race_title,
        game = viewer.wording.say(game.kind().info().title)
    );
    let foot = if attempt.is_done {
        Some(say!(viewer, race_wait))
    } else {
        info.clock(viewer)
    };
    let card =
        AttemptCard::against_others(&attempt, setup, attempt.is_done, title, foot, &line, viewer);
    let reply = action.reply(&attempt, card, setup, &line);
    if before == Some(&attempt) {
        return Ok(reply);
    }

    race.attempts.set(info.seat(&player), Arc::new(attempt));
    round.note_activity(now);
    step.session.draws += 1;
    step.session.recent_players.note(player.id, now);
    step.show_round(CardUpdate::Played(Vec::new()));
    Ok(reply)
}

/// `/guess` goes to the player's own attempt.
pub(super) fn guess(step: &mut Step, request: &Request, text: &str) -> Result<Reply, Refusal> {
    let reply = make_move(step, request, request.pressed, &AttemptMove::guessing(text))?;
    Ok(Reply {
        kind: ReplyKind::Private,
        ..reply
    })
}
