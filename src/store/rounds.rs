//! Finished rounds, and a channel's statistics.

use sqlx::AnyConnection;

use super::{Result, Store, deletion::is_erased, standings};
use crate::{
    boggle::{Score, Totals},
    place::{ChannelId, Place, Player, RoundId, UserId},
    reply::{BoggleStats, HangmanStats},
    session::{Outcome, Record, Share},
};

/// A round that is there already is left as it is, so none can count twice.
pub(super) async fn insert(on: &mut AnyConnection, place: Place, record: &Record) -> Result<()> {
    let players: Score = record.shares.iter().map(|share| share.score).sum();
    let inserted = sqlx::query(
        "INSERT INTO rounds (channel, game, round, home, ended_at, outcome, hints, misses,
                             points, words, computer_points, computer_words)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
         ON CONFLICT DO NOTHING",
    )
    .bind(place.channel.0)
    .bind(record.game.name())
    .bind(record.id.0)
    .bind(place.home.key())
    .bind(record.ended_at)
    .bind(match record.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Drawn => "drawn",
    })
    .bind(i64::from(record.hints))
    .bind(i64::from(record.misses))
    .bind(players.points.cast_signed())
    .bind(players.words.cast_signed())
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
        if share.player != Player::forgotten() && !is_erased(on, share.player.id, record.id).await?
        {
            standings::credit(on, place.home, record, share).await?;
            insert_result(on, place, record, share).await?;
        }
    }
    Ok(())
}

async fn insert_result(
    on: &mut AnyConnection,
    place: Place,
    record: &Record,
    share: &Share,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO results (channel, game, round, player, name, home, ended_at, won, ranked,
                              points, words, word, word_points, misses, par)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
    )
    .bind(place.channel.0)
    .bind(record.game.name())
    .bind(record.id.0)
    .bind(share.player.id.0)
    .bind(&share.player.name)
    .bind(place.home.key())
    .bind(record.ended_at)
    .bind(i64::from(record.outcome == Outcome::Won))
    .bind(i64::from(record.ranked))
    .bind(share.score.points.cast_signed())
    .bind(share.score.words.cast_signed())
    .bind(&share.word)
    .bind(i64::from(share.word_points))
    .bind(i64::from(record.misses))
    .bind(record.par.map(i64::from))
    .execute(on)
    .await?;
    Ok(())
}

impl Store {
    pub(crate) async fn hangman_stats(&self, channel: ChannelId) -> Result<HangmanStats> {
        let row: (i64, i64, i64, i64, i64) = sqlx::query_as(
            "SELECT COUNT(*),
                    COUNT(*) FILTER (WHERE outcome = 'won'),
                    CAST(COALESCE(SUM(misses), 0) AS BIGINT),
                    CAST(COALESCE(SUM(hints), 0) AS BIGINT),
                    COUNT(*) FILTER (WHERE round > (
                        SELECT COALESCE(MAX(round), -1) FROM rounds
                        WHERE channel = $1 AND game = 'hangman' AND outcome = 'lost'))
             FROM rounds WHERE channel = $1 AND game = 'hangman'",
        )
        .bind(channel.0)
        .fetch_one(&self.pool)
        .await?;
        let [games, wins, misses, hints, streak] = <[i64; 5]>::from(row).map(i64::unsigned_abs);
        Ok(HangmanStats {
            games,
            wins,
            misses,
            hints,
            streak,
        })
    }

    pub(crate) async fn boggle_stats(
        &self,
        channel: ChannelId,
        after: RoundId,
    ) -> Result<BoggleStats> {
        let (rounds, points, words, computer_points, computer_words) = sqlx::query_as(
            "SELECT COUNT(*),
                    CAST(COALESCE(SUM(points), 0) AS BIGINT),
                    CAST(COALESCE(SUM(words), 0) AS BIGINT),
                    CAST(COALESCE(SUM(computer_points), 0) AS BIGINT),
                    CAST(COALESCE(SUM(computer_words), 0) AS BIGINT)
             FROM rounds WHERE channel = $1 AND game = 'boggle' AND round > $2",
        )
        .bind(channel.0)
        .bind(after.0)
        .fetch_one(&self.pool)
        .await?;
        let players: Vec<(i64, String, i64, i64, i64)> = sqlx::query_as(
            "SELECT totals.player, latest.name, totals.rounds, totals.points, totals.words
             FROM (SELECT player, MAX(round) AS round, COUNT(*) AS rounds,
                          CAST(SUM(points) AS BIGINT) AS points, CAST(SUM(words) AS BIGINT) AS words
                   FROM results WHERE channel = $1 AND game = 'boggle' AND round > $2
                   GROUP BY player) AS totals
             JOIN results AS latest ON latest.channel = $1 AND latest.game = 'boggle'
                  AND latest.round = totals.round AND latest.player = totals.player",
        )
        .bind(channel.0)
        .bind(after.0)
        .fetch_all(&self.pool)
        .await?;
        let player =
            |(id, name, rounds, points, words)| ((UserId(id), name), totals(rounds, points, words));
        Ok(BoggleStats {
            together: totals(rounds, points, words),
            computer: totals(rounds, computer_points, computer_words),
            players: players.into_iter().map(player).collect(),
        })
    }
}

pub(super) fn totals(rounds: i64, points: i64, words: i64) -> Totals {
    Totals {
        rounds: rounds.unsigned_abs(),
        score: Score::new(points.unsigned_abs(), words.unsigned_abs()),
    }
}
