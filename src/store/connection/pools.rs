//! The connection pools. Reads have their own, so that no read holds up a save.

use crate::store::Result;
use sqlx::{AnyPool, Executor, any::AnyPoolOptions};
use tokio::sync::watch;

use super::location::Location;
use crate::store::{QUERY_TIMEOUT, claim::ClaimState};

/// SQLite's settings. The log may grow long, since saves wait during a checkpoint: a long log has
/// fewer of those, and each copies a page only once.
const SQLITE_PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
                              PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 16000";
const POSTGRES_WRITERS: u32 = 10;
const POSTGRES_READERS: u32 = 6;
const SQLITE_READERS: u32 = 4;

/// Opens the pool for writes, and the pool for reads.
pub(crate) async fn connect(
    location: &Location,
    claim: watch::Receiver<ClaimState>,
) -> Result<(AnyPool, AnyPool)> {
    sqlx::any::install_default_drivers();
    let url = location.prepare()?;
    if let Location::Postgres(_) = location {
        let writers = postgres_writers(claim).connect(&url).await?;
        return Ok((writers, pool(POSTGRES_READERS).connect_lazy(&url)?));
    }
    // SQLite has one writer, so a second would only wait. This one is never replaced, since its
    // pragmas, and a database in memory, would go with it.
    let lasting = |size| {
        pool(size)
            .idle_timeout(None)
            .max_lifetime(None)
            .test_before_acquire(false)
    };
    let writer = lasting(1).connect(&url).await?;
    writer.execute(SQLITE_PRAGMAS).await?;
    let readers = match location {
        Location::Memory => writer.clone(),
        _ => lasting(SQLITE_READERS).connect_lazy(&url)?,
    };
    Ok((writer, readers))
}

fn pool(size: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(QUERY_TIMEOUT)
}

/// The options of PostgreSQL's write pool. It hands out no connection while the claim is lost, so
/// play pauses as it does when the database is down.
fn postgres_writers(claim: watch::Receiver<ClaimState>) -> AnyPoolOptions {
    // A machine that dies in a transaction would otherwise keep its rows locked for hours.
    let limit = "SET idle_in_transaction_session_timeout = '30s'";
    let for_new = claim.clone();
    pool(POSTGRES_WRITERS)
        .after_connect(move |on, _| {
            let held = held(for_new.clone());
            Box::pin(async move {
                held.await;
                on.execute(limit).await.map(drop)
            })
        })
        .before_acquire(move |_, _| {
            let held = held(claim.clone());
            Box::pin(async move {
                held.await;
                Ok(true)
            })
        })
}

async fn held(mut claim: watch::Receiver<ClaimState>) {
    let _ = claim.wait_for(|&state| state == ClaimState::Held).await;
}
