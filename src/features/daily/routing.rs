//! Which game a guess is for: the channel's round, or one of the player's daily attempts.

use std::cmp::Reverse;

use super::{
    queries,
    record::{OpenAttempt, PuzzleId, last_closed_day},
};
use crate::{
    attempt::Attempt,
    games::GameKind,
    play::Setup,
    services::{CommandContext, CommandError},
    session::{RECENT_FOR, Session},
    time::{Millis, SECOND},
    words::ParsedMessage,
};

/// A guess that comes this soon after a round's end was meant for that round.
const JUST_ENDED_FOR: Millis = 30 * SECOND;

#[derive(Clone, Copy)]
pub(crate) enum Target {
    /// The channel's round or match. If there is none, the session says so.
    Round,
    EndedRound,
    /// An attempt, and when the player last used it in this channel.
    Attempt(PuzzleId, Option<Millis>),
}

pub(crate) async fn target_of_guess(
    cx: &CommandContext,
    session: &Session,
    text: &str,
) -> Result<Target, CommandError> {
    let open =
        queries::open_attempts(cx.store(), cx.player().id, last_closed_day(cx.wall_time())).await?;
    let attempts = attempts_with_priority(cx, session, &open);
    // Of several attempts in one game, only the first can be meant.
    let first_of = |&game| attempts.iter().find(|open| open.id.game == game);
    let claims = |open: &&&OpenAttempt| {
        let wording = cx.packs().languages.get(open.id.language);
        let puzzle = open.attempt.as_puzzle().zip(wording);
        puzzle.is_some_and(|(puzzle, wording)| {
            puzzle.claims(&ParsedMessage::read(text, &wording.language.alphabet))
        })
    };
    Ok(
        match GameKind::ALL
            .iter()
            .filter_map(first_of)
            .find(claims)
            .or(attempts.first())
        {
            Some(open) => Target::Attempt(open.id, open.attempt.used_at(cx.place.session)),
            None if !session.is_running() && has_just_ended(session, cx.now) => Target::EndedRound,
            None => Target::Round,
        },
    )
}

/// The attempt that a game's own command refers to, or `None` if it refers to the channel's round.
pub(crate) async fn attempt_in_question(
    cx: &CommandContext,
    session: &Session,
    game: GameKind,
) -> Result<Option<(Attempt, Setup)>, CommandError> {
    let mut open =
        queries::open_attempts(cx.store(), cx.player().id, last_closed_day(cx.wall_time())).await?;
    open.retain(|open| open.id.game == game);
    let any = open
        .first()
        .filter(|_| session.running_game() != Some(game));
    let Some(id) = attempts_with_priority(cx, session, &open)
        .first()
        .copied()
        .or(any)
        .map(|open| open.id)
    else {
        return Ok(None);
    };
    let record = queries::daily(cx.store(), cx.player().id, id).await?;
    Ok(cx
        .blocking(|cx| {
            record
                .setup(cx.viewer())
                .and_then(|setup| Some((record.attempt?, setup)))
        })
        .await)
}

/// The attempts that take priority over the round, the likeliest first. While a round runs, these
/// are only the ones that the player has used here lately, and since they last played in the round.
fn attempts_with_priority<'a>(
    cx: &CommandContext,
    session: &Session,
    open: &'a [OpenAttempt],
) -> Vec<&'a OpenAttempt> {
    let has_just_ended = has_just_ended(session, cx.now);
    let has_round = session.is_running() || has_just_ended;
    let in_round_at = session
        .last_played_at(cx.player().id)
        .filter(|&at| has_just_ended || Some(at) >= session.started_at());
    let comes_first = |at| !has_round || (cx.now - at <= RECENT_FOR && Some(at) > in_round_at);
    let used_at = |open: &&OpenAttempt| open.attempt.used_at(cx.place.session);
    let mut here = Vec::from_iter(
        open.iter()
            .filter(|open| used_at(open).is_some_and(comes_first)),
    );
    here.sort_by_key(|open| Reverse(used_at(open)));
    if here.is_empty() && !has_round {
        open.iter().collect()
    } else {
        here
    }
}

fn has_just_ended(session: &Session, now: Millis) -> bool {
    session
        .time_since_end(now)
        .is_some_and(|time| (0..JUST_ENDED_FOR).contains(&time))
}
