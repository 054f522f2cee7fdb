//! Reading the daily puzzles' leaderboards for one server or DM.

use crate::store::Result;
use futures_util::future::try_join_all;
use sqlx::FromRow;

use super::card::{DailyBoard, DailyPlace};
use crate::features::daily::{queries::run_before, record::PuzzleId, rows::about};
use crate::{
    games::GameKind,
    ids::UserId,
    play::{Home, Player, PuzzleScore},
    store::{Store, home},
};

const PLACES: i64 = 10;

const TOP: &str = "
    SELECT RANK() OVER (ORDER BY score DESC), player, name, score, out_of
    FROM (SELECT player, name, score, out_of FROM entries
          WHERE game = $1 AND day = $2 AND language = $3 AND home = $4
            AND score IS NOT NULL
          AND player NOT IN (SELECT player FROM bars WHERE home = $4)
          ORDER BY score DESC, player DESC LIMIT $5) AS top
    ORDER BY score DESC, player DESC";
const OWN: &str = "
    SELECT (SELECT COUNT(*) + 1 FROM entries
            WHERE game = $1 AND day = $2 AND language = $3 AND home = $4
            AND score > own.score
            AND player NOT IN (SELECT player FROM bars WHERE home = $4)), player, name, score, out_of
    FROM entries AS own
    WHERE game = $1 AND day = $2 AND language = $3 AND home = $4
            AND player = $5 AND score IS NOT NULL
    AND player NOT IN (SELECT player FROM bars WHERE home = $4)";
const PLAYERS: &str = "
    SELECT language, COUNT(*) FROM entries WHERE home = $1 AND game = $2 AND day = $3
    AND player NOT IN (SELECT player FROM bars WHERE home = $1)
    GROUP BY language ORDER BY language";

/// The leaderboard of every puzzle that was opened here, for today and then for yesterday.
pub(crate) async fn daily_boards(
    store: &Store,
    home: Home,
    today: i64,
    caller: UserId,
) -> Result<Vec<DailyBoard>> {
    let of_day = |day| {
        GameKind::ALL
            .iter()
            .map(move |&game| boards_of(store, home, game, day, caller))
    };
    let boards = try_join_all([today, today - 1].into_iter().flat_map(of_day)).await?;
    Ok(boards.concat())
}

/// One game's leaderboards for one day: one for each language.
pub(crate) async fn boards_of(
    store: &Store,
    home: Home,
    game: GameKind,
    day: i64,
    caller: UserId,
) -> Result<Vec<DailyBoard>> {
    let opened = sqlx::query_as::<_, (String, i64)>(PLAYERS)
        .bind(home::key(home))
        .bind(game.name())
        .bind(day);
    let mut boards = Vec::new();
    for (language, players) in opened.fetch_all(&store.readers).await? {
        let id = PuzzleId::new(game, day, language.parse().unwrap_or_default());
        boards.push(DailyBoard {
            id,
            players: players.unsigned_abs(),
            top: places(store, TOP, home, id, PLACES).await?,
            own: places(store, OWN, home, id, caller.0).await?.pop(),
        });
    }
    Ok(boards)
}

async fn places(
    store: &Store,
    sql: &'static str,
    home: Home,
    puzzle: PuzzleId,
    last: i64,
) -> Result<Vec<DailyPlace>> {
    let query = about(sql, puzzle).bind(home::key(home)).bind(last);
    let rows = query
        .try_map(|row| <(i64, i64, String, i64, i64)>::from_row(&row))
        .fetch_all(&store.readers)
        .await?;
    let mut places = Vec::new();
    for (rank, id, name, score, out_of) in rows {
        let run = run_before(store, UserId(id), puzzle.game, puzzle.day + 1).await?;
        places.push(DailyPlace {
            rank: rank.unsigned_abs(),
            player: Player::new(UserId(id), name),
            score: PuzzleScore { score, out_of },
            streak: run.map_or(1, |(first, last)| last - first + 1),
        });
    }
    Ok(places)
}
