//! The search for all words: a walk over the board and down the trie together.
//!
//! Whether a path goes on is close to a coin toss, so a search that branches on it spends most of
//! its time on wrong predictions. This one recurses on a batch of paths instead, and drops the dead
//! ones without a branch.

pub(crate) mod cells;
mod level;
#[cfg(test)]
mod tests;

use std::mem;

use self::level::{BATCH, Level, ROOM};
use super::{Grid, tables::Tables, trace::path_of};
use crate::words::{
    Dictionary,
    trie::{NO_WORD, Node, Trie, WordId},
};

/// The step limit of the batched search. Far more than the richest board takes with the words of a
/// real language.
const MAX_STEPS: usize = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Search<'a> {
    dictionary: &'a Dictionary,
    trie: &'a Trie,
    tables: Tables,
    steps: usize,
    found: Vec<WordId>,
    /// The levels and the word buffer are kept from call to call, since even clearing new ones
    /// would cost too much.
    levels: Vec<Level>,
    words_of_batch: [WordId; ROOM],
}

impl<'a> Search<'a> {
    pub(crate) fn new(dictionary: &'a Dictionary) -> Self {
        Self {
            dictionary,
            trie: dictionary.trie(),
            tables: Tables::new(),
            steps: 0,
            found: Vec::new(),
            levels: vec![Level::new()],
            words_of_batch: [NO_WORD; _],
        }
    }

    /// The words on the board. One that several paths spell may be repeated.
    pub(crate) fn run(&mut self, grid: &Grid) -> &[WordId] {
        self.tables.load(grid, self.trie.alphabet);
        self.steps = 0;
        self.found.clear();
        let steps = self.levels[0].start(self.trie, &self.tables);
        self.extend(0, steps);
        if self.steps > MAX_STEPS {
            self.found.clear();
            self.trace_prefixes(grid, self.trie.root(), "");
        }
        if self.trie.has_bundles() {
            self.open_bundles(grid);
        }
        &self.found
    }

    /// Finds every word that lies beyond the steps that are listed at this depth.
    fn extend(&mut self, depth: usize, steps: usize) {
        self.steps += steps;
        if self.steps > MAX_STEPS {
            return;
        }
        if self.levels.len() == depth + 1 {
            self.levels.push(Level::new());
        }
        for first in (0..steps).step_by(BATCH) {
            let (shorter, longer) = self.levels.split_at_mut(depth + 1);
            let (shorter, longer) = (&shorter[depth], &mut longer[0]);
            let (batch, words) = (first..steps.min(first + BATCH), &mut self.words_of_batch);
            let count = longer.take_steps(shorter, batch, self.trie, &self.tables, words);
            self.found.extend_from_slice(&words[..count]);
            let steps = longer.list_steps(&self.tables);
            self.extend(depth + 1, steps);
        }
    }

    /// Replaces each bundle that the search reached by those of its words that are on the board.
    fn open_bundles(&mut self, grid: &Grid) {
        let mut reached = mem::take(&mut self.found);
        reached.sort_unstable();
        reached.dedup();
        let letters = String::from_iter(grid.tiles());
        for id in reached {
            let Some(bundle) = self.trie.bundle(id) else {
                self.found.push(id);
                continue;
            };
            self.found.extend(bundle.filter(|&id| {
                let word = self.dictionary.word(id);
                // Tracing is slow, and most words fail this simpler test.
                word.chars().rev().all(|letter| letters.contains(letter))
                    && path_of(grid, word).is_some()
            }));
        }
    }

    /// The fallback past the step limit: traces each prefix just once. It suits a board that spells
    /// the same few prefixes in countless ways.
    fn trace_prefixes(&mut self, grid: &Grid, node: Node, prefix: &str) {
        let letters = self.trie.alphabet.letters().iter().zip(0..);
        for (&letter, symbol) in letters.filter(|&(_, symbol)| node.has(symbol)) {
            let child = self.trie.child(node.children, symbol);
            let longer = format!("{prefix}{letter}");
            let traced = path_of(grid, &longer).is_some();
            if traced && child.word != NO_WORD {
                self.found.push(child.word);
            }
            // A prefix that ends in q may stop halfway through a tile.
            if traced || letter == 'q' {
                self.trace_prefixes(grid, child, &longer);
            }
        }
    }
}
