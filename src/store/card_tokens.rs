//! The sealed tokens of live cards.

use sqlx::AssertSqlSafe;

use super::{Result, Store, placeholders, with_timeout};
use crate::{
    ids::{RoundId, SessionKey},
    time::Millis,
};

pub(crate) struct SealedToken {
    pub(crate) session: SessionKey,
    pub(crate) round: RoundId,
    /// In Unix time.
    pub(crate) expires_at: Millis,
    pub(crate) sealed: String,
}

impl Store {
    /// Saves tokens in one statement, so no two may be of the same card.
    pub(crate) async fn save_tokens(&self, tokens: &[SealedToken]) -> Result<()> {
        let sql = format!(
            "INSERT INTO card_tokens (channel, round, expires_at, sealed) VALUES {}
             ON CONFLICT (channel, round) DO UPDATE SET expires_at = excluded.expires_at, sealed = excluded.sealed",
            placeholders(tokens.len(), 4)
        );
        let mut query = sqlx::query(AssertSqlSafe(sql));
        for token in tokens {
            query = query
                .bind(token.session.0)
                .bind(token.round.0)
                .bind(token.expires_at)
                .bind(&token.sealed);
        }
        with_timeout(&self.pool, async |on| {
            Ok(query.execute(on).await.map(drop)?)
        })
        .await
    }

    pub(crate) async fn live_tokens(&self, now: Millis) -> Result<Vec<SealedToken>> {
        let sql =
            "SELECT channel, round, expires_at, sealed FROM card_tokens WHERE expires_at > $1";
        let rows = sqlx::query_as(sql)
            .bind(now)
            .fetch_all(&self.readers)
            .await?;
        let token = |(session, round, expires_at, sealed)| SealedToken {
            session: SessionKey(session),
            round: RoundId(round),
            expires_at,
            sealed,
        };
        Ok(rows.into_iter().map(token).collect())
    }

    pub(crate) async fn delete_expired_tokens(&self, now: Millis) -> Result<()> {
        let sql = "DELETE FROM card_tokens WHERE (channel, round) IN (
                       SELECT channel, round FROM card_tokens WHERE expires_at <= $1 LIMIT $2)";
        self.repeat_until_done(sql, [now, 200]).await
    }
}
