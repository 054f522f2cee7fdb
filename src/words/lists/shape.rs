//! What shows of an entry before any letter is guessed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::words::{Alphabet, length};

const LETTER: char = '_';

/// An entry's spaces, digits and punctuation, with `_` for each letter, as in `____ '_' ____`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Shape(String);

impl Shape {
    pub(crate) fn of(text: &str, alphabet: &Alphabet) -> Self {
        let place = |c| match c {
            LETTER => ' ',
            // A backtick would end the code span that a pattern is shown in.
            '`' | '’' | '‘' => '\'',
            _ if alphabet.symbol(c).is_some() => LETTER,
            _ => c,
        };
        Self(alphabet.fold(text).chars().map(place).collect())
    }

    pub(crate) fn letters(&self) -> usize {
        self.0.matches(LETTER).count()
    }

    /// Puts letters in their places, and `hyphen` in the place of each hyphen or dash.
    pub(crate) fn fill(&self, letters: &str, hyphen: char) -> String {
        let mut letters = letters.chars();
        let place = |c| match c {
            LETTER => letters.next(),
            '-' | '\u{2010}'..='\u{2015}' => Some(hyphen),
            _ => Some(c),
        };
        self.0.chars().filter_map(place).collect()
    }

    /// Whether a text of letters and spaces has this shape. Punctuation may be a space or nothing.
    pub(crate) fn matches(&self, said: &str) -> bool {
        let ends = |lengths: &mut dyn Iterator<Item = usize>| {
            let ends = lengths
                .filter(|&letters| letters > 0)
                .scan(0, |end, letters| {
                    *end += letters;
                    Some(*end)
                });
            BTreeSet::from_iter(ends)
        };
        let needed = ends(&mut self.0.split(' ').map(|word| word.matches(LETTER).count()));
        let allowed = ends(&mut self.0.split(|c| c != LETTER).map(str::len));
        let given = ends(&mut said.split(' ').map(length));
        needed.is_subset(&given) && given.is_subset(&allowed)
    }
}
