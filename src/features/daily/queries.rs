//! The days' puzzles, and each player's attempts at them.

use sqlx::{AnyConnection, Row};

use super::{
    practice,
    record::{DailyRecord, DailySaving, OpenAttempt, Opening, PuzzleId},
    rows::{about, insert_puzzle, keyed, puzzle, puzzle_id, state},
};
use crate::{
    attempt::Puzzle,
    games::GameKind,
    ids::UserId,
    play::Home,
    store::{Error, FORMAT, Result, Store, home, servers},
    words::Code,
};

/// The most days whose puzzles are open at once, since the time zones' days overlap.
const MOST_OPEN_DAYS: i64 = 3;

/// A player's attempts at the puzzles after day `$2`, and what they have practised since that day,
/// the last opened first.
const RECENT: &str = "
    SELECT game, day, language, 0 AS is_practice, state, format, opened_at FROM attempts WHERE player = $1 AND day > $2
    UNION ALL SELECT game, day, language, 1, state, format, opened_at FROM practice
              WHERE player = $1 AND opened_at / 86400000 > $2
    ORDER BY opened_at DESC";

/// The player's unfinished attempts at puzzles after this day, the last opened first.
pub(crate) async fn open_attempts(
    store: &Store,
    player: UserId,
    after: i64,
) -> Result<Vec<OpenAttempt>> {
    let rows = sqlx::query(RECENT)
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
    if id.is_practice {
        return practice::record(store, player, id).await;
    }
    let attempt = about(
        "SELECT state, format, revision FROM attempts WHERE game = $1 AND day = $2 AND language = $3 AND player = $4",
        id,
    );
    let attempt = attempt
        .bind(player.0)
        .fetch_optional(&store.readers)
        .await?;
    let earlier = open_attempts(store, player, id.day - MOST_OPEN_DAYS)
        .await?
        .into_iter()
        .map(|attempt| attempt.id);
    let earlier =
        earlier.filter(|other| other.game == id.game && other.day < id.day && !other.is_practice);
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
        puzzle: puzzle(store, id).await?,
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
    let row = sqlx::query(RECENT)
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
    if let Some(puzzle) = &saving.new_puzzle
        && !insert_puzzle(&mut transaction, saving.id, puzzle).await?
    {
        return Err(Error::Overtaken);
    }
    if saving.id.is_practice {
        practice::swap(&mut transaction, saving).await?;
        return Ok(transaction.commit().await?);
    }
    swap(&mut transaction, saving).await?;
    if saving.attempt.has_played != saving.had_played {
        count_streak(&mut transaction, saving).await?;
    }
    if let Some(opening) = saving.opened {
        enter(&mut transaction, saving, opening).await?;
    }
    score_entries(&mut transaction, saving).await?;
    Ok(transaction.commit().await?)
}

/// Enters the attempt in the results of the home where it has been opened.
async fn enter(
    on: &mut AnyConnection,
    saving: &DailySaving,
    Opening { home, midnight, .. }: Opening,
) -> Result<()> {
    // `home + 0` keeps SQLite off the indexes by home, which hold every player's rows.
    let sql = "INSERT INTO entries (game, day, language, player, home, name, fixed_at, is_first)
               SELECT $1, $2, $3, $4, $5, $6, $7, CASE COUNT(*) WHEN 0 THEN 1 ELSE 0 END FROM entries
               WHERE player = $4 AND game = $1 AND day = $2 AND home + 0 = $5
               ON CONFLICT (player, game, day, language, home) DO UPDATE SET name = excluded.name";
    keyed(sql, saving)
        .bind(home::key(home))
        .bind(&saving.player.name)
        .bind(midnight)
        .execute(&mut *on)
        .await?;
    match home {
        Home::Server(server) => servers::know(on, server).await,
        Home::Direct(_) | Home::Visited(_) => Ok(()),
    }
}

/// Copies the score to the homes whose day has not ended, and keeps their servers' streaks going.
async fn score_entries(on: &mut AnyConnection, saving: &DailySaving) -> Result<()> {
    let sql = "UPDATE entries SET score = $5, out_of = $6, played = $7
               WHERE game = $1 AND day = $2 AND language = $3 AND player = $4 AND cleared = 0
                     AND points + 0 IS NULL AND (fixed_at = 0 OR fixed_at > $8) RETURNING home";
    let (score, has_played) = (saving.attempt.score(), saving.attempt.has_played);
    let scored = keyed(sql, saving)
        .bind(score.map(|score| score.score))
        .bind(score.map(|score| score.out_of));
    let homes = scored
        .bind(i64::from(has_played))
        .bind(saving.wall_time)
        .fetch_all(&mut *on)
        .await?;
    for home in homes
        .iter()
        .filter(|_| has_played && (!saving.had_played || saving.opened.is_some()))
    {
        let sql = "UPDATE servers SET streak = CASE streak_day WHEN $2 - 1 THEN streak + 1 ELSE 1 END, streak_day = $2
                   WHERE server = $1 AND streak_day < $2";
        sqlx::query(sql)
            .bind(home.try_get::<i64, _>(0)?)
            .bind(saving.id.day)
            .execute(&mut *on)
            .await?;
    }
    Ok(())
}

async fn swap(on: &mut AnyConnection, saving: &DailySaving) -> Result<()> {
    let sql = if saving.after == 0 {
        "INSERT INTO attempts (game, day, language, player, revision, opened_at, played, state, format, score, out_of)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE attempts
         SET revision = $5, opened_at = COALESCE($6, opened_at), played = $7, state = $8, format = $9,
                             score = $10, out_of = $11
         WHERE game = $1 AND day = $2 AND language = $3 AND player = $4 AND revision = $5 - 1"
    };
    let swap = keyed(sql, saving)
        .bind(saving.after + 1)
        .bind(saving.opened.map(|opened| opened.at));
    let swap = swap
        .bind(i64::from(saving.attempt.has_played))
        .bind(serde_json::to_string(&saving.attempt)?)
        .bind(FORMAT);
    let score = saving.attempt.score();
    let swap = swap
        .bind(score.map(|score| score.score))
        .bind(score.map(|score| score.out_of));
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
