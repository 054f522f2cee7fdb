//! Every word on a board.

mod seen;

use self::seen::Seen;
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
    seen: Seen,
}

impl<'a> Solver<'a> {
    /// A solver for these words.
    pub fn new(dictionary: &'a Dictionary) -> Self {
        Self {
            dictionary,
            trie: dictionary.trie(),
            search: Search::new(dictionary),
            seen: Seen::default(),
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
        // Points by word length, with an entry for every byte to avoid bounds checks. A word that
        // counts is worth a point at least.
        let mut points = [0; 1 << u8::BITS];
        // No word is longer than a board full of Qu.
        let longest = MAX_WORD_LENGTH.min(2 * grid.side().pow(2));
        for (length, points) in points[..=longest].iter_mut().enumerate().skip(min_length) {
            *points = scoring.points(length);
        }
        let found = self.search.run(grid);
        let lengths = self.trie.lengths();
        let mut is_new = self.seen.start_board(lengths.len());
        let mut tally = Tally::default();
        for &id in found {
            let points = points[usize::from(lengths[id as usize])] * u32::from(is_new(id));
            tally.count += usize::from(points > 0);
            tally.score += u64::from(points);
        }
        tally
    }

    pub(crate) fn count_common(&mut self, grid: &Grid, min_length: usize) -> usize {
        let dictionary = self.dictionary;
        self.find(grid, min_length)
            .filter(|&id| dictionary.is_common_id(id))
            .count()
    }

    /// The ids of the distinct words of at least `min_length` letters, in no particular order.
    fn find(&mut self, grid: &Grid, min_length: usize) -> impl Iterator<Item = WordId> {
        let lengths = self.trie.lengths();
        let mut is_new = self.seen.start_board(lengths.len());
        let found = self.search.run(grid).iter().copied();
        found.filter(move |&id| usize::from(lengths[id as usize]) >= min_length && is_new(id))
    }
}
