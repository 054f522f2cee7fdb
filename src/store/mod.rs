//! The database: its connection and upgrades, and the saving of sessions and results. Features keep
//! their own queries. One set of queries serves SQLite and PostgreSQL.

mod backup;
mod card_tokens;
mod claim;
pub(crate) mod confirmations;
mod connection;
mod deletion;
mod erasure;
mod error;
mod heartbeats;
pub(crate) mod home;
mod results;
pub(crate) mod servers;
mod sessions;
mod shards;
mod upgrade;

pub(crate) use self::error::Result;
use std::time::Duration;

use sqlx::{AnyConnection, AnyPool, Database};
use tokio::sync::watch;

pub(crate) use self::{
    backup::back_up,
    card_tokens::SealedToken,
    claim::{Claim, ClaimState},
    connection::Location,
    erasure::ERASED_MODERATOR,
    error::Error,
    results::{
        LastRound, MATCHES, Period, PointsSoFar, StandingsKey, player_query, standings_query, sum,
        void_round,
    },
    sessions::{SavedState, Saving, Stored},
    shards::{ShardRange, Shards},
    upgrade::{FORMAT, Versioned},
};
use self::{connection::pools, sessions::Batches};

const QUERY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// The pool for writes.
    pub(crate) pool: AnyPool,
    pub(crate) readers: AnyPool,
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
        let (pool, readers) = pools::connect(location, claim.subscribe()).await?;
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

/// Runs work on a connection, with a timeout. Work that times out may still land.
async fn with_timeout<T>(
    pool: &AnyPool,
    work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
) -> Result<T> {
    let mut connection = pool.acquire().await?;
    let done = tokio::time::timeout(QUERY_TIMEOUT, work(&mut connection)).await;
    if done.is_err() && connection.backend_name() == sqlx::Postgres::NAME {
        // The pool would wait for ever on a connection that has gone silent.
        connection.close_on_drop();
    }
    done?
}

/// The placeholders of a `VALUES` list, such as `($1, $2), ($3, $4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let all = Vec::from_iter((1..=rows * columns).map(|number| format!("${number}")));
    let rows = all
        .chunks(columns)
        .map(|row| format!("({})", row.join(", ")));
    Vec::from_iter(rows).join(", ")
}

#[cfg(test)]
pub(crate) mod tests;
