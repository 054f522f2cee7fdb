//! Autoplay: a channel in which one round follows another. The session keeps the time, and asks
//! for these commands.

#[cfg(test)]
mod tests;

use crate::{
    cards::{Button, Card, Reply, ReplyKind, say},
    ids::{ChannelId, SessionKey},
    play::CommandSpec,
    services::{Command, CommandContext, CommandError, Feature, SessionTurn},
    session::{AUTOPLAY_CLOSED, AUTOPLAY_NEXT, AUTOPLAY_SLEEP, Action, LastRound, SessionError},
    settings::AutoplayFault,
    store::{self, Store},
};

pub(crate) const AUTOPLAY_WAKE: &str = "autoplay wake";
/// After a round of more players than this, the next has room for a crowd.
const CROWD: usize = 8;

pub(super) fn feature() -> Feature {
    Feature::of([
        Command::at_session(CommandSpec::unlisted(AUTOPLAY_WAKE), wake).not_for_barred(),
        Command::at_session(CommandSpec::unlisted(AUTOPLAY_NEXT), start_next).for_the_bot(),
        Command::at_session(CommandSpec::unlisted(AUTOPLAY_SLEEP), say_asleep).for_the_bot(),
        Command::new(CommandSpec::unlisted(AUTOPLAY_CLOSED), note_closed).for_the_bot(),
    ])
}

/// The channels of every server that have autoplay.
pub(crate) async fn channels(store: &Store) -> store::Result<Vec<SessionKey>> {
    let servers = store.settings_with("autoplay").await?;
    Ok(servers
        .iter()
        .flat_map(|settings| settings.autoplay.keys())
        .map(|channel| SessionKey(channel.0))
        .collect())
}

async fn wake(cx: CommandContext, turn: SessionTurn, (): ()) -> Result<Reply, CommandError> {
    if cx.settings.autoplay_at(cx.place).is_none() {
        return Err(SessionError::NoRound.into());
    }
    let answer = match turn.session.is_running() {
        true => Reply::remark(say!(cx.viewer(), autoplay_awake)),
        false => Reply::receipt(say!(cx.viewer(), match_between_rounds)),
    };
    turn.act(&cx, Action::WakeAutoplay).await?;
    Ok(answer)
}

async fn start_next(cx: CommandContext, turn: SessionTurn, (): ()) -> Result<Reply, CommandError> {
    // Somebody may have started something, or stopped autoplay, since the session asked.
    let autoplay = turn.session.autoplay;
    let Some(choice) = cx
        .settings
        .autoplay_at(cx.place)
        .filter(|_| autoplay.is_due())
    else {
        return Ok(Reply::nothing());
    };
    let game = choice.after(autoplay.last.map(|last| last.game)).info();
    let line = match autoplay.last {
        Some(LastRound { players, .. }) if players > CROWD => game.crowd_start,
        _ => game.start_command,
    };
    super::run_line(cx, turn, line).await
}

async fn say_asleep(cx: CommandContext, turn: SessionTurn, (): ()) -> Result<Reply, CommandError> {
    if !turn.session.is_asleep() {
        return Ok(Reply::nothing());
    }
    let viewer = cx.viewer_of(ReplyKind::Public);
    let buttons = vec![Button::new(say!(viewer, autoplay_wake), AUTOPLAY_WAKE)];
    Ok(Reply::public(Card {
        buttons,
        ..Card::remark(say!(viewer, autoplay_asleep))
    }))
}

async fn note_closed(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let channel = ChannelId(cx.place.session.0);
    let stop = cx.services.amend_settings(cx.server()?, |settings| {
        if let Some(autoplay) = settings.autoplay.get_mut(&channel) {
            autoplay.fault.get_or_insert(AutoplayFault::Closed);
        }
    });
    stop.await.map_err(CommandError::Write)?;
    Ok(Reply::nothing())
}
