//! Posting each day's puzzles, in the servers that ask for it.

use std::{convert::Infallible, time::Duration};

use futures_util::{StreamExt, stream};
use serenity::{
    all::MessageFlags,
    http::{LightMethod, Route},
};
use tokio::time::sleep;

use super::{
    Application,
    outbox::Outbox,
    payload::MessageBody,
    rest::{RequestError, nonce, snowflake},
};
use crate::{
    bot::Bot,
    features::daily::{
        Announced, Announcement, begin_announcement, due_announcements, end_announcement,
    },
    ids::{RoundId, ServerId},
    play::Home,
    services::wall_time,
    store::{self, Shards},
    time::Millis,
};

const LOOK_EVERY: Duration = Duration::from_secs(2);
/// At midnight many servers are due together, and they must leave turns for the games.
const AT_ONCE: usize = 4;

pub(super) async fn run(bot: &Bot<Outbox>, app: &Application, shards: Shards) -> Infallible {
    let health = &bot.services.health;
    loop {
        let mut due = health
            .watch(due_announcements(&bot.services.store, wall_time()).await)
            .unwrap_or_default();
        due.retain(|&(server, _)| shards.serves(Home::Server(server)));
        let announce = |(server, so_far)| async move {
            health.watch(announce(bot, app, server, so_far).await);
        };
        stream::iter(due)
            .for_each_concurrent(AT_ONCE, announce)
            .await;
        sleep(LOOK_EVERY).await;
    }
}

async fn announce(
    bot: &Bot<Outbox>,
    app: &Application,
    server: ServerId,
    so_far: Announced,
) -> store::Result<()> {
    let Some(announcement) = begin_announcement(&bot.services, server, so_far, wall_time()).await?
    else {
        return Ok(());
    };
    let posted = post(app, &announcement).await.map_err(|error| {
        tracing::warn!(server = server.0, channel = announcement.channel.0, %error, "the daily post was not made");
        error.is_transient().then(|| error.retry_after().as_millis() as Millis)
    });
    end_announcement(&bot.services, &announcement, posted).await
}

async fn post(app: &Application, announcement: &Announcement) -> Result<(), RequestError> {
    let Announcement {
        server,
        channel,
        day,
        ..
    } = *announcement;
    let channel_id = snowflake(channel.0);
    if announcement.is_repeat {
        // Discord remembers a nonce for only a few minutes.
        app.rest.pacer.turn().await;
        match app.cards_of(channel_id, RoundId(day)).await {
            Ok(found) if !found.is_empty() => return Ok(()),
            Err(error) if error.is_transient() => return Err(error),
            _ => {}
        }
    }
    // With no embed, since nothing has told the bot whether it may embed there.
    let payload = MessageBody::new(announcement.page.clone(), false)
        .await
        .create(nonce::of([server.0, channel.0, day]), MessageFlags::empty());
    app.rest.pacer.turn().await;
    app.rest
        .call(
            LightMethod::Post,
            Route::ChannelMessages { channel_id },
            Some(&payload),
        )
        .await
        .map(drop)
}
