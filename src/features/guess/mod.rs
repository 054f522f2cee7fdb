//! `/guess`, and messages that speak to the bot. Either may be meant for a round or for an attempt.

use backon::Retryable;

use super::{
    daily::{Target, guess_in_attempt, target_of_guess},
    help::greeting,
};
use crate::{
    cards::{GUESS_LINE, Reply, UserError, Viewer, say, text},
    play::{CommandSpec, GuessOption, GuessSource},
    services::{Command, CommandContext, CommandError, Feature, RETRIES, SessionTurn},
    session::{Action, Answer, Audience, Input, Message, SessionError},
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
    let target = match cx.request.pressed {
        Some(_) => Target::Round,
        None => target_of_guess(&cx, &turn.session, &text).await?,
    };
    match target {
        Target::Round => turn.act(&cx, Action::Guess(text)).await,
        Target::EndedRound => Err(JustEnded.into()),
        Target::Attempt(puzzle) => {
            let place = cx.services.player_queues.join(cx.player().id)?;
            turn.release();
            let _place = place.reach_front().await;
            let card = guess_in_attempt(&cx, puzzle, &text, GuessSource::Command).await?;
            Ok(card.ok_or(SessionError::NoRound)?)
        }
    }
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
    let greets =
        message.audience == Audience::Bot || (is_for_the_bot && !turn.session.is_running());
    if cx.settings.moderation.barred.contains(&message.player.id) {
        return;
    }
    match play_message(&cx, &mut turn, message, &say).await {
        Ok(Answer::None) if greets => say(Reply::public(greeting(viewer))),
        Ok(Answer::Refused(refusal)) | Err(CommandError::Refused(refusal)) if is_for_the_bot => {
            say(Reply::remark(refusal.explain(viewer)));
        }
        _ => {}
    }
}

async fn play_message(
    cx: &CommandContext,
    turn: &mut SessionTurn,
    message: Message,
    say: impl Fn(Reply),
) -> Result<Answer, CommandError> {
    let session = turn.session.clone();
    // Only in a DM can a typed guess be for an attempt.
    let target = match cx.place.is_direct() {
        true => until_stored(cx, || target_of_guess(cx, &session, &message.text)).await?,
        false => Target::Round,
    };
    match target {
        Target::Round => {}
        Target::EndedRound => return Err(JustEnded.into()),
        Target::Attempt(puzzle) => {
            let place = cx.services.player_queues.join(cx.player().id)?;
            // Text that the attempt treats as chat may be a guess in a running round, so the turn
            // is kept while there is one.
            if session.running_game().is_none() {
                turn.release();
            }
            let (_place, source) = (place.reach_front().await, message.source(cx.place));
            if let Some(card) =
                until_stored(cx, || guess_in_attempt(cx, puzzle, &message.text, source)).await?
            {
                say(card);
                return Ok(Answer::OnCard);
            }
        }
    }
    Ok(match session.running_game() {
        // If the session could not play the message, its card says so.
        Some(_) => turn
            .send(Input::Message(message))
            .await
            .unwrap_or(Answer::OnCard),
        None => Answer::None,
    })
}

async fn until_stored<T, F: Future<Output = Result<T, CommandError>>>(
    cx: &CommandContext,
    work: impl FnMut() -> F,
) -> Result<T, CommandError> {
    let is_the_database = |error: &CommandError| match error {
        CommandError::Refused(_) => false,
        CommandError::Read(error) | CommandError::Write(error) => {
            cx.services.health.note(error);
            true
        }
    };
    work.retry(RETRIES).when(is_the_database).await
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
