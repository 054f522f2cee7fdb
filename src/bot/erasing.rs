//! Passing a player's erasure on to the sessions, and wiping what is left of their data on disk.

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
    /// Carries out the stored erasures that this process has not seen yet.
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

    /// Sends an erasure to the sessions that may name the player. Each receiver resolves once its
    /// session has been saved without them.
    pub(super) fn pass_on(
        &self,
        erasure: Erasure,
    ) -> Vec<oneshot::Receiver<Result<Answer, BotError>>> {
        let mut woken = Vec::new();
        for entry in &self.sessions {
            // Tell the screen directly, since it may be about to write a card.
            entry.screen.forget(erasure);
            if entry.inbox.may_name(erasure.player) {
                woken.push(entry.inbox.post(Input::Forget(erasure)));
            }
        }
        woken
    }

    /// Deletes erased players' results and empties SQLite's log. Returns false if that must be
    /// retried.
    async fn wipe(&self) -> store::Result<bool> {
        let _alone = self.wiping.lock().await;
        self.services.store.finish_erasures().await?;
        self.services.store.empty_log().await
    }
}
