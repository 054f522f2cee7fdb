//! Deleting what has outlived its purpose, such as the data of a server that removed the bot.

use crate::store::Result;
use sqlx::{Executor, Row};
use tokio::time::{Instant, sleep};

use super::{Shards, Store, results::Period};
use crate::{
    ids::ServerId,
    play::{Home, open_days},
    time::{DAY, MINUTE, Millis},
};

/// How long to keep the data of a server that removed the bot, a session that was set aside, a
/// duel, a draft of a word list, and an answered confirmation.
const DAYS_KEPT: i64 = 30;
/// The least time that an erasure stays on record: enough for every process to have seen it.
const ERASURE_NOTICE: Millis = MINUTE;

impl Store {
    /// The tables go first, so that none can save another round, and the server last, so that a purge
    /// that is cut short is run again.
    pub(super) async fn purge(&self, ServerId(home): ServerId) -> Result<()> {
        self.run("DELETE FROM sessions WHERE home = $1", home)
            .await?;
        let channels =
            sqlx::query_scalar::<_, i64>("SELECT DISTINCT channel FROM rounds WHERE home = $1");
        for channel in channels.bind(home).fetch_all(&self.readers).await? {
            for sql in [
                "DELETE FROM results WHERE (channel, game, round, player) IN (
                     SELECT channel, game, round, player FROM results WHERE channel = $1 AND home = $2 LIMIT 200)",
                "DELETE FROM player_totals WHERE channel = $1 AND home = $2",
                "DELETE FROM rounds WHERE (channel, game, round) IN (
                     SELECT channel, game, round FROM rounds WHERE channel = $1 AND home = $2 LIMIT 200)",
            ] {
                self.repeat_until_done(sql, [channel, home]).await?;
            }
        }
        for sql in [
            "DELETE FROM play_days WHERE home = $1 AND player IN (SELECT player FROM careers WHERE home = $1)",
            "DELETE FROM careers WHERE home = $1",
            "DELETE FROM channel_totals WHERE home = $1",
            "DELETE FROM standings WHERE home = $1",
            "DELETE FROM entries WHERE home = $1",
            "DELETE FROM bars WHERE home = $1",
            "DELETE FROM listed_words WHERE home = $1",
            "DELETE FROM crowns WHERE home = $1",
            "DELETE FROM events WHERE home = $1",
            "DELETE FROM final_standings WHERE home = $1",
            "DELETE FROM match_results WHERE home = $1",
            "DELETE FROM duels WHERE home = $1",
            "DELETE FROM duel_records WHERE home = $1",
            "DELETE FROM word_lists WHERE home = $1",
            "DELETE FROM word_list_drafts WHERE home = $1",
            "DELETE FROM deeds WHERE home = $1",
            "DELETE FROM moderation_names WHERE home = $1",
            "DELETE FROM set_aside WHERE home = $1",
            "DELETE FROM servers WHERE server = $1",
        ] {
            self.run(sql, home).await?;
        }
        Ok(())
    }

    /// Repeats a statement until it changes no row. Small steps let games go on meanwhile.
    pub(crate) async fn repeat_until_done(
        &self,
        sql: &'static str,
        [first, second]: [i64; 2],
    ) -> Result<()> {
        let step = || {
            sqlx::query(sql)
                .bind(first)
                .bind(second)
                .execute(&self.pool)
        };
        loop {
            let began = Instant::now();
            if step().await?.rows_affected() == 0 {
                return Ok(());
            }
            // SQLite has one writer, which is left to the players for most of the time.
            sleep(2 * began.elapsed()).await;
        }
    }

    /// Empties SQLite's write-ahead log, without which deleted data stays on disk. Returns false if
    /// a reader, such as a backup, is in the way: waiting for it would hold up every save.
    pub(crate) async fn empty_log(&self) -> Result<bool> {
        if self.is_postgres {
            return Ok(true);
        }
        let mut connection = self.pool.acquire().await?;
        connection.execute("PRAGMA busy_timeout = 20").await?;
        let checkpoint = connection
            .fetch_one("PRAGMA wal_checkpoint(TRUNCATE)")
            .await;
        connection.execute("PRAGMA busy_timeout = 5000").await?;
        Ok(checkpoint?.try_get::<i64, _>(0)? == 0)
    }
    pub(crate) async fn sweep(&self, shards: Shards, now: Millis) -> Result<()> {
        let due = sqlx::query_scalar("SELECT server FROM servers WHERE removed_at <= $1");
        let due = due
            .bind(now - DAYS_KEPT * DAY)
            .fetch_all(&self.readers)
            .await?;
        for server in due.into_iter().map(ServerId) {
            if shards.serves(Home::Server(server)) {
                self.purge(server).await?;
                tracing::info!(
                    server = server.0,
                    "deleted the data of a server that removed the bot"
                );
            }
        }
        self.finish_erasures().await?;
        let erasures =
            "DELETE FROM erasures WHERE results_until IS NULL AND erased_at < $1 AND erased_at <
                        (SELECT COALESCE(MIN(open_round), $1) FROM sessions WHERE channel <> 0)";
        self.run(erasures, now - ERASURE_NOTICE).await?;
        let set_aside = "DELETE FROM set_aside WHERE set_aside_at <= $1";
        self.run(set_aside, now - DAYS_KEPT * DAY).await?;
        let duels = "DELETE FROM duels WHERE duel IN (SELECT duel FROM duels WHERE closes_at <= $1 AND is_open = 0 LIMIT $2)";
        self.repeat_until_done(duels, [now - DAYS_KEPT * DAY, 200])
            .await?;
        let drafts = "DELETE FROM word_list_drafts WHERE typed_at <= $1";
        self.run(drafts, now - DAYS_KEPT * DAY).await?;
        let confirmations = "DELETE FROM confirmations WHERE confirmed_at <= $1";
        self.run(confirmations, now - DAYS_KEPT * DAY).await?;
        self.run(
            "DELETE FROM erased_attempts WHERE day < $1",
            *open_days(now).start(),
        )
        .await?;
        self.drop_past_seasons().await?;
        self.drop_past_standings(now).await?;
        self.empty_log().await.map(drop)
    }

    /// Deletes expired leaderboards, one at a time, so that games go on meanwhile.
    async fn drop_past_standings(&self, now: Millis) -> Result<()> {
        // West of Greenwich it may still be yesterday.
        let earliest = now / DAY - 1;
        let past: Vec<(i64, i64, String, String, i64)> = sqlx::query_as(
            "SELECT DISTINCT home, season, game, period, first_day FROM standings
             WHERE (period = 'week' AND first_day < $1) OR (period = 'month' AND first_day < $2)",
        )
        .bind(Period::LastWeek.first_day(earliest))
        .bind(Period::LastMonth.first_day(earliest))
        .fetch_all(&self.readers)
        .await?;
        for (home, season, game, period, first_day) in past {
            let sql = "DELETE FROM standings
                       WHERE home = $1 AND game = $2 AND period = $3 AND first_day = $4 AND season = $5";
            let query = sqlx::query(sql)
                .bind(home)
                .bind(game)
                .bind(period)
                .bind(first_day)
                .bind(season);
            query.execute(&self.pool).await?;
        }
        Ok(())
    }

    async fn drop_past_seasons(&self) -> Result<()> {
        let seasons =
            sqlx::query_as("SELECT server, season_began FROM servers WHERE season_began > 0");
        for (server, began) in seasons.fetch_all(&self.readers).await? {
            let sql =
                "DELETE FROM standings WHERE (home, season, game, period, first_day, player) IN (
                           SELECT home, season, game, period, first_day, player FROM standings
                           WHERE home = $1 AND season < $2 LIMIT 200)";
            self.repeat_until_done(sql, [server, began]).await?;
        }
        Ok(())
    }

    async fn run(&self, sql: &'static str, value: i64) -> Result<()> {
        sqlx::query(sql).bind(value).execute(&self.pool).await?;
        Ok(())
    }
}
