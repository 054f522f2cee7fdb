//! Reading leaderboards and profiles. Every query names one home, so no server sees another's data.

use sqlx::{Any, FromRow, any::AnyArguments, query::Query};

use super::streak;
use crate::{
    games::GameKind,
    ids::UserId,
    play::{Best, Calendar, Career, Home, Player},
    store::{PointsSoFar, Result, StandingsKey, Store, player_query, standings_query, sum},
    time::Millis,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    /// Equal scores share a rank.
    pub(crate) rank: u64,
    pub(crate) player: Player,
    pub(crate) score: u64,
}

impl Standing {
    pub(super) fn of_row((rank, id, name, score): (i64, i64, String, i64)) -> Self {
        Self {
            rank: rank.unsigned_abs(),
            player: Player::new(UserId(id), name),
            score: score.unsigned_abs(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Leaderboard {
    pub(crate) contest: &'static str,
    pub(crate) top: Vec<Standing>,
    pub(crate) own: Option<Standing>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub(crate) name: String,
    pub(crate) streak: usize,
    /// The player's totals in each game that they have played.
    pub(crate) careers: Vec<(GameKind, Career)>,
}

pub(crate) async fn leaderboard(
    store: &Store,
    key: StandingsKey,
    caller: UserId,
    places: usize,
) -> Result<Leaderboard> {
    let top = "SELECT RANK() OVER (ORDER BY score DESC), player, name, score
                   FROM (SELECT player, name, score FROM standings
                         WHERE {leaderboard}
                         AND player NOT IN (SELECT player FROM bars WHERE home = $1)
                         ORDER BY score DESC, player DESC LIMIT $5) AS top
                   ORDER BY score DESC, player DESC";
    let own = "SELECT (SELECT COUNT(*) + 1 FROM standings
                           WHERE {leaderboard}
                           AND player NOT IN (SELECT player FROM bars WHERE home = $1)
                           AND score > own.score), player, name, score
                   FROM standings AS own
                   WHERE {leaderboard}
                   AND player = $5 AND player NOT IN (SELECT player FROM bars WHERE home = $1)";
    Ok(Leaderboard {
        contest: key.contest,
        top: standings(store, standings_query(top, key).bind(places as i64)).await?,
        own: standings(store, standings_query(own, key).bind(caller.0))
            .await?
            .pop(),
    })
}

/// A leaderboard with today's points, which are not stored yet.
pub(super) async fn leaderboard_with(
    store: &Store,
    key: StandingsKey,
    PointsSoFar { rows, name }: &PointsSoFar,
    caller: UserId,
    places: usize,
) -> Result<Leaderboard> {
    // Every player is summed, so that part has no names, and only integers that PostgreSQL adds fast.
    let sql = format!(
        "WITH totals AS MATERIALIZED (
             SELECT player, SUM(CAST(score AS INTEGER)) AS score
             FROM (SELECT player, score FROM standings
                   WHERE {{leaderboard}} AND player NOT IN (SELECT player FROM bars WHERE home = $1)
                   UNION ALL SELECT player, score FROM ({rows}) AS today) AS parts
             GROUP BY player)
         SELECT place, player,
                COALESCE({name}, (SELECT name FROM standings WHERE {{leaderboard}} AND player = shown.player), ''), score
         FROM (SELECT RANK() OVER (ORDER BY score DESC) AS place, player, score
               FROM (SELECT * FROM totals ORDER BY score DESC, player DESC LIMIT {places}) AS top
               UNION SELECT (SELECT COUNT(*) + 1 FROM totals WHERE score > own.score), player, score
               FROM totals AS own WHERE player = $5) AS shown
         ORDER BY score DESC, player DESC"
    );
    let mut top = standings(
        store,
        standings_query(&sql, key).persistent(false).bind(caller.0),
    )
    .await?;
    let own = top
        .iter()
        .find(|standing| standing.player.id == caller)
        .cloned();
    top.truncate(places);
    Ok(Leaderboard {
        contest: key.contest,
        top,
        own,
    })
}

async fn standings(
    store: &Store,
    query: Query<'static, Any, AnyArguments>,
) -> Result<Vec<Standing>> {
    let rows = query
        .try_map(|row| FromRow::from_row(&row))
        .fetch_all(&store.readers)
        .await?;
    Ok(rows.into_iter().map(Standing::of_row).collect())
}

/// How many of the matches that count a player has played, and won.
pub(crate) async fn matches(store: &Store, home: Home, player: UserId) -> Result<(i64, i64)> {
    let sql = "SELECT COUNT(*), COUNT(*) FILTER (WHERE won = 1) FROM match_results WHERE player = $1 AND home = $2";
    Ok(player_query(sql, home, player)
        .fetch_one(&store.readers)
        .await?)
}

#[derive(FromRow)]
struct Sums {
    game: String,
    name: String,
    rounds: i64,
    wins: i64,
    points: i64,
    words: i64,
    best_round: i64,
    misses: i64,
    last_at: Millis,
}

const BEST_WORD: &str = "
    SELECT word, language, word_points FROM results
    WHERE player = $1 AND home = $2 AND game = $3 AND word_points > 0
    AND word NOT IN (SELECT word FROM listed_words WHERE home = $2 AND allowed = 0)
    ORDER BY word_points DESC, word LIMIT 1";
const BEST_WIN: &str = "
    SELECT word, language, misses - par FROM results
    WHERE player = $1 AND home = $2 AND game = $3 AND won = 1 AND par IS NOT NULL
    ORDER BY misses - par, word LIMIT 1";

pub(crate) async fn profile(
    store: &Store,
    home: Home,
    player: UserId,
    calendar: &Calendar,
    now: Millis,
) -> Result<Profile> {
    let sql = "SELECT * FROM careers WHERE player = $1 AND home = $2 ORDER BY game";
    let games: Vec<Sums> = player_query(sql, home, player)
        .fetch_all(&store.readers)
        .await?;
    let Some(latest) = games.iter().max_by_key(|sums| sums.last_at) else {
        return Ok(Profile::default());
    };
    let sql =
        "SELECT last_at, first_at FROM play_days WHERE player = $1 AND home = $2 ORDER BY day DESC";
    let times: Vec<(Millis, Millis)> = player_query(sql, home, player)
        .fetch_all(&store.readers)
        .await?;
    let mut days = Vec::from_iter(
        times
            .into_iter()
            .flat_map(<[Millis; 2]>::from)
            .map(|at| calendar.day(at)),
    );
    days.dedup();
    let mut careers = Vec::new();
    for sums in &games {
        if let Ok(game) = sums.game.parse() {
            careers.push((game, career(store, home, player, sums).await?));
        }
    }
    Ok(Profile {
        name: latest.name.clone(),
        streak: streak::days_in_a_row(&days, calendar.day(now)),
        careers,
    })
}

async fn career(store: &Store, home: Home, player: UserId, sums: &Sums) -> Result<Career> {
    let best = async |sql| -> Result<_> {
        let row: Option<(String, String, i64)> = player_query(sql, home, player)
            .bind(&sums.game)
            .fetch_optional(&store.readers)
            .await?;
        Ok(row.map(|(word, language, figure)| Best {
            word,
            language: language.parse().unwrap_or_default(),
            figure,
        }))
    };
    Ok(Career {
        rounds: sums.rounds.unsigned_abs(),
        wins: sums.wins.unsigned_abs(),
        misses: sums.misses.unsigned_abs(),
        sum: sum(sums.points, sums.words),
        best_round: sums.best_round.unsigned_abs(),
        best_word: best(BEST_WORD).await?,
        best_win: best(BEST_WIN).await?,
    })
}
