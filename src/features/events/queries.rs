//! The stored events.

use sqlx::AnyConnection;

use super::event::Event;
use crate::{
    ids::{ChannelId, EventId, ServerId, SessionKey},
    play::{Home, Place},
    store::{FORMAT, Result, Store, Versioned, servers},
    time::Millis,
};

/// A server's events, the soonest first and the paused last.
pub(super) async fn of_server(store: &Store, server: ServerId) -> Result<Vec<Event>> {
    let query = sqlx::query_as("SELECT format, state FROM events WHERE home = $1").bind(server.0);
    let rows: Vec<(i64, String)> = query.fetch_all(&store.readers).await?;
    let mut events = rows
        .iter()
        .map(|(format, state)| Ok(Event::read(*format, state)?))
        .collect::<Result<Vec<_>>>()?;
    events.sort_by_key(|event| (event.is_paused, event.starts_at, event.id));
    Ok(events)
}

/// The channels that have an event due, each with the channel whose settings apply to it.
pub(crate) async fn due_channels(store: &Store, now: Millis) -> Result<Vec<(Place, ChannelId)>> {
    let sql = "SELECT home, channel, anchor FROM events JOIN servers ON server = home
               WHERE due_at <= $1 AND removed_at IS NULL GROUP BY home, channel, anchor ORDER BY MIN(due_at)";
    let rows: Vec<(i64, i64, i64)> = sqlx::query_as(sql)
        .bind(now)
        .fetch_all(&store.readers)
        .await?;
    let place = |(home, channel, anchor)| {
        (
            Place {
                session: SessionKey(channel),
                home: Home::Server(ServerId(home)),
            },
            ChannelId(anchor),
        )
    };
    Ok(rows.into_iter().map(place).collect())
}

/// Returns the new event's ID, or `None` if the server has its `most` already. No ID is used twice,
/// so an old card's button cannot reach a later event.
pub(super) async fn next_id(
    on: &mut AnyConnection,
    server: ServerId,
    most: usize,
    now: Millis,
) -> Result<Option<EventId>> {
    servers::know(on, server).await?;
    // Holds off a second command until this transaction ends.
    sqlx::query("UPDATE servers SET format = format WHERE server = $1")
        .bind(server.0)
        .execute(&mut *on)
        .await?;
    let query =
        sqlx::query_as("SELECT COUNT(*), COALESCE(MAX(event), 0) FROM events WHERE home = $1");
    let (count, last): (i64, i64) = query.bind(server.0).fetch_one(on).await?;
    Ok((count < most as i64).then_some(EventId(now.max(last + 1))))
}

pub(super) async fn insert(
    on: &mut AnyConnection,
    server: ServerId,
    anchor: ChannelId,
    event: &Event,
) -> Result<()> {
    let sql = "INSERT INTO events (home, event, channel, anchor, due_at, format, state) VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let insert = sqlx::query(sql)
        .bind(server.0)
        .bind(event.id.0)
        .bind(event.channel.0)
        .bind(anchor.0);
    insert
        .bind(event.due_at())
        .bind(FORMAT)
        .bind(serde_json::to_string(event)?)
        .execute(on)
        .await?;
    Ok(())
}

/// Replaces an event, or deletes it. Returns false if it has been cancelled or has moved on since it
/// was read, so that each step is taken once.
pub(super) async fn replace(
    on: &mut AnyConnection,
    server: ServerId,
    before: &Event,
    after: Option<&Event>,
) -> Result<bool> {
    let keyed = |sql| {
        sqlx::query(sql)
            .bind(server.0)
            .bind(before.id.0)
            .bind(before.due_at().unwrap_or_default())
    };
    let query = match after {
        None => {
            keyed("DELETE FROM events WHERE home = $1 AND event = $2 AND COALESCE(due_at, 0) = $3")
        }
        Some(after) => {
            let sql = "UPDATE events SET event = $4, due_at = $5, format = $6, state = $7
                       WHERE home = $1 AND event = $2 AND COALESCE(due_at, 0) = $3";
            keyed(sql)
                .bind(after.id.0)
                .bind(after.due_at())
                .bind(FORMAT)
                .bind(serde_json::to_string(after)?)
        }
    };
    Ok(query.execute(on).await?.rows_affected() == 1)
}

/// Deletes the events of deleted channels, and of their threads.
pub(crate) async fn drop_channels(
    store: &Store,
    server: ServerId,
    is_gone: impl Fn(ChannelId) -> bool,
) -> Result<()> {
    let anchors =
        sqlx::query_scalar("SELECT DISTINCT anchor FROM events WHERE home = $1").bind(server.0);
    for anchor in anchors.fetch_all(&store.readers).await? {
        if is_gone(ChannelId(anchor)) {
            sqlx::query("DELETE FROM events WHERE home = $1 AND anchor = $2")
                .bind(server.0)
                .bind(anchor)
                .execute(&store.pool)
                .await?;
        }
    }
    Ok(())
}

pub(crate) async fn drop_thread(store: &Store, server: ServerId, thread: ChannelId) -> Result<()> {
    let query = sqlx::query("DELETE FROM events WHERE home = $1 AND channel = $2");
    query
        .bind(server.0)
        .bind(thread.0)
        .execute(&store.pool)
        .await?;
    Ok(())
}
