//! Deleting a player's data when they ask.

use crate::store::Result;
use sqlx::{AnyConnection, Executor};

use super::{Store, confirmations};
use crate::{
    ids::{MessageId, RoundId, UserId},
    play::{Player, open_days},
    session::Erasure,
    time::Millis,
};

/// The ID that the moderation log holds for a moderator who has been erased.
pub(crate) const ERASED_MODERATOR: i64 = -1;

/// The statements that erase player `$1`. A DM's `home` is its player's ID.
const DELETIONS: &[&str] = &[
    "DELETE FROM word_list_drafts WHERE player = $1",
    "DELETE FROM practice WHERE player = $1",
    "DELETE FROM final_standings WHERE player = $1",
    "DELETE FROM match_results WHERE player = $1",
    "DELETE FROM duels WHERE challenger = $1 OR opponent = $1",
    // Their opponents keep their own totals.
    "INSERT INTO duel_records AS old (player, home, opponent, won, drawn, lost)
     SELECT player, home, -1, won, drawn, lost FROM duel_records WHERE opponent = $1
     ON CONFLICT (player, home, opponent) DO UPDATE
     SET won = old.won + excluded.won, drawn = old.drawn + excluded.drawn, lost = old.lost + excluded.lost",
    "DELETE FROM duel_records WHERE player = $1 OR opponent = $1",
    "DELETE FROM moderation_names WHERE player = $1",
    "DELETE FROM standings WHERE player = $1",
    "DELETE FROM careers WHERE player = $1",
    "DELETE FROM play_days WHERE player = $1",
    "DELETE FROM player_totals WHERE player = $1",
    "DELETE FROM attempts WHERE player = $1",
    "DELETE FROM entries WHERE player = $1",
    "DELETE FROM sessions WHERE home = $1",
    "DELETE FROM channel_totals WHERE home = $1",
    "DELETE FROM set_aside WHERE home = $1",
    r#"DELETE FROM set_aside WHERE state || ',' LIKE '%"id":' || CAST($1 AS TEXT) || ',%'"#,
];

pub(crate) async fn is_erased(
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
    /// Keeps erasures waiting until the transaction ends. Otherwise, on PostgreSQL, a round's save
    /// and an erasure could miss each other. Saves share the lock; an erasure or a moderator has it
    /// alone.
    pub(crate) async fn hold_off_erasures(&self, transaction: &mut AnyConnection) -> Result<()> {
        self.lock(transaction, "SELECT pg_advisory_xact_lock_shared(22342, 0)")
            .await
    }

    pub(crate) async fn hold_off_saves(&self, transaction: &mut AnyConnection) -> Result<()> {
        self.lock(transaction, "SELECT pg_advisory_xact_lock(22342, 0)")
            .await
    }

    async fn lock(&self, transaction: &mut AnyConnection, sql: &'static str) -> Result<()> {
        if self.is_postgres {
            transaction.execute(sqlx::raw_sql(sql)).await?;
        }
        Ok(())
    }

    /// Deletes all that a command could show of the player, and their DM's session. Their results,
    /// which may be very many, are left to [`Self::finish_erasures`].
    pub(crate) async fn erase(
        &self,
        Erasure { player, at }: Erasure,
        wall_time: Millis,
        question: Option<MessageId>,
    ) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        self.hold_off_saves(&mut transaction).await?;
        confirmations::take(&mut transaction, question, wall_time).await?;
        let note = "INSERT INTO erasures (player, erased_at, results_until)
                    SELECT $1, $2, COALESCE(MAX(last_at), $3) FROM play_days WHERE player = $1 AND last_at > $3
                    ON CONFLICT (player) DO UPDATE SET erased_at = $2, results_until = excluded.results_until";
        sqlx::query(note)
            .bind(player.0)
            .bind(at)
            .bind(wall_time)
            .execute(&mut *transaction)
            .await?;
        let spend = "INSERT INTO erased_attempts (player, game, day, language)
                     SELECT player, game, day, language FROM attempts WHERE player = $1 AND day >= $2
                     ON CONFLICT DO NOTHING";
        sqlx::query(spend)
            .bind(player.0)
            .bind(*open_days(wall_time).start())
            .execute(&mut *transaction)
            .await?;
        erase_from_log(&mut transaction, player).await?;
        for &sql in DELETIONS {
            sqlx::query(sql)
                .bind(player.0)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Deletes the results that erasures have left, and the rounds of those players' DMs.
    pub(crate) async fn finish_erasures(&self) -> Result<()> {
        let sql = "SELECT player, results_until FROM erasures WHERE results_until IS NOT NULL";
        let unfinished: Vec<(i64, Millis)> = sqlx::query_as(sql).fetch_all(&self.readers).await?;
        for (player, until) in unfinished {
            for sql in [
                "DELETE FROM results WHERE (channel, game, round, player) IN (
                     SELECT channel, game, round, player FROM results WHERE player = $1 AND ended_at <= $2 LIMIT 200)",
                "DELETE FROM rounds WHERE (channel, game, round) IN (
                     SELECT channel, game, round FROM rounds WHERE home = $1 AND ended_at <= $2 LIMIT 200)",
                "UPDATE erasures SET results_until = NULL WHERE player = $1 AND results_until = $2",
            ] {
                self.repeat_until_done(sql, [player, until]).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn erasures(&self) -> Result<Vec<Erasure>> {
        let rows = sqlx::query_as("SELECT player, erased_at FROM erasures")
            .fetch_all(&self.readers)
            .await?;
        Ok(rows
            .into_iter()
            .map(|(player, at)| Erasure {
                player: UserId(player),
                at,
            })
            .collect())
    }
}

/// Takes a player's ID out of the moderation log, which keeps the actions themselves.
async fn erase_from_log(on: &mut AnyConnection, player: UserId) -> Result<()> {
    let by_them = sqlx::query("UPDATE deeds SET moderator = $2 WHERE moderator = $1");
    by_them
        .bind(player.0)
        .bind(ERASED_MODERATOR)
        .execute(&mut *on)
        .await?;
    let to_them = sqlx::query(
        "UPDATE deeds SET subject = '' WHERE subject = $1 AND measure IN ('bar', 'unbar', 'clear')",
    );
    to_them.bind(player.0.to_string()).execute(on).await?;
    Ok(())
}
