//! The log of what a server's moderators have done.

use sqlx::AnyConnection;

use super::names;
use crate::{
    ids::{ServerId, UserId},
    play::Player,
    services::CommandContext,
    store::{ERASED_MODERATOR, Result, Store, servers},
    time::Millis,
};

const ENTRIES_KEPT: i64 = 15;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LogEntry {
    /// The moderator, or `None` if they have been erased.
    pub(crate) by: Option<UserId>,
    pub(crate) at: Millis,
    pub(crate) measure: String,
    /// A player's or a channel's ID, a word, or a list's name. Empty for a player who has been erased.
    pub(crate) subject: String,
}

/// The log, the latest first.
pub(crate) async fn read(store: &Store, server: ServerId) -> Result<Vec<LogEntry>> {
    let sql = "SELECT moderator, done_at, measure, subject FROM deeds WHERE home = $1 ORDER BY done_at DESC";
    let rows = sqlx::query_as(sql)
        .bind(server.0)
        .fetch_all(&store.readers)
        .await?;
    let entry = |(by, at, measure, subject)| LogEntry {
        by: (by != ERASED_MODERATOR).then_some(UserId(by)),
        at,
        measure,
        subject,
    };
    Ok(rows.into_iter().map(entry).collect())
}

/// Adds an entry, with the names of the players that it speaks of, and drops the oldest.
pub(crate) async fn add(
    on: &mut AnyConnection,
    server: ServerId,
    entry: &LogEntry,
    named: &[Player],
) -> Result<()> {
    servers::know(on, server).await?;
    let add = sqlx::query(
        "INSERT INTO deeds (home, done_at, moderator, measure, subject) VALUES ($1, $2, $3, $4, $5)",
    );
    let by = entry.by.map_or(ERASED_MODERATOR, |by| by.0);
    add.bind(server.0)
        .bind(entry.at)
        .bind(by)
        .bind(&entry.measure)
        .bind(&entry.subject)
        .execute(&mut *on)
        .await?;
    let trim = "DELETE FROM deeds WHERE home = $1 AND done_at <=
                (SELECT done_at FROM deeds WHERE home = $1 ORDER BY done_at DESC LIMIT 1 OFFSET $2)";
    sqlx::query(trim)
        .bind(server.0)
        .bind(ENTRIES_KEPT)
        .execute(&mut *on)
        .await?;
    names::keep(on, server, named).await
}

/// Logs what the caller of a command has done, in the transaction that does it.
pub(crate) async fn add_callers(
    on: &mut AnyConnection,
    server: ServerId,
    cx: &CommandContext,
    measure: &str,
    subject: &str,
) -> Result<()> {
    let entry = LogEntry {
        by: Some(cx.player().id),
        at: cx.wall_time(),
        measure: measure.to_owned(),
        subject: subject.to_owned(),
    };
    add(on, server, &entry, std::slice::from_ref(cx.player())).await
}
