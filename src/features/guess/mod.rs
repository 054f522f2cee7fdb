//! `/guess`, and messages that speak to the bot. Either may be meant for a round or for an attempt.

use backon::Retryable;

use super::{
    Target,
    duels::{RunningAttempt, guess_in_duel, running_attempts},
    guess_in_attempt,
    help::greeting,
    target_of_guess,
};
use crate::{
    cards::{GUESS_LINE, Reply, UserError, Viewer, say, text},
    ids::DuelId,
    play::{CommandSpec, GuessOption, GuessSource},
    services::{Command, CommandContext, CommandError, Feature, RETRIES, SessionTurn},
    session::{Action, Answer, Audience, Input, Message, Session, SessionError},
};

pub(super) fn feature() -> Feature {
    Feature::of([
        Command::at_session(CommandSpec::listed(GUESS_LINE, &text::command_guess), guess)
            .not_for_barred(),
    ])
}

async fn guess(
    cx: CommandContext,
    mut turn: SessionTurn,
    GuessOption { text }: GuessOption,
) -> Result<Reply, CommandError> {
    if cx.request.pressed.is_some() {
        return turn.act(&cx, Action::Guess(text)).await;
    }
    // An earlier command may open or finish an attempt, and so change where this guess goes.
    let place = cx
        .services
        .player_queues
        .join(cx.player().id)?
        .reach_front()
        .await;
    let target = target_of_guess(&cx, &turn.session, &text).await?;
    if let Some(duel) = duel_in_question(&cx, &turn.session, target).await? {
        turn.release();
        return guess_in_duel(&cx, duel, &text).await;
    }
    match target {
        Target::Round => {
            drop(place);
            turn.act(&cx, Action::Guess(text)).await
        }
        Target::EndedRound => Err(JustEnded.into()),
        Target::Attempt(puzzle, _) => {
            turn.release();
            let card = guess_in_attempt(&cx, puzzle, &text, GuessSource::Command).await?;
            Ok(card.ok_or(SessionError::NoRound)?)
        }
    }
}

/// The duel that a guess is for, rather than for `target`. One whose clock is running comes first
/// anywhere. One with no clock never comes before the channel's round.
async fn duel_in_question(
    cx: &CommandContext,
    session: &Session,
    target: Target,
) -> Result<Option<DuelId>, CommandError> {
    let comes_first = |attempt: &RunningAttempt| match target {
        _ if attempt.ends_at.is_some() => true,
        _ if session.is_running() || attempt.used_at.is_none() => false,
        Target::Attempt(_, used_at) => attempt.used_at > used_at,
        Target::EndedRound => attempt.used_at > session.last_played_at(cx.player().id),
        Target::Round => true,
    };
    let attempts = running_attempts(cx).await?.into_iter().filter(comes_first);
    Ok(attempts
        .max_by_key(|attempt| (attempt.ends_at, attempt.used_at))
        .map(|attempt| attempt.duel))
}

/// Handles a message in a DM, or one that names the bot: plays any guess in it, and replies if a
/// reply is due. While the database is failing, the message waits and is not refused.
pub(crate) async fn answer_message(
    cx: CommandContext,
    mut turn: SessionTurn,
    message: Message,
    say: impl Fn(Reply),
) {
    // A message carries no locale, and the answer is public.
    let running = turn.session.running_round().map(|(_, info)| info.language);
    let viewer = Viewer {
        wording: cx.settings.wording(running, cx.packs().languages),
        ..message.viewer
    };
    let is_for_the_bot = message.audience != Audience::Aside;
    let wakes_autoplay = !turn.session.is_running() && cx.settings.autoplay_at(cx.place).is_some();
    let greets = !wakes_autoplay
        && (message.audience == Audience::Bot || (is_for_the_bot && !turn.session.is_running()));
    if cx.settings.moderation.barred.contains(&message.player.id)
        || turn.session.has_played(&message)
    {
        return;
    }
    match play_message(&cx, &mut turn, message).await {
        Ok(Answer::None) if greets => say(Reply::public(greeting(viewer))),
        Ok(Answer::Reply(card)) => say(card),
        Ok(Answer::Refused(refusal)) if is_for_the_bot => {
            say(Reply::remark(refusal.explain(viewer)))
        }
        Err(error) if is_for_the_bot => say(error.reply(&cx.services.health, viewer)),
        _ => {}
    }
}

/// The turn is kept while an attempt is played, so that a DM's cards are shown in order.
async fn play_message(
    cx: &CommandContext,
    turn: &mut SessionTurn,
    message: Message,
) -> Result<Answer, CommandError> {
    // Only in a DM can a typed guess be for an attempt.
    if cx.place.is_direct() {
        let _place = cx
            .services
            .player_queues
            .join(cx.player().id)?
            .reach_front()
            .await;
        match retry_database(cx, || target_of_guess(cx, &turn.session, &message.text)).await? {
            Target::Round => {}
            Target::EndedRound => return Err(JustEnded.into()),
            Target::Attempt(puzzle, _) => {
                let guess =
                    || guess_in_attempt(cx, puzzle, &message.text, message.source(cx.place));
                if let Some(card) = retry_database(cx, guess).await? {
                    if turn.session.is_running() {
                        // Otherwise a restart would find it in the history, and play it again.
                        let _ = turn.send(Input::PlayedElsewhere(message)).await;
                    }
                    return Ok(Answer::Reply(card));
                }
            }
        }
    }
    Ok(
        match turn.session.is_running() || cx.settings.autoplay_at(cx.place).is_some() {
            // If the session could not play the message, its card says so.
            true => turn
                .send(Input::Message(message))
                .await
                .unwrap_or(Answer::OnCard),
            false => Answer::None,
        },
    )
}

async fn retry_database<T, F: Future<Output = Result<T, CommandError>>>(
    cx: &CommandContext,
    work: impl FnMut() -> F,
) -> Result<T, CommandError> {
    let may_pass = |error: &CommandError| match error {
        CommandError::Refused(_) | CommandError::Read(crate::store::Error::Format(_)) => false,
        CommandError::Read(error) | CommandError::Write(error) => {
            cx.services.health.note(error);
            true
        }
    };
    work.retry(RETRIES).when(may_pass).await
}

#[derive(Debug)]
struct JustEnded;

impl UserError for JustEnded {
    fn explain(&self, viewer: Viewer) -> String {
        format!(
            "{}\n{}",
            say!(viewer, round_just_ended),
            SessionError::NoRound.explain(viewer)
        )
    }
}
