//! The stored schedule of each server's daily post.

use crate::store::Result;
use sqlx::AnyConnection;

use crate::{
    ids::ServerId,
    settings::Settings,
    store::Store,
    time::{DAY, HOUR, Millis},
};

/// No day is longer than this, so a post that is further off was planned by a clock that was fast.
const LONGEST_WAIT: Millis = DAY + HOUR;

/// The last day whose post was made (`done`), and the last whose post was tried (`tried`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Announced {
    pub(crate) done: i64,
    pub(crate) tried: i64,
}

/// Reschedules the daily post and the crowning after a change of settings. A post that is owed is made at once, and
/// the next at midnight, so a change of time zone posts nothing.
pub(crate) async fn plan_announcement(
    on: &mut AnyConnection,
    server: ServerId,
    before: &Settings,
    after: &Settings,
    now: Millis,
) -> Result<()> {
    if after.timezone != before.timezone {
        let sql =
            "UPDATE entries SET fixed_at = 0 WHERE home = $1 AND points IS NULL AND fixed_at > $2";
        sqlx::query(sql)
            .bind(server.0)
            .bind(now)
            .execute(&mut *on)
            .await?;
    }
    let sql = match after.daily {
        Some(_) if after.daily != before.daily => {
            "UPDATE servers SET announce_at = 0, announced = 0 WHERE server = $1"
        }
        _ if after.crown.is_some() && after.crown_fault != before.crown_fault
            || after.crown != before.crown =>
        {
            "UPDATE servers SET announce_at = 0 WHERE server = $1"
        }
        _ => {
            let calendar = after.calendar();
            let sql = "UPDATE servers SET announce_at = CASE WHEN announced <> tried OR announce_at <= $2 THEN 0 ELSE $3 END
                       WHERE server = $1 AND announce_at IS NOT NULL";
            let midnight = calendar.start_of(calendar.day(now) + 1);
            sqlx::query(sql)
                .bind(server.0)
                .bind(now)
                .bind(midnight)
                .execute(on)
                .await?;
            return Ok(());
        }
    };
    sqlx::query(sql).bind(server.0).execute(on).await?;
    Ok(())
}

pub(crate) async fn due_announcements(
    store: &Store,
    now: Millis,
) -> Result<Vec<(ServerId, Announced)>> {
    let sql = "SELECT server, announced, tried FROM servers
                   WHERE (announce_at <= $1 OR announce_at > $2) AND removed_at IS NULL ORDER BY announce_at";
    let rows: Vec<(i64, i64, i64)> = sqlx::query_as(sql)
        .bind(now)
        .bind(now + LONGEST_WAIT)
        .fetch_all(&store.readers)
        .await?;
    Ok(rows
        .into_iter()
        .map(|(server, done, tried)| (ServerId(server), Announced { done, tried }))
        .collect())
}

pub(super) async fn note_announced(
    store: &Store,
    server: ServerId,
    announced: Announced,
    next: Option<Millis>,
) -> Result<()> {
    let sql = "UPDATE servers SET announced = $2, tried = $3, announce_at = $4 WHERE server = $1";
    sqlx::query(sql)
        .bind(server.0)
        .bind(announced.done)
        .bind(announced.tried)
        .bind(next)
        .execute(&store.pool)
        .await?;
    Ok(())
}
