//! Making sure that no two processes serve the same sessions. The system, or the database server,
//! lets go of a claim when its process dies.

use crate::store::Result;
use std::{
    fs::{File, TryLockError},
    path::Path,
    time::Duration,
};

use backon::{ConstantBuilder, Retryable};
use sqlx::{Connection, Executor, PgConnection};
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout},
};

use super::{
    QUERY_TIMEOUT, Shards, Store,
    connection::{Location, beside, private_file},
    error::Error,
};

/// The retries in taking a claim, since the locks of a process that has just died take a moment to
/// go.
const GRACE: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(100))
    .with_max_times(15);
/// How often the claim is checked: in less time than another process takes to start.
const CHECK_EVERY: Duration = Duration::from_millis(200);
/// How long to wait for shards that are taken: longer than the server takes to drop a dead
/// connection of this process's own.
const GIVE_UP_AFTER: Duration = Duration::from_secs(40);
/// The shard count that an upgrade claims. No process serves with it, so it shuts all of them out.
const UPGRADING: u32 = 0;

/// Whether this process has its shards. Only on PostgreSQL can a claim be lost, with its
/// connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ClaimState {
    #[default]
    Held,
    Lost,
    TakenOver,
}

/// A lock on the database, or on some of its shards, that is held until this is dropped.
pub(crate) enum Claim {
    Nothing,
    File { _locked: File },
    Database { _locked: PgConnection },
    Shards(tokio::task::JoinHandle<Error>),
}

impl Claim {
    /// Claims these shards. The store writes nothing while the claim is lost.
    pub(crate) async fn take(store: &Store, location: &Location, shards: Shards) -> Result<Self> {
        with_grace(async || match location {
            Location::Memory => Ok(Self::Nothing),
            Location::File(path) => lock_file(path),
            Location::Postgres(url) => {
                let connection = lock_shards(url, shards).await?;
                Ok(Self::Shards(tokio::spawn(keep(
                    connection,
                    url.clone(),
                    shards,
                    store.claim.clone(),
                ))))
            }
        })
        .await
    }

    /// Claims the whole database. Fails if any process is serving, and keeps any from starting.
    pub(crate) async fn for_upgrade(location: &Location) -> Result<Self> {
        let claim = with_grace(async || match location {
            Location::Memory => Ok(Self::Nothing),
            Location::File(path) => lock_file(path),
            Location::Postgres(url) => Ok(Self::Database {
                _locked: lock_shard_count(url, UPGRADING).await?,
            }),
        });
        claim.await.map_err(|error| match error {
            Error::Taken(_) => Error::Taken(
                "it needs an upgrade, but another wordfiend is serving from it, so nothing was changed; stop that one first".into(),
            ),
            other => other,
        })
    }

    /// Waits until another process has taken the shards over for good.
    pub(crate) async fn lost(&mut self) -> Error {
        if let Self::Shards(keeper) = self
            && let Ok(error) = keeper.await
        {
            return error;
        }
        std::future::pending().await
    }
}

impl Store {
    pub(crate) fn claim_state(&self) -> watch::Receiver<ClaimState> {
        self.claim.subscribe()
    }

    /// Whether another process has the shards, and so answers the players and writes the cards.
    pub(crate) fn is_taken_over(&self) -> bool {
        *self.claim.borrow() == ClaimState::TakenOver
    }

    /// The shards that no process serves, if any process is serving.
    pub(crate) async fn unserved_shards(&self) -> Result<Vec<i64>> {
        if !self.is_postgres {
            return Ok(Vec::new());
        }
        let sql = "WITH locks AS (
                       SELECT classid, objid::bigint AS number FROM pg_locks JOIN pg_database ON pg_database.oid = database
                       WHERE locktype = 'advisory' AND datname = current_database())
                   SELECT generate_series(0, MAX(number) - 1) FROM locks WHERE classid = 22343
                   EXCEPT SELECT number FROM locks WHERE classid = 22344 ORDER BY 1";
        Ok(sqlx::query_scalar(sql).fetch_all(&self.readers).await?)
    }
}

