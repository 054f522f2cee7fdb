//! `/settings`, with which a server's managers set how it plays.

pub(crate) mod card;
mod options;
pub(crate) mod queries;

use self::{
    options::{RESET, ResetOptions, SettingsError, SettingsOptions},
    queries::set_settings,
};
use crate::{
    cards::{Reply, ReplyKind, text},
    ids::{ChannelId, ServerId, SessionKey},
    play::{CommandSpec, Place},
    services::{BotError, Command, CommandContext, CommandError, Feature, Services, wall_time},
    settings::Settings,
};

/// Discord shows this command only to those who can manage the server.
pub(crate) const MANAGERS_ONLY: &str = "settings";

pub(super) fn feature() -> Feature {
    Feature::of([
        Command::new(
            CommandSpec::listed(MANAGERS_ONLY, &text::command_settings),
            show_or_change,
        ),
        Command::new(CommandSpec::unlisted(RESET), reset),
    ])
}

async fn show_or_change(
    cx: CommandContext,
    options: SettingsOptions,
) -> Result<Reply, CommandError> {
    let server = managed_server(&cx)?;
    if options == SettingsOptions::default() {
        cx.settings.check_readable()?;
        return Ok(Reply::private(card::card(&cx.settings, cx.viewer())));
    }
    options.check_channels(&cx.request.message_channels)?;
    if let Some(role) = options.daily_ping {
        cx.role(role)?.check_ping()?;
    }
    if let Some(role) = options.crown {
        let roles = cx
            .services
            .roles
            .as_ref()
            .ok_or(BotError::Unknown)?
            .of(server)
            .await;
        roles
            .map_err(|_| BotError::Unknown)?
            .check_prize_for(role, &cx.request.caller)?;
    }
    let autoplay = options.autoplay;
    let reply = change(&cx, server, |before| options.applied_to(before)).await?;
    autoplay
        .into_iter()
        .for_each(|channel| start_autoplay(&cx, channel));
    Ok(reply)
}

fn start_autoplay(cx: &CommandContext, channel: ChannelId) {
    let session = SessionKey(channel.0);
    cx.sessions.clone().start_autoplay(Place {
        session,
        ..cx.place
    });
}

async fn reset(cx: CommandContext, options: ResetOptions) -> Result<Reply, CommandError> {
    let server = managed_server(&cx)?;
    cx.settings.check_readable()?;
    change(&cx, server, |before| Ok(options.applied_to(before))).await
}

fn managed_server(cx: &CommandContext) -> Result<ServerId, CommandError> {
    let server = cx.server()?;
    match cx.request.caller.manages_server {
        true => Ok(server),
        false => Err(SettingsError::NotAManager.into()),
    }
}

async fn change(
    cx: &CommandContext,
    server: ServerId,
    apply: impl FnOnce(Settings) -> Result<Settings, SettingsError>,
) -> Result<Reply, CommandError> {
    let (store, now) = (cx.store(), cx.wall_time());
    let change = |before: Settings| async move {
        let after = apply(before.clone())?;
        if after != before {
            set_settings(store, server, &before, &after, now)
                .await
                .map_err(CommandError::Write)?;
        }
        Ok::<_, CommandError>(after)
    };
    let settings = cx.services.settings.change(store, server, change).await?;
    for &channel in settings.autoplay.keys() {
        if cx.settings.autoplay_fault(channel).is_some()
            && settings.autoplay_fault(channel).is_none()
        {
            start_autoplay(cx, channel);
        }
    }
    Ok(Reply::new(
        ReplyKind::InPlace,
        [card::card(&settings, cx.viewer())],
    ))
}

/// Takes deleted channels out of a server's settings.
pub(crate) async fn drop_channels(
    services: &Services,
    server: ServerId,
    is_gone: impl Fn(ChannelId) -> bool + Copy,
) -> crate::store::Result<()> {
    let store = &services.store;
    // This runs for every server at start-up, and few have anything to change.
    let stored = store.settings(server).await?;
    if stored.without_channels(is_gone) == stored {
        return Ok(());
    }
    let change = |before: Settings| async move {
        set_settings(
            store,
            server,
            &before,
            &before.without_channels(is_gone),
            wall_time(),
        )
        .await
    };
    services.settings.change(store, server, change).await
}
