//! How far each server's daily post has got.

use super::{Result, Store};
use crate::play::{Millis, ServerId};

/// The last days for which the post was made, and for which it may have been.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Announced {
    pub(crate) done: i64,
    pub(crate) tried: i64,
}

impl Store {
    pub(crate) async fn due_announcements(
        &self,
        now: Millis,
    ) -> Result<Vec<(ServerId, Announced)>> {
        let sql = "SELECT server, announced, tried FROM servers WHERE announce_at <= $1 AND removed_at IS NULL ORDER BY announce_at";
        let rows: Vec<(i64, i64, i64)> =
            sqlx::query_as(sql).bind(now).fetch_all(&self.pool).await?;
        Ok(rows
            .into_iter()
            .map(|(server, done, tried)| (ServerId(server), Announced { done, tried }))
            .collect())
    }

    pub(crate) async fn note_announced(
        &self,
        server: ServerId,
        announced: Announced,
        next: Millis,
    ) -> Result<()> {
        let sql = "UPDATE servers SET announced = $2, tried = $3, announce_at = $4 WHERE server = $1 AND announce_at IS NOT NULL";
        sqlx::query(sql)
            .bind(server.0)
            .bind(announced.done)
            .bind(announced.tried)
            .bind(next)
            .execute(&self.pool)
            .await?;
        Ok(())
    }
}
