//! Stops the bot short of the 10,000 invalid requests in ten minutes that get an address banned.

use std::{
    num::NonZero,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Duration,
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

/// At most 7,600 in any ten minutes.
const INVALID: Quota =
    Quota::per_second(NonZero::new(6).unwrap()).allow_burst(NonZero::new(4000).unwrap());
/// So many in a row mean that the bot's token has been reset.
const UNAUTHORISED_RUN: u32 = 3;
const HALT: Duration = Duration::from_secs(60);

pub(super) struct Brake {
    invalid: DefaultDirectRateLimiter,
    unauthorised: AtomicU32,
}

impl Brake {
    pub(super) fn new() -> Self {
        Self {
            invalid: RateLimiter::direct(INVALID),
            unauthorised: AtomicU32::new(0),
        }
    }

    /// Returns for how long to make no more requests, if it has come to that.
    pub(super) fn note(&self, status: u16, used_bot_token: bool) -> Option<Duration> {
        let is_unauthorised = used_bot_token && status == 401;
        if used_bot_token && !is_unauthorised {
            self.unauthorised.store(0, Relaxed);
        }
        let is_run =
            is_unauthorised && self.unauthorised.fetch_add(1, Relaxed) + 1 >= UNAUTHORISED_RUN;
        let is_spent = matches!(status, 401 | 403 | 429) && self.invalid.check().is_err();
        (is_run || is_spent).then_some(HALT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unbroken_run_of_refusals_of_the_bots_token_halts() {
        let brake = Brake::new();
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
                .all(|&(status, by_bot)| brake.note(status, by_bot).is_none())
        );
        assert_eq!(brake.note(401, true), Some(HALT));
    }

    #[test]
    fn invalid_requests_halt_well_short_of_a_ban() {
        let brake = Brake::new();
        assert!((0..20_000).all(|_| brake.note(404, true).is_none()));
        let allowed = [403, 429]
            .into_iter()
            .cycle()
            .take_while(|&status| brake.note(status, true).is_none());
        assert!((4000..7600).contains(&allowed.take(20_000).count()));
    }
}
