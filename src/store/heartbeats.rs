//! When each shard was last able to play, so that the next start knows how much time was lost.

use crate::store::Result;
use std::collections::HashMap;

use super::{Store, with_timeout};
use crate::time::Millis;

/// The shard number that is written when no shard can play, so that each heartbeat is a real write.
const NO_SHARD: i64 = -1;

impl Store {
    pub(crate) async fn beat(&self, shards: Vec<u32>, now: Millis) -> Result<()> {
        let mut rows: Vec<i64> = shards.into_iter().map(i64::from).collect();
        rows.extend(rows.is_empty().then_some(NO_SHARD));
        for shard in rows {
            let sql = "INSERT INTO heartbeats (shard, beat_at) VALUES ($1, $2)
                       ON CONFLICT (shard) DO UPDATE SET beat_at = excluded.beat_at";
            let write = sqlx::query(sql).bind(shard).bind(now);
            with_timeout(&self.pool, async |on| Ok(write.execute(on).await?)).await?;
        }
        Ok(())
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
