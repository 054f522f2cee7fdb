//! The time. Rounds and timers run on a monotonic clock, and the system's clock only names days.

use std::{
    sync::LazyLock,
    time::{Duration, Instant, SystemTime},
};

use crate::time::{Millis, SECOND};

static STARTED: LazyLock<(Instant, Millis)> = LazyLock::new(|| (Instant::now(), wall_time()));

/// The monotonic time. It counts from the Unix time of the process's start, so it can be stored.
pub(crate) fn now() -> Millis {
    let (instant, unix_time) = *STARTED;
    unix_time + instant.elapsed().as_millis() as Millis
}

/// The system's Unix time, which can jump either way.
pub(crate) fn wall_time() -> Millis {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as Millis)
}

/// How far the system's clock has jumped ahead of [`now`], in whole seconds so that it holds still.
pub(crate) fn skew() -> Millis {
    (wall_time() - now() + SECOND / 2).div_euclid(SECOND) * SECOND
}

/// Converts milliseconds to a `Duration`. A negative time becomes zero.
pub(crate) fn span(time: Millis) -> Duration {
    Duration::from_millis(time.try_into().unwrap_or(0))
}
