//! Loading sessions, and removing them.

mod batches;
mod chunks;
mod saving;

use crate::store::Result;
use std::sync::Arc;

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, FromRow, Row, any::AnyRow};

pub(crate) use self::{
    batches::Batches,
    saving::{SavedState, Saving},
};
use self::{
    chunks::{Chunks, chunks_of_row},
    saving::Columns,
};
use super::{
    Shards, Store, home,
    upgrade::{self, Versioned},
};
use crate::{
    games::GameKind,
    ids::{ChannelId, RoundId, ServerId, SessionKey},
    play::Place,
    session::Session,
    time::Millis,
};

macro_rules! sessions_where {
    ($condition:literal) => {
        concat!(
            "SELECT channel, revision, format, open_round, home, direct, anchor, state, ",
            chunks_of_row!(),
            " AS chunks FROM sessions WHERE ",
            $condition
        )
    };
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stored {
    pub(crate) session: Arc<Session>,
    pub(crate) saved: SavedState,
}

fn stored(row: &AnyRow) -> Option<Stored> {
    let columns = Columns::from_row(row).ok()?;
    let mut session = Session::read(columns.format, row.try_get("state").ok()?).ok()?;
    let saved = SavedState {
        revision: row.try_get("revision").ok()?,
        columns,
        chunks: Chunks::restore(&mut session, row.try_get("chunks").ok()?)?,
    };
    Some(Stored {
        session: Arc::new(session),
        saved,
    })
}

impl Store {
    /// Loads a session. One that cannot be read is set aside, and a blank one takes its place.
    pub(crate) async fn load(&self, session: SessionKey, now: Millis) -> Result<Stored> {
        let query = sqlx::query(sessions_where!("channel = $1"));
        let row = query.bind(session.0).fetch_optional(&self.readers).await?;
        match row.as_ref().map(stored) {
            Some(None) => self
                .set_aside(session, now)
                .await
                .map(|()| Stored::default()),
            found => Ok(found.flatten().unwrap_or_default()),
        }
    }

    /// The sessions of these shards that have a round running, or a card to write.
    pub(crate) async fn open_sessions(
        &self,
        shards: Shards,
        now: Millis,
    ) -> Result<Vec<(Place, Stored)>> {
        let mut rows = sqlx::query(sessions_where!("open_round IS NOT NULL")).fetch(&self.readers);
        let (mut sessions, mut unreadable) = (Vec::new(), Vec::new());
        while let Some(row) = rows.try_next().await? {
            let place = Place {
                session: SessionKey(row.try_get("channel")?),
                home: home::read(row.try_get("home")?, row.try_get("direct")?),
            };
            if place != Place::TERMINAL && shards.serves(place.home) {
                match stored(&row) {
                    Some(stored) => sessions.push((place, stored)),
                    None => unreadable.push(place.session),
                }
            }
        }
        drop(rows);
        for session in unreadable {
            self.set_aside(session, now).await?;
        }
        Ok(sessions)
    }

    /// Recounts the statistics that have been reset. A migration cannot read which those are, so it
    /// counts every round.
    pub(crate) async fn recount_reset_statistics(&self) -> Result<()> {
        let sql = sessions_where!("channel IN (SELECT channel FROM channel_totals)");
        let (mut rows, mut resets) = (sqlx::query(sql).fetch(&self.readers), Vec::new());
        while let Some(row) = rows.try_next().await? {
            let Some(Stored { session, .. }) = stored(&row) else {
                continue;
            };
            let key = SessionKey(row.try_get("channel")?);
            let of_games = GameKind::ALL
                .iter()
                .map(|&game| (key, game, session.memories.statistics_after(game)));
            resets.extend(of_games.filter(|&(.., after)| after != RoundId::default()));
        }
        drop(rows);
        for (session, game, after) in resets {
            self.recount(session, game, after).await?;
        }
        Ok(())
    }

    pub(crate) async fn set_aside(&self, session: SessionKey, now: Millis) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let copy = concat!(
            "INSERT INTO set_aside (channel, set_aside_at, home, format, state)
             SELECT channel, $2, home, format, state || ' ' || ",
            chunks_of_row!(),
            " FROM sessions WHERE channel = $1"
        );
        sqlx::query(copy)
            .bind(session.0)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        remove(&mut transaction, session).await?;
        transaction.commit().await?;
        tracing::error!(
            channel = session.0,
            "a damaged round was moved to the table set_aside"
        );
        Ok(())
    }

    /// Deletes a session. Its results and standings stay.
    pub(crate) async fn delete_session(&self, session: SessionKey) -> Result<()> {
        remove(&mut *self.pool.acquire().await?, session).await
    }

    /// The server's sessions whose channel, or whose thread's parent, has been deleted.
    pub(crate) async fn orphans(
        &self,
        server: ServerId,
        is_deleted: impl Fn(ChannelId) -> bool,
    ) -> Result<Vec<SessionKey>> {
        let sql = "SELECT channel, anchor FROM sessions WHERE home = $1 AND anchor IS NOT NULL";
        let rows: Vec<(i64, i64)> = sqlx::query_as(sql)
            .bind(server.0)
            .fetch_all(&self.readers)
            .await?;
        let orphans = rows
            .into_iter()
            .filter(|&(_, anchor)| is_deleted(ChannelId(anchor)));
        Ok(orphans.map(|(session, _)| SessionKey(session)).collect())
    }
}

/// Deletes a session's row. Its server keeps a row, so that the results are deleted if it removes
/// the bot.
async fn remove(on: &mut AnyConnection, session: SessionKey) -> Result<()> {
    for sql in [
        "INSERT INTO servers (server) SELECT home FROM sessions WHERE channel = $1 AND direct = 0
         ON CONFLICT DO NOTHING",
        "DELETE FROM sessions WHERE channel = $1",
    ] {
        sqlx::query(sql).bind(session.0).execute(&mut *on).await?;
    }
    Ok(())
}
