//! The search for one given word.

use super::{
    Grid,
    tile::{Places, Shape, Tile, each},
};
use crate::words::{Language, MAX_WORD_LENGTH};

/// The step limit for each starting tile. Tracing is as hard as finding a Hamiltonian path, so no
/// pruning makes every case quick.
const MAX_STEPS_FROM_A_TILE: u32 = 2_000;

/// A path that spells `word` through neighbouring tiles, none used twice, as indices into
/// [`Grid::tiles`]. Case and accents are ignored, and no dictionary is consulted.
///
/// The work is bounded. A long string of one or two letters, on a board of little else, can have
/// too many near misses to try, and then counts as not on the board.
///
/// ```
/// use wordfiend::boggle::trace;
///
/// let grid = "quit/eas/rnd".parse()?;
/// assert_eq!(trace(&grid, "Quits"), Some(vec![0, 1, 2, 5]));
/// assert_eq!(trace(&grid, "tat"), None);
/// # Ok::<(), wordfiend::boggle::GridError>(())
/// ```
pub fn trace(grid: &Grid, word: &str) -> Option<Vec<usize>> {
    path_of(grid, &Language::english().alphabet.as_word(word)?)
}

/// Like [`trace`], for a folded word of any language.
pub(crate) fn path_of(grid: &Grid, word: &str) -> Option<Vec<usize>> {
    let word = Some(Vec::from_iter(word.chars()))
        .filter(|word| (1..=MAX_WORD_LENGTH).contains(&word.len()))?;
    let mut tracer = Tracer::new(grid, &word);
    let all = tracer.shape.all;
    let found = each(tracer.fitting(0)).any(|start| {
        tracer.steps_left = MAX_STEPS_FROM_A_TILE;
        tracer.extend(start, 0, all)
    });
    found.then_some(tracer.path)
}

struct Tracer {
    shape: Shape,
    /// For each letter of the word, the tiles that show just that letter.
    plain: Vec<Places>,
    /// For each letter of the word, the Qu tiles if they fit there.
    qu: Vec<Places>,
    path: Vec<usize>,
    steps_left: u32,
}

impl Tracer {
    fn new(grid: &Grid, word: &[char]) -> Self {
        let qu = (0..word.len()).map(|at| match word[at..] {
            ['q', 'u', ..] => grid.places(Tile::QU),
            _ => 0,
        });
        Self {
            shape: grid.shape(),
            plain: word.iter().map(|&c| grid.places(Tile::of(c))).collect(),
            qu: qu.collect(),
            path: Vec::new(),
            steps_left: 0,
        }
    }

    /// The tiles that can follow the first `spelt` letters.
    fn fitting(&self, spelt: usize) -> Places {
        self.plain[spelt] | self.qu[spelt]
    }

    /// Steps onto `place` and tries to finish the word. On failure the path is left as it was.
    fn extend(&mut self, place: usize, spelt: usize, free: Places) -> bool {
        if self.steps_left == 0 {
            return false;
        }
        self.steps_left -= 1;
        let spelt = spelt + 1 + (self.qu[spelt] >> place & 1) as usize;
        let free = free & !(1 << place);
        self.path.push(place);
        let found = spelt == self.plain.len()
            || (self.next_steps(place, spelt, free).into_iter())
                .any(|next| self.extend(next, spelt, free));
        if !found {
            self.path.pop();
        }
        found
    }

    /// The tiles to try next. The most hemmed-in comes first, so that a long path strands few
    /// tiles.
    fn next_steps(&self, place: usize, spelt: usize, free: Places) -> Vec<usize> {
        let next = self.shape.around(1 << place) & free & self.fitting(spelt);
        if !self.could_finish(next, spelt, free) {
            return Vec::new();
        }
        let mut steps: Vec<usize> = each(next).collect();
        steps.sort_by_key(|step| (self.shape.around(1 << step) & free).count_ones());
        steps
    }

    /// A quick test for pruning: whether a walk that may repeat tiles can finish the word, and can
    /// reach enough different tiles.
    fn could_finish(&self, next: Places, spelt: usize, free: Places) -> bool {
        let length = self.plain.len();
        let mut offered = [0; MAX_WORD_LENGTH + 2];
        offered[spelt] = next;
        let (mut plain_reached, mut qu_reached) = (0, 0);
        for at in spelt..length {
            let plain = offered[at] & free & self.plain[at];
            let qu = offered[at] & free & self.qu[at];
            offered[at + 1] |= self.shape.around(plain);
            offered[at + 2] |= self.shape.around(qu);
            plain_reached |= plain;
            qu_reached |= qu;
        }
        let letters_in_reach = plain_reached.count_ones() + 2 * qu_reached.count_ones();
        offered[length] != 0 && letters_in_reach as usize >= length - spelt
    }
}
