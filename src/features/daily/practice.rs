//! Storing a player's tries at closed puzzles, which count for nothing. Only the latest of each game
//! is kept.

use sqlx::{AnyConnection, Row};

use super::{
    record::{DailyRecord, DailySaving, PuzzleId},
    rows::{about, keyed, puzzle, state},
};
use crate::{
    ids::UserId,
    store::{Error, FORMAT, Result, Store},
};

pub(super) async fn record(store: &Store, player: UserId, id: PuzzleId) -> Result<DailyRecord> {
    let sql = "SELECT state, format, revision, CASE WHEN day = $2 AND language = $3 THEN 1 ELSE 0 END AS is_this_one
               FROM practice WHERE game = $1 AND player = $4";
    let row = about(sql, id)
        .bind(player.0)
        .fetch_optional(&store.readers)
        .await?;
    let this_one = row.as_ref().filter(|row| {
        row.try_get::<i32, _>("is_this_one")
            .is_ok_and(|flag| flag == 1)
    });
    Ok(DailyRecord {
        id,
        puzzle: puzzle(store, id).await?,
        attempt: this_one.map(state).transpose()?,
        revision: row.as_ref().map_or(Ok(0), |row| row.try_get("revision"))?,
        is_erased: false,
        run: None,
        unfinished: None,
    })
}

pub(super) async fn swap(on: &mut AnyConnection, saving: &DailySaving) -> Result<()> {
    let sql = "INSERT INTO practice AS old (game, day, language, player, revision, opened_at, state, format)
               VALUES ($1, $2, $3, $4, $5, COALESCE($6, 0), $7, $8)
               ON CONFLICT (player, game) DO UPDATE
               SET day = $2, language = $3, revision = $5, opened_at = COALESCE($6, old.opened_at), state = $7, format = $8
               WHERE old.revision = $5 - 1";
    let swap = keyed(sql, saving)
        .bind(saving.after + 1)
        .bind(saving.opened.map(|opened| opened.at));
    let swap = swap
        .bind(serde_json::to_string(&saving.attempt)?)
        .bind(FORMAT);
    (swap.execute(on).await?.rows_affected() == 1)
        .then_some(())
        .ok_or(Error::Overtaken)
}
