//! Sets of letters, and the pattern of a word that is partly known.

use std::{
    fmt, iter,
    ops::{BitAnd, BitOr, Sub},
};

/// A set of the letters a to z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Letters(u32);

impl Letters {
    pub(crate) const ALL: Self = Self((1 << 26) - 1);

    fn bit(letter: u8) -> u32 {
        let shift = letter.wrapping_sub(b'a').into();
        1u32.checked_shl(shift).unwrap_or(0)
    }

    pub(crate) fn insert(&mut self, letter: u8) {
        self.0 |= Self::bit(letter);
    }

    pub(crate) fn contains(self, letter: u8) -> bool {
        self.0 & Self::bit(letter) != 0
    }

    /// In the order of the alphabet.
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        let mut rest = (self & Self::ALL).0;
        iter::from_fn(move || {
            let first = rest.trailing_zeros() as u8;
            rest &= rest.checked_sub(1)?;
            Some(b'a' + first)
        })
    }

    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl BitAnd for Letters {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Letters {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Letters {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<u8> for Letters {
    fn from_iter<I: IntoIterator<Item = u8>>(letters: I) -> Self {
        Self(letters.into_iter().fold(0, |set, l| set | Self::bit(l)))
    }
}

/// What shows of the word, such as `-oo-`. It is displayed with spaces: `- o o -`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Pattern(String);

impl Pattern {
    const BLANK: u8 = b'-';

    /// How `word` looks once these letters have been guessed.
    pub(crate) fn of(word: &str, guessed: Letters) -> Self {
        let shown = word.bytes().map(|letter| Self::show(letter, guessed));
        Self(shown.map(char::from).collect())
    }

    pub(crate) fn blank(length: usize) -> Self {
        Self("-".repeat(length))
    }

    fn show(letter: u8, guessed: Letters) -> u8 {
        if guessed.contains(letter) {
            letter
        } else {
            Self::BLANK
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn blanks(&self) -> usize {
        self.count(Self::BLANK)
    }

    pub(crate) fn count(&self, letter: u8) -> usize {
        self.0.bytes().filter(|&shown| shown == letter).count()
    }

    /// Whether `word` agrees with every answer given to these guesses, misses included.
    pub(crate) fn admits(&self, word: &str, guessed: Letters) -> bool {
        let shown = word.bytes().map(|letter| Self::show(letter, guessed));
        shown.eq(self.0.bytes())
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<String> = self.0.chars().map(String::from).collect();
        f.write_str(&shown.join(" "))
    }
}
