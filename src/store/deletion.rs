//! Deleting a player's data when they ask, and a server's when its time is up.

use sqlx::{AnyConnection, Executor};

use super::{Result, Shards, Store, home};
use crate::{
    play::{DAY, Home, MINUTE, Millis, Player, RoundId, ServerId, UserId},
    table::{Erasure, Period},
};

/// For a server that has removed the bot, and for a table that was set aside.
const DAYS_KEPT: i64 = 30;
/// Long enough for every running process to have seen an erasure.
const ERASURE_NOTICE: Millis = MINUTE;

pub(super) async fn is_erased(
    on: &mut AnyConnection,
    player: &Player,
    round: RoundId,
) -> Result<bool> {
    let query = sqlx::query("SELECT player FROM erasures WHERE player = $1 AND erased_at >= $2");
    Ok(query
        .bind(player.id.0)
        .bind(player.known_since(round))
        .fetch_optional(on)
        .await?
        .is_some())
}

impl Store {
    /// PostgreSQL runs transactions side by side, so a round's save could miss an erasure while
    /// the erasure missed its rows. Saves share this lock, and an erasure or a moderator has it alone.
    pub(super) async fn hold_off_erasures(&self, transaction: &mut AnyConnection) -> Result<()> {
        self.lock(transaction, "SELECT pg_advisory_xact_lock_shared(22342, 0)")
            .await
    }

    pub(super) async fn hold_off_saves(&self, transaction: &mut AnyConnection) -> Result<()> {
        self.lock(transaction, "SELECT pg_advisory_xact_lock(22342, 0)")
            .await
    }

    async fn lock(&self, transaction: &mut AnyConnection, sql: &'static str) -> Result<()> {
        if self.is_postgres {
            transaction.execute(sqlx::raw_sql(sql)).await?;
        }
        Ok(())
    }

    /// Deletes the player's results everywhere, and all that their DM holds.
    pub(crate) async fn erase(&self, Erasure { player, at }: Erasure) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        self.hold_off_saves(&mut transaction).await?;
        let note = "INSERT INTO erasures (player, erased_at) VALUES ($1, $2)
                    ON CONFLICT (player) DO UPDATE SET erased_at = excluded.erased_at";
        sqlx::query(note)
            .bind(player.0)
            .bind(at)
            .execute(&mut *transaction)
            .await?;
        for sql in [
            "DELETE FROM results WHERE player = $1",
            "DELETE FROM standings WHERE player = $1",
            "DELETE FROM attempts WHERE player = $1",
            "DELETE FROM entries WHERE player = $1",
            "DELETE FROM deeds WHERE moderator = $1 OR subject = CAST($1 AS TEXT)",
            "DELETE FROM set_aside WHERE state LIKE '%' || CAST($1 AS TEXT) || '%'",
        ] {
            sqlx::query(sql)
                .bind(player.0)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        self.purge(Home::Direct(player)).await
    }

    pub(crate) async fn erasures(&self) -> Result<Vec<Erasure>> {
        let rows = sqlx::query_as("SELECT player, erased_at FROM erasures")
            .fetch_all(&self.pool)
            .await?;
        Ok(rows
            .into_iter()
            .map(|(player, at)| Erasure {
                player: UserId(player),
                at,
            })
            .collect())
    }

    /// A channel at a time, so that games elsewhere go on meanwhile. The tables go first, so that
    /// none can save another round, and the server last, so that a purge that is cut short is run again.
    async fn purge(&self, home: Home) -> Result<()> {
        let home = home::key(home);
        self.run("DELETE FROM sessions WHERE home = $1", home)
            .await?;
        let channels =
            sqlx::query_scalar::<_, i64>("SELECT DISTINCT channel FROM rounds WHERE home = $1");
        for channel in channels.bind(home).fetch_all(&self.pool).await? {
            for sql in [
                "DELETE FROM results WHERE channel = $1 AND home = $2",
                "DELETE FROM rounds WHERE channel = $1 AND home = $2",
            ] {
                sqlx::query(sql)
                    .bind(channel)
                    .bind(home)
                    .execute(&self.pool)
                    .await?;
            }
        }
        for sql in [
            "DELETE FROM standings WHERE home = $1",
            "DELETE FROM entries WHERE home = $1",
            "DELETE FROM bars WHERE home = $1",
            "DELETE FROM listed_words WHERE home = $1",
            "DELETE FROM deeds WHERE home = $1",
            "DELETE FROM set_aside WHERE home = $1",
            "DELETE FROM servers WHERE server = $1",
        ] {
            self.run(sql, home).await?;
        }
        Ok(())
    }

    /// Deletes whatever has outlived its purpose.
    pub(crate) async fn sweep(&self, shards: Shards, now: Millis) -> Result<()> {
        let due = sqlx::query_scalar("SELECT server FROM servers WHERE removed_at <= $1");
        let due = due
            .bind(now - DAYS_KEPT * DAY)
            .fetch_all(&self.pool)
            .await?;
        for home in due.into_iter().map(|server| Home::Server(ServerId(server))) {
            if shards.serves(home) {
                self.purge(home).await?;
                tracing::info!(
                    server = home::key(home),
                    "deleted the data of a server that removed the bot"
                );
            }
        }
        let erasures = "DELETE FROM erasures WHERE erased_at < $1 AND erased_at <
                        (SELECT COALESCE(MIN(open_round), $1) FROM sessions WHERE channel <> 0)";
        self.run(erasures, now - ERASURE_NOTICE).await?;
        let set_aside = "DELETE FROM set_aside WHERE set_aside_at <= $1";
        self.run(set_aside, now - DAYS_KEPT * DAY).await?;
        self.drop_past_standings(now).await?;
        if !self.is_postgres {
            // Until then, what was deleted lives on in the file or in its log.
            let checkpoint = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)");
            checkpoint.execute(&self.pool).await?;
        }
        Ok(())
    }

    /// A contest at a time, so that games go on meanwhile.
    async fn drop_past_standings(&self, now: Millis) -> Result<()> {
        // West of Greenwich it may still be yesterday.
        let earliest = now / DAY - 1;
        let past: Vec<(i64, String, String, i64)> = sqlx::query_as(
            "SELECT DISTINCT home, game, period, first_day FROM standings
             WHERE (period = 'week' AND first_day < $1) OR (period = 'month' AND first_day < $2)",
        )
        .bind(Period::LastWeek.first_day(earliest))
        .bind(Period::Month.first_day(earliest))
        .fetch_all(&self.pool)
        .await?;
        for (home, game, period, first_day) in past {
            let sql = "DELETE FROM standings WHERE home = $1 AND game = $2 AND period = $3 AND first_day = $4";
            let query = sqlx::query(sql)
                .bind(home)
                .bind(game)
                .bind(period)
                .bind(first_day);
            query.execute(&self.pool).await?;
        }
        Ok(())
    }

    async fn run(&self, sql: &'static str, value: i64) -> Result<()> {
        sqlx::query(sql).bind(value).execute(&self.pool).await?;
        Ok(())
    }
}
