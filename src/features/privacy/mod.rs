//! `/privacy`, and deleting a player's data when they ask.

use crate::{
    cards::{Button, Card, Reply, Viewer, say, text},
    play::CommandSpec,
    services::{Command, CommandContext, CommandError, Feature},
    session::Erasure,
};

const CONFIRM: &str = "privacy confirm";
const ERASE: &str = "privacy delete";

/// The privacy commands. Only buttons lead to the deletion, so nobody can ask for it by mistake.
pub(super) fn feature() -> Feature {
    Feature::of([
        Command::new(
            CommandSpec::listed("privacy", &text::command_privacy),
            policy,
        ),
        Command::new(CommandSpec::unlisted(CONFIRM), confirm),
        Command::new(CommandSpec::unlisted(ERASE), erase),
    ])
}

async fn policy(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let viewer = cx.viewer();
    let button = Button::new(say!(viewer, privacy_delete), CONFIRM);
    Ok(card(
        say!(viewer, privacy_title),
        &say!(viewer, privacy_policy),
        button,
        viewer,
    ))
}

async fn confirm(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let viewer = cx.viewer();
    let yes = Button::new(say!(viewer, privacy_confirm_yes), ERASE);
    Ok(card(
        say!(viewer, privacy_confirm_title),
        &say!(viewer, privacy_confirm),
        yes,
        viewer,
    ))
}

async fn erase(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let erasure = Erasure {
        player: cx.player().id,
        at: cx.now,
    };
    cx.store()
        .erase(erasure, cx.wall_time(), cx.request.pressed_message)
        .await
        .map_err(CommandError::Write)?;
    cx.sessions
        .clone()
        .carry_out_new_erasures()
        .await
        .map_err(CommandError::Write)?;
    Ok(Reply::remark(say!(cx.viewer(), privacy_deleted)))
}

fn card(title: String, text: &str, button: Button, viewer: Viewer) -> Reply {
    let body = format!("{text}\n\n{}", say!(viewer, privacy_kept));
    Reply::private(Card {
        buttons: vec![button],
        ..Card::titled(title, body)
    })
}
