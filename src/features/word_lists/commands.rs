//! The command lines behind a word list's forms and buttons.

use crate::{
    cards::MAX_TEXT,
    play::{ID, OptionKind, options},
    time::Millis,
    words::Code,
};

pub(super) const SAVE: &str = "wordlist save";
pub(super) const REOPEN: &str = "wordlist reopen";
pub(super) const SHOW: &str = "wordlist show";
pub(super) const DELETE: &str = "wordlist deleted";
pub(super) const LINES_OPTION: &str = "lines";

options! {
    pub(super) struct EditOptions {
        name: String = (OptionKind::WordList, option_wordlist_name),
        language: Option<Code> = (OptionKind::Language, option_wordlist_language),
    }
}

options! {
    pub(super) struct ShowOptions {
        name: Option<String> = (OptionKind::WordList, option_wordlist_name),
    }
}

options! {
    pub(super) struct NameOption {
        name: String = (OptionKind::WordList, option_wordlist_name),
    }
}

options! {
    pub(super) struct DeleteOptions {
        name: String = (OptionKind::WordList, option_wordlist_name),
        revision: Millis = (ID, option_wordlist_name),
    }
}

options! {
    /// Phones keep the first values that they saw for a form's line. So it has the list's revision,
    /// and a form that holds a draft has a number that tells it from earlier drafts.
    pub(super) struct SaveOptions {
        name: String = (OptionKind::WordList, option_wordlist_name),
        language: Code = (OptionKind::Language, option_wordlist_language),
        rev: Millis = (ID, option_wordlist_name),
        draft: Option<Millis> = (ID, option_wordlist_name),
        lines: Option<String> = (OptionKind::Text { max: MAX_TEXT }, wordlist_form_label),
    }
}
