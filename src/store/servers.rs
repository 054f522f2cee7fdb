//! Each server's settings, and whether the bot is still in it.

use std::collections::HashSet;

use sqlx::AnyConnection;

use super::{Result, Store};
use crate::{
    play::{Millis, ServerId},
    table::Settings,
};

/// So that what is stored for the server is deleted if it removes the bot.
pub(super) async fn know(on: &mut AnyConnection, server: ServerId) -> Result<()> {
    let query = sqlx::query("INSERT INTO servers (server) VALUES ($1) ON CONFLICT DO NOTHING");
    query.bind(server.0).execute(on).await?;
    Ok(())
}

impl Store {
    pub(crate) async fn settings(&self, server: ServerId) -> Result<Settings> {
        let query = sqlx::query_as("SELECT settings, season_began FROM servers WHERE server = $1")
            .bind(server.0);
        let Some((stored, season_began)): Option<(Option<String>, i64)> =
            query.fetch_optional(&self.pool).await?
        else {
            return Ok(Settings::default());
        };
        let read = serde_json::from_str(stored.as_deref().unwrap_or("{}"));
        let settings: Settings = read.unwrap_or_else(|_| {
            tracing::error!(
                server = server.0,
                "damaged settings are taken to be the defaults"
            );
            Settings::default()
        });
        Ok(Settings {
            moderation: self.moderation(server, season_began).await?,
            ..settings
        })
    }

    /// Any change may move the daily post, so that is looked at again at once.
    pub(crate) async fn set_settings(&self, server: ServerId, settings: &Settings) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (server, settings, announce_at) VALUES ($1, $2, $3)
             ON CONFLICT (server) DO UPDATE SET settings = excluded.settings, announce_at = excluded.announce_at",
        )
        .bind(server.0)
        .bind(serde_json::to_string(settings)?)
        .bind(settings.daily.map(|_| 0_i64))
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
