//! Finished rounds, and what they add up to at one table.

use sqlx::{AnyConnection, FromRow};

use super::{Result, Store, deletion::is_erased, home, standings};
use crate::{
    games::GameKind,
    play::{Credit, History, Place, Placing, RoundId, Share, Sum, TableKey, Taker, UserId},
    table::Finished,
};

/// A round that is there already is left as it is, so none can count twice.
pub(super) async fn insert(on: &mut AnyConnection, place: Place, round: &Finished) -> Result<()> {
    let record = &round.record;
    let together =
        |part: fn(&Share) -> u64| record.shares.iter().map(part).sum::<u64>().cast_signed();
    let inserted = sqlx::query(
        "INSERT INTO rounds (channel, game, round, home, ended_at, outcome, hints, misses,
                             points, words, computer_points, computer_words)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
         ON CONFLICT DO NOTHING",
    )
    .bind(place.table.0)
    .bind(round.game.name())
    .bind(round.id.0)
    .bind(home::key(place.home))
    .bind(round.ended_at)
    .bind(<&str>::from(record.outcome))
    .bind(i64::from(record.hints))
    .bind(i64::from(record.misses))
    .bind(together(|share| share.sum.points))
    .bind(together(|share| share.sum.words))
    .bind(record.computer.points.cast_signed())
    .bind(record.computer.words.cast_signed())
    .execute(&mut *on)
    .await?;
    if inserted.rows_affected() == 0 {
        return Ok(());
    }
    // In one order everywhere, so that two rounds with the same players cannot deadlock.
    let mut shares: Vec<&Share> = record.shares.iter().collect();
    shares.sort_by_key(|share| share.player.id);
    for share in shares {
        if !share.player.is_forgotten() && !is_erased(on, &share.player, round.id).await? {
            standings::credit(on, place.home, round, share).await?;
            insert_result(on, place, round, share).await?;
        }
    }
    Ok(())
}

async fn insert_result(
    on: &mut AnyConnection,
    place: Place,
    round: &Finished,
    share: &Share,
) -> Result<()> {
    let record = &round.record;
    sqlx::query(
        "INSERT INTO results (channel, game, round, player, name, home, ended_at, won, ranked,
                              points, words, word, word_points, misses, par, language)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
    )
    .bind(place.table.0)
    .bind(round.game.name())
    .bind(round.id.0)
    .bind(share.player.id.0)
    .bind(&share.player.name)
    .bind(home::key(place.home))
    .bind(round.ended_at)
    .bind(i64::from(share.has_won))
    .bind(i64::from(record.ranked && share.credit != Credit::Unranked))
    .bind(share.sum.points.cast_signed())
    .bind(share.sum.words.cast_signed())
    .bind(&share.word)
    .bind(i64::from(share.word_points))
    .bind(i64::from(record.misses))
    .bind(record.par.map(i64::from))
    .bind(round.language.as_str())
    .execute(on)
    .await?;
    Ok(())
}

#[derive(FromRow)]
struct Totals {
    rounds: i64,
    wins: i64,
    streak: i64,
    misses: i64,
    hints: i64,
    points: i64,
    words: i64,
    computer_points: i64,
    computer_words: i64,
}

const TOTALS: &str = "
    SELECT COUNT(*) AS rounds,
           COUNT(*) FILTER (WHERE outcome = 'won') AS wins,
           COUNT(*) FILTER (WHERE round > (
               SELECT COALESCE(MAX(round), -1) FROM rounds
               WHERE channel = $1 AND game = $2 AND outcome = 'lost')) AS streak,
           CAST(COALESCE(SUM(misses), 0) AS BIGINT) AS misses,
           CAST(COALESCE(SUM(hints), 0) AS BIGINT) AS hints,
           CAST(COALESCE(SUM(points), 0) AS BIGINT) AS points,
           CAST(COALESCE(SUM(words), 0) AS BIGINT) AS words,
           CAST(COALESCE(SUM(computer_points), 0) AS BIGINT) AS computer_points,
           CAST(COALESCE(SUM(computer_words), 0) AS BIGINT) AS computer_words
    FROM rounds WHERE channel = $1 AND game = $2 AND round > $3";

const TAKERS: &str = "
    SELECT totals.player, latest.name, totals.rounds, totals.points, totals.words
    FROM (SELECT player, MAX(round) AS round, COUNT(*) AS rounds,
                 CAST(SUM(points) AS BIGINT) AS points, CAST(SUM(words) AS BIGINT) AS words
          FROM results WHERE channel = $1 AND game = $2 AND round > $3
          GROUP BY player) AS totals
    JOIN results AS latest ON latest.channel = $1 AND latest.game = $2
         AND latest.round = totals.round AND latest.player = totals.player
    WHERE NOT EXISTS (SELECT 1 FROM bars WHERE home = latest.home AND player = latest.player)
    ORDER BY totals.player";

impl Store {
    pub(crate) async fn results(
        &self,
        table: TableKey,
        game: GameKind,
        round: RoundId,
    ) -> Result<Vec<Placing>> {
        let sql = "SELECT player, points, words, word FROM results WHERE channel = $1 AND game = $2 AND round = $3
                   AND player NOT IN (SELECT player FROM bars WHERE home = results.home)";
        let rows = sqlx::query_as(sql)
            .bind(table.0)
            .bind(game.name())
            .bind(round.0);
        let placing = |(player, points, words, word)| Placing {
            player: UserId(player),
            sum: sum(points, words),
            word,
        };
        Ok(rows
            .fetch_all(&self.pool)
            .await?
            .into_iter()
            .map(placing)
            .collect())
    }

    pub(crate) async fn history(
        &self,
        table: TableKey,
        game: GameKind,
        after: RoundId,
    ) -> Result<History> {
        let totals = sqlx::query_as(TOTALS)
            .bind(table.0)
            .bind(game.name())
            .bind(after.0);
        let totals: Totals = totals.fetch_one(&self.pool).await?;
        let takers = sqlx::query_as(TAKERS)
            .bind(table.0)
            .bind(game.name())
            .bind(after.0);
        let taker =
            |(id, latest_name, rounds, points, words): (i64, String, i64, i64, i64)| Taker {
                id: UserId(id),
                latest_name,
                rounds: rounds.unsigned_abs(),
                sum: sum(points, words),
            };
        Ok(History {
            rounds: totals.rounds.unsigned_abs(),
            wins: totals.wins.unsigned_abs(),
            streak: totals.streak.unsigned_abs(),
            misses: totals.misses.unsigned_abs(),
            hints: totals.hints.unsigned_abs(),
            together: sum(totals.points, totals.words),
            computer: sum(totals.computer_points, totals.computer_words),
            players: takers
                .fetch_all(&self.pool)
                .await?
                .into_iter()
                .map(taker)
                .collect(),
        })
    }
}

pub(super) fn sum(points: i64, words: i64) -> Sum {
    Sum {
        points: points.unsigned_abs(),
        words: words.unsigned_abs(),
    }
}
