//! A batch of paths of one length, and the steps that can follow them.
//!
//! Both loops write every result and count only the wanted ones, so the next overwrites the rest.
//! Their counters are as narrow as their arrays are long, which spares them the bounds checks.

use std::ops::Range;

use super::cells::{Cell, Cells, MAX_NEIGHBOURS, neighbours_among, repeated};
use crate::{
    games::boggle::engine::{tables::Tables, tile::each},
    words::trie::{Children, NO_WORD, Trie, WordId},
};

/// How many steps are taken together.
pub(super) const BATCH: usize = u8::MAX as usize;

/// The length of a batch's arrays: one extra, for the result that is written and not counted.
pub(super) const ROOM: usize = BATCH + 1;

const ROOM_FOR_STEPS: usize = ROOM * MAX_NEIGHBOURS;

/// The symbols that can follow a path's letters, and where their trie nodes are.
#[derive(Clone, Copy, Debug, Default)]
struct Onward {
    symbols: u32,
    children: Children,
}

#[derive(Clone, Debug)]
pub(super) struct Level {
    onward: [Onward; ROOM],
    /// The cells that each path has not used.
    free: [Cells; ROOM],
    /// The last cell of each path.
    ends: [Cell; ROOM],
    path_count: u8,
    /// The path and the cell of each step. A step extends one path onto one cell.
    step_paths: [u8; ROOM_FOR_STEPS + MAX_NEIGHBOURS],
    step_cells: [Cell; ROOM_FOR_STEPS + MAX_NEIGHBOURS],
}

impl Level {
    pub(super) fn new() -> Self {
        Self {
            onward: [Onward::default(); _],
            free: [0; _],
            ends: [0; _],
            path_count: 0,
            step_paths: [0; _],
            step_cells: [0; _],
        }
    }

    /// Resets the level to just the empty path, and returns the number of its steps.
    pub(super) fn start(&mut self, trie: &Trie, tables: &Tables) -> usize {
        let root = trie.root();
        self.free[0] = Cells::MAX;
        self.onward[0] = Onward {
            symbols: root.symbols,
            children: root.children,
        };
        let mut count = 0;
        for cell in each(tables.showing(root.symbols)) {
            (self.step_paths[count], self.step_cells[count]) = (0, cell as Cell);
            count += 1;
        }
        count
    }

    /// Takes a batch of the steps of `shorter`, and keeps the paths that may go further. Returns
    /// how many words it wrote.
    pub(super) fn take_steps(
        &mut self,
        shorter: &Self,
        batch: Range<usize>,
        trie: &Trie,
        tables: &Tables,
        words: &mut [WordId; ROOM],
    ) -> usize {
        let (mut path_count, mut word_count) = (0u8, 0u8);
        let paths = shorter.step_paths[batch.clone()].iter();
        for (&from, &cell) in paths.zip(&shorter.step_cells[batch]) {
            let (from, to) = (usize::from(from), usize::from(path_count));
            let node = trie.child(shorter.onward[from].children, tables.symbol(cell));

            words[usize::from(word_count)] = node.word;
            word_count += u8::from(node.word != NO_WORD);

            self.free[to] = shorter.free[from] & !(1 << cell);
            self.onward[to] = Onward {
                symbols: node.symbols,
                children: node.children,
            };
            self.ends[to] = cell;
            path_count += u8::from(tables.is_near(cell, node.symbols));
        }
        self.path_count = path_count;
        word_count.into()
    }

    /// Lists every step that keeps a path the beginning of some word, and returns their number.
    pub(super) fn list_steps(&mut self, tables: &Tables) -> usize {
        let (mut count, mut from) = (0, repeated(0));
        for path in 0..usize::from(self.path_count) {
            let fitting = tables.showing(self.onward[path].symbols) & self.free[path];
            let (cells, listed) = neighbours_among(fitting, self.ends[path]);
            // The count never wraps, but the compiler must see that it fits.
            let at = count % ROOM_FOR_STEPS;
            self.step_paths[at..at + MAX_NEIGHBOURS].copy_from_slice(&from.to_le_bytes());
            self.step_cells[at..at + MAX_NEIGHBOURS].copy_from_slice(&cells);
            count = at + listed;
            from += repeated(1);
        }
        count
    }
}
