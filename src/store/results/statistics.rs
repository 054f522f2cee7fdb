//! What a channel's rounds of one game add up to, kept as running totals.

use crate::store::Result;
use sqlx::{Any, AnyConnection, FromRow, Row, any::AnyArguments, query::Query};

use super::sum;
use crate::{
    games::GameKind,
    ids::{RoundId, SessionKey, UserId},
    play::{History, Outcome, Place, PlayerResult, PlayerTotals},
    session::FinishedRound,
    store::{Store, home},
};

/// How many players are read: more than a card can list.
const PLAYERS_LISTED: i64 = 60;

#[derive(FromRow)]
struct Totals {
    home: i64,
    rounds: i64,
    contests: i64,
    wins: i64,
    streak: i64,
    misses: i64,
    hints: i64,
    points: i64,
    words: i64,
    computer_points: i64,
    computer_words: i64,
}

const RECOUNT_CHANNEL: &str = "
    UPDATE channel_totals
    SET after_round = $3, (rounds, contests, wins, streak, misses, hints, points, words, computer_points, computer_words) = (
        SELECT COUNT(*), COUNT(*) FILTER (WHERE outcome <> 'undecided'), COUNT(*) FILTER (WHERE outcome = 'won'),
               COUNT(*) FILTER (WHERE round > (
                   SELECT COALESCE(MAX(round), -1) FROM rounds
                   WHERE channel = $1 AND game = $2 AND round > $3 AND outcome = 'lost')),
               COALESCE(SUM(misses), 0), COALESCE(SUM(hints), 0), COALESCE(SUM(points), 0), COALESCE(SUM(words), 0),
               COALESCE(SUM(computer_points), 0), COALESCE(SUM(computer_words), 0)
        FROM rounds WHERE channel = $1 AND game = $2 AND round > $3)
    WHERE channel = $1 AND game = $2 AND after_round <> $3";

const RECOUNT_PLAYERS: &str = "
    INSERT INTO player_totals (channel, game, player, home, name, rounds, points, words)
    SELECT channel, game, latest.player, home, name, sums.rounds, sums.points, sums.words
    FROM (SELECT player, MAX(round) AS round, COUNT(*) AS rounds, SUM(points) AS points, SUM(words) AS words
          FROM results WHERE channel = $1 AND game = $2 AND round > $3 GROUP BY player) AS sums
    JOIN results AS latest ON channel = $1 AND game = $2 AND latest.round = sums.round AND latest.player = sums.player";

/// Makes the totals cover only the rounds after this one. It has work to do only just after a
/// reset.
pub(crate) async fn count_after(
    on: &mut AnyConnection,
    session: SessionKey,
    game: GameKind,
    after: RoundId,
) -> Result<()> {
    let recounted = about(RECOUNT_CHANNEL, session, game)
        .bind(after.0)
        .execute(&mut *on)
        .await?;
    if recounted.rows_affected() > 0 {
        let forget = "DELETE FROM player_totals WHERE channel = $1 AND game = $2";
        about(forget, session, game).execute(&mut *on).await?;
        about(RECOUNT_PLAYERS, session, game)
            .bind(after.0)
            .execute(on)
            .await?;
    }
    Ok(())
}

/// Adds a round that has just been stored to its channel's totals.
pub(crate) async fn add_round(
    on: &mut AnyConnection,
    place: Place,
    round: &FinishedRound,
) -> Result<()> {
    let sql = "
        INSERT INTO channel_totals AS old (channel, game, home, after_round, rounds, contests, wins, streak,
                                           misses, hints, points, words, computer_points, computer_words)
        SELECT channel, game, home, $4, 1, $5, $6, $7, misses, hints, points, words, computer_points, computer_words
        FROM rounds WHERE channel = $1 AND game = $2 AND round = $3
        ON CONFLICT (channel, game) DO UPDATE
        SET rounds = old.rounds + 1, contests = old.contests + excluded.contests, wins = old.wins + excluded.wins,
            streak = (old.streak + 1) * excluded.streak, misses = old.misses + excluded.misses,
            hints = old.hints + excluded.hints, points = old.points + excluded.points,
            words = old.words + excluded.words, computer_points = old.computer_points + excluded.computer_points,
            computer_words = old.computer_words + excluded.computer_words";
    let outcome = round.record.outcome;
    about(sql, place.session, round.game)
        .bind(round.id.0)
        .bind(round.statistics_after.0)
        .bind(i64::from(outcome != Outcome::Undecided))
        .bind(i64::from(outcome == Outcome::Won))
        .bind(i64::from(outcome != Outcome::Lost))
        .execute(on)
        .await?;
    Ok(())
}

