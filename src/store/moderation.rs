//! Carrying out what a server's moderators do, and keeping a log of it.

use sqlx::AnyConnection;

use super::{Result, Store, servers, standings};
use crate::{
    games::GameKind,
    play::{RoundId, ServerId, TableKey, UserId, WordLists},
    table::{Deed, LastRound, Logged, Measure, Moderation, Settings},
};

const DEEDS_KEPT: i64 = 15;

impl Store {
    pub(super) async fn moderation(
        &self,
        server: ServerId,
        season_began: i64,
    ) -> Result<Moderation> {
        let bars = sqlx::query_scalar("SELECT player FROM bars WHERE home = $1").bind(server.0);
        let barred = bars
            .fetch_all(&self.pool)
            .await?
            .into_iter()
            .map(UserId)
            .collect();
        let words =
            sqlx::query_as("SELECT word, allowed FROM listed_words WHERE home = $1").bind(server.0);
        let words: Vec<(String, i64)> = words.fetch_all(&self.pool).await?;
        let listed = |as_allowed| {
            words
                .iter()
                .filter(|(_, allowed)| *allowed == as_allowed)
                .map(|(word, _)| word.clone())
                .collect()
        };
        Ok(Moderation {
            barred,
            words: WordLists::new(listed(1), listed(0)),
            season_began,
        })
    }

    pub(crate) async fn last_round(&self, table: TableKey) -> Result<Option<LastRound>> {
        let sql = "SELECT game, round, (SELECT COUNT(*) FROM results
                       WHERE channel = $1 AND game = last.game AND round = last.round AND ranked = 1)
                   FROM (SELECT game, round FROM rounds WHERE channel = $1 ORDER BY round DESC LIMIT 1) AS last";
        let row: Option<(String, i64, i64)> = sqlx::query_as(sql)
            .bind(table.0)
            .fetch_optional(&self.pool)
            .await?;
        Ok(row.and_then(|(game, id, ranked)| {
            Some(LastRound {
                game: GameKind::named(&game)?,
                id: RoundId(id),
                is_ranked: ranked > 0,
            })
        }))
    }

    /// The latest first.
    pub(crate) async fn log(&self, server: ServerId) -> Result<Vec<Logged>> {
        let sql = "SELECT moderator, done_at, measure, subject FROM deeds WHERE home = $1 ORDER BY done_at DESC";
        let rows = sqlx::query_as(sql)
            .bind(server.0)
            .fetch_all(&self.pool)
            .await?;
        Ok(rows
            .into_iter()
            .map(|(by, at, measure, subject)| Logged {
                by: UserId(by),
                at,
                measure,
                subject,
            })
            .collect())
    }

    pub(crate) async fn moderate(
        &self,
        server: ServerId,
        deed: &Deed,
        settings: &Settings,
    ) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        self.hold_off_saves(&mut transaction).await?;
        servers::know(&mut transaction, server).await?;
        let subject = carry_out(&mut transaction, server, deed, settings).await?;
        let log = sqlx::query(
            "INSERT INTO deeds (home, done_at, moderator, measure, subject) VALUES ($1, $2, $3, $4, $5)",
        );
        log.bind(server.0)
            .bind(deed.at)
            .bind(deed.by.0)
            .bind(<&str>::from(&deed.measure))
            .bind(subject)
            .execute(&mut *transaction)
            .await?;
        let trim = "DELETE FROM deeds WHERE home = $1 AND done_at <=
                    (SELECT done_at FROM deeds WHERE home = $1 ORDER BY done_at DESC LIMIT 1 OFFSET $2)";
        run(&mut transaction, trim, server, DEEDS_KEPT).await?;
        Ok(transaction.commit().await?)
    }
}

/// Returns the deed's subject, for the log.
async fn carry_out(
    on: &mut AnyConnection,
    server: ServerId,
    deed: &Deed,
    settings: &Settings,
) -> Result<String> {
    let (statements, number): (&[&'static str], i64) = match deed.measure {
        Measure::Bar(player) => (
            &["INSERT INTO bars (home, player) VALUES ($1, $2) ON CONFLICT DO NOTHING"],
            player.0,
        ),
        Measure::Unbar(player) => (
            &["DELETE FROM bars WHERE home = $1 AND player = $2"],
            player.0,
        ),
        Measure::Clear(player) => (
            &[
                "UPDATE results SET ranked = 0 WHERE home = $1 AND player = $2",
                "DELETE FROM standings WHERE home = $1 AND player = $2",
                "UPDATE entries SET score = NULL, cleared = 1 WHERE home = $1 AND player = $2",
            ],
            player.0,
        ),
        Measure::Season => {
            sqlx::query("DELETE FROM standings WHERE home = $1")
                .bind(server.0)
                .execute(&mut *on)
                .await?;
            (
                &["UPDATE servers SET season_began = $2 WHERE server = $1"],
                deed.at,
            )
        }
        Measure::Void(table, round) => {
            let sql = "UPDATE results SET ranked = 0 WHERE channel = $1 AND game = $2 AND round = $3 AND ranked = 1 RETURNING player";
            let players = sqlx::query_scalar(sql)
                .bind(table.0)
                .bind(round.game.name())
                .bind(round.id.0);
            for player in players.fetch_all(&mut *on).await? {
                standings::recount(on, server, round.game, UserId(player), settings).await?;
            }
            (&[], table.0)
        }
        Measure::Allow(ref word) | Measure::Ban(ref word) => {
            let sql = "INSERT INTO listed_words (home, word, allowed) VALUES ($1, $2, $3)
                       ON CONFLICT (home, word) DO UPDATE SET allowed = excluded.allowed";
            let allowed = i64::from(matches!(deed.measure, Measure::Allow(_)));
            sqlx::query(sql)
                .bind(server.0)
                .bind(word)
                .bind(allowed)
                .execute(on)
                .await?;
            return Ok(word.clone());
        }
    };
    for sql in statements {
        run(on, sql, server, number).await?;
    }
    Ok(number.to_string())
}

async fn run(
    on: &mut AnyConnection,
    sql: &'static str,
    server: ServerId,
    number: i64,
) -> Result<()> {
    sqlx::query(sql)
        .bind(server.0)
        .bind(number)
        .execute(on)
        .await?;
    Ok(())
}
