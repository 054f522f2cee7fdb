//! Saving and loading what runs in each channel.

use futures_util::TryStreamExt;
use sqlx::{Any, Executor};

use super::{PATIENCE, Result, Store, rounds};
use crate::{
    place::{ChannelId, Home, Millis, Place, ServerId, UserId},
    session::{Record, Session},
    shards::Shards,
};

impl Store {
    pub(crate) async fn load(&self, channel: ChannelId) -> Result<Session> {
        let query = sqlx::query_scalar("SELECT state FROM sessions WHERE channel = $1");
        let state: Option<String> = query.bind(channel.0).fetch_optional(&self.pool).await?;
        let session = state.as_deref().map(serde_json::from_str).transpose()?;
        Ok(session.unwrap_or_default())
    }

    /// Saves the session and the round that it just finished, both or neither.
    pub(crate) async fn save(
        &self,
        place: Place,
        session: &Session,
        record: Option<&Record>,
    ) -> Result<()> {
        let save = async {
            let Some(record) = record else {
                return upsert(&self.pool, place, session).await;
            };
            let mut transaction = self.pool.begin().await?;
            upsert(&mut *transaction, place, session).await?;
            rounds::insert(&mut transaction, place, record).await?;
            Ok(transaction.commit().await?)
        };
        tokio::time::timeout(PATIENCE, save).await?
    }

    /// The sessions of these shards that have a round running, or a card to write.
    pub(crate) async fn open_sessions(&self, shards: Shards) -> Result<Vec<(Place, Session)>> {
        let mut rows = sqlx::query_as::<_, (i64, i64, i64, String)>(
            "SELECT channel, home, direct, state FROM sessions WHERE open_round IS NOT NULL",
        )
        .fetch(&self.pool);
        let mut sessions = Vec::new();
        while let Some((channel, home, direct, state)) = rows.try_next().await? {
            let home = if direct == 0 {
                Home::Server(ServerId(home))
            } else {
                Home::Direct(UserId(home))
            };
            let place = Place {
                channel: ChannelId(channel),
                home,
            };
            if place == Place::TERMINAL || !shards.serves(home) {
                continue;
            }
            match serde_json::from_str(&state) {
                Ok(session) => sessions.push((place, session)),
                Err(_) => {
                    tracing::error!(channel, "a stored session is damaged, and is left alone")
                }
            }
        }
        Ok(sessions)
    }

    pub(crate) async fn beat(&self, shards: Shards, now: Millis) -> Result<()> {
        for shard in shards.range() {
            sqlx::query(
                "INSERT INTO heartbeats (shard, beat_at) VALUES ($1, $2)
                 ON CONFLICT (shard) DO UPDATE SET beat_at = excluded.beat_at",
            )
            .bind(i64::from(shard))
            .bind(now)
            .execute(&self.pool)
            .await?;
        }
        Ok(())
    }

    /// When the first of these shards was last running, or 0 if it never was.
    pub(crate) async fn last_beat(&self, shards: Shards) -> Result<Millis> {
        let query = sqlx::query_scalar("SELECT beat_at FROM heartbeats WHERE shard = $1");
        let beat = query
            .bind(i64::from(shards.first))
            .fetch_optional(&self.pool)
            .await?;
        Ok(beat.unwrap_or(0))
    }
}

async fn upsert(
    on: impl Executor<'_, Database = Any>,
    place: Place,
    session: &Session,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO sessions (channel, home, direct, open_round, state) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (channel)
         DO UPDATE SET open_round = excluded.open_round, state = excluded.state",
    )
    .bind(place.channel.0)
    .bind(place.home.key())
    .bind(i64::from(place.is_direct()))
    .bind(session.open_rounds().next().map(|round| round.id.0))
    .bind(serde_json::to_string(session)?)
    .execute(on)
    .await?;
    Ok(())
}
