//! Saves from different sessions that share one commit.

use crate::store::Result;
use std::sync::Arc;

use sqlx::{AnyPool, AssertSqlSafe, Connection};
use tokio::sync::{mpsc, oneshot};

use super::chunks;
use crate::{
    ids::SessionKey,
    store::{error::Error, placeholders, with_timeout},
};

/// The most saves in a batch. Sizes are powers of two, so the database prepares few statements.
const LARGEST_BATCH: usize = 128;

/// A save that changes nothing but a row's state, and deletes no chunk.
pub(crate) struct Update {
    pub(crate) session: SessionKey,
    pub(crate) revision: i64,
    pub(crate) state: Arc<String>,
    pub(crate) chunks: Vec<chunks::Row>,
}

type Waiting = (Update, oneshot::Sender<Result<bool>>);

/// The queue of saves. None waits for a batch to fill: a batch is whatever came while the last one
/// was being written.
#[derive(Clone, Debug)]
pub(crate) struct Batches(mpsc::UnboundedSender<Waiting>);

impl Batches {
    /// Starts the task that writes batches. Its queue holds at most one save for each session.
    pub(crate) fn start(pool: AnyPool, is_postgres: bool) -> Self {
        let (sender, queue) = mpsc::unbounded_channel();
        tokio::spawn(keep_writing(pool, is_postgres, queue));
        Self(sender)
    }

    /// Writes an update in the next batch. Returns false, having written nothing, if the row is
    /// locked or is not at the previous revision.
    pub(crate) async fn write(&self, update: Update) -> Result<bool> {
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
                Ok(written) => Ok(written.contains(&update.session.0)),
                Err(error) => Err(Error::Shared(error.clone())),
            });
        }
    }
}

/// Writes a batch, and returns the keys of the rows that it changed.
async fn write(pool: &AnyPool, is_postgres: bool, batch: &[Waiting]) -> Result<Vec<i64>> {
    let mut query = sqlx::query_scalar(AssertSqlSafe(statement(batch.len(), is_postgres)));
    for (update, _) in batch {
        query = query
            .bind(update.session.0)
            .bind(update.revision)
            .bind(update.state.as_str());
    }
    with_timeout(pool, async |on| {
        if batch.iter().all(|(update, _)| update.chunks.is_empty()) {
            return Ok(query.fetch_all(on).await?);
        }
        let mut transaction = on.begin().await?;
        let written = query.fetch_all(&mut *transaction).await?;
        chunks::insert(&mut transaction, &chunks_of(batch, &written)).await?;
        transaction.commit().await?;
        Ok(written)
    })
    .await
}

fn chunks_of<'a>(batch: &'a [Waiting], sessions: &[i64]) -> Vec<&'a chunks::Row> {
    let updates = batch.iter().map(|(update, _)| update);
    let updates = updates.filter(|update| sessions.contains(&update.session.0));
    updates.flat_map(|update| &update.chunks).collect()
}

fn statement(rows: usize, is_postgres: bool) -> String {
    // Waiting for one locked row would hold up every session.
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
        placeholders(rows, 3)
    )
}
