//! Saving and loading tables.

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, Connection, FromRow, any::AnyRow};

use super::{Error, PATIENCE, Result, Shards, Store, home, rounds, upgrade};
use crate::{
    play::{ChannelId, Millis, Place, ServerId, TableKey},
    table::{Finished, Table},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stored {
    pub(crate) table: Table,
    /// 0 for a table that has no row.
    pub(crate) revision: i64,
}

/// The next state of a table, and the round that it has just finished: both are stored, or neither.
pub(crate) struct Saving<'a> {
    pub(crate) place: Place,
    /// The channel whose deletion takes the table with it, if that is known.
    pub(crate) anchor: Option<ChannelId>,
    /// The revision that it replaces.
    pub(crate) after: i64,
    pub(crate) table: &'a Table,
    pub(crate) finished: Option<&'a Finished>,
}

#[derive(FromRow)]
struct Whose {
    channel: i64,
    home: i64,
    direct: i64,
}

#[derive(FromRow)]
struct State {
    revision: i64,
    format: i64,
    state: String,
}

fn stored(row: &AnyRow) -> Option<Stored> {
    let State {
        revision,
        format,
        state,
    } = State::from_row(row).ok()?;
    Some(Stored {
        table: upgrade::read(format, &state)?,
        revision,
    })
}

impl Store {
    /// A table that cannot be read is set aside, and a blank one takes its place.
    pub(crate) async fn load(&self, table: TableKey, now: Millis) -> Result<Stored> {
        let query = sqlx::query("SELECT revision, format, state FROM sessions WHERE channel = $1");
        let row = query.bind(table.0).fetch_optional(&self.pool).await?;
        match row.as_ref().map(stored) {
            Some(None) => self.set_aside(table, now).await.map(|()| Stored::default()),
            found => Ok(found.flatten().unwrap_or_default()),
        }
    }

    /// The tables of these shards that have a round running, or a card to write.
    pub(crate) async fn open_tables(
        &self,
        shards: Shards,
        now: Millis,
    ) -> Result<Vec<(Place, Stored)>> {
        let sql = "SELECT channel, home, direct, revision, format, state
                   FROM sessions WHERE open_round IS NOT NULL";
        let mut rows = sqlx::query(sql).fetch(&self.pool);
        let (mut tables, mut unreadable) = (Vec::new(), Vec::new());
        while let Some(row) = rows.try_next().await? {
            let whose = Whose::from_row(&row)?;
            let place = Place {
                table: TableKey(whose.channel),
                home: home::read(whose.home, whose.direct),
            };
            if place != Place::TERMINAL && shards.serves(place.home) {
                match stored(&row) {
                    Some(stored) => tables.push((place, stored)),
                    None => unreadable.push(place.table),
                }
            }
        }
        drop(rows);
        for table in unreadable {
            self.set_aside(table, now).await?;
        }
        Ok(tables)
    }

    /// Can be repeated after any failure: a try that landed unseen is found out, and is a success.
    pub(crate) async fn save(&self, saving: &Saving<'_>) -> Result<()> {
        let mut connection = self.pool.acquire().await?;
        let saved = tokio::time::timeout(PATIENCE, self.save_on(&mut connection, saving)).await;
        if saved.is_err() && self.is_postgres {
            // The pool would wait for ever on a connection that has gone silent.
            connection.close_on_drop();
        }
        saved?
    }

    async fn save_on(&self, connection: &mut AnyConnection, saving: &Saving<'_>) -> Result<()> {
        let Some(finished) = saving.finished else {
            return swap(connection, saving).await;
        };
        let mut transaction = connection.begin().await?;
        self.hold_off_erasures(&mut transaction).await?;
        swap(&mut transaction, saving).await?;
        rounds::insert(&mut transaction, saving.place, finished).await?;
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn set_aside(&self, table: TableKey, now: Millis) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let copy = "INSERT INTO set_aside (channel, set_aside_at, home, format, state)
                    SELECT channel, $2, home, format, state FROM sessions WHERE channel = $1";
        sqlx::query(copy)
            .bind(table.0)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        remove(&mut transaction, table).await?;
        transaction.commit().await?;
        tracing::error!(
            channel = table.0,
            "a damaged round was moved to the table set_aside"
        );
        Ok(())
    }

    /// Its results and standings stay.
    pub(crate) async fn delete_table(&self, table: TableKey) -> Result<()> {
        remove(&mut *self.pool.acquire().await?, table).await
    }

    /// The server's tables whose channel, or whose thread's parent, has been deleted.
    pub(crate) async fn orphans(
        &self,
        server: ServerId,
        is_deleted: impl Fn(ChannelId) -> bool,
    ) -> Result<Vec<TableKey>> {
        let sql = "SELECT channel, anchor FROM sessions WHERE home = $1 AND anchor IS NOT NULL";
        let rows: Vec<(i64, i64)> = sqlx::query_as(sql)
            .bind(server.0)
            .fetch_all(&self.pool)
            .await?;
        let orphans = rows
            .into_iter()
            .filter(|&(_, anchor)| is_deleted(ChannelId(anchor)));
        Ok(orphans.map(|(table, _)| TableKey(table)).collect())
    }
}

/// The server stays known, so that its results are deleted if it removes the bot.
async fn remove(on: &mut AnyConnection, table: TableKey) -> Result<()> {
    for sql in [
        "INSERT INTO servers (server) SELECT home FROM sessions WHERE channel = $1 AND direct = 0
         ON CONFLICT DO NOTHING",
        "DELETE FROM sessions WHERE channel = $1",
    ] {
        sqlx::query(sql).bind(table.0).execute(&mut *on).await?;
    }
    Ok(())
}

async fn swap(on: &mut AnyConnection, saving: &Saving<'_>) -> Result<()> {
    let Saving {
        place,
        after,
        table,
        ..
    } = *saving;
    let sql = if after == 0 {
        "INSERT INTO sessions (channel, revision, state, format, open_round, home, direct, anchor)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE sessions SET revision = $2, state = $3, format = $4, open_round = $5,
                             home = $6, direct = $7, anchor = COALESCE($8, anchor)
         WHERE channel = $1 AND revision = $2 - 1"
    };
    let state = serde_json::to_string(table)?;
    let keyed = |sql| {
        sqlx::query(sql)
            .bind(place.table.0)
            .bind(after + 1)
            .bind(&state)
    };
    let swapped = keyed(sql)
        .bind(upgrade::FORMAT)
        .bind(table.oldest_open().map(|round| round.0))
        .bind(home::key(place.home))
        .bind(home::kind(place.home))
        .bind(saving.anchor.map(|anchor| anchor.0))
        .execute(&mut *on)
        .await?;
    let landed = "SELECT channel FROM sessions WHERE channel = $1 AND revision = $2 AND state = $3";
    if swapped.rows_affected() == 0 && keyed(landed).fetch_optional(on).await?.is_none() {
        return Err(Error::Overtaken);
    }
    Ok(())
}
