//! What a tile shows, and sets of places on a board.

use std::{iter, sync::LazyLock};

use crate::words::{Alphabet, LAST_LETTER, Symbol};

/// A letter, or Qu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile(char);

impl Tile {
    /// The Qu tile. A capital can stand for it, since no alphabet has one.
    pub(crate) const QU: Self = Self('Q');

    pub(crate) fn of(letter: char) -> Self {
        Self(letter)
    }

    /// The tile's symbol. `None` if the alphabet has no such tile.
    pub(crate) fn symbol(self, alphabet: &Alphabet) -> Option<Symbol> {
        match self {
            Self::QU => alphabet.qu(),
            Self(letter) => alphabet.symbol(letter),
        }
    }

    /// How many letters of a word the tile stands for.
    pub(crate) fn letters(self) -> usize {
        1 + usize::from(self == Self::QU)
    }

    pub(crate) fn text(self) -> &'static str {
        static LETTERS: LazyLock<Vec<String>> =
            LazyLock::new(|| ('\0'..=LAST_LETTER).map(String::from).collect());
        match self {
            Self::QU => "qu",
            Self(letter) => LETTERS.get(letter as usize).map_or("?", String::as_str),
        }
    }
}

/// A bit for each place on a board, in reading order.
pub(crate) type Places = u64;

/// The members of a set, in reading order.
pub(crate) fn each(mut places: Places) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let first = (places != 0).then(|| places.trailing_zeros())?;
        places &= places - 1;
        Some(first as usize)
    })
}

/// Which places touch on a board of one size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    side: usize,
    pub(crate) all: Places,
    not_leftmost: Places,
}

impl Shape {
    pub(crate) fn new(side: usize) -> Self {
        let all = (1 << (side * side)) - 1;
        let leftmost: Places = (0..side).map(|row| 1 << (row * side)).sum();
        Self {
            side,
            all,
            not_leftmost: all & !leftmost,
        }
    }

    /// The places that touch any of these.
    pub(crate) fn around(self, places: Places) -> Places {
        let beside = (places & self.not_leftmost) >> 1 | (places << 1) & self.not_leftmost;
        let row = places | beside;
        (beside | row << self.side | row >> self.side) & self.all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_touch_if_they_are_one_step_apart() {
        for side in 3..=6 {
            for place in 0..side * side {
                let touching = (0..side * side).filter(|other: &usize| {
                    let rows = (other / side).abs_diff(place / side);
                    let columns = (other % side).abs_diff(place % side);
                    rows.max(columns) == 1
                });
                assert!(each(Shape::new(side).around(1 << place)).eq(touching));
            }
        }
    }
}
