//! Splitting candidate words into families by where a letter appears.

use std::{cmp::Reverse, collections::BTreeMap};

/// Where a letter appears in a word, as bits with the first letter highest.
///
/// Among words of one length, the order is that of the patterns, a dash before any letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Places(pub(crate) u64);

impl Places {
    pub(crate) const NOWHERE: Self = Self(0);

    pub(crate) fn of(letter: char, word: &str) -> Self {
        // This runs for every candidate word, so ASCII words skip UTF-8 decoding.
        match word.is_ascii() {
            true => Self::among(letter, word.bytes().map(char::from)),
            false => Self::among(letter, word.chars()),
        }
    }

    fn among<L: PartialEq>(letter: L, word: impl Iterator<Item = L>) -> Self {
        Self(word.fold(0, |places, other| places << 1 | u64::from(other == letter)))
    }
}

/// The family that the greedy cheat keeps: the largest, or of those the first.
pub(crate) fn largest(words: &[impl AsRef<str>], letter: char) -> Option<Places> {
    let mut sizes = BTreeMap::<Places, usize>::new();
    for word in words {
        *sizes.entry(Places::of(letter, word.as_ref())).or_default() += 1;
    }
    let kept = sizes.into_iter().min_by_key(|&(_, size)| Reverse(size));
    kept.map(|(places, _)| places)
}
