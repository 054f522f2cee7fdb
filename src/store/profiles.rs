//! One player's results in one home, kept as running totals.

use sqlx::{AnyConnection, FromRow, any::AnyRow};

use super::{Result, Store, home, rounds::sum};
use crate::{
    games::GameKind,
    ids::UserId,
    play::{Best, Calendar, Career, Home, Player, PlayerResult},
    session::{FinishedRound, Profile, streak},
    time::{DAY, Millis},
};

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

pub(super) async fn add(
    on: &mut AnyConnection,
    home: Home,
    round: &FinishedRound,
    share: &PlayerResult,
) -> Result<()> {
    let keyed = |sql| {
        sqlx::query(sql)
            .bind(share.player.id.0)
            .bind(home::key(home))
            .bind(round.ended_at)
    };
    let career = "
        INSERT INTO careers AS old (player, home, last_at, game, name, rounds, wins, points, words, misses, best_round)
        VALUES ($1, $2, $3, $4, $5, 1, $6, $7, $8, $9, $7)
        ON CONFLICT (player, home, game) DO UPDATE
        SET last_at = $3, name = $5, rounds = old.rounds + 1, wins = old.wins + $6, points = old.points + $7,
            words = old.words + $8, misses = old.misses + $9,
            best_round = CASE WHEN $7 > old.best_round THEN $7 ELSE old.best_round END";
    keyed(career)
        .bind(round.game.name())
        .bind(&share.player.name)
        .bind(i64::from(share.has_won))
        .bind(share.sum.points.cast_signed())
        .bind(share.sum.words.cast_signed())
        .bind(i64::from(round.record.misses))
        .execute(&mut *on)
        .await?;
    let day = "
        INSERT INTO play_days AS old (player, home, first_at, last_at, day) VALUES ($1, $2, $3, $3, $4)
        ON CONFLICT (player, home, day) DO UPDATE
        SET first_at = CASE WHEN $3 < old.first_at THEN $3 ELSE old.first_at END,
            last_at = CASE WHEN $3 > old.last_at THEN $3 ELSE old.last_at END";
    keyed(day).bind(round.ended_at / DAY).execute(on).await?;
    Ok(())
}

impl Store {
    pub(crate) async fn profile(
        &self,
        home: Home,
        player: UserId,
        calendar: &Calendar,
        now: Millis,
    ) -> Result<Profile> {
        let sql = "SELECT * FROM careers WHERE player = $1 AND home = $2 ORDER BY game";
        let games: Vec<Sums> = about(sql, home, player).fetch_all(&self.readers).await?;
        let Some(latest) = games.iter().max_by_key(|sums| sums.last_at) else {
            return Ok(Profile::default());
        };
        let sql = "SELECT last_at, first_at FROM play_days WHERE player = $1 AND home = $2 ORDER BY day DESC";
        let times: Vec<(Millis, Millis)> =
            about(sql, home, player).fetch_all(&self.readers).await?;
        let mut days = Vec::from_iter(
            times
                .into_iter()
                .flat_map(<[Millis; 2]>::from)
                .map(|at| calendar.day(at)),
        );
        days.dedup();
        let mut careers = Vec::new();
        for sums in &games {
            if let Some(game) = GameKind::named(&sums.game) {
                careers.push((game, self.career(home, player, sums).await?));
            }
        }
        Ok(Profile {
            name: latest.name.clone(),
            streak: streak(&days, calendar.day(now)),
            careers,
        })
    }

    async fn career(&self, home: Home, player: UserId, sums: &Sums) -> Result<Career> {
        let best = async |sql| -> Result<_> {
            let row: Option<(String, String, i64)> = about(sql, home, player)
                .bind(&sums.game)
                .fetch_optional(&self.readers)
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

    /// Puts a player's present name on the home's tables of results. It writes only if the name is new.
    pub(crate) async fn note_name(&self, home: Home, player: &Player) -> Result<()> {
        let named = |sql| about::<(i64,)>(sql, home, player.id).bind(&player.name);
        // `home + 0` keeps SQLite off the indexes by home, which hold every player's rows.
        let is_new = "SELECT player FROM careers WHERE player = $1 AND home = $2 AND name <> $3
                      UNION ALL SELECT player FROM standings WHERE player = $1 AND home + 0 = $2 AND name <> $3
                      UNION ALL SELECT player FROM player_totals WHERE player = $1 AND home = $2 AND name <> $3
                      UNION ALL SELECT player FROM entries WHERE player = $1 AND home + 0 = $2 AND name <> $3 LIMIT 1";
        if named(is_new).fetch_optional(&self.readers).await?.is_none() {
            return Ok(());
        }
        let mut transaction = self.pool.begin().await?;
        self.hold_off_saves(&mut transaction).await?;
        for sql in [
            "UPDATE careers SET name = $3 WHERE player = $1 AND home = $2",
            "UPDATE standings SET name = $3 WHERE player = $1 AND home + 0 = $2",
            "UPDATE player_totals SET name = $3 WHERE player = $1 AND home = $2",
            "UPDATE entries SET name = $3 WHERE player = $1 AND home + 0 = $2",
        ] {
            named(sql).fetch_optional(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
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
