//! The lookup tables that the search for all words builds from a board.

use super::{
    Grid,
    search::cells::{ANY_CELL, CELLS, CENTRE, Cell, Cells, RING, cell_at},
};
use crate::words::{Alphabet, MAX_LETTERS, Symbol};

/// The number of symbols in a group. Each group has a lookup table, since one for all symbols would
/// be vast.
const GROUP: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    symbols: [Symbol; ANY_CELL],
    /// For each cell, the symbols that its neighbours show.
    nearby: [u32; ANY_CELL],
    /// For each set of a group's symbols, the cells that show one of them.
    showing: [[Cells; 1 << GROUP]; MAX_LETTERS / GROUP],
}

impl Tables {
    pub(crate) fn new() -> Self {
        Self {
            symbols: [0; _],
            nearby: [0; _],
            showing: [[0; _]; _],
        }
    }

    pub(crate) fn load(&mut self, grid: &Grid, alphabet: &Alphabet) {
        let mut cells = [0; MAX_LETTERS];
        // The margins give every cell eight neighbours.
        let mut shown = [0; CENTRE + CELLS + CENTRE];
        for (row, tiles) in grid.rows().enumerate() {
            for (column, tile) in tiles.iter().enumerate() {
                if let Some(symbol) = tile.symbol(alphabet) {
                    let cell = usize::from(cell_at(row, column));
                    self.symbols[cell] = symbol;
                    shown[CENTRE + cell] = 1 << symbol;
                    cells[usize::from(symbol)] |= 1 << cell;
                }
            }
        }
        for (cell, nearby) in self.nearby[..CELLS].iter_mut().enumerate() {
            *nearby = RING.iter().fold(0, |all, step| all | shown[cell + step]);
        }
        let used = MAX_LETTERS.min(alphabet.letters().len() + 1);
        for (table, group) in self.showing.iter_mut().zip(cells[..used].chunks(GROUP)) {
            fill_with_unions(table, group);
        }
    }

    pub(crate) fn symbol(&self, cell: Cell) -> Symbol {
        self.symbols[usize::from(cell)]
    }

    /// Whether a neighbour of the cell shows any of these symbols.
    pub(crate) fn is_near(&self, cell: Cell, symbols: u32) -> bool {
        self.nearby[usize::from(cell)] & symbols != 0
    }

    /// The cells that show any of these symbols.
    pub(crate) fn showing(&self, symbols: u32) -> Cells {
        let group = |n: usize| self.showing[n][(symbols as usize >> (GROUP * n)) % (1 << GROUP)];
        group(0) | group(1) | group(2) | group(3)
    }
}

/// Makes `table[n]` the union of the sets that the bits of `n` pick out.
fn fill_with_unions(table: &mut [Cells], sets: &[Cells]) {
    for (bit, set) in sets.iter().enumerate() {
        let (without, with) = table.split_at_mut(1 << bit);
        for (with, without) in with.iter_mut().zip(without) {
            *with = *without | set;
        }
    }
}
