//! When to send a heartbeat, and when to give a connection up for dead.
//!
//! Discord asks for one about every 41 s, which is too seldom to stop a round's clock by.

use std::{collections::VecDeque, time::Duration};

use tokio::time::Instant;

use crate::{bot::now, play::Millis};

/// A connection that is quiet for this long is asked for a sign of life, and then has as long again.
const QUIET: Duration = Duration::from_secs(5);
/// Discord allows 120 commands a minute.
const LEAST_GAP: Duration = Duration::from_secs(1);

pub(super) struct Pulse {
    interval: Duration,
    sent_at: Instant,
    heard_at: Instant,
    is_doubted: bool,
    /// When each heartbeat that awaits its answer was sent.
    unanswered: VecDeque<(Instant, Millis)>,
}

impl Pulse {
    pub(super) fn new(interval: Duration) -> Self {
        let now = Instant::now();
        Self {
            interval,
            sent_at: now,
            heard_at: now,
            is_doubted: true,
            unanswered: VecDeque::new(),
        }
    }

    pub(super) fn next_beat(&self) -> Instant {
        match self.is_doubted {
            true => self.sent_at + LEAST_GAP,
            false => (self.sent_at + self.interval).min(self.sent_at.max(self.heard_at) + QUIET),
        }
    }

    /// Events that flow excuse a late answer, but not for a whole interval.
    pub(super) fn dead_at(&self) -> Option<Instant> {
        let &(sent_at, _) = self.unanswered.front()?;
        Some((sent_at.max(self.heard_at) + QUIET).min(sent_at + self.interval.max(QUIET)))
    }

    pub(super) fn doubt(&mut self) {
        self.is_doubted = true;
    }

    pub(super) fn sent(&mut self) {
        (self.sent_at, self.is_doubted) = (Instant::now(), false);
        self.unanswered.push_back((self.sent_at, now()));
    }

    pub(super) fn heard(&mut self) {
        self.heard_at = Instant::now();
    }

    /// Returns a time before which every event has arrived.
    pub(super) fn answered(&mut self) -> Option<Millis> {
        self.unanswered.pop_front().map(|(_, sent_at)| sent_at)
    }

    pub(super) fn silent_since(&self) -> Millis {
        now() - self.heard_at.elapsed().as_millis() as Millis
    }
}
