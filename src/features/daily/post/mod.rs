//! What happens in a server at the start of its day: the post, and then the crowning.

mod card;
mod crown;
mod queries;
mod schedule;

pub(crate) use self::schedule::{Announced, due_announcements, plan_announcement};
use self::{card::Morning, crown::crown_winners, schedule::note_announced};
use super::{
    record::{PuzzleId, last_closed_day},
    results::{
        points::{fix_points, points_of_day},
        queries::boards_of,
    },
};
use crate::{
    cards::{Card, Viewer},
    games::GameKind,
    ids::{ChannelId, ServerId, UserId},
    play::Home,
    services::{Services, blocking},
    settings::Settings,
    store,
    time::{MINUTE, Millis},
};

/// The wait before a failed post or crowning is tried again.
const RETRY: Millis = MINUTE / 2;

pub(crate) struct Announcement {
    pub(crate) server: ServerId,
    pub(crate) channel: ChannelId,
    pub(crate) day: i64,
    pub(crate) page: Card,
    /// An earlier try may have been posted.
    pub(crate) is_repeat: bool,
}

/// Makes the day's post unless it has been made, and then moves the crown. Each step is recorded
/// before it is taken, so that a restart knows to look for the post, and to crown. An error from
/// `send` holds the wait before another try; with none, the next is at a change of settings or on
/// the next day.
pub(crate) async fn begin_day<F>(
    services: &Services,
    server: ServerId,
    mut so_far: Announced,
    now: Millis,
    send: impl FnOnce(Announcement) -> F,
) -> store::Result<()>
where
    F: Future<Output = Result<(), Option<Millis>>>,
{
    let (store, home) = (&services.store, Home::Server(server));
    let settings = services.settings.get(store, home).await?;
    let (day, mut wait) = (settings.calendar().day(now), None);
    fix_points(services, home, now).await?;

    if let Some(channel) = settings.daily.filter(|_| day != so_far.done) {
        let (page, is_repeat) = (
            page(services, server, &settings, day, now).await?,
            so_far.tried >= day,
        );
        so_far.tried = day;
        note_announced(store, server, so_far, Some(now + RETRY)).await?;
        match send(Announcement {
            server,
            channel,
            day,
            page,
            is_repeat,
        })
        .await
        {
            Ok(()) => so_far.done = day,
            Err(retry_after) => wait = retry_after,
        }
        if settings.crown.is_some() {
            note_announced(store, server, so_far, Some(now + RETRY)).await?;
        }
    }
    wait = wait.max(crown_winners(services, server, &settings, day - 1).await?);

    let latest = services.settings.get(store, home).await?;
    let next = match wait {
        _ if latest.daily != settings.daily => {
            so_far.done = 0;
            Some(0)
        }
        _ if latest.crown != settings.crown => Some(0),
        Some(wait) => Some(now + wait.max(RETRY)),
        None => (latest.daily.is_some() || latest.crown.is_some())
            .then(|| latest.calendar().start_of(day + 1)),
    };
    note_announced(store, server, so_far, next).await
}

async fn page(
    services: &Services,
    server: ServerId,
    settings: &Settings,
    day: i64,
    now: Millis,
) -> store::Result<Card> {
    let (store, languages) = (&services.store, services.languages());
    let viewer = Viewer {
        wording: settings.wording(None, languages),
        ..Viewer::discord(now).among(languages)
    };
    let mut morning = Morning {
        day,
        ping: settings.daily_ping,
        rules: settings.moderation.words.clone(),
        streak: queries::server_streak(store, server, day).await?,
        points: points_of_day(store, server, day - 1).await?,
        ..Morning::default()
    };
    for &game in GameKind::ALL {
        let boards = boards_of(
            store,
            Home::Server(server),
            game,
            day - 1,
            UserId::default(),
        )
        .await?;
        morning
            .busiest_boards
            .extend(boards.into_iter().max_by_key(|board| board.players));
        let id = PuzzleId::new(game, day, viewer.wording.language.code);
        morning.todays.extend(
            queries::stored_or_dealt(services, id)
                .await?
                .map(|puzzle| (id, puzzle)),
        );
        // Only answers that were hidden have anything to teach.
        if game
            .info()
            .puzzles
            .is_some_and(|puzzles| puzzles.hides_answers)
        {
            morning.closed.extend(
                queries::closed_puzzle(
                    store,
                    server,
                    PuzzleId {
                        day: last_closed_day(now),
                        ..id
                    },
                )
                .await?,
            );
        }
    }
    Ok(blocking(move || morning.card(viewer)).await)
}
