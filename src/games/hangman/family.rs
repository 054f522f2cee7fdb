//! Splitting candidate words into families by where a letter appears.

use std::{cmp::Reverse, collections::BTreeMap};

/// Where a letter appears in a word, as bits with the first letter highest.
///
/// Among words of one length, the order is that of the patterns, a dash before any letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Places(u64);

impl Places {
    pub(crate) const NOWHERE: Self = Self(0);

    pub(crate) fn of(letter: u8, word: &str) -> Self {
        let bits = word.bytes().map(|other| u64::from(other == letter));
        Self(bits.fold(0, |places, bit| places << 1 | bit))
    }
}

/// The family that the greedy cheat keeps: the largest, or of those the first.
pub(crate) fn largest(words: &[impl AsRef<str>], letter: u8) -> Option<Places> {
    let mut sizes = BTreeMap::<Places, usize>::new();
    for word in words {
        *sizes.entry(Places::of(letter, word.as_ref())).or_default() += 1;
    }
    let kept = sizes.into_iter().min_by_key(|&(_, size)| Reverse(size));
    kept.map(|(places, _)| places)
}