async fn with_grace<F: Future<Output = Result<Claim>>>(
    attempt: impl FnMut() -> F,
) -> Result<Claim> {
    attempt
        .retry(GRACE)
        .when(|error| matches!(error, Error::Taken(_)))
        .await
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Self::Shards(keeper) = self {
            keeper.abort();
        }
    }
}

/// Locks a file beside the database, since closing a handle on the database itself would release
/// SQLite's locks.
fn lock_file(database: &Path) -> Result<Claim> {
    let path = beside(
        &database
            .canonicalize()
            .unwrap_or_else(|_| database.to_owned()),
        "-lock",
    );
    let file = File::open(&path).or_else(|_| private_file().create(true).open(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(Claim::File { _locked: file }),
        Err(TryLockError::Error(error)) => Err(error.into()),
        Err(TryLockError::WouldBlock) => Err(Error::Taken(
            "another wordfiend is serving from this file; stop it first, or share a PostgreSQL"
                .into(),
        )),
    }
}

/// Takes a lock that processes with the same shard count share. Fails if one has another count.
async fn lock_shard_count(url: &str, count: u32) -> Result<PgConnection> {
    let mut connection = PgConnection::connect(url).await?;
    // Lets the server notice within half a minute that a whole machine is gone.
    let keep_alive = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";
    connection.execute(keep_alive).await?;
    let count = count.cast_signed();
    sqlx::query("SELECT pg_advisory_lock_shared(22343, $1)")
        .bind(count)
        .execute(&mut connection)
        .await?;
    let other_count = sqlx::query_scalar::<_, i64>(
        "SELECT objid::bigint FROM pg_locks JOIN pg_database ON pg_database.oid = database
         WHERE locktype = 'advisory' AND classid = 22343 AND objid::bigint <> $1
         AND datname = current_database()",
    );
    if let Some(other) = other_count
        .bind(count)
        .fetch_optional(&mut connection)
        .await?
    {
        let why = format!(
            "another wordfiend is serving with a shard count of {other}, so their shards overlap; stop it first"
        );
        return Err(Error::Taken(why));
    }
    Ok(connection)
}

async fn lock_shards(url: &str, shards: Shards) -> Result<PgConnection> {
    let mut connection = lock_shard_count(url, shards.count).await?;
    for shard in shards.range() {
        let lock = sqlx::query_scalar::<_, bool>("SELECT pg_try_advisory_lock(22344, $1)");
        if !lock
            .bind(shard.cast_signed())
            .fetch_one(&mut connection)
            .await?
        {
            let why = format!(
                "another wordfiend is serving shard {shard}; stop it first, or give each its own --shards"
            );
            return Err(Error::Taken(why));
        }
    }
    Ok(connection)
}

/// Keeps the shard locks. They are lost with their connection, and are then taken again.
async fn keep(
    mut connection: PgConnection,
    url: String,
    shards: Shards,
    state: watch::Sender<ClaimState>,
) -> Error {
    loop {
        while matches!(timeout(QUERY_TIMEOUT, connection.ping()).await, Ok(Ok(()))) {
            sleep(CHECK_EVERY).await;
        }
        drop(connection);
        state.send_replace(ClaimState::Lost);
        tracing::warn!("lost the claim on the shards; nothing is played until it is back");
        let mut taken_at = None;
        connection = loop {
            match timeout(QUERY_TIMEOUT, lock_shards(&url, shards)).await {
                Ok(Ok(fresh)) => break fresh,
                Ok(Err(taken @ Error::Taken(_))) => {
                    if taken_at.get_or_insert_with(Instant::now).elapsed() > GIVE_UP_AFTER {
                        return taken;
                    }
                    state.send_replace(ClaimState::TakenOver);
                }
                _ => {}
            }
            sleep(CHECK_EVERY).await;
        };
        state.send_replace(ClaimState::Held);
        tracing::info!("has the claim on the shards again");
    }
}
