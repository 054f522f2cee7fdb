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

#[cfg(test)]
mod tests {

    use rand::{SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn every_place_shows_each_letter_as_often_as_the_dice_do() {
        const ROLLS: usize = 20_000;
        let rng = &mut StdRng::seed_from_u64(1);
        for (dice, places) in [(Dice::Four, 16), (Dice::Five, 25)] {
            let faces = dice.faces().concat();
            assert_eq!(faces.len(), 6 * places);
            let rolls: Vec<Grid> = (0..ROLLS).map(|_| dice.roll(true, rng)).collect();
            for letter in b'a'..=b'z' {
                let share = faces.iter().filter(|&&face| face == letter).count();
                let expected = (ROLLS * share) as f64 / faces.len() as f64;
                for place in 0..places {
                    let hits = rolls
                        .iter()
                        .filter(|grid| grid.tile(place) == Tile::of(letter));
                    let deviations = (hits.count() as f64 - expected) / expected.sqrt();
                    assert!(deviations.abs() < 4.5, "{} at {place}", char::from(letter));
                }
            }
        }
    }

    #[test]
    fn a_rolled_q_follows_the_setting_and_survives_as_text() {
        let rng = &mut StdRng::seed_from_u64(2);
        for dice in [Dice::Four, Dice::Five] {
            for (plain_q, q) in [(true, "q"), (false, "qu")] {
                let rolls: Vec<Grid> = (0..2_000).map(|_| dice.roll(plain_q, rng)).collect();
                let tiles = rolls.iter().flat_map(Grid::tiles);
                let mut seen: Vec<_> = tiles.filter(|tile| tile.starts_with('q')).collect();
                seen.dedup();
                assert_eq!(seen, [q]);
                for grid in rolls {
                    assert_eq!(grid.to_string().parse(), Ok(grid));
                }
            }
        }
    }
}
