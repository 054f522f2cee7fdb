//! All SQL. One set of queries serves SQLite and PostgreSQL.

mod announcements;
mod batches;
mod care;
mod chunks;
mod claim;
mod dailies;
mod daily_boards;
mod database_url;
mod deletion;
mod error;
mod heartbeats;
mod home;
mod location;
mod moderation;
mod profiles;
mod rounds;
mod saving;
mod servers;
mod shards;
mod standings;
mod tables;
mod upgrade;

use std::time::Duration;

use sqlx::{
    AnyConnection, AnyPool, Database, Executor, SqlSafeStr,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

use self::batches::Batches;
pub(crate) use self::{
    announcements::Announced,
    care::back_up,
    claim::Claim,
    error::{Error, Result},
    location::Location,
    saving::{Receipt, Saving},
    shards::{ShardRange, Shards},
    tables::Stored,
};

/// Never edit one of these once it is released: add another.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("migrations/0001_games.sql")),
    ("hosting", include_str!("migrations/0002_hosting.sql")),
    ("tables", include_str!("migrations/0003_tables.sql")),
    ("community", include_str!("migrations/0004_community.sql")),
    ("chunks", include_str!("migrations/0005_chunks.sql")),
];

/// Saves wait during a checkpoint. A long log has fewer of those, and each copies a page only once.
const SQLITE_PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
                              PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 16000";
const POSTGRES_CONNECTIONS: u32 = 16;
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub(crate) struct Store {
    pool: AnyPool,
    is_postgres: bool,
    batches: Batches,
}

impl Store {
    /// Creates the database, or brings it up to date.
    pub(crate) async fn open(location: &Location) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let options = match location {
            Location::Postgres(_) => postgres_options(),
            Location::File(_) | Location::Memory => sqlite_options(),
        };
        let pool = options
            .acquire_timeout(PATIENCE)
            .connect(&location.prepare()?)
            .await?;
        let is_postgres = matches!(location, Location::Postgres(_));
        if !is_postgres {
            pool.execute(SQLITE_PRAGMAS).await?;
        }
        match migrator().run(&pool).await {
            Err(MigrateError::VersionMissing(_)) => Err(Error::TooNew),
            migrated => Ok(migrated.map(|()| Self {
                batches: Batches::start(pool.clone(), is_postgres),
                pool,
                is_postgres,
            })?),
        }
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }
}

/// Gives up on work that takes too long, though it may yet land.
async fn patiently<T>(
    pool: &AnyPool,
    work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
) -> Result<T> {
    let mut connection = pool.acquire().await?;
    let done = tokio::time::timeout(PATIENCE, work(&mut connection)).await;
    if done.is_err() && connection.backend_name() == sqlx::Postgres::NAME {
        // The pool would wait for ever on a connection that has gone silent.
        connection.close_on_drop();
    }
    done?
}

/// Such as `($1, $2), ($3, $4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let all = Vec::from_iter((1..=rows * columns).map(|number| format!("${number}")));
    let rows = all
        .chunks(columns)
        .map(|row| format!("({})", row.join(", ")));
    Vec::from_iter(rows).join(", ")
}

/// A machine that dies in a transaction would otherwise keep its rows locked for hours.
fn postgres_options() -> AnyPoolOptions {
    let limit = "SET idle_in_transaction_session_timeout = '30s'";
    AnyPoolOptions::new()
        .max_connections(POSTGRES_CONNECTIONS)
        .after_connect(move |on, _| Box::pin(async move { on.execute(limit).await.map(drop) }))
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
