//! Keeping at the database until it answers, with the table paused meanwhile.

use std::{
    pin::pin,
    sync::atomic::{AtomicI64, Ordering::Relaxed},
    time::Duration,
};

use backon::{ExponentialBuilder, Retryable};

use super::{
    STALL, Screen, Services,
    clock::span,
    error::BotError,
    inbox::{Inbox, QueuedInput},
    now,
    question::Fetched,
};
use crate::{
    play::Place,
    session::{Notice, Want},
    store,
    time::Millis,
};

const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_secs(1))
    .without_max_times();

/// Serves one step of one table.
pub(super) struct Saver<'a, S> {
    services: &'a Services,
    inbox: &'a Inbox,
    screen: &'a S,
    lost: AtomicI64,
}

impl<'a, S: Screen> Saver<'a, S> {
    pub(super) fn new(services: &'a Services, inbox: &'a Inbox, screen: &'a S) -> Self {
        Self {
            services,
            inbox,
            screen,
            lost: AtomicI64::new(0),
        }
    }

    /// The time spent in stalls that the link has not counted already.
    pub(super) fn time_lost(&self) -> Millis {
        self.lost.load(Relaxed)
    }

    /// A player can be refused only while it is certain that nothing was written. From then on the
    /// only true answer comes from finishing the write.
    pub(super) async fn retry<T, F>(
        &self,
        mut may_refuse: bool,
        attempt: impl FnMut() -> F,
    ) -> store::Result<T>
    where
        F: Future<Output = store::Result<T>>,
    {
        let is_worth_retrying = |error: &store::Error| {
            if matches!(error, store::Error::Overtaken) {
                return false;
            }
            self.services.health.note(error);
            may_refuse &= error.wrote_nothing();
            !may_refuse
        };
        self.pausing_if_slow(attempt.retry(RETRIES).when(is_worth_retrying))
            .await
    }

    pub(super) async fn fetch(
        &self,
        want: &Want,
        place: Place,
        letter: &QueuedInput,
    ) -> Result<Fetched, BotError> {
        let attempt = || self.services.fetch(want, place, &letter.input);
        match want {
            Want::Search => attempt().await,
            _ => {
                self.pausing_if_slow(attempt.retry(RETRIES).when(|_| !letter.is_request()))
                    .await
            }
        }
    }

    async fn pausing_if_slow<T>(&self, work: impl Future<Output = T>) -> T {
        let unexplained = |at| at - self.screen.link().status().lost_by(at);
        let (began, mut work) = (unexplained(now()), pin!(work));
        if let Ok(done) = tokio::time::timeout(span(STALL), &mut work).await {
            return done;
        }
        let _stall = self.services.health.stall();
        self.inbox.is_stalled.store(true, Relaxed);
        self.inbox.refuse_requests();
        if !self.services.store.is_taken_over() {
            self.screen.notice(Notice::Paused);
        }
        let done = work.await;
        self.inbox.is_stalled.store(false, Relaxed);
        self.lost
            .fetch_add((unexplained(now()) - began).max(0), Relaxed);
        done
    }
}
