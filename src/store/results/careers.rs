//! Adding a result to its player's running totals in one home.

use sqlx::{AnyConnection, FromRow, any::AnyRow};

use crate::{
    ids::UserId,
    play::{Home, Player, PlayerResult},
    session::FinishedRound,
    store::{Result, Store, home},
    time::DAY,
};

pub(crate) async fn add(
    on: &mut AnyConnection,
    home: Home,
    round: &FinishedRound,
    player_result: &PlayerResult,
) -> Result<()> {
    let keyed = |sql| {
        sqlx::query(sql)
            .bind(player_result.player.id.0)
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
        .bind(&player_result.player.name)
        .bind(i64::from(player_result.has_won))
        .bind(player_result.sum.points.cast_signed())
        .bind(player_result.sum.words.cast_signed())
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
    /// Updates a player's name in the home's results. It writes only if the name has changed.
    pub(crate) async fn note_name(&self, home: Home, player: &Player) -> Result<()> {
        let named = |sql| player_query::<(i64,)>(sql, home, player.id).bind(&player.name);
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

/// Binds the player to `$1`, and the home to `$2`.
pub(crate) fn player_query<T: for<'r> FromRow<'r, AnyRow>>(
    sql: &'static str,
    home: Home,
    player: UserId,
) -> Query<T> {
    sqlx::query_as(sql).bind(player.0).bind(home::key(home))
}
