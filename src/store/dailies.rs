//! The days' puzzles, and each player's attempts at them.

use serde::de::DeserializeOwned;
use sqlx::{
    Any, AnyConnection, FromRow, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{Error, Result, Store, home, servers};
use crate::{
    games::GameKind,
    ids::UserId,
    play::Home,
    session::{DailyRecord, DailySaving, OpenAttempt, Puzzle, PuzzleId, Which},
    words::Code,
};

/// The zones' days overlap.
const MOST_OPEN_DAYS: i64 = 3;

impl Store {
    /// Those after this day, the last opened first.
    pub(crate) async fn open_attempts(
        &self,
        player: UserId,
        after: i64,
    ) -> Result<Vec<OpenAttempt>> {
        let sql = "SELECT game, day, language, state FROM attempts WHERE player = $1 AND day > $2 ORDER BY opened_at DESC";
        let rows = sqlx::query(sql)
            .bind(player.0)
            .bind(after)
            .fetch_all(&self.readers)
            .await?;
        // A damaged attempt must not keep its player out of the channel's round.
        Ok(rows
            .iter()
            .filter_map(|row| OpenAttempt::of(puzzle_id(row)?, state(row).ok()?))
            .collect())
    }

    /// Those after this day that somebody has opened.
    pub(crate) async fn puzzles(&self, game: GameKind, after: i64) -> Result<Vec<(Code, Puzzle)>> {
        let sql = "SELECT game, day, language, state FROM puzzles WHERE game = $1 AND day > $2";
        let rows = sqlx::query(sql)
            .bind(game.name())
            .bind(after)
            .fetch_all(&self.readers)
            .await?;
        Ok(rows
            .iter()
            .filter_map(|row| Some((puzzle_id(row)?.language, state(row).ok()?)))
            .collect())
    }

    pub(crate) async fn daily(&self, player: UserId, which: Which) -> Result<Option<DailyRecord>> {
        let Some(id) = self.find_daily(player, which).await? else {
            return Ok(None);
        };
        let attempt = about(
            "SELECT state, revision FROM attempts WHERE game = $1 AND day = $2 AND language = $3 AND player = $4",
            id,
        );
        let attempt = attempt.bind(player.0).fetch_optional(&self.readers).await?;
        let puzzle = about(
            "SELECT state FROM puzzles WHERE game = $1 AND day = $2 AND language = $3",
            id,
        );
        let earlier = self
            .open_attempts(player, id.day - MOST_OPEN_DAYS)
            .await?
            .into_iter()
            .map(|attempt| attempt.id);
        let earlier = earlier.filter(|other| other.game == id.game && other.day < id.day);
        let erased = about(
            "SELECT 1 FROM erased_attempts WHERE game = $1 AND day = $2 AND language = $3 AND player = $4",
            id,
        );
        Ok(Some(DailyRecord {
            id,
            is_erased: attempt.is_none()
                && erased
                    .bind(player.0)
                    .fetch_optional(&self.readers)
                    .await?
                    .is_some(),
            unfinished: earlier.max_by_key(|other| other.day),
            puzzle: puzzle
                .fetch_optional(&self.readers)
                .await?
                .as_ref()
                .map(state)
                .transpose()?,
            revision: attempt
                .as_ref()
                .map_or(Ok(0), |row| row.try_get("revision"))?,
            attempt: attempt.as_ref().map(state).transpose()?,
            run: self.run_before(player, id.game, id.day).await?,
        }))
    }

    async fn find_daily(&self, player: UserId, which: Which) -> Result<Option<PuzzleId>> {
        let query = match which {
            Which::Of(id) => return Ok(Some(id)),
            Which::LatestUpTo(id) => {
                let sql = "SELECT game, day, language FROM attempts
                           WHERE game = $1 AND day <= $2 AND language = $3 AND player = $4
                           ORDER BY day DESC LIMIT 1";
                about(sql, id).bind(player.0)
            }
            Which::LastOpenedAfter(day) => {
                let sql = "SELECT game, day, language FROM attempts WHERE player = $1 AND day > $2
                           ORDER BY opened_at DESC LIMIT 1";
                sqlx::query(sql).bind(player.0).bind(day)
            }
        };
        Ok(query
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .and_then(puzzle_id))
    }

    /// The first and last days of the latest unbroken run of puzzles that were played before this one.
    pub(super) async fn run_before(
        &self,
        player: UserId,
        game: GameKind,
        day: i64,
    ) -> Result<Option<(i64, i64)>> {
        let sql = "SELECT streak_began, day FROM attempts WHERE player = $1 AND game = $2 AND played = 1 AND day < $3
                   ORDER BY day DESC LIMIT 1";
        Ok(sqlx::query_as(sql)
            .bind(player.0)
            .bind(game.name())
            .bind(day)
            .fetch_optional(&self.readers)
            .await?)
    }

    /// A compare-and-swap, since another process may have the same attempt open.
    pub(crate) async fn save_daily(&self, saving: &DailySaving) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        self.hold_off_erasures(&mut transaction).await?;
        if let Some(puzzle) = &saving.new_puzzle {
            let sql = "INSERT INTO puzzles (game, day, language, state) VALUES ($1, $2, $3, $4)
                       ON CONFLICT DO NOTHING";
            let insert = about(sql, saving.id).bind(serde_json::to_string(puzzle)?);
            if insert.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Err(Error::Overtaken);
            }
        }
        swap(&mut transaction, saving).await?;
        if saving.has_played != saving.had_played {
            count_streak(&mut transaction, saving).await?;
        }
        if let Some((home, _)) = saving.opened {
            let sql = "INSERT INTO entries (game, day, language, player, home, name)
                       VALUES ($1, $2, $3, $4, $5, $6)
                       ON CONFLICT (player, game, day, language, home)
                       DO UPDATE SET name = excluded.name";
            keyed(sql, saving)
                .bind(home::key(home))
                .bind(&saving.player.name)
                .execute(&mut *transaction)
                .await?;
        }
        if let Some((Home::Server(server), _)) = saving.opened {
            servers::know(&mut transaction, server).await?;
        }
        let sql = "UPDATE entries SET score = $5, out_of = $6
                   WHERE game = $1 AND day = $2 AND language = $3 AND player = $4 AND cleared = 0";
        let scored = keyed(sql, saving)
            .bind(saving.score.map(|score| score.score))
            .bind(saving.score.map(|score| score.out_of));
        scored.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

async fn swap(on: &mut AnyConnection, saving: &DailySaving) -> Result<()> {
    let sql = if saving.after == 0 {
        "INSERT INTO attempts (game, day, language, player, revision, opened_at, played, state)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE attempts
         SET revision = $5, opened_at = COALESCE($6, opened_at), played = $7, state = $8
         WHERE game = $1 AND day = $2 AND language = $3 AND player = $4 AND revision = $5 - 1"
    };
    let swap = keyed(sql, saving)
        .bind(saving.after + 1)
        .bind(saving.opened.map(|(_, at)| at));
    let swap = swap
        .bind(i64::from(saving.has_played))
        .bind(serde_json::to_string(&saving.attempt)?);
    (swap.execute(on).await?.rows_affected() == 1)
        .then_some(())
        .ok_or(Error::Overtaken)
}

/// The days after it may have been played already.
async fn count_streak(on: &mut AnyConnection, saving: &DailySaving) -> Result<()> {
    let sql = "UPDATE attempts SET streak_began = COALESCE((
                   SELECT MIN(streak_began) FROM attempts WHERE player = $1 AND game = $2 AND played = 1 AND day = $3 - 1), $3)
               WHERE player = $1 AND game = $2 AND day = $3";
    for day in saving.id.day..saving.id.day + MOST_OPEN_DAYS {
        let query = sqlx::query(sql)
            .bind(saving.player.id.0)
            .bind(saving.id.game.name());
        query.bind(day).execute(&mut *on).await?;
    }
    Ok(())
}

fn puzzle_id(row: &AnyRow) -> Option<PuzzleId> {
    let (game, day, language) = <(String, i64, String)>::from_row(row).ok()?;
    Some(PuzzleId {
        game: GameKind::named(&game)?,
        day,
        language: language.parse().ok()?,
    })
}

fn state<T: DeserializeOwned>(row: &AnyRow) -> Result<T> {
    Ok(serde_json::from_str(&row.try_get::<String, _>("state")?)?)
}

/// Binds the puzzle to `$1`, `$2` and `$3`.
pub(super) fn about(sql: &'static str, id: PuzzleId) -> Query<'static, Any, AnyArguments> {
    sqlx::query(sql)
        .bind(id.game.name())
        .bind(id.day)
        .bind(id.language.to_string())
}

fn keyed(sql: &'static str, saving: &DailySaving) -> Query<'static, Any, AnyArguments> {
    about(sql, saving.id).bind(saving.player.id.0)
}
