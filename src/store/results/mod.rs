//! Storing finished rounds, and the running totals and leaderboards that they add to.

mod careers;
pub(crate) mod matches;
mod period;
pub(crate) mod rounds;
mod standings;
mod statistics;

pub(crate) use self::{
    careers::player_query,
    matches::MATCHES,
    period::{Period, PointsSoFar, StandingsKey},
    standings::{LastRound, standings_query, void_round},
};
use crate::play::Sum;

pub(crate) fn sum(points: i64, words: i64) -> Sum {
    Sum {
        points: points.unsigned_abs(),
        words: words.unsigned_abs(),
    }
}
