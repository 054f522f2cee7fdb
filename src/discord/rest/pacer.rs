//! Spacing the requests of all channels under Discord's global limit.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use tokio::{
    sync::Mutex,
    time::{Instant, sleep, sleep_until},
};

/// The share of the global limit that is used. The rest absorbs requests that arrive in a bunch.
const SHARE_USED: f64 = 0.9;

/// With no more than this many waiting, a turn comes within a tenth of a second.
const SHORT_QUEUE: usize = 3;

pub(in crate::discord) struct Pacer {
    gap: Duration,
    /// Tokio's mutex is fair, so channels take their turns in order. Each queues one write at most.
    next_turn: Mutex<Instant>,
    waiting: AtomicUsize,
    background: Mutex<()>,
    paused_until: parking_lot::Mutex<Instant>,
}

/// Counts a caller as waiting for a turn, until it is dropped.
struct Waiting<'a>(&'a AtomicUsize);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Pacer {
    pub(in crate::discord) fn new(requests_a_second: f64) -> Self {
        Self {
            gap: Duration::from_secs_f64(1.0 / (requests_a_second * SHARE_USED)),
            next_turn: Mutex::new(Instant::now()),
            waiting: AtomicUsize::new(0),
            background: Mutex::new(()),
            paused_until: parking_lot::Mutex::new(Instant::now()),
        }
    }

    /// Waits until one request may be sent within the global limit.
    pub(in crate::discord) async fn turn(&self) {
        self.waiting.fetch_add(1, Relaxed);
        let _waiting = Waiting(&self.waiting);
        let mut next_turn = self.next_turn.lock().await;
        let due = || (*next_turn).max(*self.paused_until.lock());
        while due() > Instant::now() {
            sleep_until(due()).await;
        }
        // Timers run a millisecond or two late, which must not lower the rate.
        *next_turn =
            (*next_turn + self.gap).max(Instant::now() + self.gap - Duration::from_millis(2));
    }

    /// A turn for work that can wait until nobody else wants one.
    pub(in crate::discord) async fn background_turn(&self) {
        let _first_in_line = self.background.lock().await;
        // Boxed, since after a restart every card waits for the lock above.
        Box::pin(async {
            while self.waiting() > 0 {
                sleep(self.gap).await;
            }
            self.turn().await;
        })
        .await;
    }

    /// Whether a request that the games can do without would delay nothing.
    pub(in crate::discord) fn has_spare_turn(&self) -> bool {
        self.waiting() == 0 && !self.is_paused()
    }

    pub(in crate::discord) fn has_short_queue(&self) -> bool {
        self.waiting() <= SHORT_QUEUE && !self.is_paused()
    }

    pub(in crate::discord) fn turns_a_second(&self) -> f64 {
        1.0 / self.gap.as_secs_f64()
    }

    fn is_paused(&self) -> bool {
        *self.paused_until.lock() > Instant::now()
    }

    pub(in crate::discord) fn waiting(&self) -> usize {
        self.waiting.load(Relaxed)
    }

    /// Gives no turns for this long. Returns false if the pacer was paused already.
    pub(in crate::discord) fn pause(&self, time: Duration) -> bool {
        let (now, mut until) = (Instant::now(), self.paused_until.lock());
        let before = *until;
        *until = before.max(now + time);
        before <= now
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn turns_come_in_order_under_the_limit_and_background_work_last() {
        let (pacer, began) = (Pacer::new(50.0), Instant::now());
        let turn = async |_| {
            pacer.turn().await;
            began.elapsed()
        };
        let background = async {
            assert!(!pacer.has_spare_turn());
            pacer.background_turn().await;
            began.elapsed()
        };
        let (times, last) = tokio::join!(join_all((0..100).map(turn)), async {
            sleep(Duration::from_millis(1)).await;
            background.await
        });
        assert!(times.is_sorted() && times[99] < last);
        assert_eq!(times.iter().filter(|at| at.as_secs() == 0).count(), 45);
        assert!(pacer.has_spare_turn());
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_rate_limit_holds_everything() {
        let (pacer, began) = (Pacer::new(50.0), Instant::now());
        pacer.pause(Duration::from_secs(3));
        assert!(!pacer.has_spare_turn());
        pacer.turn().await;
        assert_eq!(began.elapsed().as_secs(), 3);
    }
}
