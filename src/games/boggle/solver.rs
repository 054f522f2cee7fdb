//! Every word on a board.

use super::{Grid, Scoring, search::Search};
use crate::words::{
    Dictionary, MAX_WORD_LENGTH,
    trie::{Trie, WordId},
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
    dictionary: &'a Dictionary,
    trie: &'a Trie,
    search: Search<'a>,
    /// A bit for each word, all clear between boards.
    seen: Vec<u64>,
}

impl<'a> Solver<'a> {
    /// A solver for these words.
    pub fn new(dictionary: &'a Dictionary) -> Self {
        let trie = dictionary.trie();
        Self {
            dictionary,
            trie,
            search: Search::new(trie),
            seen: vec![0; trie.id_limit().div_ceil(64)],
        }
    }

    /// The words of at least `min_length` letters, sorted.
    pub fn words(&mut self, grid: &Grid, min_length: usize) -> Vec<String> {
        let (dictionary, mut ids) = (self.dictionary, Vec::from_iter(self.find(grid, min_length)));
        ids.sort_unstable();
        ids.into_iter()
            .map(|id| dictionary.word(id).to_owned())
            .collect()
    }

    /// Counts and scores the words of at least `min_length` letters, without spelling them out.
    pub fn tally(&mut self, grid: &Grid, min_length: usize, scoring: Scoring) -> Tally {
        let trie = self.trie;
        let mut counts = [0; MAX_WORD_LENGTH + 1];
        for &id in self.distinct_words(grid) {
            counts[trie.length(id)] += 1;
        }
        let mut tally = Tally::default();
        for (length, &count) in counts.iter().enumerate().skip(min_length) {
            tally.count += count;
            tally.score += count as u64 * u64::from(scoring.points(length));
        }
        tally
    }

    pub(super) fn count_common(&mut self, grid: &Grid, min_length: usize) -> usize {
        let dictionary = self.dictionary;
        self.find(grid, min_length)
            .filter(|&id| dictionary.is_common_id(id))
            .count()
    }

    /// In no order.
    fn find(&mut self, grid: &Grid, min_length: usize) -> impl Iterator<Item = WordId> {
        let trie = self.trie;
        self.distinct_words(grid)
            .iter()
            .copied()
            .filter(move |&id| trie.length(id) >= min_length)
    }

    fn distinct_words(&mut self, grid: &Grid) -> &[WordId] {
        let found = self.search.run(grid);
        // `Vec::retain` would branch on each word, unpredictably.
        let mut kept = 0;
        for next in 0..found.len() {
            let id = found[next];
            let (bits, bit) = (&mut self.seen[id as usize / 64], 1 << (id % 64));
            found[kept] = id;
            kept += usize::from(*bits & bit == 0);
            *bits |= bit;
        }
        for &id in &found[..kept] {
            self.seen[id as usize / 64] = 0;
        }
        &found[..kept]
    }
}
