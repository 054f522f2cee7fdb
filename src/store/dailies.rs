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
    play::{Home, UserId},
    table::{DailyRecord, DailySaving, PuzzleId, Which},
};

impl Store {
    pub(crate) async fn daily(&self, player: UserId, which: Which) -> Result<Option<DailyRecord>> {
        let Some(id) = self.find_daily(player, which).await? else {
            return Ok(None);
        };
        let attempt = about(
            "SELECT state, revision FROM attempts WHERE game = $1 AND day = $2 AND language = $3 AND player = $4",
            id,
        );
        let attempt = attempt.bind(player.0).fetch_optional(&self.pool).await?;
        let puzzle = about(
            "SELECT state FROM puzzles WHERE game = $1 AND day = $2 AND language = $3",
            id,
        );
        Ok(Some(DailyRecord {
            id,
            puzzle: puzzle
                .fetch_optional(&self.pool)
                .await?
                .as_ref()
                .map(state)
                .transpose()?,
            revision: attempt
                .as_ref()
                .map_or(Ok(0), |row| row.try_get("revision"))?,
            effort: attempt.as_ref().map(state).transpose()?,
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
        let found = query
            .try_map(|row| <(String, i64, String)>::from_row(&row))
            .fetch_optional(&self.pool)
            .await?;
        Ok(found.and_then(|(game, day, language)| {
            Some(PuzzleId {
                game: GameKind::named(&game)?,
                day,
                language: language.parse().ok()?,
            })
        }))
    }

    /// The first and last days of the latest unbroken run of puzzles that were played before this one.
    pub(super) async fn run_before(
        &self,
        player: UserId,
        game: GameKind,
        day: i64,
    ) -> Result<Option<(i64, i64)>> {
        let sql = "SELECT first.day, (SELECT MAX(day) FROM attempts
                                      WHERE player = $1 AND game = $2 AND played = 1 AND day < $3)
                   FROM attempts AS first
                   WHERE player = $1 AND game = $2 AND played = 1 AND day < $3 AND NOT EXISTS (
                       SELECT 1 FROM attempts
                       WHERE player = $1 AND game = $2 AND played = 1 AND day = first.day - 1)
                   ORDER BY first.day DESC LIMIT 1";
        Ok(sqlx::query_as(sql)
            .bind(player.0)
            .bind(game.name())
            .bind(day)
            .fetch_optional(&self.pool)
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
        .bind(serde_json::to_string(&saving.effort)?);
    (swap.execute(on).await?.rows_affected() == 1)
        .then_some(())
        .ok_or(Error::Overtaken)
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
