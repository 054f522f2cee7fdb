//! Bringing a database's tables up to date.

use crate::store::Result;
use sqlx::{
    SqlSafeStr,
    migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator},
};

use super::location::Location;
use crate::store::{Store, claim::Claim, error::Error};

/// The schema's migrations. Never edit one once it is released: add another.
pub(crate) const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../migrations/0001_games.sql")),
    ("hosting", include_str!("../migrations/0002_hosting.sql")),
    ("tables", include_str!("../migrations/0003_tables.sql")),
    (
        "community",
        include_str!("../migrations/0004_community.sql"),
    ),
    ("chunks", include_str!("../migrations/0005_chunks.sql")),
    ("totals", include_str!("../migrations/0006_totals.sql")),
    ("formats", include_str!("../migrations/0007_formats.sql")),
    ("seasons", include_str!("../migrations/0008_seasons.sql")),
    ("names", include_str!("../migrations/0009_names.sql")),
    ("tokens", include_str!("../migrations/0010_tokens.sql")),
    (
        "word lists",
        include_str!("../migrations/0011_word_lists.sql"),
    ),
    ("duels", include_str!("../migrations/0012_duels.sql")),
    (
        "puzzle standings",
        include_str!("../migrations/0013_puzzle_standings.sql"),
    ),
    ("events", include_str!("../migrations/0014_events.sql")),
];

impl Store {
    /// Applies the pending migrations. An older release that is serving must stop first, since it
    /// would go on writing in its own way.
    pub(crate) async fn migrate(&self, location: &Location) -> Result<()> {
        let claim = match self.is_outdated().await? {
            true => Some(Claim::for_upgrade(location).await),
            false => None,
        };
        let claim = match claim {
            // Another process of this release has just migrated, and is serving now.
            Some(Err(Error::Taken(_))) if !self.is_outdated().await? => None,
            claim => claim.transpose()?,
        };
        match migrator().run(&self.pool).await {
            Err(MigrateError::VersionMissing(_)) => return Err(Error::TooNew),
            migrated => migrated?,
        }
        match claim {
            Some(_held) => self.recount_reset_statistics().await,
            None => Ok(()),
        }
    }

    /// Whether an existing database needs a migration. A new database does not count as outdated.
    async fn is_outdated(&self) -> Result<bool> {
        let (mut connection, table) = (self.pool.acquire().await?, migrator().table_name);
        connection.lock().await?;
        connection.ensure_migrations_table(&table).await?;
        let applied = connection.list_applied_migrations(&table).await?;
        connection.unlock().await?;
        Ok((1..MIGRATIONS.len()).contains(&applied.len()))
    }
}

fn migrator() -> Migrator {
    let migration = |(&(name, sql), version): (&(&'static str, &'static str), i64)| {
        Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    };
    Migrator::with_migrations(MIGRATIONS.iter().zip(1..).map(migration).collect())
}
