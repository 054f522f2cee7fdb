//! `/define`.

use super::{Step, Tried, mistake::SessionError};
use crate::{
    cards::{
        Reply, Viewer,
        markup::{bold, definition, link, typed},
        say, text,
    },
    play::{Given, OptionKind, OptionSpec},
    words::ParsedMessage,
};

pub(super) const WORD: OptionSpec = OptionSpec::required(
    "word",
    OptionKind::Text { max: 100 },
    &text::option_define_word,
);

impl Step<'_> {
    pub(super) fn define(&self, given: &Given, viewer: Viewer) -> Tried<Reply> {
        let language = self.language(given);
        let asked = given.text(WORD.name).unwrap_or_default();
        let message = ParsedMessage::read(asked, &language.alphabet);
        let word = message.only_word().ok_or(SessionError::NotOneWord)?;
        let dictionary = &self.pack(language.code).setup.dictionary;
        let usual = dictionary.spelling(word);
        // Accents that were typed tell apart words that fold alike, such as élève and élevé.
        let meant = language.spelling_of(asked).filter(|meant| {
            meant.chars().all(char::is_alphabetic)
                && ![word, &usual.to_lowercase()].contains(&&*meant.to_lowercase())
        });
        let linked = link(meant.as_deref().unwrap_or(usual), language.code);
        Ok(Reply::remark(match language.define(word) {
            Some(found) => format!("{}\n{}", bold(&linked), definition(found, viewer)),
            None if dictionary.contains(word) => say!(viewer, define_only_link, word = linked),
            None => say!(viewer, define_unknown, word = typed(word, dictionary)),
        }))
    }
}
