//! The search for all words: a walk over the board and down the trie together.

use super::{
    Grid,
    tile::{Places, each},
    trace,
};
use crate::words::trie::{Node, Symbol, Trie, WordId, symbol};

/// Far more than the richest board takes with the words of a real language.
const MAX_PATHS: usize = 1 << 20;

/// Fills `found` with the word of every path that begins one: with repeats, and with `NO_WORD`
/// for a mere prefix. Sorting those out afterwards is quicker than branching on each.
pub(super) fn all_words(trie: &Trie, grid: &Grid, found: &mut Vec<WordId>) {
    found.clear();
    let board = Board::new(grid);
    let (root, all) = (trie.root(), grid.shape().all);
    let mut search = Search { trie, board, found };
    search.extend(root, search.board.showing(root.symbols), all);
    if found.len() > MAX_PATHS {
        found.clear();
        trace_prefixes(trie, grid, root, "", found);
    }
}

struct Search<'a> {
    trie: &'a Trie,
    board: Board,
    found: &'a mut Vec<WordId>,
}

impl Search<'_> {
    /// Extends a path that spells `prefix` onto each of the `next` tiles in turn.
    fn extend(&mut self, prefix: Node, next: Places, free: Places) {
        if self.found.len() > MAX_PATHS {
            return;
        }
        for place in each(next) {
            let longer = self.trie.child(prefix, self.board.symbols[place]);
            self.found.push(longer.word);
            let onward = self.board.showing(longer.symbols) & self.board.neighbours[place] & free;
            if onward != 0 {
                self.extend(longer, onward, free & !(1 << place));
            }
        }
    }
}

/// A grid, as the tables that the search looks things up in.
struct Board {
    symbols: [Symbol; 64],
    neighbours: [Places; 64],
    /// For each seven symbols, and each set of them, the tiles that show one of the set.
    showing: [[Places; 128]; 4],
}

impl Board {
    fn new(grid: &Grid) -> Self {
        let mut board = Self {
            symbols: [0; _],
            neighbours: [0; _],
            showing: [[0; _]; _],
        };
        let shape = grid.shape();
        for place in each(shape.all) {
            board.symbols[place] = grid.tile(place).symbol();
            board.neighbours[place] = shape.around(1 << place);
        }
        for (table, group) in board.showing.iter_mut().zip(grid.places().chunks(7)) {
            for (bit, places) in group.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = *without | places;
                }
            }
        }
        board
    }

    /// The tiles that show any of these symbols.
    fn showing(&self, symbols: u32) -> Places {
        let group = |n: usize| self.showing[n][symbols as usize >> (7 * n) & 127];
        group(0) | group(1) | group(2) | group(3)
    }
}

/// For a board that spells the same few prefixes in countless ways: traces each just once.
fn trace_prefixes(trie: &Trie, grid: &Grid, node: Node, prefix: &str, found: &mut Vec<WordId>) {
    for letter in (b'a'..=b'z').filter(|&letter| node.has(symbol(letter))) {
        let child = trie.child(node, symbol(letter));
        let longer = format!("{prefix}{}", char::from(letter));
        let traced = trace(grid, &longer).is_some();
        if traced {
            found.push(child.word);
        }
        // A prefix that ends in q may stop halfway through a tile.
        if traced || letter == b'q' {
            trace_prefixes(trie, grid, child, &longer, found);
        }
    }
}
