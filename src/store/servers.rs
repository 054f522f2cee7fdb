//! Each server's settings, and whether the bot is still in it.

use std::collections::HashSet;

use super::{Result, Store, home};
use crate::{
    play::{Home, Millis, ServerId},
    table::Settings,
};

impl Store {
    pub(crate) async fn settings(&self, home: Home) -> Result<Settings> {
        let query = "SELECT settings FROM servers WHERE server = $1 AND settings IS NOT NULL";
        let stored: Option<String> = sqlx::query_scalar(query)
            .bind(home::key(home))
            .fetch_optional(&self.pool)
            .await?;
        let read = stored.as_deref().map(serde_json::from_str).transpose();
        Ok(read
            .unwrap_or_else(|_| {
                tracing::error!(
                    server = home::key(home),
                    "damaged settings are taken to be the defaults"
                );
                None
            })
            .unwrap_or_default())
    }

    pub(crate) async fn set_settings(&self, server: ServerId, settings: &Settings) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (server, settings) VALUES ($1, $2)
             ON CONFLICT (server) DO UPDATE SET settings = excluded.settings",
        )
        .bind(server.0)
        .bind(serde_json::to_string(settings)?)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// The wait before deletion runs from the first time that this is said.
    pub(crate) async fn mark_removed(&self, server: ServerId, now: Millis) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (server, removed_at) VALUES ($1, $2) ON CONFLICT (server)
             DO UPDATE SET removed_at = COALESCE(servers.removed_at, excluded.removed_at)",
        )
        .bind(server.0)
        .bind(now)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    pub(crate) async fn mark_present(&self, server: ServerId) -> Result<()> {
        let query =
            "UPDATE servers SET removed_at = NULL WHERE server = $1 AND removed_at IS NOT NULL";
        sqlx::query(query)
            .bind(server.0)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    /// Catches up on what happened while a shard was away. `is_present` has no answer for the
    /// servers of other shards.
    pub(crate) async fn take_roll(
        &self,
        is_present: impl Fn(ServerId) -> Option<bool>,
        now: Millis,
    ) -> Result<()> {
        let servers = async |sql| {
            sqlx::query_scalar::<_, i64>(sql)
                .fetch_all(&self.pool)
                .await
        };
        let known =
            servers("SELECT home FROM sessions WHERE direct = 0 UNION SELECT server FROM servers")
                .await?;
        let removed = servers("SELECT server FROM servers WHERE removed_at IS NOT NULL").await?;
        let removed: HashSet<i64> = removed.into_iter().collect();
        for server in known.into_iter().map(ServerId) {
            match (is_present(server), removed.contains(&server.0)) {
                (Some(true), true) => self.mark_present(server).await?,
                (Some(false), false) => self.mark_removed(server, now).await?,
                _ => {}
            }
        }
        Ok(())
    }
}
