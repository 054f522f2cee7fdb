//! Each server's settings, and whether the bot is still in it.

use std::collections::HashSet;

use serde_json::Map;
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Result, Store, announcements};
use crate::{ids::ServerId, session::Settings, time::Millis};

/// So that what is stored for the server is deleted if it removes the bot.
pub(super) async fn know(on: &mut AnyConnection, server: ServerId) -> Result<()> {
    let query = sqlx::query("INSERT INTO servers (server) VALUES ($1) ON CONFLICT DO NOTHING");
    query.bind(server.0).execute(on).await?;
    Ok(())
}

/// `None` if the row is damaged.
fn settings_in(row: &AnyRow) -> Option<Settings> {
    let json: Option<String> = row.try_get("settings").ok()?;
    // Serde would also take a list for a struct.
    let fields: Map<_, _> = serde_json::from_str(json.as_deref().unwrap_or("{}")).ok()?;
    serde_json::from_value(fields.into()).ok()
}

impl Store {
    pub(crate) async fn settings(&self, server: ServerId) -> Result<Settings> {
        let query = sqlx::query("SELECT settings, season_began FROM servers WHERE server = $1");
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

    pub(crate) async fn servers_with_unreadable_settings(&self) -> Result<Vec<ServerId>> {
        let query = sqlx::query("SELECT server, settings FROM servers ORDER BY server");
        let rows = query.fetch_all(&self.readers).await?;
        let unreadable = rows.iter().filter(|row| settings_in(row).is_none());
        unreadable
            .map(|row| Ok(ServerId(row.try_get("server")?)))
            .collect()
    }

    pub(crate) async fn set_settings(
        &self,
        server: ServerId,
        before: &Settings,
        after: &Settings,
        now: Millis,
    ) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let sql = "INSERT INTO servers (server, settings) VALUES ($1, $2)
                   ON CONFLICT (server) DO UPDATE SET settings = excluded.settings";
        let write = sqlx::query(sql)
            .bind(server.0)
            .bind(serde_json::to_string(after)?);
        write.execute(&mut *transaction).await?;
        announcements::plan(&mut transaction, server, before, after, now).await?;
        Ok(transaction.commit().await?)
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
