//! Retrying database work until it succeeds, with the session paused meanwhile.

use std::{
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
};

use backon::Retryable;

use super::{STALL, Screen, inbox::Inbox};
use crate::{
    ids::ChannelId,
    play::{Home, Place},
    services::{BotError, RETRIES, Services, now, span},
    session::{Effects, Notice, Save, Session},
    settings::Settings,
    store::{self, SavedState, Saving},
    time::Millis,
};

/// Why an input could not be handled.
pub(super) enum StepError {
    BotError(BotError),
    /// Another process has changed the stored session.
    Overtaken,
}

/// Runs the database work for one input of one session, and counts the time lost in stalls.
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

    /// Retries a database operation until it succeeds or is overtaken. With `may_refuse` it gives
    /// up at an error, but only while it is certain that nothing was written.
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

    /// Stores the effects of an input that was taken at `at`. The returned state is meaningless
    /// unless a session was saved.
    pub(super) async fn save(
        &self,
        place: Place,
        anchor: Option<ChannelId>,
        after: &SavedState,
        effects: &mut Effects,
        at: Millis,
        may_refuse: bool,
    ) -> Result<SavedState, StepError> {
        let store = &self.services.store;
        let failure = |error| match error {
            store::Error::Overtaken => StepError::Overtaken,
            _ => StepError::BotError(BotError::Unsaved),
        };
        // A session that is deleted in mid-round still leaves its points.
        let is_deleted = effects.save == Save::Delete;
        let mut blank = (is_deleted && effects.finished.is_some()).then(Session::default);
        let session = match &mut effects.save {
            Save::Session(session) => Some(&mut **session),
            Save::Nothing | Save::Delete => blank.as_mut(),
        };
        let mut saved = SavedState::default();
        if let Some(session) = session {
            session.saved_at = at;
            let finished = effects.finished.as_ref();
            let saving = Saving {
                place,
                anchor,
                after,
                session,
                finished,
                finished_match: effects.finished_match.as_ref(),
            };
            saved = self
                .retry(may_refuse, || store.save(&saving))
                .await
                .map_err(failure)?;
        }
        if is_deleted {
            self.retry(false, || store.delete_session(place.session))
                .await
                .map_err(failure)?;
        }
        Ok(saved)
    }

    /// Reads the server's settings, unless they are in the cache.
    pub(super) async fn settings(
        &self,
        home: Home,
        may_refuse: bool,
    ) -> Result<Arc<Settings>, BotError> {
        let Services {
            store,
            settings,
            health,
            ..
        } = self.services;
        if let Some(cached) = settings.peek(home) {
            return Ok(cached);
        }
        let read = || async {
            health
                .watch(settings.get(store, home).await)
                .ok_or(BotError::Unsaved)
        };
        Box::pin(self.pausing_if_slow(read.retry(RETRIES).when(|_| !may_refuse))).await
    }

    pub(super) async fn pausing_if_slow<T>(&self, work: impl Future<Output = T>) -> T {
        let unexplained = |at| self.screen.link().status().playing_time(at);
        let (began, mut work) = (unexplained(now()), pin!(work));
        if let Ok(done) = tokio::time::timeout(span(STALL), &mut work).await {
            return done;
        }
        let _stall = self.services.health.stall();
        self.inbox.is_stalled.store(true, Relaxed);
        self.inbox.refuse_commands();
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
