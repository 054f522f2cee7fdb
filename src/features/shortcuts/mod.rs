//! The terminal's shortcuts. On Discord, buttons do the same.

use crate::{
    cards::{Reply, say},
    play::{AGAIN, CommandSpec},
    services::{Command, CommandContext, CommandError, Feature, SessionTurn},
    session::{Action, start_commands},
};

/// The command that a blank line runs.
pub(crate) const PASS: &str = "pass";

pub(super) fn feature() -> Feature {
    Feature::of([
        Command::at_session(CommandSpec::unlisted(AGAIN), again),
        Command::at_session(CommandSpec::unlisted(PASS), pass),
    ])
}

async fn again(cx: CommandContext, turn: SessionTurn, (): ()) -> Result<Reply, CommandError> {
    let Some(line) = turn.session.again.clone() else {
        return Ok(Reply::remark(say!(
            cx.viewer(),
            round_none_to_repeat,
            starts = start_commands(cx.viewer())
        )));
    };
    super::run_line(cx, turn, &line).await
}

async fn pass(cx: CommandContext, turn: SessionTurn, (): ()) -> Result<Reply, CommandError> {
    match turn
        .session
        .running_game()
        .filter(|game| game.info().stops_on_blank)
    {
        Some(game) => turn.act(&cx, Action::Stop(game)).await,
        None => Ok(Reply::nothing()),
    }
}
