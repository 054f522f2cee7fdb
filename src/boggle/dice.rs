//! The two sets of dice, and a fair roll.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{Grid, tile::Tile};

const FOUR: &str = "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy \
                    distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz";

const FIVE: &str = "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz \
                    ccnstw ceiilt ceilpt ceipst ddlnor ddhnot dhhlor dhlnor eiiitt \
                    emottt ensssu fiprsy gorrvw hiprry nootuw ooottu";

/// The dice for a 4x4 or a 5x5 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dice {
    Four,
    Five,
}

impl Dice {
    fn faces(self) -> Vec<&'static [u8]> {
        let dice = match self {
            Self::Four => FOUR,
            Self::Five => FIVE,
        };
        dice.split(' ').map(str::as_bytes).collect()
    }

    pub(super) fn roll(self, plain_q: bool, rng: &mut impl Rng) -> Grid {
        let mut dice = self.faces();
        dice.shuffle(rng);
        let tiles = dice
            .iter()
            .map(|die| match die[rng.random_range(..die.len())] {
                b'q' if !plain_q => Tile::QU,
                letter => Tile::of(letter),
            });
        Grid::new(tiles.collect())
    }
}
