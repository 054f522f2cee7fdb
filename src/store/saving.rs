//! Saving a table: a compare-and-swap on its revision, which writes only what has changed.

use std::sync::Arc;

use sqlx::{AnyConnection, Connection, FromRow};

use super::{
    Error, Result, Store, batches::Update, chunks::Chunks, home, patiently, rounds, upgrade,
};
use crate::{
    ids::{ChannelId, TableKey},
    play::Place,
    table::{Finished, Table},
};

/// What a save must know of the one before it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Receipt {
    /// 0 for a table that has no row.
    pub(super) revision: i64,
    pub(super) labels: Labels,
    pub(super) chunks: Chunks,
}

impl Receipt {
    pub(crate) fn anchor(&self) -> Option<ChannelId> {
        self.labels.anchor.map(ChannelId)
    }
}

/// The columns of a table's row that a guess does not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, FromRow)]
pub(super) struct Labels {
    pub(super) format: i64,
    open_round: Option<i64>,
    home: i64,
    direct: i64,
    anchor: Option<i64>,
}

/// The next state of a table, and the round that it has just finished: both are stored, or neither.
pub(crate) struct Saving<'a> {
    pub(crate) place: Place,
    /// The channel whose deletion takes the table with it, if that is known.
    pub(crate) anchor: Option<ChannelId>,
    pub(crate) after: &'a Receipt,
    pub(crate) table: &'a Table,
    pub(crate) finished: Option<&'a Finished>,
}

impl Saving<'_> {
    /// The receipt that it will have, and the JSON of the table's own row.
    fn prepare(&self) -> Result<(Receipt, Arc<String>)> {
        let (mut rest, home) = (self.table.clone(), self.place.home);
        let anchor = self.anchor.map(|anchor| anchor.0);
        let receipt = Receipt {
            revision: self.after.revision + 1,
            labels: Labels {
                format: upgrade::FORMAT,
                open_round: rest.oldest_open().map(|round| round.0),
                home: home::key(home),
                direct: home::kind(home),
                anchor: anchor.or(self.after.labels.anchor),
            },
            chunks: Chunks::take_from(&mut rest),
        };
        Ok((receipt, serde_json::to_string(&rest)?.into()))
    }
}

impl Store {
    /// Can be repeated after any failure: a try that landed unseen is found out, and is a success.
    pub(crate) async fn save(&self, saving: &Saving<'_>) -> Result<Receipt> {
        let ((receipt, state), before) = (saving.prepare()?, saving.after);
        let is_plain = saving.finished.is_none()
            && receipt.labels == before.labels
            && !receipt.chunks.has_fewer_than(&before.chunks);
        if is_plain {
            let table = saving.place.table;
            let update = Update {
                table,
                revision: receipt.revision,
                state: state.clone(),
                chunks: receipt.chunks.rows_since(&before.chunks, table)?,
            };
            if self.batches.write(update).await? {
                return Ok(receipt);
            }
        }
        let alone = async |on: &mut _| self.save_alone(on, saving, &receipt, &state).await;
        Box::pin(patiently(&self.pool, alone)).await?;
        Ok(receipt)
    }

    async fn save_alone(
        &self,
        connection: &mut AnyConnection,
        saving: &Saving<'_>,
        receipt: &Receipt,
        state: &str,
    ) -> Result<()> {
        let Saving { place, after, .. } = *saving;
        let mut transaction = connection.begin().await?;
        if saving.finished.is_some() {
            self.hold_off_erasures(&mut transaction).await?;
        }
        swap(&mut transaction, place.table, receipt, state).await?;
        let chunks = &receipt.chunks;
        chunks
            .write(&mut transaction, place.table, &after.chunks)
            .await?;
        if let Some(finished) = saving.finished {
            rounds::insert(&mut transaction, place, finished).await?;
        }
        Ok(transaction.commit().await?)
    }
}

async fn swap(
    on: &mut AnyConnection,
    table: TableKey,
    receipt: &Receipt,
    state: &str,
) -> Result<()> {
    let Receipt {
        revision, labels, ..
    } = *receipt;
    let sql = if revision == 1 {
        "INSERT INTO sessions (channel, revision, state, format, open_round, home, direct, anchor)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE sessions SET revision = $2, state = $3, format = $4, open_round = $5,
                             home = $6, direct = $7, anchor = $8
         WHERE channel = $1 AND revision = $2 - 1"
    };
    let keyed = |sql| sqlx::query(sql).bind(table.0).bind(revision).bind(state);
    let swapped = keyed(sql)
        .bind(labels.format)
        .bind(labels.open_round)
        .bind(labels.home)
        .bind(labels.direct)
        .bind(labels.anchor)
        .execute(&mut *on)
        .await?;
    let landed = "SELECT channel FROM sessions WHERE channel = $1 AND revision = $2 AND state = $3";
    if swapped.rows_affected() == 0 && keyed(landed).fetch_optional(on).await?.is_none() {
        return Err(Error::Overtaken);
    }
    Ok(())
}
