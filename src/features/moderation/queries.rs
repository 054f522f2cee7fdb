//! Carrying out what a server's moderators do, and keeping a log of it.

use sqlx::AnyConnection;

use super::{
    action::{ModerationAction, ModerationChange},
    log::{self, LogEntry},
};
use crate::{
    features::standings::seasons,
    ids::{RoundId, ServerId, SessionKey},
    settings::Settings,
    store::{Error, LastRound, Result, Store, confirmations, servers, void_round},
};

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
    let entry = LogEntry {
        by: Some(action.by),
        at: action.at,
        measure: <&str>::from(&action.measure).to_owned(),
        subject,
    };
    log::add(&mut transaction, server, &entry, &action.named).await?;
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
                "DELETE FROM final_standings WHERE home + 0 = $1 AND player = $2",
                "UPDATE entries SET score = NULL, played = 0, cleared = 1 WHERE home + 0 = $1 AND player = $2",
            ],
            player.0,
        ),
        ModerationChange::Season(ending) if ending != settings.moderation.season_began => {
            return Err(Error::Overtaken);
        }
        ModerationChange::Season(ending) => {
            let ended_at = action.at.max(ending + 1);
            seasons::store_final_standings(on, server, ending, ended_at).await?;
            (
                &["UPDATE servers SET season_began = $2 WHERE server = $1"],
                ended_at,
            )
        }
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
        sqlx::query(*sql)
            .bind(server.0)
            .bind(number)
            .execute(&mut *on)
            .await?;
    }
    Ok(number.to_string())
}
