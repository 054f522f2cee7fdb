//! Sets of letters as the search sees them: a bit for each place in the alphabet.

use std::{
    iter,
    ops::{BitAnd, BitOr, Sub},
};

use crate::words::Symbol;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Symbols(u32);

impl Symbols {
    pub(super) const ALL: Self = Self(u32::MAX);

    pub(super) fn insert(&mut self, letter: Symbol) {
        self.0 |= 1 << letter;
    }

    pub(super) fn contains(self, letter: Symbol) -> bool {
        self.0 >> letter & 1 == 1
    }

    /// In the order of the alphabet.
    pub(super) fn iter(self) -> impl Iterator<Item = Symbol> {
        let mut rest = self.0;
        iter::from_fn(move || {
            let first = rest.trailing_zeros() as Symbol;
            rest &= rest.checked_sub(1)?;
            Some(first)
        })
    }

    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl BitAnd for Symbols {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Symbols {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Symbols {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Symbol> for Symbols {
    fn from_iter<I: IntoIterator<Item = Symbol>>(letters: I) -> Self {
        Self(letters.into_iter().fold(0, |set, letter| set | 1 << letter))
    }
}
