//! Passing an erasure on to the tables, and wiping what is left of it on disk.

use std::{
    sync::{Arc, atomic::Ordering::SeqCst},
    time::Duration,
};

use futures_util::future::join_all;
use tokio::{sync::oneshot, time::sleep};

use super::{Bot, Screen};
use crate::{
    services::BotError,
    session::{Answer, Erasure, Input},
    store,
};

const RETRY: Duration = Duration::from_secs(1);

impl<S: Screen> Bot<S> {
    /// Carries out the erasures that are new, which other processes may have made.
    pub(super) async fn learn_erasures(self: &Arc<Self>) -> store::Result<()> {
        let mut standing = self.services.store.erasures().await?;
        let known = std::mem::replace(&mut *self.erasures.lock(), standing.clone());
        standing.retain(|erasure| !known.contains(erasure));
        self.carry_out_erasures(&standing);
        Ok(())
    }

    pub(super) fn carry_out_erasures(self: &Arc<Self>, erasures: &[Erasure]) {
        if erasures.is_empty() {
            return;
        }
        let woken = Vec::from_iter(erasures.iter().flat_map(|&erasure| self.pass_on(erasure)));
        let bot = self.clone();
        self.tasks.spawn(async move {
            join_all(woken).await;
            while bot.services.health.watch(bot.wipe().await) != Some(true)
                && !bot.is_stopping.load(SeqCst)
            {
                sleep(RETRY).await;
            }
        });
    }

    /// Each receiver closes once a table has saved itself without the player.
    pub(super) fn pass_on(
        &self,
        erasure: Erasure,
    ) -> Vec<oneshot::Receiver<Result<Answer, BotError>>> {
        let mut woken = Vec::new();
        for entry in &self.sessions {
            // The screen does not wait for its table, since a card may be about to be written.
            entry.screen.forget(erasure);
            if entry.inbox.may_name(erasure.player) {
                woken.push(entry.inbox.post(Input::Forget(erasure)));
            }
        }
        woken
    }

    /// Returns false if it must be tried again.
    async fn wipe(&self) -> store::Result<bool> {
        self.services.store.finish_erasures().await?;
        self.services.store.empty_log().await
    }
}
