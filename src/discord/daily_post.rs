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
    payload::{MessageBody, snowflake},
    rest::{RequestError, nonce},
};
use crate::{
    features::daily::{Announcement, begin_day, due_announcements, fix_all_points},
    ids::RoundId,
    play::Home,
    services::{Services, wall_time},
    time::Millis,
};

const LOOK_EVERY: Duration = Duration::from_secs(2);
/// At midnight many servers are due together, and they must leave turns for the games.
const AT_ONCE: usize = 4;

pub(super) async fn run(services: &Services, app: &Application) -> Infallible {
    let health = &services.health;
    loop {
        let mut due = health
            .watch(due_announcements(&services.store, wall_time()).await)
            .unwrap_or_default();
        due.retain(|&(server, _)| services.shards.serves(Home::Server(server)));
        let announce = |(server, so_far)| async move {
            let send = |announcement| post_or_log(app, announcement);
            health.watch(begin_day(services, server, so_far, wall_time(), send).await);
        };
        stream::iter(due)
            .for_each_concurrent(AT_ONCE, announce)
            .await;
        health.watch(fix_all_points(services, wall_time()).await);
        sleep(LOOK_EVERY).await;
    }
}

/// An error holds the wait before another try, if one could help.
async fn post_or_log(app: &Application, announcement: Announcement) -> Result<(), Option<Millis>> {
    post(app, &announcement).await.map_err(|error| {
        tracing::warn!(server = announcement.server.0, channel = announcement.channel.0, %error, "the daily post was not made");
        error.is_transient().then(|| error.retry_after().as_millis() as Millis)
    })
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
