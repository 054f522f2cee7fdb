//! A language's dice, and a fair roll.

use rand::{Rng, RngExt, seq::SliceRandom};
use serde::Deserialize;
use toml::Spanned;

use super::{Grid, tile::Tile};
use crate::words::{Language, PackError, excerpt};

const DICE: &str = "dice.toml";
const FACES: usize = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sets {
    /// Whether the face `q` shows Qu.
    #[serde(default)]
    qu: bool,
    four: Spanned<Vec<Spanned<String>>>,
    five: Spanned<Vec<Spanned<String>>>,
}

/// The dice for a 4x4 or a 5x5 board.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Vec<Vec<Tile>>);

impl Dice {
    /// The dice for 5x5 if `side` is 5, and otherwise for 4x4.
    pub(crate) fn of(language: &Language, side: usize, plain_q: bool) -> Self {
        Self::read(language, side, plain_q).expect("a pack is checked when it is first read")
    }

    pub(crate) fn read(language: &Language, side: usize, plain_q: bool) -> Result<Self, PackError> {
        let (file, alphabet) = (language.pack.file(DICE)?, &language.alphabet);
        let sets: Sets = file.toml()?;
        let (set, count) = if side == 5 {
            (sets.five, 25)
        } else {
            (sets.four, 16)
        };
        if sets.qu && alphabet.qu().is_none() {
            return Err(file.fault("qu needs the letters q and u, among 31 at most"));
        }
        let tile = |letter| match letter {
            'q' if sets.qu && !plain_q => Tile::QU,
            letter => Tile::of(letter),
        };
        let die = |faces: &Spanned<String>| {
            let tiles = alphabet
                .as_word(faces.get_ref())
                .map(|letters| Vec::from_iter(letters.chars().map(tile)));
            let cause = || {
                format!(
                    "the die “{}” must be {FACES} of the language's letters",
                    excerpt(faces.get_ref())
                )
            };
            tiles
                .filter(|tiles| tiles.len() == FACES)
                .ok_or_else(|| file.fault_at(faces.span().start, cause()))
        };
        let dice: Vec<Vec<Tile>> = set.get_ref().iter().map(die).collect::<Result<_, _>>()?;
        let fault = |cause: String| Err(file.fault_at(set.span().start, cause));
        if dice.len() != count {
            return fault(format!("expected {count} dice, not {}", dice.len()));
        }
        // A stored board could not tell many Qu tiles from a larger board.
        if dice.iter().filter(|die| die.contains(&Tile::QU)).count() > 1 {
            return fault("only one die may have Qu".into());
        }
        Ok(Self(dice))
    }

    pub(crate) fn side(&self) -> usize {
        self.0.len().isqrt()
    }

    pub(crate) fn roll(&self, rng: &mut impl Rng) -> Grid {
        let mut dice = Vec::from_iter(&self.0);
        dice.shuffle(rng);
        Grid::new(
            dice.iter()
                .map(|die| die[rng.random_range(..FACES)])
                .collect(),
        )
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
        for (side, places) in [(4, 16), (5, 25)] {
            let dice = Dice::of(Language::english(), side, true);
            let faces = dice.0.concat();
            assert_eq!(faces.len(), 6 * places);
            let rolls: Vec<Grid> = (0..ROLLS).map(|_| dice.roll(rng)).collect();
            for letter in 'a'..='z' {
                let share = faces
                    .iter()
                    .filter(|&&face| face == Tile::of(letter))
                    .count();
                let expected = (ROLLS * share) as f64 / faces.len() as f64;
                for place in 0..places {
                    let hits = rolls
                        .iter()
                        .filter(|grid| grid.tile(place) == Tile::of(letter));
                    let deviations = (hits.count() as f64 - expected) / expected.sqrt();
                    assert!(deviations.abs() < 4.5, "{letter} at {place}");
                }
            }
        }
    }

    #[test]
    fn built_in_dice_have_a_face_for_every_vowel_and_special_letter() {
        for (language, side) in Language::built_in()
            .iter()
            .flat_map(|language| [(language, 4), (language, 5)])
        {
            let faces = Dice::read(language, side, true).unwrap().0.concat();
            let needed = language
                .alphabet
                .letters()
                .iter()
                .filter(|&&letter| "aeiou".contains(letter) || !letter.is_ascii());
            assert!(
                needed
                    .map(|&letter| Tile::of(letter))
                    .all(|tile| faces.contains(&tile)),
                "{language:?}"
            );
        }
    }

    #[test]
    fn a_rolled_q_follows_the_setting_and_survives_as_text() {
        let rng = &mut StdRng::seed_from_u64(2);
        for side in [4, 5] {
            for (plain_q, q) in [(true, "q"), (false, "qu")] {
                let dice = Dice::of(Language::english(), side, plain_q);
                let rolls: Vec<Grid> = (0..2_000).map(|_| dice.roll(rng)).collect();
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
