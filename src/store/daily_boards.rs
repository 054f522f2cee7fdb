//! One home's ranks at the daily puzzles.

use super::{Result, Store, home};
use crate::{
    games::GameKind,
    play::{DailyScore, Home, Player, UserId},
    table::{DailyBoard, DailyPlace},
};

const PLACES: i64 = 10;

const TOP: &str = "
    SELECT RANK() OVER (ORDER BY score DESC), player, name, score, out_of
    FROM (SELECT player, name, score, out_of FROM entries
          WHERE home = $1 AND game = $2 AND day = $3 AND score IS NOT NULL
          AND player NOT IN (SELECT player FROM bars WHERE home = $1)
          ORDER BY score DESC, player DESC LIMIT $4) AS top
    ORDER BY score DESC, player DESC";
const OWN: &str = "
    SELECT (SELECT COUNT(*) + 1 FROM entries
            WHERE home = $1 AND game = $2 AND day = $3 AND score > own.score
            AND player NOT IN (SELECT player FROM bars WHERE home = $1)), player, name, score, out_of
    FROM entries AS own
    WHERE home = $1 AND game = $2 AND day = $3 AND player = $4 AND score IS NOT NULL
    AND player NOT IN (SELECT player FROM bars WHERE home = $1)";
const PLAYERS: &str = "
    SELECT COUNT(*) FROM entries WHERE home = $1 AND game = $2 AND day = $3
    AND player NOT IN (SELECT player FROM bars WHERE home = $1)";

impl Store {
    /// Of every game, for today and then for yesterday.
    pub(crate) async fn daily_boards(
        &self,
        home: Home,
        today: i64,
        caller: UserId,
    ) -> Result<Vec<DailyBoard>> {
        let mut boards = Vec::new();
        for day in [today, today - 1] {
            for &game in GameKind::ALL {
                let players = sqlx::query_scalar::<_, i64>(PLAYERS)
                    .bind(home::key(home))
                    .bind(game.name())
                    .bind(day);
                boards.push(DailyBoard {
                    game,
                    day,
                    players: players.fetch_one(&self.pool).await?.unsigned_abs(),
                    top: self.places(TOP, home, game, day, PLACES).await?,
                    own: self.places(OWN, home, game, day, caller.0).await?.pop(),
                });
            }
        }
        Ok(boards)
    }

    async fn places(
        &self,
        sql: &'static str,
        home: Home,
        game: GameKind,
        day: i64,
        last: i64,
    ) -> Result<Vec<DailyPlace>> {
        let query = sqlx::query_as(sql)
            .bind(home::key(home))
            .bind(game.name())
            .bind(day)
            .bind(last);
        let rows: Vec<(i64, i64, String, i64, i64)> = query.fetch_all(&self.pool).await?;
        let mut places = Vec::new();
        for (rank, id, name, score, out_of) in rows {
            let run = self.run_before(UserId(id), game, day + 1).await?;
            places.push(DailyPlace {
                rank: rank.unsigned_abs(),
                player: Player {
                    id: UserId(id),
                    name,
                },
                score: DailyScore { score, out_of },
                streak: run.map_or(1, |(first, last)| last - first + 1),
            });
        }
        Ok(places)
    }
}
