//! Carrying out what a server's moderators do, and keeping a log of it.

use sqlx::AnyConnection;

use super::{
    action::{LogEntry, ModerationAction, ModerationChange},
    names,
};
use crate::{
    ids::{RoundId, ServerId, SessionKey, UserId},
    settings::Settings,
    store::{
        ERASED_MODERATOR, Error, LastRound, Result, Store, confirmations, servers, void_round,
    },
};

const LOG_ENTRIES_KEPT: i64 = 15;

/// The last round in this channel that was ranked for somebody, and has not been voided.
pub(crate) async fn last_round(store: &Store, session: SessionKey) -> Result<Option<LastRound>> {
    let sql = "SELECT game, round, ended_at FROM results WHERE channel = $1 AND ranked = 1 ORDER BY round DESC LIMIT 1";
    let row: Option<(String, i64, i64)> = sqlx::query_as(sql)
        .bind(session.0)
        .fetch_optional(&store.readers)
        .await?;
    Ok(row.and_then(|(game, id, ended_at)| {
        Some(LastRound {
            game: game.parse().ok()?,
            id: RoundId(id),
            ended_at,
        })
    }))
}

/// The log of moderators' actions, the latest first.
pub(crate) async fn log(store: &Store, server: ServerId) -> Result<Vec<LogEntry>> {
    let sql = "SELECT moderator, done_at, measure, subject FROM deeds WHERE home = $1 ORDER BY done_at DESC";
    let rows = sqlx::query_as(sql)
        .bind(server.0)
        .fetch_all(&store.readers)
        .await?;
    Ok(rows
        .into_iter()
        .map(|(by, at, measure, subject)| LogEntry {
            by: (by != ERASED_MODERATOR).then_some(UserId(by)),
            at,
            measure,
            subject,
        })
        .collect())
}

pub(crate) async fn moderate(
    store: &Store,
    server: ServerId,
    action: &ModerationAction,
    settings: &Settings,
) -> Result<()> {
    let mut transaction = store.pool.begin().await?;
    store.hold_off_saves(&mut transaction).await?;
    confirmations::take(&mut transaction, action.question, action.at).await?;
    servers::know(&mut transaction, server).await?;
    let subject = carry_out(&mut transaction, server, action, settings).await?;
    let log = sqlx::query(
        "INSERT INTO deeds (home, done_at, moderator, measure, subject) VALUES ($1, $2, $3, $4, $5)",
    );
    log.bind(server.0)
        .bind(action.at)
        .bind(action.by.0)
        .bind(<&str>::from(&action.measure))
        .bind(subject)
        .execute(&mut *transaction)
        .await?;
    let trim = "DELETE FROM deeds WHERE home = $1 AND done_at <=
                    (SELECT done_at FROM deeds WHERE home = $1 ORDER BY done_at DESC LIMIT 1 OFFSET $2)";
    run(&mut transaction, trim, server, LOG_ENTRIES_KEPT).await?;
    names::keep(&mut transaction, server, &action.named).await?;
    Ok(transaction.commit().await?)
}

/// Applies an action to the database, and returns its subject for the log.
async fn carry_out(
    on: &mut AnyConnection,
    server: ServerId,
    action: &ModerationAction,
    settings: &Settings,
) -> Result<String> {
    let (statements, number): (&[&'static str], i64) = match action.measure {
        ModerationChange::Bar(player) => (
            &["INSERT INTO bars (home, player) VALUES ($1, $2) ON CONFLICT DO NOTHING"],
            player.0,
        ),
        ModerationChange::Unbar(player) => (
            &["DELETE FROM bars WHERE home = $1 AND player = $2"],
            player.0,
        ),
        ModerationChange::Clear(player) => (
            &[
                "UPDATE careers SET cleared_until = last_at WHERE home = $1 AND player = $2",
                // `home + 0` keeps SQLite off the indexes by home, which hold every player's rows.
                "DELETE FROM standings WHERE home + 0 = $1 AND player = $2",
                "UPDATE entries SET score = NULL, cleared = 1 WHERE home + 0 = $1 AND player = $2",
            ],
            player.0,
        ),
        ModerationChange::Season(ending) if ending != settings.moderation.season_began => {
            return Err(Error::Overtaken);
        }
        ModerationChange::Season(ending) => (
            &["UPDATE servers SET season_began = $2 WHERE server = $1"],
            action.at.max(ending + 1),
        ),
        ModerationChange::Void(session, round) => {
            void_round(on, server, session, round, settings).await?;
            (&[], session.0)
        }
        ModerationChange::Allow(ref word) | ModerationChange::Ban(ref word) => {
            let sql = "INSERT INTO listed_words (home, word, allowed) VALUES ($1, $2, $3)
                       ON CONFLICT (home, word) DO UPDATE SET allowed = excluded.allowed";
            let allowed = i64::from(matches!(action.measure, ModerationChange::Allow(_)));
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
