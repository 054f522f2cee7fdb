//! What the daily's queries share: a puzzle's row, and the columns that name a puzzle.

use sqlx::{
    Any, AnyConnection, FromRow, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::record::{DailySaving, PuzzleId};
use crate::{
    attempt::Puzzle,
    store::{FORMAT, Result, Store, Versioned},
};

pub(super) async fn puzzle(store: &Store, id: PuzzleId) -> Result<Option<Puzzle>> {
    let query = about(
        "SELECT state, format FROM puzzles WHERE game = $1 AND day = $2 AND language = $3",
        id,
    );
    query
        .fetch_optional(&store.readers)
        .await?
        .as_ref()
        .map(state)
        .transpose()
}

/// Returns false if somebody else has stored the puzzle first.
pub(super) async fn insert_puzzle(
    on: &mut AnyConnection,
    id: PuzzleId,
    puzzle: &Puzzle,
) -> Result<bool> {
    let sql = "INSERT INTO puzzles (game, day, language, state, format) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    let insert = about(sql, id)
        .bind(serde_json::to_string(puzzle)?)
        .bind(FORMAT);
    Ok(insert.execute(on).await?.rows_affected() == 1)
}

pub(super) fn puzzle_id(row: &AnyRow) -> Option<PuzzleId> {
    let (game, day, language) = <(String, i64, String)>::from_row(row).ok()?;
    Some(PuzzleId {
        game: game.parse().ok()?,
        day,
        language: language.parse().ok()?,
        is_practice: row
            .try_get::<i32, _>("is_practice")
            .is_ok_and(|flag| flag == 1),
    })
}

pub(super) fn state<T: Versioned>(row: &AnyRow) -> Result<T> {
    Ok(T::read(row.try_get("format")?, row.try_get("state")?)?)
}

/// Binds the puzzle to `$1`, `$2` and `$3`.
pub(super) fn about(sql: &'static str, id: PuzzleId) -> Query<'static, Any, AnyArguments> {
    sqlx::query(sql)
        .bind(id.game.name())
        .bind(id.day)
        .bind(id.language.to_string())
}

pub(super) fn keyed(sql: &'static str, saving: &DailySaving) -> Query<'static, Any, AnyArguments> {
    about(sql, saving.id).bind(saving.player.id.0)
}
