//! What the benchmark needs beyond the public API. Nothing here is stable.

use rand::Rng;

use super::{Dice, Grid};
use crate::words::Dictionary;

fn dice(side: usize) -> Dice {
    if side == 5 { Dice::Five } else { Dice::Four }
}

/// One plain roll, 5x5 if `side` is 5 and otherwise 4x4.
pub fn roll(side: usize, rng: &mut impl Rng) -> Grid {
    dice(side).roll(false, rng)
}

/// A board as a round under the default rules would get it.
pub fn good_board(side: usize, dictionary: &Dictionary, rng: &mut impl Rng) -> Grid {
    super::good_board(dice(side), false, 4, dictionary, rng)
}
