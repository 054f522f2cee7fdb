//! Deleting a player's data when they ask, and a server's when its time is up.

use sqlx::AnyConnection;

use super::{Result, Store};
use crate::{
    place::{DAY, Home, MINUTE, Millis, RoundId, ServerId, UserId},
    shards::Shards,
    standing::Period,
};

const DAYS_KEPT_AFTER_REMOVAL: i64 = 30;
/// Long enough for every running process to have seen an erasure.
const ERASURE_NOTICE: Millis = MINUTE;

/// A player's wish to be forgotten by the rounds that had started by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Erasure {
    pub(crate) player: UserId,
    pub(crate) at: Millis,
}

pub(super) async fn is_erased(
    on: &mut AnyConnection,
    player: UserId,
    round: RoundId,
) -> Result<bool> {
    let query = sqlx::query("SELECT player FROM erasures WHERE player = $1 AND erased_at >= $2");
    Ok(query
        .bind(player.0)
        .bind(round.0)
        .fetch_optional(on)
        .await?
        .is_some())
}

impl Store {
    /// Deletes the player's results everywhere, and all that their DM holds.
    pub(crate) async fn erase(&self, Erasure { player, at }: Erasure) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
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

    /// A channel at a time and its session last, so that games elsewhere go on meanwhile and a
    /// purge that is cut short can be run again.
    pub(crate) async fn purge(&self, home: Home) -> Result<()> {
        let channels = sqlx::query_scalar::<_, i64>("SELECT channel FROM sessions WHERE home = $1");
        for channel in channels.bind(home.key()).fetch_all(&self.pool).await? {
            self.run("DELETE FROM results WHERE channel = $1", channel)
                .await?;
            self.run("DELETE FROM rounds WHERE channel = $1", channel)
                .await?;
            self.run("DELETE FROM sessions WHERE channel = $1", channel)
                .await?;
        }
        self.run("DELETE FROM standings WHERE home = $1", home.key())
            .await?;
        self.run("DELETE FROM servers WHERE server = $1", home.key())
            .await
    }

    /// Deletes whatever has outlived its purpose.
    pub(crate) async fn sweep(&self, shards: Shards, now: Millis) -> Result<()> {
        let due = sqlx::query_scalar("SELECT server FROM servers WHERE removed_at <= $1");
        let due = due
            .bind(now - DAYS_KEPT_AFTER_REMOVAL * DAY)
            .fetch_all(&self.pool)
            .await?;
        for home in due.into_iter().map(|server| Home::Server(ServerId(server))) {
            if shards.serves(home) {
                self.purge(home).await?;
                tracing::info!(
                    server = home.key(),
                    "deleted the data of a server that removed the bot"
                );
            }
        }
        let erasures = "DELETE FROM erasures WHERE erased_at < $1 AND erased_at <
                        (SELECT COALESCE(MIN(open_round), $1) FROM sessions WHERE channel <> 0)";
        self.run(erasures, now - ERASURE_NOTICE).await?;
        self.drop_past_standings(now).await
    }

    /// A contest at a time, so that games go on meanwhile.
    async fn drop_past_standings(&self, now: Millis) -> Result<()> {
        let past: Vec<(i64, String, i64)> = sqlx::query_as(
            "SELECT DISTINCT home, period, first_day FROM standings
             WHERE (period = 'week' AND first_day < $1) OR (period = 'month' AND first_day < $2)",
        )
        .bind(Period::Week.first_day(now))
        .bind(Period::Month.first_day(now))
        .fetch_all(&self.pool)
        .await?;
        for (home, period, first_day) in past {
            sqlx::query(
                "DELETE FROM standings WHERE home = $1 AND game IN ('boggle', 'hangman')
                 AND period = $2 AND first_day = $3",
            )
            .bind(home)
            .bind(period)
            .bind(first_day)
            .execute(&self.pool)
            .await?;
        }
        Ok(())
    }

    async fn run(&self, sql: &'static str, value: i64) -> Result<()> {
        sqlx::query(sql).bind(value).execute(&self.pool).await?;
        Ok(())
    }
}
