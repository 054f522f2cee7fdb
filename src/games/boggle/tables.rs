//! A board, as the tables in which the search for all words looks things up.

use super::{
    Grid,
    tile::{Places, each},
};
use crate::words::{Alphabet, MAX_LETTERS, Symbol};

/// One table for all symbols would be vast, so there is one for each group of this many.
const GROUP: usize = 8;

/// Room for any count of trailing zeros, which spares the search a bounds check.
const PLACES: usize = Places::BITS as usize + 1;

#[derive(Clone, Debug)]
pub(super) struct Tables {
    symbols: [Symbol; PLACES],
    around: [Places; PLACES],
    /// For each set of a group's symbols, the tiles that show one of them.
    showing: [[Places; 1 << GROUP]; 4],
}

impl Tables {
    pub(super) fn new() -> Self {
        Self {
            symbols: [0; _],
            around: [0; _],
            showing: [[0; _]; _],
        }
    }

    pub(super) fn load(&mut self, grid: &Grid, alphabet: &Alphabet) {
        let (shape, mut places) = (grid.shape(), [0; MAX_LETTERS]);
        for place in each(shape.all) {
            self.around[place] = shape.around(1 << place);
            if let Some(symbol) = grid.tile(place).symbol(alphabet) {
                self.symbols[place] = symbol;
                places[usize::from(symbol)] |= 1 << place;
            }
        }
        let used = MAX_LETTERS.min(alphabet.letters().len() + 1);
        for (table, group) in self.showing.iter_mut().zip(places[..used].chunks(GROUP)) {
            fill_with_unions(table, group);
        }
    }

    pub(super) fn symbol(&self, place: usize) -> Symbol {
        self.symbols[place]
    }

    pub(super) fn around(&self, place: usize) -> Places {
        self.around[place]
    }

    /// The tiles that show any of these symbols.
    pub(super) fn showing(&self, symbols: u32) -> Places {
        let group = |n: usize| self.showing[n][(symbols as usize >> (GROUP * n)) % (1 << GROUP)];
        group(0) | group(1) | group(2) | group(3)
    }
}

/// Makes `table[n]` the union of the sets that the bits of `n` pick out.
fn fill_with_unions(table: &mut [Places], sets: &[Places]) {
    for (bit, set) in sets.iter().enumerate() {
        let (without, with) = table.split_at_mut(1 << bit);
        for (with, without) in with.iter_mut().zip(without) {
            *with = *without | set;
        }
    }
}
