//! When the next request may go: the gap between writes, Discord's rate limits, and back-off.

use std::time::Duration;

use crate::time::{Millis, SECOND};

/// From the response to one write to the start of the next, so that no delay can bunch them.
pub(super) const WRITE_GAP: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Millis = 240 * SECOND;

/// The earliest times for the next requests of one card, or of a whole channel.
#[derive(Clone, Copy, Default)]
pub(super) struct Cooldown {
    /// The earliest time for a deletion or a search.
    pub(super) any_at: Millis,
    pub(super) write_at: Millis,
}

impl Cooldown {
    /// No request may go for this long.
    pub(super) fn all(now: Millis, wait: Duration) -> Self {
        // Rounded up, since `now` has been rounded down.
        let millis = Millis::try_from(wait.as_millis()).unwrap_or(Millis::MAX);
        let at = now
            .saturating_add(millis)
            .saturating_add((!wait.is_zero()).into());
        Self {
            any_at: at,
            write_at: at,
        }
    }

    /// A deletion need not wait for the gap after a write, so that an old card and the one that
    /// replaces it are not seen together.
    pub(super) fn after_write(now: Millis, reset_after: Duration) -> Self {
        Self {
            any_at: Self::all(now, reset_after).any_at,
            ..Self::all(now, reset_after.max(WRITE_GAP))
        }
    }

    pub(super) fn max(self, other: Self) -> Self {
        Self {
            any_at: self.any_at.max(other.any_at),
            write_at: self.write_at.max(other.write_at),
        }
    }
}

/// Exponential back-off while a channel's requests fail. News cuts one pause short, since it may mean
/// that Discord is back, or that the bot is about to exit.
#[derive(Default)]
pub(super) struct Backoff {
    /// How many requests have failed since a write last succeeded.
    failures: u8,
    pause: Pause,
}

#[derive(Clone, Copy, Default)]
enum Pause {
    /// There has been news since the last request began.
    #[default]
    Waived,
    /// A failure of the last request will start a pause.
    OnFailure,
    Until(Millis),
}

impl Backoff {
    pub(super) fn on_news(&mut self) {
        self.pause = Pause::Waived;
    }

    pub(super) fn on_request(&mut self) {
        self.pause = Pause::OnFailure;
    }

    pub(super) fn on_success(&mut self) {
        self.failures = 0;
    }

    pub(super) fn on_failure(&mut self, now: Millis) {
        if let Pause::OnFailure = self.pause {
            self.pause = Pause::Until(now + MAX_BACKOFF.min(SECOND << self.failures.min(8)));
        }
        self.failures = self.failures.saturating_add(1);
    }

    pub(super) fn paused_until(&self, now: Millis) -> Option<Millis> {
        match self.pause {
            Pause::Until(until) if now < until => Some(until),
            _ => None,
        }
    }
}
