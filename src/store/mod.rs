//! All SQL. One set of queries serves SQLite and PostgreSQL.

mod deletion;
mod location;
mod rounds;
mod servers;
mod sessions;
mod standings;

use std::time::Duration;

use sqlx::{
    AnyPool, Executor, SqlSafeStr,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

pub(crate) use self::{deletion::Erasure, location::Location, standings::Contest};

/// Never edit one of these once it is released: add another.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("migrations/0001_games.sql")),
    ("hosting", include_str!("migrations/0002_hosting.sql")),
];

const SQLITE_PRAGMAS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON";
const POSTGRES_CONNECTIONS: u32 = 16;
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Folder(#[from] std::io::Error),
    #[error("{0}")]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(#[from] MigrateError),
    #[error("it was written by a newer wordfiend; upgrade, or restore a backup")]
    TooNew,
    #[error("a stored session is damaged at column {}", .0.column())]
    Format(#[from] serde_json::Error),
    #[error("the database did not answer in time")]
    Timeout(#[from] tokio::time::error::Elapsed),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub(crate) struct Store {
    pool: AnyPool,
}

impl Store {
    /// Creates the database, or brings it up to date.
    pub(crate) async fn open(location: &Location) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let options = match location {
            Location::Postgres(_) => AnyPoolOptions::new().max_connections(POSTGRES_CONNECTIONS),
            Location::File(_) | Location::Memory => sqlite_options(),
        };
        let pool = options
            .acquire_timeout(PATIENCE)
            .connect(&location.prepare()?)
            .await?;
        if !matches!(location, Location::Postgres(_)) {
            pool.execute(SQLITE_PRAGMAS).await?;
        }
        match migrator().run(&pool).await {
            Err(MigrateError::VersionMissing(_)) => Err(Error::TooNew),
            migrated => Ok(migrated.map(|()| Self { pool })?),
        }
    }

    /// Writes a row and takes it back, since a database that only reads is of no use.
    pub(crate) async fn check(&self) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        transaction
            .execute("INSERT INTO heartbeats (shard, beat_at) VALUES (-1, 0)")
            .await?;
        Ok(transaction.rollback().await?)
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }
}

/// SQLite has one writer, so a second connection would only wait. This one is never replaced,
/// since its pragmas, and a database in memory, would go with it.
fn sqlite_options() -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(1)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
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

#[cfg(test)]
mod tests;
