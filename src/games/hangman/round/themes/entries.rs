//! The words of a round that come from a theme or from a player, and not from the dictionary.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    play::ThemeName,
    words::{
        Alphabet,
        lists::{Entry, Shape},
    },
};

/// Entries of one shape. The rules and the solver know only their letters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entries {
    /// `None` in a challenge.
    pub(crate) theme: Option<ThemeName>,
    pub(crate) shape: Shape,
    /// The real spelling of each entry, by its letters.
    pub(crate) spellings: BTreeMap<String, String>,
    /// The answer's clue.
    pub(crate) clue: Option<String>,
    /// Whether any entry of the theme has a clue, which makes the round fair.
    pub(crate) has_clues: bool,
}

impl Entries {
    pub(crate) fn only(entry: &Entry, alphabet: &Alphabet) -> Self {
        Self {
            theme: None,
            shape: Shape::of(&entry.text, alphabet),
            spellings: [(entry.letters(alphabet), entry.text.clone())].into(),
            clue: entry.clue.clone(),
            has_clues: false,
        }
    }

    /// An entry's real spelling. Other letters are only put into shape.
    pub(crate) fn spelling(&self, letters: &str) -> String {
        let known = self.spellings.get(letters).cloned();
        known.unwrap_or_else(|| self.shape.fill(letters, '-'))
    }
}
