//! Loading tables, and removing them.

use std::sync::Arc;

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, FromRow, Row, any::AnyRow};

use super::{
    Receipt, Result, Shards, Store,
    chunks::{Chunks, chunks_of_row},
    home,
    saving::Labels,
    upgrade,
};
use crate::{
    games::GameKind,
    ids::{ChannelId, RoundId, ServerId, TableKey},
    play::Place,
    table::Table,
    time::Millis,
};

macro_rules! tables_where {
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
    pub(crate) table: Arc<Table>,
    pub(crate) receipt: Receipt,
}

fn stored(row: &AnyRow) -> Option<Stored> {
    let labels = Labels::from_row(row).ok()?;
    let mut table = upgrade::read(labels.format, row.try_get("state").ok()?)?;
    let receipt = Receipt {
        revision: row.try_get("revision").ok()?,
        labels,
        chunks: Chunks::restore(&mut table, row.try_get("chunks").ok()?)?,
    };
    Some(Stored {
        table: Arc::new(table),
        receipt,
    })
}

impl Store {
    /// A table that cannot be read is set aside, and a blank one takes its place.
    pub(crate) async fn load(&self, table: TableKey, now: Millis) -> Result<Stored> {
        let query = sqlx::query(tables_where!("channel = $1"));
        let row = query.bind(table.0).fetch_optional(&self.readers).await?;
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
        let mut rows = sqlx::query(tables_where!("open_round IS NOT NULL")).fetch(&self.readers);
        let (mut tables, mut unreadable) = (Vec::new(), Vec::new());
        while let Some(row) = rows.try_next().await? {
            let place = Place {
                table: TableKey(row.try_get("channel")?),
                home: home::read(row.try_get("home")?, row.try_get("direct")?),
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

    /// A migration cannot read which statistics have been reset, so it counts every round.
    pub(super) async fn recount_reset_statistics(&self) -> Result<()> {
        let sql = tables_where!("channel IN (SELECT channel FROM channel_totals)");
        let (mut rows, mut resets) = (sqlx::query(sql).fetch(&self.readers), Vec::new());
        while let Some(row) = rows.try_next().await? {
            let Some(Stored { table, .. }) = stored(&row) else {
                continue;
            };
            let key = TableKey(row.try_get("channel")?);
            let of_games = GameKind::ALL
                .iter()
                .map(|&game| (key, game, table.statistics_after(game)));
            resets.extend(of_games.filter(|&(.., after)| after != RoundId::default()));
        }
        drop(rows);
        for (table, game, after) in resets {
            self.recount(table, game, after).await?;
        }
        Ok(())
    }

    pub(crate) async fn set_aside(&self, table: TableKey, now: Millis) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let copy = concat!(
            "INSERT INTO set_aside (channel, set_aside_at, home, format, state)
             SELECT channel, $2, home, format, state || ' ' || ",
            chunks_of_row!(),
            " FROM sessions WHERE channel = $1"
        );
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
            .fetch_all(&self.readers)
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
