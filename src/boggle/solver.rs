//! Every word on a board.

use super::{Grid, Scoring, search};
use crate::words::{
    Dictionary,
    trie::{NO_WORD, Trie, WordId},
};

/// How many words a board holds, and what they are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The number of different words.
    pub count: usize,
    /// The sum of their points.
    pub score: u64,
}

/// Finds all of a dictionary's words on a board.
///
/// The first solver for a dictionary indexes it. Later ones share that index and cost little to
/// make, so give each thread its own.
///
/// ```
/// use wordfiend::boggle::{Scoring, Solver};
/// use wordfiend::words::Dictionary;
///
/// let dictionary: Dictionary = ["sat", "sand", "quits", "zebra"].into_iter().collect();
/// let grid = "quit/eas/rnd".parse()?;
/// let mut solver = Solver::new(&dictionary);
/// assert_eq!(solver.words(&grid, 4), ["quits", "sand"]);
/// let tally = solver.tally(&grid, 3, Scoring::Length);
/// assert_eq!((tally.count, tally.score), (3, 4));
/// # Ok::<(), wordfiend::boggle::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver<'a> {
    trie: &'a Trie,
    found: Vec<WordId>,
    /// A bit for each word, all clear between boards.
    seen: Vec<u64>,
}

impl<'a> Solver<'a> {
    /// A solver for these words.
    pub fn new(dictionary: &'a Dictionary) -> Self {
        let trie = dictionary.trie();
        Self {
            trie,
            found: Vec::new(),
            seen: vec![0; trie.id_limit().div_ceil(64)],
        }
    }

    /// The words of at least `min_length` letters, sorted.
    pub fn words(&mut self, grid: &Grid, min_length: usize) -> Vec<String> {
        let mut words: Vec<String> = self.find(grid, min_length).map(String::from).collect();
        words.sort_unstable();
        words
    }

    /// Counts and scores the words of at least `min_length` letters, without spelling them out.
    pub fn tally(&mut self, grid: &Grid, min_length: usize, scoring: Scoring) -> Tally {
        self.search(grid);
        let mut tally = Tally::default();
        for &id in &self.found {
            let length = self.trie.length(id);
            let counts = length >= min_length;
            tally.count += usize::from(counts);
            tally.score += u64::from(counts) * u64::from(scoring.points(length));
        }
        tally
    }

    /// The words of at least `min_length` letters, in no order.
    pub(super) fn find(&mut self, grid: &Grid, min_length: usize) -> impl Iterator<Item = &'a str> {
        self.search(grid);
        let words = self.found.iter().map(|&id| self.trie.word(id));
        words.filter(move |word| word.len() >= min_length)
    }

    fn search(&mut self, grid: &Grid) {
        search::all_words(self.trie, grid, &mut self.found);
        keep(&mut self.found, |id| id != NO_WORD);
        keep(&mut self.found, |id| {
            let (bits, bit) = (&mut self.seen[id as usize / 64], 1 << (id % 64));
            let is_new = *bits & bit == 0;
            *bits |= bit;
            is_new
        });
        for &id in &self.found {
            self.seen[id as usize / 64] = 0;
        }
    }
}

/// `Vec::retain` without its branch, which the processor could not predict here.
fn keep(ids: &mut Vec<WordId>, mut wanted: impl FnMut(WordId) -> bool) {
    let mut kept = 0;
    for next in 0..ids.len() {
        let id = ids[next];
        ids[kept] = id;
        kept += usize::from(wanted(id));
    }
    ids.truncate(kept);
}
