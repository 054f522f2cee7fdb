//! Leaderboards. Every query names one home, so no server sees another's data.

use std::collections::{BTreeMap, HashSet};

use sqlx::AnyConnection;

use super::{Result, Store, home};
use crate::{
    games::GameKind,
    play::{Credit, Home, Millis, Player, ServerId, Share, UserId},
    table::{Contest, Finished, Leaderboard, Period, Settings, Standing},
};

/// Must come before the share's own result is stored, which would make its word no longer new.
pub(super) async fn credit(
    on: &mut AnyConnection,
    home: Home,
    round: &Finished,
    share: &Share,
) -> Result<()> {
    let (score, last_won) = match share.credit {
        _ if !round.record.ranked => return Ok(()),
        Credit::Unranked | Credit::Points(0) => return Ok(()),
        Credit::Points(points) => (points.cast_signed(), None),
        Credit::NewWord => (1, last_won(on, home, round, share).await?),
    };
    let last_won = last_won
        .filter(|&at| at >= round.season_began)
        .map(|at| round.calendar.day(at));
    let today = round.calendar.day(round.ended_at);
    for period in Period::KEPT {
        if last_won < Some(period.first_day(today)) {
            add(
                on,
                Contest {
                    home,
                    game: round.game,
                    period,
                    today,
                },
                &share.player,
                score,
            )
            .await?;
        }
    }
    Ok(())
}

/// Works out one player's standings afresh, from their results.
pub(super) async fn recount(
    on: &mut AnyConnection,
    server: ServerId,
    game: GameKind,
    id: UserId,
    settings: &Settings,
) -> Result<()> {
    let sql = "DELETE FROM standings WHERE player = $1 AND home = $2 AND game = $3";
    sqlx::query(sql)
        .bind(id.0)
        .bind(server.0)
        .bind(game.name())
        .execute(&mut *on)
        .await?;
    // A win that has a word but counts none is one of `Credit::NewWord`.
    let sql = "SELECT ended_at, name, points, word FROM results
               WHERE player = $1 AND home = $2 AND game = $3 AND ranked = 1 AND ended_at >= $4
               AND (points > 0 OR (won = 1 AND words = 0 AND word <> '')) ORDER BY ended_at";
    let query = sqlx::query_as(sql)
        .bind(id.0)
        .bind(server.0)
        .bind(game.name())
        .bind(settings.moderation.season_began);
    let results: Vec<(Millis, String, i64, String)> = query.fetch_all(&mut *on).await?;
    let player = Player::new(
        id,
        results
            .last()
            .map(|(_, name, ..)| name.clone())
            .unwrap_or_default(),
    );
    let calendar = settings.calendar();
    for period in Period::KEPT {
        let (mut scores, mut won) = (BTreeMap::<i64, i64>::new(), HashSet::new());
        for (ended_at, _, points, word) in &results {
            let first_day = period.first_day(calendar.day(*ended_at));
            *scores.entry(first_day).or_default() += if *points > 0 {
                *points
            } else {
                won.insert((first_day, word)).into()
            };
        }
        // No period before the last but one is ever shown.
        for (today, score) in scores.into_iter().rev().take(2) {
            add(
                on,
                Contest {
                    home: Home::Server(server),
                    game,
                    period,
                    today,
                },
                &player,
                score,
            )
            .await?;
        }
    }
    Ok(())
}

async fn add(on: &mut AnyConnection, contest: Contest, player: &Player, score: i64) -> Result<()> {
    sqlx::query(
        "INSERT INTO standings (home, game, period, first_day, player, name, score)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (home, game, period, first_day, player)
         DO UPDATE SET name = excluded.name, score = standings.score + excluded.score",
    )
    .bind(home::key(contest.home))
    .bind(contest.game.name())
    .bind(contest.period.stored_name())
    .bind(contest.period.first_day(contest.today))
    .bind(player.id.0)
    .bind(&player.name)
    .bind(score)
    .execute(on)
    .await?;
    Ok(())
}

async fn last_won(
    on: &mut AnyConnection,
    home: Home,
    round: &Finished,
    share: &Share,
) -> Result<Option<Millis>> {
    let query = sqlx::query_scalar(
        "SELECT ended_at FROM results
         WHERE player = $1 AND home = $2 AND game = $3 AND word = $4 AND won = 1 AND ranked = 1
         ORDER BY ended_at DESC LIMIT 1",
    );
    Ok(query
        .bind(share.player.id.0)
        .bind(home::key(home))
        .bind(round.game.name())
        .bind(&share.word)
        .fetch_optional(on)
        .await?)
}

impl Store {
    pub(crate) async fn leaderboard(
        &self,
        contest: Contest,
        caller: UserId,
        places: usize,
    ) -> Result<Leaderboard> {
        let top = "SELECT RANK() OVER (ORDER BY score DESC), player, name, score
                   FROM (SELECT player, name, score FROM standings
                         WHERE home = $1 AND game = $2 AND period = $3 AND first_day = $4
                         AND player NOT IN (SELECT player FROM bars WHERE home = $1)
                         ORDER BY score DESC, player DESC LIMIT $5) AS top
                   ORDER BY score DESC, player DESC";
        let own = "SELECT (SELECT COUNT(*) + 1 FROM standings
                           WHERE home = $1 AND game = $2 AND period = $3 AND first_day = $4
                           AND player NOT IN (SELECT player FROM bars WHERE home = $1)
                           AND score > own.score), player, name, score
                   FROM standings AS own
                   WHERE home = $1 AND game = $2 AND period = $3 AND first_day = $4
                   AND player = $5 AND player NOT IN (SELECT player FROM bars WHERE home = $1)";
        Ok(Leaderboard {
            game: contest.game,
            top: self.standings(top, contest, places as i64).await?,
            own: self.standings(own, contest, caller.0).await?.pop(),
        })
    }

    async fn standings(
        &self,
        sql: &'static str,
        contest: Contest,
        last: i64,
    ) -> Result<Vec<Standing>> {
        let rows: Vec<(i64, i64, String, i64)> = sqlx::query_as(sql)
            .bind(home::key(contest.home))
            .bind(contest.game.name())
            .bind(contest.period.stored_name())
            .bind(contest.period.first_day(contest.today))
            .bind(last)
            .fetch_all(&self.pool)
            .await?;
        let standing = |(rank, id, name, score): (i64, i64, String, i64)| Standing {
            rank: rank.unsigned_abs(),
            player: Player::new(UserId(id), name),
            score: score.unsigned_abs(),
        };
        Ok(rows.into_iter().map(standing).collect())
    }
}
