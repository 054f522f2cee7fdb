//! The background work of a serving bot: resuming sessions, heartbeats and hourly sweeps.

use std::{collections::HashMap, convert::Infallible, pin::pin, sync::Arc};

use tokio::time::{sleep, timeout};

use super::{Bot, Links, Outage, STALL, Screen};
use crate::{
    features::autoplay,
    services::{now, span, wall_time},
    store::{self, ClaimState, Shards},
    time::{HOUR, Millis, SECOND},
};

const HEARTBEAT: Millis = SECOND;

impl<S: Screen> Bot<S> {
    pub(crate) async fn resume_all(self: &Arc<Self>, shards: Shards) -> store::Result<()> {
        let store = &self.services.store;
        let erasures = store.erasures().await?;
        self.erasures.lock().clone_from(&erasures);
        let last_beats: HashMap<u32, Millis> = store.last_beats().await?;
        for channel in autoplay::channels(store).await? {
            self.autoplay_channels.insert(channel);
        }
        let sessions = store.open_sessions(shards, now()).await?;
        tracing::info!(rounds = sessions.len(), "resuming");
        for (place, stored) in sessions {
            let last_alive = last_beats.get(&shards.shard_of(place.home)).copied();
            self.resume(place, stored, last_alive.unwrap_or_default());
        }
        self.carry_out_erasures(&erasures);
        Ok(())
    }

    /// Reloads the sessions each time this process regains its shards from another process.
    pub(crate) async fn keep_following_claim(self: &Arc<Self>, links: &Links) -> Infallible {
        let mut claim = self.services.store.claim_state();
        loop {
            for state in [ClaimState::TakenOver, ClaimState::Held] {
                let _ = claim.wait_for(|&now| now == state).await;
            }
            self.services.settings.clear();
            self.sessions
                .iter()
                .for_each(|entry| entry.inbox.note_outdated());
            links.iter().for_each(|(_, link)| link.note_gap());
            while self
                .services
                .health
                .watch(self.resume_all(links.shards).await)
                .is_none()
            {
                sleep(span(HEARTBEAT)).await;
            }
        }
    }

    /// Records which shards can play, so that the next start knows how much time their rounds lost.
    /// If even this write stalls or fails, every round's clock stops.
    pub(crate) async fn send_heartbeats(self: &Arc<Self>, links: &Links) -> Infallible {
        let cut = |since| {
            links
                .iter()
                .for_each(|(_, link)| link.cut(Outage::Database, since))
        };
        loop {
            sleep(span(HEARTBEAT)).await;
            let began = now();
            let mut beat = pin!(self.beat(links, began));
            let beaten = match timeout(span(STALL), &mut beat).await {
                Ok(beaten) => beaten,
                Err(_) => {
                    cut(began);
                    beat.await
                }
            };
            if self.services.health.watch(beaten).is_none() {
                cut(began);
            } else if links.any_cut_by(Outage::Database) {
                tracing::info!("the database is back");
                links
                    .iter()
                    .for_each(|(_, link)| link.mend(Outage::Database, now()));
            }
        }
    }

    async fn beat(self: &Arc<Self>, links: &Links, at: Millis) -> store::Result<()> {
        // A heartbeat would cancel the time that a round is owed, if it has yet to save it.
        let playing = links.iter().filter(|(_, link)| {
            let status = link.status();
            status.is_up() && at - status.since >= HEARTBEAT && self.is_caught_up()
        });
        self.services
            .store
            .beat(playing.map(|(shard, _)| shard).collect(), at)
            .await?;
        self.learn_erasures().await
    }

    pub(crate) async fn keep_sweeping(&self, shards: Shards) -> Infallible {
        loop {
            // A clock that is fast for a moment must delete nothing early.
            let surely_past = now().min(wall_time());
            self.services
                .health
                .watch(self.services.store.sweep(shards, surely_past).await);
            self.services.settings.clear();
            // On the hour, which is when puzzles close.
            sleep(span(HOUR - surely_past % HOUR + SECOND)).await;
        }
    }
}
