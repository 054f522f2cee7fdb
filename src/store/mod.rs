//! All SQL. One set of queries serves SQLite and PostgreSQL.

mod announcements;
mod batches;
mod care;
mod chunks;
mod claim;
mod confirmations;
mod connections;
mod dailies;
mod daily_boards;
mod database_url;
mod deletion;
mod erasure;
mod error;
mod heartbeats;
mod home;
mod location;
mod moderation;
mod profiles;
mod rounds;
mod saving;
mod schema;
mod servers;
mod sessions;
mod shards;
mod standings;
mod statistics;
mod upgrade;

use std::time::Duration;

use sqlx::{AnyConnection, AnyPool, Database};
use tokio::sync::watch;

use self::batches::Batches;
pub(crate) use self::{
    announcements::Announced,
    care::back_up,
    claim::{Claim, ClaimState},
    error::{Error, Result},
    location::Location,
    saving::{SavedState, Saving},
    sessions::Stored,
    shards::{ShardRange, Shards},
};

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// For writes.
    pool: AnyPool,
    readers: AnyPool,
    is_postgres: bool,
    batches: Batches,
    claim: watch::Sender<ClaimState>,
}

impl Store {
    /// Creates the database, or brings it up to date.
    pub(crate) async fn open(location: &Location) -> Result<Self> {
        let (claim, is_postgres) = (
            watch::Sender::default(),
            matches!(location, Location::Postgres(_)),
        );
        let (pool, readers) = connections::connect(location, claim.subscribe()).await?;
        let store = Self {
            batches: Batches::start(pool.clone(), is_postgres),
            pool,
            readers,
            is_postgres,
            claim,
        };
        store.migrate(location).await.map(|()| store)
    }

    pub(crate) async fn close(&self) {
        self.readers.close().await;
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

#[cfg(test)]
mod tests;
