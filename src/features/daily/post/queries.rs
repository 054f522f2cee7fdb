//! What the morning post reads.

use crate::{
    attempt::{Attempt, Puzzle},
    features::daily::{
        record::PuzzleId,
        rows::{about, insert_puzzle, puzzle},
    },
    ids::ServerId,
    services::{Services, blocking},
    store::{Result, Store, Versioned},
};

/// A closed puzzle, and the attempts of one server's players at it.
pub(super) struct ClosedPuzzle {
    pub(super) id: PuzzleId,
    pub(super) puzzle: Puzzle,
    /// Each attempt's format and JSON, which is slow to read.
    stored: Vec<(i64, String)>,
}

impl ClosedPuzzle {
    pub(super) fn attempts(&self) -> impl Iterator<Item = Attempt> {
        self.stored
            .iter()
            .filter_map(|(format, json)| Attempt::read(*format, json).ok())
    }
}

/// The days in a row on which somebody in the server has played, if that run is unbroken.
pub(super) async fn server_streak(store: &Store, server: ServerId, today: i64) -> Result<i64> {
    let query =
        sqlx::query_scalar("SELECT streak FROM servers WHERE server = $1 AND streak_day >= $2");
    Ok(query
        .bind(server.0)
        .bind(today - 1)
        .fetch_optional(&store.readers)
        .await?
        .unwrap_or(0))
}

pub(super) async fn stored_or_dealt(services: &Services, id: PuzzleId) -> Result<Option<Puzzle>> {
    let (store, packs) = (&services.store, services.packs.clone());
    if let Some(stored) = puzzle(store, id).await? {
        return Ok(Some(stored));
    }
    if let Some(dealt) = blocking(move || id.deal(&packs)).await {
        insert_puzzle(&mut *store.pool.acquire().await?, id, &dealt).await?;
    }
    puzzle(store, id).await
}

pub(super) async fn closed_puzzle(
    store: &Store,
    server: ServerId,
    id: PuzzleId,
) -> Result<Option<ClosedPuzzle>> {
    let Some(puzzle) = puzzle(store, id).await? else {
        return Ok(None);
    };
    let sql = "SELECT format, state FROM entries JOIN attempts USING (player, game, day, language)
               WHERE game = $1 AND day = $2 AND language = $3 AND home = $4 AND attempts.played = 1";
    let rows = about(sql, id)
        .bind(server.0)
        .try_map(|row| sqlx::FromRow::from_row(&row));
    let stored: Vec<_> = rows.fetch_all(&store.readers).await?;
    Ok(Some(ClosedPuzzle { id, puzzle, stored }).filter(|closed| !closed.stored.is_empty()))
}
