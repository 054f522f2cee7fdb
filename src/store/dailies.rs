//! The days' puzzles, and each player's attempts at them.

use sqlx::AnyConnection;

use super::{Error, Result, Store, home};
use crate::{
    games::GameKind,
    play::{Home, UserId},
    table::{DailyRecord, DailySaving, Which},
};

impl Store {
    pub(crate) async fn daily(&self, player: UserId, which: Which) -> Result<Option<DailyRecord>> {
        let Some((game, day)) = self.find_daily(player, which).await? else {
            return Ok(None);
        };
        let keyed = |sql| {
            sqlx::query_as::<_, (i64, String)>(sql)
                .bind(game.name())
                .bind(day)
        };
        let attempt = keyed(
            "SELECT revision, state FROM attempts WHERE game = $1 AND day = $2 AND player = $3",
        );
        let attempt = attempt.bind(player.0).fetch_optional(&self.pool).await?;
        let puzzle = keyed("SELECT day, state FROM puzzles WHERE game = $1 AND day = $2")
            .fetch_optional(&self.pool)
            .await?;
        Ok(Some(DailyRecord {
            game,
            day,
            puzzle: puzzle
                .map(|(_, state)| serde_json::from_str(&state))
                .transpose()?,
            revision: attempt.as_ref().map_or(0, |(revision, _)| *revision),
            effort: attempt
                .map(|(_, state)| serde_json::from_str(&state))
                .transpose()?,
            run: self.run_before(player, game, day).await?,
        }))
    }

    async fn find_daily(&self, player: UserId, which: Which) -> Result<Option<(GameKind, i64)>> {
        let query = match which {
            Which::Of(game, day) => return Ok(Some((game, day))),
            Which::LatestUpTo(game, day) => {
                let sql = "SELECT game, day FROM attempts WHERE player = $1 AND day <= $2 AND game = $3 ORDER BY day DESC LIMIT 1";
                sqlx::query_as(sql)
                    .bind(player.0)
                    .bind(day)
                    .bind(game.name())
            }
            Which::LastOpenedAfter(day) => {
                let sql = "SELECT game, day FROM attempts WHERE player = $1 AND day > $2 ORDER BY opened_at DESC LIMIT 1";
                sqlx::query_as(sql).bind(player.0).bind(day)
            }
        };
        let found: Option<(String, i64)> = query.fetch_optional(&self.pool).await?;
        Ok(found.and_then(|(name, day)| Some((GameKind::named(&name)?, day))))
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
            let insert = sqlx::query(
                "INSERT INTO puzzles (game, day, state) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            );
            let insert = insert
                .bind(saving.game.name())
                .bind(saving.day)
                .bind(serde_json::to_string(puzzle)?);
            if insert.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Err(Error::Overtaken);
            }
        }
        swap(&mut transaction, saving).await?;
        if let Some((home, _)) = saving.opened {
            let sql =
                "INSERT INTO entries (player, game, day, home, name) VALUES ($1, $2, $3, $4, $5)
                       ON CONFLICT (player, game, day, home) DO UPDATE SET name = excluded.name";
            keyed(sql, saving)
                .bind(home::key(home))
                .bind(&saving.player.name)
                .execute(&mut *transaction)
                .await?;
        }
        if let Some((Home::Server(server), _)) = saving.opened {
            // So that the entry is deleted if the server removes the bot.
            let known =
                sqlx::query("INSERT INTO servers (server) VALUES ($1) ON CONFLICT DO NOTHING");
            known.bind(server.0).execute(&mut *transaction).await?;
        }
        let sql = "UPDATE entries SET score = $4, out_of = $5 WHERE player = $1 AND game = $2 AND day = $3 AND cleared = 0";
        let scored = keyed(sql, saving)
            .bind(saving.score.map(|score| score.score))
            .bind(saving.score.map(|score| score.out_of));
        scored.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

async fn swap(on: &mut AnyConnection, saving: &DailySaving) -> Result<()> {
    let sql = if saving.after == 0 {
        "INSERT INTO attempts (player, game, day, revision, opened_at, played, state)
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE attempts SET revision = $4, opened_at = COALESCE($5, opened_at), played = $6, state = $7
         WHERE player = $1 AND game = $2 AND day = $3 AND revision = $4 - 1"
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

fn keyed(
    sql: &'static str,
    saving: &DailySaving,
) -> sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments> {
    sqlx::query(sql)
        .bind(saving.player.id.0)
        .bind(saving.game.name())
        .bind(saving.day)
}
