//! A board laid out so that the neighbours in a set can be listed without a loop.

use crate::games::boggle::engine::tile::Places;

/// A tile's row times [`STRIDE`], plus its column.
pub(crate) type Cell = u8;

/// A bit for each cell.
pub(crate) type Cells = Places;

/// A lookup table with this many entries takes any cell without a bounds check.
pub(crate) const ANY_CELL: usize = 1 << Cell::BITS;

pub(crate) const MAX_NEIGHBOURS: usize = 8;

/// The distance between rows, in cells. At this distance rows never wrap round, and one
/// multiplication can gather three of them.
const STRIDE: usize = 9;

/// One more than the last cell of a 6x6 board.
pub(crate) const CELLS: usize = 5 * STRIDE + 6;

/// How far a cell is from the top left of the 3x3 block around it.
pub(crate) const CENTRE: usize = STRIDE + 1;

/// How far each neighbour is from the top left of the 3x3 block.
pub(crate) const RING: [usize; MAX_NEIGHBOURS] = {
    let [middle, bottom] = [STRIDE, 2 * STRIDE];
    [0, 1, 2, middle, middle + 2, bottom, bottom + 1, bottom + 2]
};

/// The number of patterns. A pattern is the nine bits of a 3x3 block, side by side.
const PATTERNS: usize = 1 << 9;
const PATTERN_SHIFT: usize = Cells::BITS as usize - 9;

pub(crate) fn cell_at(row: usize, column: usize) -> Cell {
    (row * STRIDE + column) as Cell
}

/// The same byte eight times.
pub(crate) fn repeated(byte: u8) -> u64 {
    u64::from(byte) * (u64::MAX / 0xff)
}

/// The members of `cells` that touch `cell`, in reading order and then padded, and their number.
#[inline]
pub(crate) fn neighbours_among(cells: Cells, cell: Cell) -> ([Cell; MAX_NEIGHBOURS], usize) {
    let at = usize::from(cell);
    let gathered = (cells & LOOKUP.around[at]).wrapping_mul(LOOKUP.gather[at]);
    let pattern = (gathered >> PATTERN_SHIFT) as usize;
    let listed = LOOKUP.offsets[pattern].wrapping_add(repeated(cell));
    (listed.to_le_bytes(), LOOKUP.counts[pattern].into())
}

struct Lookup {
    around: [Cells; ANY_CELL],
    /// For each cell, the factor that moves the block around it into the top nine bits.
    gather: [u64; ANY_CELL],
    /// For each pattern, how far its members are from the centre, a byte for each.
    offsets: [u64; PATTERNS],
    counts: [u8; PATTERNS],
}

static LOOKUP: Lookup = {
    let mut lookup = Lookup {
        around: [0; _],
        gather: [0; _],
        offsets: [0; _],
        counts: [0; _],
    };
    let ring: u128 = 0b111 | 0b101 << STRIDE | 0b111 << (2 * STRIDE);
    // Each row is moved up until it lies just below the next.
    let gap = STRIDE - 3;
    let close_gaps: u64 = 1 | 1 << gap | 1 << (2 * gap);
    let mut cell = 0;
    while cell < CELLS {
        lookup.around[cell] = (ring << cell >> CENTRE) as Cells;
        lookup.gather[cell] = close_gaps << (PATTERN_SHIFT - 2 * gap + CENTRE - cell);
        cell += 1;
    }
    // A pattern lists its first member, and then what the pattern without that member lists.
    let mut pattern = 1;
    while pattern < PATTERNS {
        let (first, rest) = (pattern.trailing_zeros() as usize, pattern & (pattern - 1));
        let offset = (first / 3 * STRIDE + first % 3) as i64 - CENTRE as i64;
        lookup.offsets[pattern] = (lookup.offsets[rest] << u8::BITS).wrapping_add_signed(offset);
        lookup.counts[pattern] = lookup.counts[rest] + 1;
        pattern += 1;
    }
    lookup
};

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn every_set_of_neighbours_is_listed_whatever_else_is_in_the_set() {
        let board = Vec::from_iter((0..36usize).map(|place| (place / 6, place % 6)));
        for &(row, column) in &board {
            let (mut touching, mut others) = (Vec::new(), 0);
            for &(y, x) in &board {
                match y.abs_diff(row).max(x.abs_diff(column)) {
                    1 => touching.push(cell_at(y, x)),
                    _ => others |= 1 << cell_at(y, x),
                }
            }
            for choice in 0..1 << touching.len() {
                let bits = (0..touching.len()).filter(|bit| choice >> bit & 1 == 1);
                let chosen = Vec::from_iter(bits.map(|bit| touching[bit]));
                let cells = chosen.iter().fold(others, |cells, cell| cells | 1 << cell);
                let (listed, count) = neighbours_among(cells, cell_at(row, column));
                assert_eq!(listed[..count], chosen);
            }
        }
    }
}
