//! Making sure that no two processes serve the same tables. The system, or the database server,
//! lets go of a claim when its process dies.

use std::{
    fs::{File, TryLockError},
    path::Path,
    time::Duration,
};

use backon::{ConstantBuilder, Retryable};
use sqlx::{Connection, Executor, PgConnection};
use tokio::time::{sleep, timeout};

use super::{Error, Location, PATIENCE, Result, Shards, location::beside};

/// The locks of a process that has just died take a moment to go.
const GRACE: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(100))
    .with_max_times(15);
const CHECK_EVERY: Duration = Duration::from_secs(5);
/// Longer than the server takes to drop a connection of this process's own.
const CHECKS_TO_GIVE_UP: u32 = 8;

/// Held until it is dropped.
pub(crate) enum Claim {
    Nothing,
    File { _locked: File },
    Shards(tokio::task::JoinHandle<Error>),
}

impl Claim {
    pub(crate) async fn take(location: &Location, shards: Shards) -> Result<Self> {
        let attempt = async || match location {
            Location::Memory => Ok(Self::Nothing),
            Location::File(path) => location
                .prepare()
                .map_err(Error::from)
                .and_then(|_| lock_file(path)),
            Location::Postgres(url) => {
                let connection = lock_shards(url, shards).await?;
                Ok(Self::Shards(tokio::spawn(keep(
                    connection,
                    url.clone(),
                    shards,
                ))))
            }
        };
        attempt
            .retry(GRACE)
            .when(|error| matches!(error, Error::Taken(_)))
            .await
    }

    /// Ends only if another process has taken the shards over.
    pub(crate) async fn lost(&mut self) -> Error {
        if let Self::Shards(keeper) = self
            && let Ok(error) = keeper.await
        {
            return error;
        }
        std::future::pending().await
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Self::Shards(keeper) = self {
            keeper.abort();
        }
    }
}

/// A file of its own, since closing any handle on the database would release SQLite's locks.
fn lock_file(database: &Path) -> Result<Claim> {
    let path = beside(
        &database
            .canonicalize()
            .unwrap_or_else(|_| database.to_owned()),
        "-lock",
    );
    // One that another user left behind can still be locked.
    let file = File::open(&path).or_else(|_| File::create(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(Claim::File { _locked: file }),
        Err(TryLockError::Error(error)) => Err(error.into()),
        Err(TryLockError::WouldBlock) => Err(Error::Taken(
            "another wordfiend is serving from this file; stop it first, or share a PostgreSQL"
                .into(),
        )),
    }
}

async fn lock_shards(url: &str, shards: Shards) -> Result<PgConnection> {
    let mut connection = PgConnection::connect(url).await?;
    // Lets the server notice within half a minute that a whole machine is gone.
    let keep_alive = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";
    connection.execute(keep_alive).await?;
    let count = shards.count.cast_signed();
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

/// The locks go with their connection, so after the server restarts they are taken again.
async fn keep(connection: PgConnection, url: String, shards: Shards) -> Error {
    let (mut held, mut refusals) = (Some(connection), 0);
    loop {
        sleep(CHECK_EVERY).await;
        if let Some(connection) = &mut held
            && matches!(timeout(PATIENCE, connection.ping()).await, Ok(Ok(())))
        {
            continue;
        }
        held = None;
        match timeout(PATIENCE, lock_shards(&url, shards)).await {
            Ok(Ok(fresh)) => (held, refusals) = (Some(fresh), 0),
            Ok(Err(taken @ Error::Taken(_))) if refusals >= CHECKS_TO_GIVE_UP => return taken,
            Ok(Err(Error::Taken(_))) => refusals += 1,
            _ => {}
        }
    }
}
