//! How a round's players spelt the words that have several spellings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Dictionary;

/// The folded words that were typed in another spelling than the usual one, such as *côte* for
/// *côté*.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TypedSpellings(BTreeMap<String, String>);

impl TypedSpellings {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes how a player's text spells a folded word.
    pub(crate) fn note(&mut self, word: &str, text: &str, dictionary: &Dictionary) {
        let spelling = dictionary.spelling_as_typed(word, text);
        if spelling != dictionary.spelling(word) {
            self.0.insert(word.to_owned(), spelling.to_owned());
        }
    }

    /// Gives a word the spelling that a word list has for it.
    pub(crate) fn set(&mut self, word: &str, spelling: &str) {
        self.0.insert(word.to_owned(), spelling.to_owned());
    }

    /// A folded word as it was typed, or else as the dictionary usually spells it.
    pub(crate) fn of<'a>(&'a self, word: &'a str, dictionary: &'a Dictionary) -> &'a str {
        let typed = self.0.get(word);
        typed.map_or_else(|| dictionary.spelling(word), String::as_str)
    }
}
