//! One player's results in one home.

use sqlx::{FromRow, any::AnyRow};

use super::{Result, Store, home, rounds::sum};
use crate::{
    games::GameKind,
    play::{Best, Calendar, Career, Home, Millis, UserId},
    table::{Profile, streak},
};

#[derive(FromRow)]
struct Sums {
    game: String,
    rounds: i64,
    wins: i64,
    points: i64,
    words: i64,
    best_round: i64,
    misses: i64,
    with_par: i64,
    latest: Millis,
}

const SUMS: &str = "
    SELECT game, COUNT(*) AS rounds, CAST(SUM(won) AS BIGINT) AS wins,
           CAST(SUM(points) AS BIGINT) AS points, CAST(SUM(words) AS BIGINT) AS words,
           MAX(points) AS best_round, CAST(SUM(misses) AS BIGINT) AS misses,
           COUNT(par) AS with_par, MAX(ended_at) AS latest
    FROM results WHERE player = $1 AND home = $2 GROUP BY game ORDER BY game";
const DAYS: &str = "
    SELECT DISTINCT (ended_at + $3) / 86400000 AS day FROM results
    WHERE player = $1 AND home = $2 ORDER BY day DESC";
// The language is looked up last, since the index has all the rest.
const BEST_WORD: &str = "
    SELECT word, (SELECT language FROM results
                  WHERE player = $1 AND home = $2 AND game = $3 AND word = best.word LIMIT 1), word_points
    FROM (SELECT word, word_points FROM results
          WHERE player = $1 AND home = $2 AND game = $3 AND word_points > 0
          AND word NOT IN (SELECT word FROM listed_words WHERE home = $2 AND allowed = 0)
          ORDER BY word_points DESC, word LIMIT 1) AS best";

const BEST_WIN: &str = "
    SELECT word, (SELECT language FROM results
                  WHERE player = $1 AND home = $2 AND game = $3 AND word = best.word LIMIT 1), over_par
    FROM (SELECT word, misses - par AS over_par FROM results
          WHERE player = $1 AND home = $2 AND game = $3 AND won = 1 AND par IS NOT NULL
          ORDER BY over_par, word LIMIT 1) AS best";

const NAME_AT: &str = "SELECT name FROM results WHERE player = $1 AND home = $2 AND ended_at = $3";

impl Store {
    pub(crate) async fn profile(
        &self,
        home: Home,
        player: UserId,
        calendar: &Calendar,
        now: Millis,
    ) -> Result<Profile> {
        let games: Vec<Sums> = about(SUMS, home, player).fetch_all(&self.pool).await?;
        let Some(latest) = games.iter().map(|sums| sums.latest).max() else {
            return Ok(Profile::default());
        };
        let days: Vec<(i64,)> = about(DAYS, home, player)
            .bind(calendar.offset(now))
            .fetch_all(&self.pool)
            .await?;
        let name = about(NAME_AT, home, player)
            .bind(latest)
            .fetch_optional(&self.pool);
        let (name,) = name.await?.unwrap_or_default();
        let mut careers = Vec::new();
        for sums in games {
            if let Some(game) = GameKind::named(&sums.game) {
                careers.push((game, self.career(home, player, sums).await?));
            }
        }
        let streak = streak(
            &Vec::from_iter(days.into_iter().map(|(day,)| day)),
            calendar.day(now),
        );
        Ok(Profile {
            name,
            streak,
            careers,
        })
    }

    async fn career(&self, home: Home, player: UserId, sums: Sums) -> Result<Career> {
        let best = async |sql, has_any: bool| -> Result<_> {
            let row: Option<(String, String, i64)> = match has_any {
                true => {
                    about(sql, home, player)
                        .bind(&sums.game)
                        .fetch_optional(&self.pool)
                        .await?
                }
                false => None,
            };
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
            best_word: best(BEST_WORD, sums.points > 0).await?,
            best_win: best(BEST_WIN, sums.with_par > 0).await?,
        })
    }
}

type Query<T> = sqlx::query::QueryAs<'static, sqlx::Any, T, sqlx::any::AnyArguments>;

fn about<T: for<'r> FromRow<'r, AnyRow>>(
    sql: &'static str,
    home: Home,
    player: UserId,
) -> Query<T> {
    sqlx::query_as(sql).bind(player.0).bind(home::key(home))
}
