//! The days' puzzles, and each player's attempts at them.

use sqlx::{
    Any, AnyConnection, FromRow, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::record::{DailyRecord, DailySaving, OpenAttempt, PuzzleId};
use crate::{
    attempt::Puzzle,
    games::GameKind,
    ids::UserId,
    play::Home,
    store::{Error, FORMAT, Result, Store, Versioned, home, servers},
    words::Code,
};

/// The most days whose puzzles are open at once, since the time zones' days overlap.
const MOST_OPEN_DAYS: i64 = 3;

/// The player's unfinished attempts at puzzles after this day, the last opened first.
pub(crate) async fn open_attempts(
    store: &Store,
    player: UserId,
    after: i64,
) -> Result<Vec<OpenAttempt>> {
    let sql = "SELECT game, day, language, state, format FROM attempts WHERE player = $1 AND day > $2 ORDER BY opened_at DESC";
    let rows = sqlx::query(sql)
        .bind(player.0)
        .bind(after)
        .fetch_all(&store.readers)
        .await?;
    // A damaged attempt must not keep its player out of the channel's round.
    Ok(rows
        .iter()
        .filter_map(|row| {
            Some(OpenAttempt {
                id: puzzle_id(row)?,
                attempt: state(row).ok()?,
            })
        })
        .filter(|open| !open.attempt.is_done)
        .collect())
}

/// A game's puzzles after this day that somebody has opened.
pub(crate) async fn puzzles(
    store: &Store,
    game: GameKind,
    after: i64,
) -> Result<Vec<(Code, Puzzle)>> {
    let sql = "SELECT game, day, language, state, format FROM puzzles WHERE game = $1 AND day > $2";
    let rows = sqlx::query(sql)
        .bind(game.name())
        .bind(after)
        .fetch_all(&store.readers)
        .await?;
    Ok(rows
        .iter()
        .filter_map(|row| Some((puzzle_id(row)?.language, state(row).ok()?)))
        .collect())
}

pub(crate) async fn daily(store: &Store, player: UserId, id: PuzzleId) -> Result<DailyRecord> {
    let attempt = about(
        "SELECT state, format, revision FROM attempts WHERE game = $1 AND day = $2 AND language = $3 AND player = $4",
        id,
    );
    let attempt = attempt
        .bind(player.0)
        .fetch_optional(&store.readers)
        .await?;
    let puzzle = about(
        "SELECT state, format FROM puzzles WHERE game = $1 AND day = $2 AND language = $3",
        id,
    );
    let earlier = open_attempts(store, player, id.day - MOST_OPEN_DAYS)
        .await?
        .into_iter()
        .map(|attempt| attempt.id);
    let earlier = earlier.filter(|other| other.game == id.game && other.day < id.day);
    let erased = about(
        "SELECT 1 FROM erased_attempts WHERE game = $1 AND day = $2 AND language = $3 AND player = $4",
        id,
    );
    Ok(DailyRecord {
        id,
        is_erased: attempt.is_none()
            && erased
                .bind(player.0)
                .fetch_optional(&store.readers)
                .await?
                .is_some(),
        unfinished: earlier.max_by_key(|other| other.day),
        puzzle: puzzle
            .fetch_optional(&store.readers)
            .await?
            .as_ref()
            .map(state)
            .transpose()?,
        revision: attempt
            .as_ref()
            .map_or(Ok(0), |row| row.try_get("revision"))?,
        attempt: attempt.as_ref().map(state).transpose()?,
        run: run_before(store, player, id.game, id.day).await?,
    })
}

/// The player's latest attempt in this game and language, up to this day.
pub(super) async fn latest_up_to(
    store: &Store,
    player: UserId,
    id: PuzzleId,
) -> Result<Option<PuzzleId>> {
    let sql = "SELECT game, day, language FROM attempts
               WHERE game = $1 AND day <= $2 AND language = $3 AND player = $4
               ORDER BY day DESC LIMIT 1";
    let row = about(sql, id)
        .bind(player.0)
        .fetch_optional(&store.readers)
        .await?;
    Ok(row.as_ref().and_then(puzzle_id))
}

pub(super) async fn last_opened_after(
    store: &Store,
    player: UserId,
    day: i64,
) -> Result<Option<PuzzleId>> {
    let sql = "SELECT game, day, language FROM attempts WHERE player = $1 AND day > $2
               ORDER BY opened_at DESC LIMIT 1";
    let row = sqlx::query(sql)
        .bind(player.0)
        .bind(day)
        .fetch_optional(&store.readers)
        .await?;
    Ok(row.as_ref().and_then(puzzle_id))
}

/// The first and last days of the latest unbroken run of puzzles that were played before this one.
pub(crate) async fn run_before(
    store: &Store,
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
        .fetch_optional(&store.readers)
        .await?)
}

/// Saves an attempt by compare-and-swap, since another process may have it open too.
pub(crate) async fn save_daily(store: &Store, saving: &DailySaving) -> Result<()> {
    let mut transaction = store.pool.begin().await?;
    store.hold_off_erasures(&mut transaction).await?;
    if let Some(puzzle) = &saving.new_puzzle {
        let sql =
            "INSERT INTO puzzles (game, day, language, state, format) VALUES ($1, $2, $3, $4, $5)
                       ON CONFLICT DO NOTHING";
        let insert = about(sql, saving.id)
            .bind(serde_json::to_string(puzzle)?)
            .bind(FORMAT);
        if insert.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(Error::Overtaken);
        }
    }
    swap(&mut transaction, saving).await?;
    if saving.attempt.has_played != saving.had_played {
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
    let score = saving.attempt.score();
    let scored = keyed(sql, saving)
        .bind(score.map(|score| score.score))
        .bind(score.map(|score| score.out_of));
    scored.execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

async fn swap(on: &mut AnyConnection, saving: &DailySaving) -> Result<()> {
    let sql = if saving.after == 0 {
        "INSERT INTO attempts (game, day, language, player, revision, opened_at, played, state, format)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE attempts
         SET revision = $5, opened_at = COALESCE($6, opened_at), played = $7, state = $8, format = $9
         WHERE game = $1 AND day = $2 AND language = $3 AND player = $4 AND revision = $5 - 1"
    };
    let swap = keyed(sql, saving)
        .bind(saving.after + 1)
        .bind(saving.opened.map(|(_, at)| at));
    let swap = swap
        .bind(i64::from(saving.attempt.has_played))
        .bind(serde_json::to_string(&saving.attempt)?)
        .bind(FORMAT);
    (swap.execute(on).await?.rows_affected() == 1)
        .then_some(())
        .ok_or(Error::Overtaken)
}

/// Notes when the streak began, for this day and for any later ones that were played first.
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
        game: game.parse().ok()?,
        day,
        language: language.parse().ok()?,
    })
}

fn state<T: Versioned>(row: &AnyRow) -> Result<T> {
    Ok(T::read(row.try_get("format")?, row.try_get("state")?)?)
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
