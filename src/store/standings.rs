//! Leaderboards and profiles. Every query names one home, so no server sees another's data.

use sqlx::AnyConnection;

use super::{Result, Store, rounds::totals};
use crate::{
    place::{DAY, Home, Millis, Player, UserId},
    session::{GameKind, Outcome, Record, Share},
    standing::{Leaderboard, Period, Profile, Standing, streak},
};

/// Must come before the share's own result is stored, which would make its word no longer new.
pub(super) async fn credit(
    on: &mut AnyConnection,
    home: Home,
    record: &Record,
    share: &Share,
) -> Result<()> {
    let (score, last_won) = match record.game {
        _ if !record.ranked => return Ok(()),
        GameKind::Boggle if share.score.points > 0 => (share.score.points.cast_signed(), None),
        GameKind::Hangman if record.outcome == Outcome::Won => {
            (1, last_won(on, home, share).await?)
        }
        _ => return Ok(()),
    };
    for period in Period::EACH {
        let first_day = period.first_day(record.ended_at);
        if last_won.is_some_and(|at| at / DAY >= first_day) {
            continue;
        }
        sqlx::query(
            "INSERT INTO standings (home, game, period, first_day, player, name, score)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (home, game, period, first_day, player)
             DO UPDATE SET name = excluded.name, score = standings.score + excluded.score",
        )
        .bind(home.key())
        .bind(record.game.name())
        .bind(period.name())
        .bind(first_day)
        .bind(share.player.id.0)
        .bind(&share.player.name)
        .bind(score)
        .execute(&mut *on)
        .await?;
    }
    Ok(())
}

async fn last_won(on: &mut AnyConnection, home: Home, share: &Share) -> Result<Option<Millis>> {
    let query = sqlx::query_scalar(
        "SELECT ended_at FROM results
         WHERE player = $1 AND home = $2 AND game = 'hangman' AND word = $3
         AND won = 1 AND ranked = 1
         ORDER BY ended_at DESC LIMIT 1",
    );
    Ok(query
        .bind(share.player.id.0)
        .bind(home.key())
        .bind(&share.word)
        .fetch_optional(on)
        .await?)
}

/// The game; its rounds, wins, points and words; the best round; the misses; the latest end.
type GameSums = (String, i64, i64, i64, i64, i64, i64, Millis);

/// Which standings to read.
#[derive(Clone, Copy)]
pub(crate) struct Contest {
    pub(crate) home: Home,
    pub(crate) game: GameKind,
    pub(crate) period: Period,
    pub(crate) at: Millis,
}

impl Store {
    pub(crate) async fn leaderboard(
        &self,
        contest: Contest,
        caller: UserId,
        places: i64,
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
            top: self.standings(top, contest, places).await?,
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
            .bind(contest.home.key())
            .bind(contest.game.name())
            .bind(contest.period.name())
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

    /// `None` if the player has finished no round here.
    pub(crate) async fn profile(
        &self,
        home: Home,
        player: UserId,
        now: Millis,
    ) -> Result<Option<Profile>> {
        let games: Vec<GameSums> = self
            .about(
                "SELECT game, COUNT(*), CAST(SUM(won) AS BIGINT), CAST(SUM(points) AS BIGINT),
                    CAST(SUM(words) AS BIGINT), MAX(points), CAST(SUM(misses) AS BIGINT),
                    MAX(ended_at)
             FROM results WHERE player = $1 AND home = $2 GROUP BY game",
                home,
                player,
            )
            .await?;
        let Some(latest) = games.iter().map(|&(.., latest)| latest).max() else {
            return Ok(None);
        };
        let days: Vec<(i64,)> = self
            .about(
                "SELECT DISTINCT ended_at / 86400000 AS day FROM results
             WHERE player = $1 AND home = $2 ORDER BY day DESC",
                home,
                player,
            )
            .await?;
        let mut best_word: Vec<(String, i64)> = self
            .about(
                "SELECT word, word_points FROM results
             WHERE player = $1 AND home = $2 AND game = 'boggle' AND word_points > 0
             ORDER BY word_points DESC, word LIMIT 1",
                home,
                player,
            )
            .await?;
        let mut best_game = self
            .about(
                "SELECT word, misses - par AS over_par FROM results
             WHERE player = $1 AND home = $2 AND game = 'hangman' AND won = 1 AND par IS NOT NULL
             ORDER BY over_par, word LIMIT 1",
                home,
                player,
            )
            .await?;
        let mut profile = Profile {
            name: self.name_at(home, player, latest).await?,
            streak: streak(&days.into_iter().map(|(day,)| day).collect::<Vec<_>>(), now),
            best_word: best_word
                .pop()
                .map(|(word, points)| (word, points.unsigned_abs())),
            best_game: best_game.pop(),
            ..Profile::default()
        };
        for (game, rounds, wins, points, words, best_round, misses, _) in games {
            if game == GameKind::Boggle.name() {
                profile.boggle = totals(rounds, points, words);
                [profile.boggle_wins, profile.best_round] =
                    [wins, best_round].map(i64::unsigned_abs);
            } else {
                [
                    profile.hangman_games,
                    profile.hangman_wins,
                    profile.hangman_misses,
                ] = [rounds, wins, misses].map(i64::unsigned_abs);
            }
        }
        Ok(Some(profile))
    }

    async fn about<T>(&self, sql: &'static str, home: Home, player: UserId) -> Result<Vec<T>>
    where
        T: for<'r> sqlx::FromRow<'r, sqlx::any::AnyRow> + Send + Unpin,
    {
        Ok(sqlx::query_as(sql)
            .bind(player.0)
            .bind(home.key())
            .fetch_all(&self.pool)
            .await?)
    }

    async fn name_at(&self, home: Home, player: UserId, ended_at: Millis) -> Result<String> {
        let query =
            "SELECT name FROM results WHERE player = $1 AND home = $2 AND ended_at = $3 LIMIT 1";
        let query = sqlx::query_scalar(query)
            .bind(player.0)
            .bind(home.key())
            .bind(ended_at);
        Ok(query.fetch_optional(&self.pool).await?.unwrap_or_default())
    }
}
