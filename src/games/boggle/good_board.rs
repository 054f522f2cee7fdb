//! Rolling until a board is worth playing.

use rand::Rng;

use super::{Dice, Grid, Solver};
use crate::words::{Dictionary, is_blocked};

/// Ample for a real dictionary, and quick for one too small to fill any board.
const MAX_ROLLS: usize = 40;

/// Ordered from worse to better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Quality {
    Offensive,
    CommonWords(usize),
}

/// The first roll with enough common words and nothing offensive, or else the best of them.
pub(crate) fn good_board(
    dice: Dice,
    plain_q: bool,
    min_length: usize,
    dictionary: &Dictionary,
    rng: &mut impl Rng,
) -> Grid {
    let mut solver = Solver::new(dictionary);
    let mut roll = || {
        let grid = dice.roll(plain_q, rng);
        if spells_blocked_word(&grid) {
            return (Quality::Offensive, grid);
        }
        let words = solver.find(&grid, min_length);
        let common = words.filter(|word| dictionary.is_common(word)).count();
        (Quality::CommonWords(common), grid)
    };
    let mut best = roll();
    for _ in 1..MAX_ROLLS {
        if best.0 >= good_enough(dice) {
            break;
        }
        best = std::cmp::max_by_key(roll(), best, |&(quality, _)| quality);
    }
    best.1
}

fn good_enough(dice: Dice) -> Quality {
    Quality::CommonWords(match dice {
        Dice::Four => 30,
        Dice::Five => 80,
    })
}

/// Along any part of a row, a column or a diagonal, in either direction.
fn spells_blocked_word(grid: &Grid) -> bool {
    let side = grid.side();
    let inside = |at: usize, step: isize| at.checked_add_signed(step).filter(|&next| next < side);
    [(0, 1), (1, 0), (1, 1), (1, -1)]
        .into_iter()
        .any(|(down, across)| {
            let step = |&(row, column): &(usize, usize), sign: isize| {
                Some((inside(row, sign * down)?, inside(column, sign * across)?))
            };
            let places = (0..side * side).map(|place| (place / side, place % side));
            places
                .filter(|place| step(place, -1).is_none())
                .any(|first| {
                    let line = std::iter::successors(Some(first), |place| step(place, 1));
                    let tiles: Vec<&str> = line
                        .map(|(row, column)| grid.tile(row * side + column).text())
                        .collect();
                    holds_blocked_word(tiles.iter().copied())
                        || holds_blocked_word(tiles.iter().copied().rev())
                })
        })
}

fn holds_blocked_word(tiles: impl Iterator<Item = &'static str>) -> bool {
    let line: String = tiles.collect();
    (1..=line.len()).any(|end| (0..end).any(|start| is_blocked(&line[start..end])))
}

#[cfg(test)]
mod tests {

    use rand::{SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn boards_have_enough_common_words_and_none_that_is_blocked() {
        let dictionary = Dictionary::built_in();
        let rng = &mut StdRng::seed_from_u64(1);
        for (dice, side, enough) in [(Dice::Four, 4, 30), (Dice::Five, 5, 80)] {
            for _ in 0..200 {
                let grid = good_board(dice, false, 4, &dictionary, rng);
                let mut words = Solver::new(&dictionary).words(&grid, 4);
                words.retain(|word| dictionary.is_common(word));
                assert!(
                    words.len() >= enough && !spells_blocked_word(&grid),
                    "{grid}"
                );
                assert_eq!(grid.side(), side);
            }
        }
    }

    #[test]
    fn a_tiny_dictionary_gets_the_best_of_the_rolls() {
        let dictionary: Dictionary = ["tea", "toe", "ten", "net", "set"].into_iter().collect();
        let count = |grid: &Grid| Solver::new(&dictionary).words(grid, 3).len();
        let rng = &mut StdRng::seed_from_u64(2);
        let rolls = (0..MAX_ROLLS).map(|_| Dice::Four.roll(false, rng));
        let clean = rolls.filter(|grid| !spells_blocked_word(grid));
        let most = clean.map(|grid| count(&grid)).max();
        let kept = good_board(
            Dice::Four,
            false,
            3,
            &dictionary,
            &mut StdRng::seed_from_u64(2),
        );
        assert_eq!(Some(count(&kept)), most);
    }

    #[test]
    fn a_blocked_word_is_seen_along_rows_columns_and_diagonals_both_ways() {
        for (board, blocked) in [
            ("zzzzz/zfuck/zzzzz/zzzzz/zzzzz", true),
            ("zzzz/zzzz/zzzz/kcuf", true),
            ("zzzf/zzzu/zzzc/zzzk", true),
            ("kzzz/czzz/uzzz/fzzz", true),
            ("fzzz/zuzz/zzcz/zzzk", true),
            ("zzzzz/zzzzk/zzzcz/zzuzz/zfzzz", true),
            ("zzfu/ckzz/zzzz/zzzz", false),
        ] {
            assert_eq!(
                spells_blocked_word(&board.parse().unwrap()),
                blocked,
                "{board}"
            );
        }
    }
}
