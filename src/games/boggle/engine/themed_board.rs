//! Building a board around some given words.

use rand::{Rng, seq::SliceRandom};

use super::{
    Grid, Solver,
    dice::Dice,
    good_board::{enough_words, is_offensive},
    tile::{Places, Shape, Tile, each},
};
use crate::words::{Dictionary, length};

const TRIES: usize = 60;
/// The words that one try may attempt to lay, and the steps that it may take for each.
const WORDS_TRIED: usize = 24;
const STEPS: u32 = 600;
/// How often the tiles that no word needs are rolled.
const ROLLS: usize = 4;

/// A board that holds at least `least` of the folded words, and as many common ones as can be had.
/// The dice must have no Qu.
pub(crate) fn themed_board(
    words: &[&str],
    least: usize,
    dice: &Dice,
    min_length: usize,
    dictionary: &Dictionary,
    rng: &mut impl Rng,
) -> Option<Grid> {
    let (mut words, mut solver, mut best) = (words.to_vec(), Solver::new(dictionary), None);
    for attempt in 0..TRIES {
        words.shuffle(rng);
        // Long words fill a board too soon, so while there is none, later tries begin with short ones.
        if best.is_none() && attempt >= TRIES / 3 {
            words.sort_by_key(|word| length(word) / 2);
        }
        let mut layout = Layout::new(dice.side(), rng);
        let laid = words
            .iter()
            .take(WORDS_TRIED)
            .filter(|word| layout.lay(word))
            .count();
        for _ in (0..ROLLS).filter(|_| laid >= least) {
            let grid = layout.filled_from(&dice.roll(rng));
            let quality = (
                solver
                    .count_common(&grid, min_length)
                    .min(enough_words(dice)),
                laid,
            );
            if best.as_ref().is_none_or(|(other, _)| quality > *other)
                && !is_offensive(&grid, dictionary)
            {
                best = Some((quality, grid));
            }
        }
        if best
            .as_ref()
            .is_some_and(|&((common, laid), _)| common == enough_words(dice) && laid > least)
        {
            break;
        }
    }
    best.map(|(_, grid)| grid)
}

/// A board whose tiles are chosen as words are laid on it.
struct Layout {
    shape: Shape,
    letters: Vec<Option<char>>,
    /// The order in which places are tried, so that boards differ.
    order: Vec<usize>,
    steps_left: u32,
}

impl Layout {
    fn new(side: usize, rng: &mut impl Rng) -> Self {
        let shape = Shape::new(side);
        let mut order = Vec::from_iter(each(shape.all));
        order.shuffle(rng);
        Self {
            shape,
            letters: vec![None; side * side],
            order,
            steps_left: 0,
        }
    }

    /// Lays a word on as few new tiles as the search finds. Returns whether there was room.
    fn lay(&mut self, word: &str) -> bool {
        let word = Vec::from_iter(word.chars());
        let free = self
            .letters
            .iter()
            .filter(|letter| letter.is_none())
            .count();
        let missing = word
            .iter()
            .filter(|&&letter| !self.letters.contains(&Some(letter)))
            .count();
        (missing..=word.len().min(free)).any(|new_tiles| {
            self.steps_left = STEPS;
            self.extend(&word, self.shape.all, 0, new_tiles)
        })
    }

    /// Lays the rest of a word, from one of the places in `next`. On failure nothing has changed.
    fn extend(&mut self, rest: &[char], next: Places, used: Places, new_tiles: usize) -> bool {
        let Some((&letter, rest)) = rest.split_first() else {
            return true;
        };
        for index in 0..self.order.len() {
            let place = self.order[index];
            let before = self.letters[place];
            let fits = before.map_or(new_tiles > 0, |other| other == letter);
            if (next & !used) >> place & 1 == 0 || !fits || self.steps_left == 0 {
                continue;
            }
            (self.letters[place], self.steps_left) = (Some(letter), self.steps_left - 1);
            let new_tiles = new_tiles - usize::from(before.is_none());
            if self.extend(
                rest,
                self.shape.around(1 << place),
                used | 1 << place,
                new_tiles,
            ) {
                return true;
            }
            self.letters[place] = before;
        }
        false
    }

    fn filled_from(&self, rolled: &Grid) -> Grid {
        let tile =
            |(place, letter): (usize, &Option<char>)| letter.map_or(rolled.tile(place), Tile::of);
        Grid::new(self.letters.iter().enumerate().map(tile).collect())
    }
}
