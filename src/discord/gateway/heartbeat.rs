//! When to send a heartbeat, and when to give a connection up for dead.
//!
//! Discord asks for one about every 41 s, which is too seldom to stop a round's clock by.

use std::{collections::VecDeque, time::Duration};

use tokio::time::Instant;

use crate::{services::now, time::Millis};

/// A connection that is silent for this long is sent a heartbeat, and has as long again to answer.
const MAX_SILENCE: Duration = Duration::from_secs(5);
/// The least time between heartbeats, since Discord allows 120 gateway commands a minute.
const MIN_GAP: Duration = Duration::from_secs(1);

pub(super) struct Heartbeat {
    interval: Duration,
    sent_at: Instant,
    heard_at: Instant,
    is_requested: bool,
    /// For each heartbeat that awaits its answer, since when it has waited, and when it was sent.
    unanswered: VecDeque<(Instant, Millis)>,
}

impl Heartbeat {
    pub(super) fn new(interval: Duration) -> Self {
        let now = Instant::now();
        Self {
            interval,
            sent_at: now,
            heard_at: now,
            is_requested: true,
            unanswered: VecDeque::new(),
        }
    }

    pub(super) fn next_due(&self) -> Instant {
        match self.is_requested {
            true => self.sent_at + MIN_GAP,
            false => {
                (self.sent_at + self.interval).min(self.sent_at.max(self.heard_at) + MAX_SILENCE)
            }
        }
    }

    /// When an unacknowledged heartbeat means that the connection is dead. Other events put that
    /// off, but never past a whole heartbeat interval.
    pub(super) fn dead_at(&self) -> Option<Instant> {
        let &(sent_at, _) = self.unanswered.front()?;
        Some(
            (sent_at.max(self.heard_at) + MAX_SILENCE)
                .min(sent_at + self.interval.max(MAX_SILENCE)),
        )
    }

    /// Asks for a heartbeat as soon as one may be sent.
    pub(super) fn request(&mut self) {
        self.is_requested = true;
    }

    /// Gives Discord its full time again for the heartbeats that it left waiting in the handshake,
    /// and asks for another.
    pub(super) fn on_connected(&mut self) {
        for (waiting_since, _) in &mut self.unanswered {
            *waiting_since = Instant::now();
        }
        self.request();
    }

    pub(super) fn on_sent(&mut self) {
        (self.sent_at, self.is_requested) = (Instant::now(), false);
        self.unanswered.push_back((self.sent_at, now()));
    }

    pub(super) fn on_received(&mut self) {
        self.heard_at = Instant::now();
    }

    /// Returns when the acknowledged heartbeat was sent. Every event before that has arrived.
    pub(super) fn on_ack(&mut self) -> Option<Millis> {
        self.unanswered.pop_front().map(|(_, sent_at)| sent_at)
    }
}
