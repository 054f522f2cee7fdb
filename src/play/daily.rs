//! When daily puzzles are open, and what a game adds in order to have one.

use std::ops::RangeInclusive;

use rand::{SeedableRng, rngs::StdRng};

use super::{CommandSpec, Layout};
use crate::{
    cards::{Card, Viewer},
    time::{DAY, Millis},
    words::{Dictionary, ParsedMessage},
};

/// The last zone in which a day ends is twelve hours behind UTC, and the first is fourteen ahead.
const LAST_ZONE: Millis = DAY / 2;
const FIRST_ZONE: Millis = 14 * DAY / 24;

/// The days that have begun somewhere, and have yet to end everywhere.
pub(crate) fn open_days(now: Millis) -> RangeInclusive<i64> {
    (now - LAST_ZONE).div_euclid(DAY)..=(now + FIRST_ZONE).div_euclid(DAY)
}

pub(crate) fn closes_at(day: i64) -> Millis {
    (day + 1) * DAY + LAST_ZONE
}

/// By the date alone, so that bots with databases of their own agree too.
pub(crate) fn chance_of(day: i64) -> StdRng {
    StdRng::seed_from_u64(day.cast_unsigned())
}

/// Once dealt, a puzzle is played with a dictionary of just its own words.
pub(crate) struct Daily<P: 'static> {
    pub(crate) spec: CommandSpec,
    /// `None` if the dictionary allows no puzzle.
    pub(crate) deal: fn(&Dictionary, &mut StdRng) -> Option<Dealt<P>>,
    /// With no title or buttons. The flag says whether the attempt is over.
    pub(crate) layout: fn(&P, &Dictionary, bool, Viewer) -> Layout,
    /// Whether a guess is plainly for this game, where another's daily is open too.
    pub(crate) claims: fn(&P, &ParsedMessage) -> bool,
    /// `None` while the attempt has nothing to rank.
    pub(crate) score: fn(&P) -> Option<DailyScore>,
    pub(crate) describe: fn(DailyScore, Viewer) -> String,
    /// Emoji that give nothing away.
    pub(crate) pattern: fn(&P) -> String,
    /// What stays hidden until the day has ended everywhere.
    pub(crate) missed: Option<fn(&P, &Dictionary, Viewer) -> Card>,
}

/// A game, and every word that can count in it.
type Dealt<P> = (P, Vec<String>);

/// The game gives these their meaning, but a higher score is always better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyScore {
    pub(crate) score: i64,
    pub(crate) out_of: i64,
}
