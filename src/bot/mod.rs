//! The running sessions, by key. Each has one task and one inbox.

mod catch_up;
mod chores;
mod erasing;
mod inbox;
mod link;
mod links;
mod lost_time;
mod requests;
mod runner;
mod saving;
mod screen;
#[cfg(test)]
mod tests;
mod unattended;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::SeqCst},
};

use dashmap::{DashMap, DashSet};
use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio_util::task::TaskTracker;

pub(crate) use self::{
    catch_up::History,
    inbox::Reporter,
    link::{Link, Outage, STALL},
    links::Links,
    screen::{HistoryRequest, Screen},
};
use self::{
    inbox::{Inbox, QueuedInput},
    runner::Runner,
};
use crate::{
    features::{events, settings::drop_channels},
    ids::{ChannelId, ServerId, SessionKey},
    play::Place,
    services::{Services, now},
    session::{CardEvent, Erasure, Input, Notice},
    store::{self, Stored},
    time::Millis,
};

/// How many background saves run at once. After a restart or an outage every session saves, and
/// thousands at once would use much memory, and take long enough to look like a stall.
const CATCHING_UP_AT_ONCE: usize = 128;

struct Entry<S> {
    inbox: Arc<Inbox>,
    screen: Arc<S>,
}

impl<S: Screen> Entry<S> {
    fn post_message(&self, queued: QueuedInput) {
        if !self.inbox.post_message(queued) {
            self.screen.notice(Notice::Flooded);
        }
    }
}

type ScreenMaker<S> = Box<dyn Fn(Place, Reporter) -> Arc<S> + Send + Sync>;

pub(crate) struct Bot<S> {
    pub(crate) services: Arc<Services>,
    /// Only synchronous methods touch this, so no guard is ever held across an await.
    sessions: DashMap<SessionKey, Entry<S>>,
    /// Where a message may wake autoplay, though the session has left memory.
    autoplay_channels: DashSet<SessionKey>,
    /// Held while erased players' results are deleted. Several such tasks would crowd out the saves.
    wiping: tokio::sync::Mutex<()>,
    make_screen: ScreenMaker<S>,
    erasures: Mutex<Vec<Erasure>>,
    catching_up: Semaphore,
    is_stopping: AtomicBool,
    tasks: TaskTracker,
}

impl<S: Screen> Bot<S> {
    pub(crate) fn new(
        services: Services,
        make_screen: impl Fn(Place, Reporter) -> Arc<S> + Send + Sync + 'static,
    ) -> Arc<Self> {
        for language in services.packs.needing_precomputation() {
            // A plain thread, since the runtime would wait for a blocking task before it exits.
            let packs = services.packs.clone();
            std::thread::spawn(move || packs.precompute(language));
        }
        Arc::new(Self {
            services: Arc::new(services),
            sessions: DashMap::new(),
            autoplay_channels: DashSet::new(),
            wiping: tokio::sync::Mutex::default(),
            make_screen: Box::new(make_screen),
            erasures: Mutex::default(),
            catching_up: Semaphore::new(CATCHING_UP_AT_ONCE),
            is_stopping: AtomicBool::new(false),
            tasks: TaskTracker::new(),
        })
    }

    /// Starts a stored session's task, and gives its round back the time since `last_alive`. That
    /// time is negative if the system's clock has been set back.
    pub(crate) fn resume(self: &Arc<Self>, place: Place, stored: Stored, last_alive: Millis) {
        let away = now() - last_alive.max(stored.session.saved_at);
        self.sessions
            .entry(place.session)
            .or_insert_with(|| self.open(place, Some((stored, away))));
    }

    /// Deletes the session of a channel that is gone for good.
    pub(crate) async fn delete(&self, session: SessionKey) -> store::Result<()> {
        let inbox = self
            .sessions
            .get(&session)
            .map(|entry| entry.inbox.post(Input::CardEvent(CardEvent::Deleted)));
        match inbox {
            Some(_) => Ok(()),
            None => self.services.store.delete_session(session).await,
        }
    }

    /// Takes deleted channels out of the server's settings, and deletes their sessions and events,
    /// including those of their threads.
    pub(crate) async fn forget_channels(
        &self,
        server: ServerId,
        is_gone: impl Fn(ChannelId) -> bool + Copy,
    ) -> store::Result<()> {
        for session in self.services.store.orphans(server, is_gone).await? {
            self.delete(session).await?;
        }
        events::drop_channels(&self.services.store, server, is_gone).await?;
        drop_channels(&self.services, server, is_gone).await
    }

    pub(crate) fn screen(&self, session: SessionKey) -> Option<Arc<S>> {
        self.sessions
            .get(&session)
            .map(|entry| entry.screen.clone())
    }

    pub(crate) fn screens(&self, wanted: impl Fn(&S) -> bool) -> Vec<Arc<S>> {
        let entries = self.sessions.iter().filter(|entry| wanted(&entry.screen));
        entries.map(|entry| entry.screen.clone()).collect()
    }

    /// A permit to use the database, for bulk work that no player is waiting for.
    pub(crate) async fn catching_up(&self) -> Option<SemaphorePermit<'_>> {
        self.catching_up.acquire().await.ok()
    }

    /// Whether every round has saved the time that it was given back.
    fn is_caught_up(&self) -> bool {
        self.catching_up.available_permits() == CATCHING_UP_AT_ONCE
            && !self.services.health.has_stalls()
    }

    pub(crate) fn measure(&self) {
        let queued: usize = self.sessions.iter().map(|entry| entry.inbox.len()).sum();
        metrics::gauge!("wordfiend_queue_depth", "queue" => "inboxes").set(queued as f64);
        metrics::gauge!("wordfiend_channels").set(self.sessions.len() as f64);
    }

    /// Lets every session finish what it has queued, and write its cards.
    pub(crate) async fn shut_down(&self) {
        self.is_stopping.store(true, SeqCst);
        self.sessions.iter().for_each(|entry| entry.inbox.nudge());
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn entry(
        self: &Arc<Self>,
        place: Place,
    ) -> dashmap::mapref::one::RefMut<'_, SessionKey, Entry<S>> {
        self.sessions
            .entry(place.session)
            .or_insert_with(|| self.open(place, None))
    }

    fn open(self: &Arc<Self>, place: Place, resumed: Option<(Stored, Millis)>) -> Entry<S> {
        let inbox = Arc::new(Inbox::new(place));
        inbox.note_waiting(resumed.as_ref().map(|(stored, _)| stored.session.clone()));
        let screen = (self.make_screen)(place, Reporter::new(inbox.clone()));
        self.tasks
            .spawn(Runner::new(self.clone(), place, inbox.clone(), screen.clone(), resumed).run());
        Entry { inbox, screen }
    }

    /// Removes a session from the map if its inbox is empty. The check is made under the map's
    /// lock, so that no input can slip into an inbox that nobody reads.
    fn retire(&self, session: SessionKey) -> bool {
        self.sessions
            .remove_if(&session, |_, entry| entry.inbox.len() == 0)
            .is_some()
    }
}
