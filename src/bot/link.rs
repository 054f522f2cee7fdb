//! Whether the bot can play in one shard's sessions, and for how long it could not.
//!
//! Restarts, gateway outages, a stalled database and a frozen process all come to one number: the
//! time lost. A session gives its round back whatever that has grown by since its last step.

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use crate::{
    services::now,
    time::{Millis, SECOND},
};

/// How long a write may take before it counts as stalled, and an outage before players are told.
pub(crate) const STALL: Millis = 2 * SECOND;

/// A process that has not checked its link for this long counts as having been frozen.
pub(super) const FREEZE: Millis = SECOND / 2;

/// Enough to cover the oldest input that can be waiting in an inbox.
const FRESH_STARTS_KEPT: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Outage {
    Gateway,
    Database,
    /// The process was stopped, or its machine was paused.
    Freeze,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Status {
    is_cut: [bool; 3],
    /// When the link last went down or came up.
    pub(crate) since: Millis,
    /// The time lost in outages that are over.
    lost: Millis,
    /// How often the bot has begun to listen afresh, having missed messages.
    pub(super) gaps: u64,
}

impl Status {
    pub(crate) fn is_up(&self) -> bool {
        !self.is_cut.contains(&true)
    }

    pub(crate) fn is_cut_by(&self, cause: Outage) -> bool {
        self.is_cut[cause as usize]
    }

    /// The time on a clock that stands still whenever the link is down.
    pub(super) fn playing_time(&self, now: Millis) -> Millis {
        now - self.lost_by(now)
    }

    pub(super) fn lost_by(&self, now: Millis) -> Millis {
        self.lost
            + if self.is_up() {
                0
            } else {
                (now - self.since).max(0)
            }
    }
}

pub(crate) struct Link {
    status: watch::Sender<Status>,
    /// Everything that players sent before this time has arrived.
    heard_at: watch::Sender<Millis>,
    proof_wanted: Notify,
    /// The last few times at which the bot began to listen afresh, oldest first.
    fresh_starts: Mutex<Vec<Millis>>,
    /// When the process was last seen to run. `None` unless a thread keeps this fresh.
    running_at: Mutex<Option<Millis>>,
}

impl Link {
    /// A link for a front end that cannot be cut off from its players.
    pub(crate) fn local() -> Self {
        Self {
            status: watch::Sender::default(),
            heard_at: watch::Sender::new(Millis::MAX),
            proof_wanted: Notify::new(),
            fresh_starts: Mutex::default(),
            running_at: Mutex::default(),
        }
    }

    /// A link for a front end that has yet to connect. It starts out down.
    pub(crate) fn remote() -> Self {
        let link = Self {
            heard_at: watch::Sender::new(0),
            running_at: Mutex::new(Some(now())),
            ..Self::local()
        };
        link.cut(Outage::Gateway, now());
        link
    }

    pub(crate) fn status(&self) -> Status {
        self.note_running();
        *self.status.borrow()
    }

    /// Records that the process is running, and counts any freeze since the last call. Every read
    /// of the status calls this, so no round can end before a freeze is counted.
    pub(super) fn note_running(&self) {
        if let Some(last) = &mut *self.running_at.lock() {
            let now = now();
            if now - *last > FREEZE {
                self.cut(Outage::Freeze, *last);
                self.mend(Outage::Freeze, now);
            }
            *last = now;
        }
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<Status> {
        self.status.subscribe()
    }

    /// Records an outage that began at `since`, which may be well before it was noticed.
    pub(crate) fn cut(&self, cause: Outage, since: Millis) {
        self.change(|status| {
            if status.is_up() {
                status.since = status.since.max(since);
            }
            status.is_cut[cause as usize] = true;
        });
    }

    pub(crate) fn mend(&self, cause: Outage, at: Millis) {
        self.change(|status| {
            let (was_up, lost) = (status.is_up(), status.lost_by(at));
            status.is_cut[cause as usize] = false;
            if status.is_up() && !was_up {
                (status.since, status.lost) = (at, lost);
            }
        });
    }

    /// Records that the bot hears every message from now on, and that those typed during the outage
    /// will not be sent to it.
    pub(crate) fn note_gap(&self) {
        let mut starts = self.fresh_starts.lock();
        if starts.len() == FRESH_STARTS_KEPT {
            starts.remove(0);
        }
        starts.push(now());
        self.change(|status| status.gaps += 1);
    }

    /// Since when the bot had heard every message, at the time `at`.
    pub(super) fn listening_since(&self, at: Millis) -> Option<Millis> {
        self.fresh_starts
            .lock()
            .iter()
            .copied()
            .rfind(|&start| start <= at)
    }

    pub(crate) fn note_heard(&self, at: Millis) {
        self.heard_at.send_replace(at);
    }

    /// Waits for proof that the connection was alive at `at`. A connection can die in silence, so
    /// no round times out without this proof.
    pub(super) async fn confirm(&self, at: Millis) {
        let mut heard_at = self.heard_at.subscribe();
        if *heard_at.borrow() < at {
            self.proof_wanted.notify_one();
            let _ = heard_at.wait_for(|&heard_at| heard_at >= at).await;
        }
    }

    /// Waits until a session needs a sign of life from the connection.
    pub(crate) async fn proof_wanted(&self) {
        self.proof_wanted.notified().await;
    }

    fn change(&self, change: impl FnOnce(&mut Status)) {
        self.status.send_if_modified(|status| {
            let before = *status;
            change(status);
            before != *status
        });
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn outages_that_overlap_are_counted_once() {
        let link = Link::local();
        link.cut(Outage::Gateway, 100);
        link.cut(Outage::Database, 90);
        link.mend(Outage::Gateway, 150);
        assert_eq!(link.status().lost_by(160), 60);
        link.mend(Outage::Database, 200);
        link.mend(Outage::Database, 250);
        assert_eq!(link.status().lost_by(1000), 100);
        link.cut(Outage::Gateway, 180);
        assert_eq!(link.status().lost_by(210), 110);
    }
}
