//! When each shard was last able to play, so that the next start knows how much time was lost.

use crate::store::Result;
use std::collections::HashMap;

use super::{Store, with_timeout};
use crate::time::{Millis, SECOND};

/// The shard number that is written when no shard can play, so that each heartbeat is a real write.
const NO_SHARD: i64 = -1;
/// A longer gap between two heartbeats is an outage.
const LONGEST_GAP: Millis = 2 * SECOND;

impl Store {
    pub(crate) async fn beat(&self, shards: Vec<u32>, now: Millis) -> Result<()> {
        let mut rows: Vec<i64> = shards.into_iter().map(i64::from).collect();
        rows.extend(rows.is_empty().then_some(NO_SHARD));
        for shard in rows {
            let sql = "INSERT INTO heartbeats (shard, beat_at) VALUES ($1, $2)
                       ON CONFLICT (shard) DO UPDATE SET beat_at = $2, lost = heartbeats.lost +
                       CASE WHEN $2 - heartbeats.beat_at BETWEEN 0 AND $3 THEN 0 ELSE $2 - heartbeats.beat_at END";
            let write = sqlx::query(sql).bind(shard).bind(now).bind(LONGEST_GAP);
            with_timeout(&self.pool, async |on| Ok(write.execute(on).await?)).await?;
        }
        Ok(())
    }

    /// All the time for which a shard has been unable to play. Any process can read it, so it serves
    /// for deadlines that no session keeps.
    pub(crate) async fn lost_time(&self, shard: u32, now: Millis) -> Result<Millis> {
        let query = sqlx::query_as("SELECT lost, beat_at FROM heartbeats WHERE shard = $1")
            .bind(i64::from(shard));
        let (lost, beat_at) = query
            .fetch_optional(&self.readers)
            .await?
            .unwrap_or((0, now));
        Ok(lost
            + Some(now - beat_at)
                .filter(|gap: &Millis| gap.abs() > LONGEST_GAP)
                .unwrap_or(0))
    }

    pub(crate) async fn last_beats(&self) -> Result<HashMap<u32, Millis>> {
        let query = sqlx::query_as("SELECT shard, beat_at FROM heartbeats");
        let rows: Vec<(i64, Millis)> = query.fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .filter_map(|(shard, at)| Some((shard.try_into().ok()?, at)))
            .collect())
    }
}
