//! Stops the bot short of the 10,000 invalid requests in ten minutes that get an address banned.

use std::{
    num::NonZero,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Duration,
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

/// Allows at most 7,600 responses of 401, 403 or 429 in any ten minutes.
const INVALID_REQUESTS: Quota =
    Quota::per_second(NonZero::new(6).unwrap()).allow_burst(NonZero::new(4000).unwrap());
/// This many 401s in a row mean that the bot's token has been reset.
const MAX_UNAUTHORISED_IN_A_ROW: u32 = 3;
const PAUSE: Duration = Duration::from_secs(60);

pub(super) struct CircuitBreaker {
    invalid: DefaultDirectRateLimiter,
    unauthorised: AtomicU32,
}

impl CircuitBreaker {
    pub(super) fn new() -> Self {
        Self {
            invalid: RateLimiter::direct(INVALID_REQUESTS),
            unauthorised: AtomicU32::new(0),
        }
    }

    /// Counts a response. If requests must now stop, returns for how long.
    pub(super) fn record(&self, status: u16, used_bot_token: bool) -> Option<Duration> {
        let is_unauthorised = used_bot_token && status == 401;
        if used_bot_token && !is_unauthorised {
            self.unauthorised.store(0, Relaxed);
        }
        let is_token_reset = is_unauthorised
            && self.unauthorised.fetch_add(1, Relaxed) + 1 >= MAX_UNAUTHORISED_IN_A_ROW;
        let is_over_quota = matches!(status, 401 | 403 | 429) && self.invalid.check().is_err();
        (is_token_reset || is_over_quota).then_some(PAUSE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unbroken_run_of_refusals_of_the_bots_token_halts() {
        let breaker = CircuitBreaker::new();
        let answers = [
            (401, true),
            (401, true),
            (200, true),
            (401, true),
            (401, false),
            (401, true),
        ];
        assert!(
            answers
                .iter()
                .all(|&(status, by_bot)| breaker.record(status, by_bot).is_none())
        );
        assert_eq!(breaker.record(401, true), Some(PAUSE));
    }

    #[test]
    fn invalid_requests_halt_well_short_of_a_ban() {
        let breaker = CircuitBreaker::new();
        assert!((0..20_000).all(|_| breaker.record(404, true).is_none()));
        let allowed = [403, 429]
            .into_iter()
            .cycle()
            .take_while(|&status| breaker.record(status, true).is_none());
        assert!((4000..7600).contains(&allowed.take(20_000).count()));
    }
}
