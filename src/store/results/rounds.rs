//! Finished rounds, and each player's result in them.

use sqlx::AnyConnection;

use super::{careers, standings, statistics, sum};
use crate::{
    games::GameKind,
    ids::{RoundId, SessionKey, UserId},
    play::{Credit, Place, PlayerResult, StoredResult},
    session::FinishedRound,
    store::{Result, Store, erasure::is_erased, home},
};

/// Stores a finished round. One that is stored already is left as it is, so none counts twice.
pub(crate) async fn insert(
    on: &mut AnyConnection,
    place: Place,
    round: &FinishedRound,
) -> Result<()> {
    let record = &round.record;
    let together =
        |part: fn(&PlayerResult) -> u64| record.results.iter().map(part).sum::<u64>().cast_signed();
    statistics::count_after(on, place.session, round.game, round.statistics_after).await?;
    let inserted = sqlx::query(
        "INSERT INTO rounds (channel, game, round, home, ended_at, outcome, hints, misses,
                             points, words, computer_points, computer_words)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
         ON CONFLICT DO NOTHING",
    )
    .bind(place.session.0)
    .bind(round.game.name())
    .bind(round.id.0)
    .bind(home::key(place.home))
    .bind(round.ended_at)
    .bind(<&str>::from(record.outcome))
    .bind(i64::from(record.hints))
    .bind(i64::from(record.misses))
    .bind(together(|player_result| player_result.sum.points))
    .bind(together(|player_result| player_result.sum.words))
    .bind(record.computer.points.cast_signed())
    .bind(record.computer.words.cast_signed())
    .execute(&mut *on)
    .await?;
    if inserted.rows_affected() == 0 {
        return Ok(());
    }
    statistics::add_round(on, place, round).await?;
    // Always write the players in one order, so that two rounds with the same ones cannot deadlock.
    let mut results: Vec<&PlayerResult> = record.results.iter().collect();
    results.sort_by_key(|player_result| player_result.player.id);
    for player_result in results {
        if !player_result.player.is_forgotten()
            && !is_erased(on, &player_result.player, round.id).await?
        {
            standings::credit(on, place.home, round, player_result).await?;
            statistics::add_player_result(on, place, round.game, player_result).await?;
            careers::add(on, place.home, round, player_result).await?;
            insert_result(on, place, round, player_result).await?;
        }
    }
    Ok(())
}

async fn insert_result(
    on: &mut AnyConnection,
    place: Place,
    round: &FinishedRound,
    player_result: &PlayerResult,
) -> Result<()> {
    let record = &round.record;
    sqlx::query(
        "INSERT INTO results (channel, game, round, player, name, home, ended_at, won, ranked,
                              points, words, word, word_points, misses, par, language, ranked_points, ranked_day)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)",
    )
    .bind(place.session.0)
    .bind(round.game.name())
    .bind(round.id.0)
    .bind(player_result.player.id.0)
    .bind(&player_result.player.name)
    .bind(home::key(place.home))
    .bind(round.ended_at)
    .bind(i64::from(player_result.has_won))
    .bind(i64::from(record.ranked && player_result.credit != Credit::Unranked))
    .bind(player_result.sum.points.cast_signed())
    .bind(player_result.sum.words.cast_signed())
    .bind(&player_result.word)
    .bind(i64::from(player_result.word_points))
    .bind(i64::from(record.misses))
    .bind(record.par.map(i64::from))
    .bind(round.language.as_str())
    .bind(match player_result.credit {
        Credit::Points(points) => points.cast_signed(),
        Credit::NewWord | Credit::Unranked => 0,
    })
    .bind(round.calendar.day(round.ended_at))
    .execute(on)
    .await?;
    Ok(())
}

impl Store {
    pub(crate) async fn results(
        &self,
        session: SessionKey,
        game: GameKind,
        round: RoundId,
    ) -> Result<Vec<StoredResult>> {
        let sql = "SELECT player, points, words, word FROM results WHERE channel = $1 AND game = $2 AND round = $3
                   AND player NOT IN (SELECT player FROM bars WHERE home = results.home)";
        let rows = sqlx::query_as(sql)
            .bind(session.0)
            .bind(game.name())
            .bind(round.0);
        let placing = |(player, points, words, word)| StoredResult {
            player: UserId(player),
            sum: sum(points, words),
            word,
        };
        Ok(rows
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(placing)
            .collect())
    }
}
