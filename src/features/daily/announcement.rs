//! Preparing a server's daily post, and recording whether it was sent.

use super::{
    announcement_queries::{Announced, note_announced},
    results_card::announcement,
    results_queries::daily_boards,
};
use crate::{
    cards::{Card, Viewer},
    ids::{ChannelId, ServerId, UserId},
    play::Home,
    services::{Services, wall_time},
    store,
    time::{MINUTE, Millis},
};

/// The wait before a failed post is tried again.
const RETRY: Millis = MINUTE / 2;

pub(crate) struct Announcement {
    pub(crate) server: ServerId,
    pub(crate) channel: ChannelId,
    pub(crate) day: i64,
    pub(crate) page: Card,
    /// An earlier try may have been posted.
    pub(crate) is_repeat: bool,
    done_before: i64,
    next_day: Millis,
}

/// Prepares the day's post, or returns `None` if none is due. The try is recorded before it is
/// made, so that a restart knows to look for the post.
pub(crate) async fn begin_announcement(
    services: &Services,
    server: ServerId,
    so_far: Announced,
    now: Millis,
) -> store::Result<Option<Announcement>> {
    let (store, home) = (&services.store, Home::Server(server));
    let settings = services.settings.get(store, home).await?;
    let day = settings.calendar().day(now);
    let next_day = settings.calendar().start_of(day + 1);
    let Some(channel) = settings.daily.filter(|_| day != so_far.done) else {
        return note_announced(store, server, so_far, next_day)
            .await
            .map(|()| None);
    };
    let languages = services.languages();
    let page = announcement(
        day,
        &daily_boards(store, home, day, UserId::default()).await?,
        Viewer {
            wording: settings.wording(None, languages),
            ..Viewer::discord(now).among(languages)
        },
    );
    note_announced(
        store,
        server,
        Announced {
            tried: day,
            ..so_far
        },
        now + RETRY,
    )
    .await?;
    Ok(Some(Announcement {
        server,
        channel,
        day,
        page,
        is_repeat: so_far.tried >= day,
        done_before: so_far.done,
        next_day,
    }))
}

/// Records a post's outcome. A failed post is retried after the wait in `Err`. With no wait, it is
/// retried when the settings change, or else on the next day.
pub(crate) async fn end_announcement(
    services: &Services,
    made: &Announcement,
    posted: Result<(), Option<Millis>>,
) -> store::Result<()> {
    let (store, home) = (&services.store, Home::Server(made.server));
    let has_moved = services.settings.get(store, home).await?.daily != Some(made.channel);
    let (done, next) = match posted {
        _ if has_moved => (0, 0),
        Ok(()) => (made.day, made.next_day),
        Err(None) => (made.done_before, made.next_day),
        Err(Some(wait)) => (made.done_before, wall_time() + wait.max(RETRY)),
    };
    note_announced(
        store,
        made.server,
        Announced {
            done,
            tried: made.day,
        },
        next,
    )
    .await
}
