//! Sets of letters as the search sees them: a bit for each place in the alphabet.

use std::{
    iter,
    ops::{BitAnd, BitOr, Sub},
};

use crate::words::{MAX_LETTERS, Symbol};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Symbols(u32);

impl Symbols {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(u32::MAX);

    pub(super) fn only(letter: Symbol) -> Self {
        Self(1 << letter)
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(super) fn insert(&mut self, letter: Symbol) {
        self.0 |= 1 << letter;
    }

    pub(super) fn contains(self, letter: Symbol) -> bool {
        self.0 >> letter & 1 == 1
    }

    /// The letters, in the order of the alphabet.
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

/// A score for each letter. Scores only order the guesses, so they may wrap.
#[derive(Default)]
pub(super) struct Weights([u32; MAX_LETTERS]);

impl Weights {
    /// Adds `weight` to each of these letters. The loop covers the whole alphabet, so that it
    /// compiles to a few vector instructions and no branch.
    pub(super) fn add(&mut self, letters: Symbols, weight: u32) {
        for (letter, total) in self.0.iter_mut().enumerate() {
            let share = if letters.0 & 1 << letter == 0 {
                0
            } else {
                weight
            };
            *total = total.wrapping_add(share);
        }
    }

    pub(super) fn heaviest(&self, letters: Symbols) -> Option<Symbol> {
        letters
            .iter()
            .max_by_key(|&letter| self.0[usize::from(letter)])
    }
}
