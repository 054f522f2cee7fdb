//! Each server's settings, and whether the bot is still in it.

use std::collections::HashSet;

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{
    Store,
    upgrade::{FORMAT, Versioned},
};
use crate::{
    ids::{ServerId, UserId},
    play::WordRules,
    settings::{Moderation, Settings},
    store::Result,
    time::Millis,
};

/// Gives the server a row if it has none, so that its data is deleted if it removes the bot.
pub(crate) async fn know(on: &mut AnyConnection, server: ServerId) -> Result<()> {
    let query = sqlx::query("INSERT INTO servers (server) VALUES ($1) ON CONFLICT DO NOTHING");
    query.bind(server.0).execute(on).await?;
    Ok(())
}

pub(crate) async fn save_settings(
    on: &mut AnyConnection,
    server: ServerId,
    settings: &Settings,
) -> Result<()> {
    let sql = "INSERT INTO servers (server, settings, format) VALUES ($1, $2, $3)
               ON CONFLICT (server) DO UPDATE SET settings = excluded.settings, format = excluded.format";
    sqlx::query(sql)
        .bind(server.0)
        .bind(serde_json::to_string(settings)?)
        .bind(FORMAT)
        .execute(on)
        .await?;
    Ok(())
}

/// The settings in a row of `servers`, or `None` if the row is damaged.
fn settings_in(row: &AnyRow) -> Option<Settings> {
    match row.try_get("settings").ok()? {
        Some(json) => Settings::read(row.try_get("format").ok()?, json).ok(),
        None => Some(Settings::default()),
    }
}

impl Store {
    pub(crate) async fn settings(&self, server: ServerId) -> Result<Settings> {
        let query =
            sqlx::query("SELECT settings, format, season_began FROM servers WHERE server = $1");
        let Some(row) = query.bind(server.0).fetch_optional(&self.readers).await? else {
            return Ok(Settings::default());
        };
        let settings = settings_in(&row).unwrap_or_else(|| {
            tracing::error!(
                server = server.0,
                "the settings cannot be read, so no game starts until an admin sets them anew"
            );
            Settings {
                is_unreadable: true,
                ..Settings::default()
            }
        });
        Ok(Settings {
            moderation: self
                .moderation(server, row.try_get("season_began")?)
                .await?,
            ..settings
        })
    }

    /// The settings of the servers that have a value for this field, without their moderators' decisions.
    pub(crate) async fn settings_with(&self, field: &str) -> Result<Vec<Settings>> {
        let query = sqlx::query("SELECT settings, format FROM servers WHERE settings LIKE $1");
        let rows = query
            .bind(format!("%\"{field}\":%"))
            .fetch_all(&self.readers)
            .await?;
        Ok(rows.iter().filter_map(settings_in).collect())
    }

    pub(crate) async fn servers_with_unreadable_settings(&self) -> Result<Vec<ServerId>> {
        let query = sqlx::query("SELECT server, settings, format FROM servers ORDER BY server");
        let rows = query.fetch_all(&self.readers).await?;
        let unreadable = rows.iter().filter(|row| settings_in(row).is_none());
        unreadable
            .map(|row| Ok(ServerId(row.try_get("server")?)))
            .collect()
    }

    async fn moderation(&self, server: ServerId, season_began: i64) -> Result<Moderation> {
        let bars = sqlx::query_scalar("SELECT player FROM bars WHERE home = $1").bind(server.0);
        let barred = bars
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(UserId)
            .collect();
        let words =
            sqlx::query_as("SELECT word, allowed FROM listed_words WHERE home = $1").bind(server.0);
        let words: Vec<(String, i64)> = words.fetch_all(&self.readers).await?;
        let listed = |as_allowed| {
            words
                .iter()
                .filter(|(_, allowed)| *allowed == as_allowed)
                .map(|(word, _)| word.clone())
                .collect()
        };
        Ok(Moderation {
            barred,
            words: WordRules::new(listed(1), listed(0)),
            season_began,
        })
    }

    /// Records that a server has removed the bot. The wait before deletion runs from the first
    /// call.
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

    /// Records which servers added or removed the bot while a shard was away. `is_present` returns
    /// `None` for the servers of other shards.
    pub(crate) async fn sync_server_presence(
        &self,
        is_present: impl Fn(ServerId) -> Option<bool>,
        now: Millis,
    ) -> Result<()> {
        let servers = async |sql| {
            sqlx::query_scalar::<_, i64>(sql)
                .fetch_all(&self.readers)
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
