//! Saving a session: a compare-and-swap on its revision, which writes only what has changed.

use crate::store::Result;
use std::sync::Arc;

use sqlx::{AnyConnection, Connection, FromRow};

use super::{Store, batches::Update, chunks::Chunks, home, upgrade};
use crate::{
    ids::{ChannelId, SessionKey},
    play::Place,
    session::{FinishedMatch, FinishedRound, Session},
    store::{
        error::Error,
        results::{matches, rounds},
        with_timeout,
    },
};

/// The state of a session's row as it was last saved, which the next save builds on.
#[derive(Clone, Debug, Default)]
pub(crate) struct SavedState {
    /// The row's revision, or 0 for a session that has no row.
    pub(crate) revision: i64,
    pub(crate) columns: Columns,
    pub(crate) chunks: Chunks,
}

impl SavedState {
    pub(crate) fn anchor(&self) -> Option<ChannelId> {
        self.columns.anchor.map(ChannelId)
    }
}

/// The columns of a session's row that a guess does not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, FromRow)]
pub(crate) struct Columns {
    pub(crate) format: i64,
    open_round: Option<i64>,
    home: i64,
    direct: i64,
    anchor: Option<i64>,
}

/// The next state of a session, and the round and match that it has just finished: all are
/// stored, or none.
pub(crate) struct Saving<'a> {
    pub(crate) place: Place,
    /// The channel whose deletion takes the session with it, if that is known.
    pub(crate) anchor: Option<ChannelId>,
    pub(crate) after: &'a SavedState,
    pub(crate) session: &'a Session,
    pub(crate) finished: Option<&'a FinishedRound>,
    pub(crate) finished_match: Option<&'a FinishedMatch>,
}

impl Saving<'_> {
    fn has_results(&self) -> bool {
        self.finished.is_some() || self.finished_match.is_some()
    }
    /// The saved state after this save, and the JSON of the session's own row.
    fn prepare(&self) -> Result<(SavedState, Arc<String>)> {
        let (mut rest, home) = (self.session.clone(), self.place.home);
        let anchor = self.anchor.map(|anchor| anchor.0);
        let saved = SavedState {
            revision: self.after.revision + 1,
            columns: Columns {
                format: upgrade::FORMAT,
                open_round: rest.oldest_open().map(|round| round.0),
                home: home::key(home),
                direct: home::kind(home),
                anchor: anchor.or(self.after.columns.anchor),
            },
            chunks: Chunks::take_from(&mut rest),
        };
        Ok((saved, serde_json::to_string(&rest)?.into()))
    }
}

impl Store {
    /// Saves a session. It is safe to retry: an earlier try that landed unseen counts as a success.
    pub(crate) async fn save(&self, saving: &Saving<'_>) -> Result<SavedState> {
        let ((saved, state), before) = (saving.prepare()?, saving.after);
        let is_plain = !saving.has_results()
            && saved.columns == before.columns
            && !saved.chunks.has_fewer_than(&before.chunks);
        if is_plain {
            let session = saving.place.session;
            let update = Update {
                session,
                revision: saved.revision,
                state: state.clone(),
                chunks: saved.chunks.rows_since(&before.chunks, session)?,
            };
            if self.batches.write(update).await? {
                return Ok(saved);
            }
        }
        let alone = async |on: &mut _| self.save_alone(on, saving, &saved, &state).await;
        Box::pin(with_timeout(&self.pool, alone)).await?;
        Ok(saved)
    }

    async fn save_alone(
        &self,
        connection: &mut AnyConnection,
        saving: &Saving<'_>,
        saved: &SavedState,
        state: &str,
    ) -> Result<()> {
        let Saving { place, after, .. } = *saving;
        let mut transaction = connection.begin().await?;
        if saving.has_results() {
            self.hold_off_erasures(&mut transaction).await?;
        }
        swap(&mut transaction, place.session, saved, state).await?;
        let chunks = &saved.chunks;
        chunks
            .write(&mut transaction, place.session, &after.chunks)
            .await?;
        if let Some(finished) = saving.finished {
            rounds::insert(&mut transaction, place, finished).await?;
        }
        if let Some(finished) = saving.finished_match {
            matches::insert(&mut transaction, place, finished).await?;
        }
        Ok(transaction.commit().await?)
    }
}

async fn swap(
    on: &mut AnyConnection,
    session: SessionKey,
    saved: &SavedState,
    state: &str,
) -> Result<()> {
    let SavedState {
        revision, columns, ..
    } = *saved;
    let sql = if revision == 1 {
        "INSERT INTO sessions (channel, revision, state, format, open_round, home, direct, anchor)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE sessions SET revision = $2, state = $3, format = $4, open_round = $5,
                             home = $6, direct = $7, anchor = $8
         WHERE channel = $1 AND revision = $2 - 1"
    };
    let keyed = |sql| sqlx::query(sql).bind(session.0).bind(revision).bind(state);
    let swapped = keyed(sql)
        .bind(columns.format)
        .bind(columns.open_round)
        .bind(columns.home)
        .bind(columns.direct)
        .bind(columns.anchor)
        .execute(&mut *on)
        .await?;
    let landed = "SELECT channel FROM sessions WHERE channel = $1 AND revision = $2 AND state = $3";
    if swapped.rows_affected() == 0 && keyed(landed).fetch_optional(on).await?.is_none() {
        return Err(Error::Overtaken);
    }
    Ok(())
}
