//! Leaderboards. Every query names one home, so no server sees another's data.

use sqlx::AnyConnection;
use strum::VariantArray;

use super::{Result, Store, home};
use crate::{
    play::{Credit, DAY, Home, Millis, Player, Share, UserId},
    table::{Contest, Finished, Leaderboard, Period, Standing},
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
        Credit::Points(0) => return Ok(()),
        Credit::Points(points) => (points.cast_signed(), None),
        Credit::NewWord => (1, last_won(on, home, round, share).await?),
    };
    for period in Period::VARIANTS {
        let first_day = period.first_day(round.ended_at);
        if last_won.is_some_and(|at| at / DAY >= first_day) {
            continue;
        }
        sqlx::query(
            "INSERT INTO standings (home, game, period, first_day, player, name, score)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (home, game, period, first_day, player)
             DO UPDATE SET name = excluded.name, score = standings.score + excluded.score",
        )
        .bind(home::key(home))
        .bind(round.game.name())
        .bind(<&str>::from(period))
        .bind(first_day)
        .bind(share.player.id.0)
        .bind(&share.player.name)
        .bind(score)
        .execute(&mut *on)
        .await?;
    }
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
         WHERE player = $1 AND home = $2 AND game = $4 AND word = $3
         AND won = 1 AND ranked = 1
         ORDER BY ended_at DESC LIMIT 1",
    );
    Ok(query
        .bind(share.player.id.0)
        .bind(home::key(home))
        .bind(&share.word)
        .bind(round.game.name())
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
                         ORDER BY score DESC, player DESC LIMIT $5) AS top
                   ORDER BY score DESC, player DESC";
        let own = "SELECT (SELECT COUNT(*) + 1 FROM standings
                           WHERE home = $1 AND game = $2 AND period = $3 AND first_day = $4
                           AND score > own.score), player, name, score
                   FROM standings AS own
                   WHERE home = $1 AND game = $2 AND period = $3 AND first_day = $4
                   AND player = $5";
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
            .bind(<&str>::from(contest.period))
            .bind(contest.period.first_day(contest.at))
            .bind(last)
            .fetch_all(&self.pool)
            .await?;
        let standing = |(rank, id, name, score): (i64, i64, String, i64)| Standing {
            rank: rank.unsigned_abs(),
            player: Player {
                id: UserId(id),
                name,
            },
            score: score.unsigned_abs(),
        };
        Ok(rows.into_iter().map(standing).collect())
    }
}
