//! Themes: the entries of a built-in theme or of a word list, which a round is dealt from.

use serde::{Deserialize, Serialize};

use super::chunked_list::ChunkedList;
use crate::{
    cards::{UserError, Viewer, markup::sentence, say},
    words::lists::{Entry, EntryError, LONGEST_CLUE, LONGEST_ENTRY},
};

/// A theme as it stood when a round or a match began. It has at least one entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Theme {
    pub(crate) name: ThemeName,
    pub(crate) entries: ChunkedList<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ThemeName {
    /// The value of `theme:` that asks for the theme.
    pub(crate) option: String,
    pub(crate) title: String,
}

impl ThemeName {
    /// The line of a card that names the theme.
    pub(crate) fn line(&self, viewer: Viewer) -> String {
        say!(viewer, card_theme, theme = sentence(&self.title))
    }
}

impl UserError for EntryError {
    fn explain(&self, viewer: Viewer) -> String {
        say!(
            viewer,
            entry_error,
            cause = <&str>::from(self),
            longest = LONGEST_ENTRY,
            longest_clue = LONGEST_CLUE
        )
    }
}
