//! Rolling until a board is worth playing.

use std::collections::BTreeSet;

use rand::Rng;

use super::{Grid, Solver, dice::Dice, path_of};
use crate::words::Dictionary;

/// The most rolls for one board: ample for a real dictionary, and quick for one too small to fill
/// any board.
const MAX_ROLLS: usize = 100;

/// The directions of rows, columns and diagonals, as steps down and across.
const EVERY_LINE: &[(isize, isize)] = &[(0, 1), (1, 0), (1, 1), (1, -1)];
pub(crate) const ROWS_AND_COLUMNS: &[(isize, isize)] = &[(0, 1), (1, 0)];

/// How good a rolled board is, ordered from worse to better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Quality {
    Offensive,
    CommonWords(usize),
    /// It has enough common words, and every tile is in a word.
    Good,
}

/// The first good roll with nothing offensive, or else the best of them.
pub(crate) fn good_board(
    dice: &Dice,
    min_length: usize,
    dictionary: &Dictionary,
    rng: &mut impl Rng,
) -> Grid {
    let mut solver = Solver::new(dictionary);
    let mut roll = || {
        let grid = dice.roll(rng);
        if is_offensive(&grid, dictionary) {
            return (Quality::Offensive, grid);
        }
        let common = solver.count_common(&grid, min_length);
        if common >= enough_words(dice) && uses_every_tile(&grid, &solver.words(&grid, min_length))
        {
            return (Quality::Good, grid);
        }
        (Quality::CommonWords(common), grid)
    };
    let mut best = roll();
    for _ in 1..MAX_ROLLS {
        if best.0 == Quality::Good {
            break;
        }
        best = std::cmp::max_by_key(roll(), best, |&(quality, _)| quality);
    }
    best.1
}

pub(super) fn is_offensive(grid: &Grid, dictionary: &Dictionary) -> bool {
    spells_blocked_word(grid, EVERY_LINE, |word| {
        dictionary.language().is_blocked(word)
    })
}

pub(super) fn enough_words(dice: &Dice) -> usize {
    if dice.side() == 5 { 80 } else { 30 }
}

fn uses_every_tile(grid: &Grid, words: &[String]) -> bool {
    let paths = words.iter().filter_map(|word| path_of(grid, word));
    BTreeSet::from_iter(paths.flatten()).len() == grid.side() * grid.side()
}

/// Whether any stretch of tiles in these directions spells a blocked word, forwards or backwards.
pub(crate) fn spells_blocked_word(
    grid: &Grid,
    lines: &[(isize, isize)],
    is_blocked: impl Fn(&str) -> bool + Copy,
) -> bool {
    let side = grid.side();
    let inside = |at: usize, step: isize| at.checked_add_signed(step).filter(|&next| next < side);
    lines.iter().any(|&(down, across)| {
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
                holds_blocked_word(&tiles.concat(), is_blocked)
                    || holds_blocked_word(&String::from_iter(tiles.into_iter().rev()), is_blocked)
            })
    })
}

fn holds_blocked_word(line: &str, is_blocked: impl Fn(&str) -> bool) -> bool {
    let cuts = || line.char_indices().map(|(at, _)| at).chain([line.len()]);
    cuts().any(|end| {
        cuts()
            .take_while(|&start| start < end)
            .any(|start| is_blocked(&line[start..end]))
    })
}

#[cfg(test)]
mod tests {
    use crate::games::boggle::engine::dice::Dice;

    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::words::Language;

    fn spells_blocked_word(grid: &Grid, language: &Language) -> bool {
        super::spells_blocked_word(grid, EVERY_LINE, |word| language.is_blocked(word))
    }

    #[test]
    fn boards_have_enough_common_words_no_idle_tile_and_no_blocked_word() {
        let rng = &mut StdRng::seed_from_u64(1);
        for language in Language::built_in() {
            let dictionary = Dictionary::of(language);
            for (side, enough) in [(4, 30), (5, 80)] {
                for _ in 0..100 {
                    let grid = good_board(&Dice::of(language, side, false), 4, &dictionary, rng);
                    let mut words = Solver::new(&dictionary).words(&grid, 4);
                    assert!(uses_every_tile(&grid, &words), "{language:?} {grid}");
                    words.retain(|word| dictionary.is_common(word));
                    assert!(
                        words.len() >= enough && !spells_blocked_word(&grid, language),
                        "{language:?} {grid}"
                    );
                    assert_eq!(grid.side(), side);
                }
            }
        }
    }

    #[test]
    fn a_tiny_dictionary_gets_the_best_of_the_rolls() {
        let dictionary: Dictionary = ["tea", "toe", "ten", "net", "set"].into_iter().collect();
        let count = |grid: &Grid| Solver::new(&dictionary).words(grid, 3).len();
        let rng = &mut StdRng::seed_from_u64(2);
        let dice = Dice::of(Language::english(), 4, false);
        let rolls = (0..MAX_ROLLS).map(|_| dice.roll(rng));
        let clean = rolls.filter(|grid| !spells_blocked_word(grid, Language::english()));
        let most = clean.map(|grid| count(&grid)).max();
        let kept = good_board(&dice, 3, &dictionary, &mut StdRng::seed_from_u64(2));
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
                spells_blocked_word(&board.parse().unwrap(), Language::english()),
                blocked,
                "{board}"
            );
        }
    }
}
