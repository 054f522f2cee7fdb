//! Saves from different tables that share one statement, and so one commit.

use std::sync::Arc;

use sqlx::{AnyPool, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot};

use super::{Error, Result, patiently};
use crate::play::TableKey;

/// A batch's size is a power of two, so that the database prepares only a few statements.
const LARGEST_BATCH: usize = 128;

/// A save that changes nothing but a row's state.
pub(super) struct Update {
    pub(super) table: TableKey,
    pub(super) revision: i64,
    pub(super) state: Arc<str>,
}

type Waiting = (Update, oneshot::Sender<Result<bool>>);

/// No save waits for company: a batch is whatever came while the last one was being written.
#[derive(Clone, Debug)]
pub(super) struct Batches(mpsc::UnboundedSender<Waiting>);

impl Batches {
    /// The queue holds one save for each table at most.
    pub(super) fn start(pool: AnyPool, is_postgres: bool) -> Self {
        let (sender, queue) = mpsc::unbounded_channel();
        tokio::spawn(keep_writing(pool, is_postgres, queue));
        Self(sender)
    }

    /// Returns false, having written nothing, if the row is locked or is not at the revision before.
    pub(super) async fn write(&self, update: Update) -> Result<bool> {
        let (done, outcome) = oneshot::channel();
        let _ = self.0.send((update, done));
        outcome.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

async fn keep_writing(
    pool: AnyPool,
    is_postgres: bool,
    mut queue: mpsc::UnboundedReceiver<Waiting>,
) {
    let mut batch = Vec::new();
    loop {
        let size = 1 << queue.len().clamp(1, LARGEST_BATCH).ilog2();
        if queue.recv_many(&mut batch, size).await == 0 {
            return;
        }
        let outcome = write(&pool, is_postgres, &batch).await.map_err(Arc::new);
        if outcome.is_err() {
            // Otherwise each batch in the queue would wait out the same fault in turn.
            batch.extend(std::iter::from_fn(|| queue.try_recv().ok()));
        }
        for (update, done) in batch.drain(..) {
            let _ = done.send(match &outcome {
                Ok(written) => Ok(written.contains(&update.table.0)),
                Err(error) => Err(Error::Shared(error.clone())),
            });
        }
    }
}

/// Returns the keys of the rows that it changed.
async fn write(pool: &AnyPool, is_postgres: bool, batch: &[Waiting]) -> Result<Vec<i64>> {
    let mut query = sqlx::query_scalar(AssertSqlSafe(statement(batch.len(), is_postgres)));
    for (update, _) in batch {
        query = query
            .bind(update.table.0)
            .bind(update.revision)
            .bind(&*update.state);
    }
    patiently(pool, async |on| Ok(query.fetch_all(on).await?)).await
}

fn statement(rows: usize, is_postgres: bool) -> String {
    let row = |n: usize| format!("(${}, ${}, ${})", 3 * n + 1, 3 * n + 2, 3 * n + 3);
    // Waiting for one locked row would hold up every table.
    let is_free = match is_postgres {
        true => {
            "EXISTS (SELECT FROM sessions WHERE channel = saved.column1 FOR NO KEY UPDATE SKIP LOCKED)"
        }
        false => "TRUE",
    };
    format!(
        "UPDATE sessions SET revision = saved.column2, state = saved.column3
         FROM (VALUES {}) AS saved
         WHERE channel = saved.column1 AND revision = saved.column2 - 1 AND {is_free}
         RETURNING channel",
        Vec::from_iter((0..rows).map(row)).join(", ")
    )
}
