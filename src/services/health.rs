//! Whether the database is healthy, judged by the bot's real reads and writes.

use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed};

use super::clock::now;
use crate::{
    store,
    time::{Millis, SECOND},
};

/// How long one error counts against the database. It is also the least gap between log lines.
const MEMORY: Millis = 10 * SECOND;

#[derive(Debug, Default)]
pub(crate) struct Health {
    stalls: AtomicUsize,
    failed_at: AtomicI64,
    logged_at: AtomicI64,
}

/// A guard that counts one overdue write until it is dropped.
pub(crate) struct Stall<'a>(&'a Health);

impl Health {
    pub(crate) fn is_well(&self) -> bool {
        !self.has_stalls() && now() - self.failed_at.load(Relaxed) > MEMORY
    }

    pub(crate) fn has_stalls(&self) -> bool {
        self.stalls.load(Relaxed) > 0
    }

    pub(crate) fn stall(&self) -> Stall<'_> {
        self.stalls.fetch_add(1, Relaxed);
        Stall(self)
    }

    /// Records a database error, and logs it unless another was logged lately.
    pub(crate) fn note(&self, error: &store::Error) {
        let now = now();
        metrics::counter!("wordfiend_database_errors_total").increment(1);
        self.failed_at.store(now, Relaxed);
        let is_due = |logged_at| (now - logged_at > MEMORY).then_some(now);
        if self
            .logged_at
            .fetch_update(Relaxed, Relaxed, is_due)
            .is_ok()
        {
            tracing::error!(%error, "the database failed");
        }
    }

    /// Records the result's error, if it has one, and returns its value otherwise.
    pub(crate) fn watch<T>(&self, result: store::Result<T>) -> Option<T> {
        result.inspect_err(|error| self.note(error)).ok()
    }
}

impl Drop for Stall<'_> {
    fn drop(&mut self) {
        self.0.stalls.fetch_sub(1, Relaxed);
    }
}