pub(crate) async fn add_player_result(
    on: &mut AnyConnection,
    place: Place,
    game: GameKind,
    player_result: &PlayerResult,
) -> Result<()> {
    let sql = "
        INSERT INTO player_totals AS old (channel, game, player, home, name, rounds, points, words)
        VALUES ($1, $2, $3, $4, $5, 1, $6, $7)
        ON CONFLICT (channel, game, player) DO UPDATE
        SET name = excluded.name, rounds = old.rounds + 1, points = old.points + excluded.points,
            words = old.words + excluded.words";
    about(sql, place.session, game)
        .bind(player_result.player.id.0)
        .bind(home::key(place.home))
        .bind(&player_result.player.name)
        .bind(player_result.sum.points.cast_signed())
        .bind(player_result.sum.words.cast_signed())
        .execute(on)
        .await?;
    Ok(())
}

impl Store {
    /// A channel's statistics for one game. Of the players, it includes the best and the caller.
    pub(crate) async fn history(
        &self,
        session: SessionKey,
        game: GameKind,
        after: RoundId,
        caller: UserId,
    ) -> Result<History> {
        let totals = || {
            let sql = "SELECT * FROM channel_totals WHERE channel = $1 AND game = $2";
            about(sql, session, game).fetch_optional(&self.readers)
        };
        let mut row = totals().await?;
        if let Some(stale) = &row
            && stale.try_get::<i64, _>("after_round")? != after.0
        {
            self.recount(session, game, after).await?;
            row = totals().await?;
        }
        let Some(totals) = row.as_ref().map(Totals::from_row).transpose()? else {
            return Ok(History::default());
        };
        let count = "SELECT COUNT(*) FROM player_totals WHERE channel = $1 AND game = $2
                     AND player NOT IN (SELECT player FROM bars WHERE home = $3)";
        let count = about(count, session, game)
            .bind(totals.home)
            .fetch_one(&self.readers)
            .await?;
        Ok(History {
            rounds: totals.rounds.unsigned_abs(),
            contests: totals.contests.unsigned_abs(),
            wins: totals.wins.unsigned_abs(),
            streak: totals.streak.unsigned_abs(),
            misses: totals.misses.unsigned_abs(),
            hints: totals.hints.unsigned_abs(),
            together: sum(totals.points, totals.words),
            computer: sum(totals.computer_points, totals.computer_words),
            players: self
                .best_players(session, game, totals.home, caller)
                .await?,
            player_count: count.try_get::<i64, _>(0)? as usize,
        })
    }

    pub(crate) async fn recount(
        &self,
        session: SessionKey,
        game: GameKind,
        after: RoundId,
    ) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        self.hold_off_erasures(&mut transaction).await?;
        count_after(&mut transaction, session, game, after).await?;
        Ok(transaction.commit().await?)
    }

    async fn best_players(
        &self,
        session: SessionKey,
        game: GameKind,
        home: i64,
        caller: UserId,
    ) -> Result<Vec<PlayerTotals>> {
        let sql = "
            SELECT * FROM (SELECT player, name, rounds, points, words FROM player_totals
                           WHERE channel = $1 AND game = $2 AND player NOT IN (SELECT player FROM bars WHERE home = $3)
                           ORDER BY points DESC, player LIMIT $5) AS best
            UNION SELECT player, name, rounds, points, words FROM player_totals
                  WHERE channel = $1 AND game = $2 AND player = $4
                  AND player NOT IN (SELECT player FROM bars WHERE home = $3)
            ORDER BY points DESC, player";
        let query = about(sql, session, game)
            .bind(home)
            .bind(caller.0)
            .bind(PLAYERS_LISTED);
        let totals =
            |(id, latest_name, rounds, points, words): (i64, String, i64, i64, i64)| PlayerTotals {
                id: UserId(id),
                latest_name,
                rounds: rounds.unsigned_abs(),
                sum: sum(points, words),
            };
        Ok(query
            .try_map(|row| FromRow::from_row(&row).map(totals))
            .fetch_all(&self.readers)
            .await?)
    }
}

/// Binds the channel to `$1`, and the game to `$2`.
fn about(
    sql: &'static str,
    session: SessionKey,
    game: GameKind,
) -> Query<'static, Any, AnyArguments> {
    sqlx::query(sql).bind(session.0).bind(game.name())
}
