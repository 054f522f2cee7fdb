//! The letters that have been guessed, and the pattern of a word that is partly known.

use std::fmt;

use crate::words::{LAST_LETTER, length};

/// A set of letters, with a bit for each code point that can be one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Letters([u64; LAST_LETTER as usize / 64 + 1]);

impl Letters {
    #[inline]
    pub(crate) fn contains(&self, letter: char) -> bool {
        self.0
            .get(letter as usize / 64)
            .is_some_and(|bits| bits >> (letter as usize % 64) & 1 == 1)
    }

    /// The letters, sorted.
    pub(crate) fn iter(&self) -> impl Iterator<Item = char> {
        ('a'..=LAST_LETTER).filter(|&letter| self.contains(letter))
    }
}

impl Extend<char> for Letters {
    fn extend<I: IntoIterator<Item = char>>(&mut self, letters: I) {
        for letter in letters {
            if let Some(bits) = self.0.get_mut(letter as usize / 64) {
                *bits |= 1 << (letter as usize % 64);
            }
        }
    }
}

impl FromIterator<char> for Letters {
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Self {
        let mut set = Self::default();
        set.extend(letters);
        set
    }
}

/// What shows of the word, such as `-oo-`. It is displayed with spaces: `- o o -`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Pattern(String);

impl Pattern {
    pub(crate) const BLANK: char = '-';

    /// How `word` looks once these letters have been guessed.
    pub(crate) fn of(word: &str, guessed: &Letters) -> Self {
        Self(Self::showing(word, guessed).collect())
    }

    fn showing(word: &str, guessed: &Letters) -> impl Iterator<Item = char> {
        word.chars().map(|letter| {
            if guessed.contains(letter) {
                letter
            } else {
                Self::BLANK
            }
        })
    }

    pub(crate) fn blank(length: usize) -> Self {
        Self("-".repeat(length))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn len(&self) -> usize {
        length(&self.0)
    }

    pub(crate) fn blanks(&self) -> usize {
        self.count(Self::BLANK)
    }

    pub(crate) fn count(&self, letter: char) -> usize {
        self.0.matches(letter).count()
    }

    /// Whether `word` agrees with every answer given to these guesses, misses included.
    pub(crate) fn admits(&self, word: &str, guessed: &Letters) -> bool {
        Self::showing(word, guessed).eq(self.0.chars())
    }

    /// The letters of `word` that cannot be where they are, each with its place from 1.
    pub(crate) fn clashes(
        &self,
        word: &str,
        guessed: &Letters,
    ) -> impl Iterator<Item = (char, usize)> {
        let places = word.chars().zip(self.0.chars()).zip(1..);
        places.filter_map(|((letter, shown), place)| {
            let fits = letter == shown || (shown == Self::BLANK && !guessed.contains(letter));
            (!fits).then_some((letter, place))
        })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<String> = self.0.chars().map(String::from).collect();
        f.write_str(&shown.join(" "))
    }
}
