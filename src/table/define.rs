//! `/define`.

use super::{Attempt, Step, mistake::Slip};
use crate::{
    cards::{
        Look, Reply,
        markup::{bold, definition, link, typed},
        say, text,
    },
    play::{Given, Kind, Opt},
    words::Speech,
};

pub(super) const WORD: Opt =
    Opt::required("word", Kind::Text { max: 100 }, &text::option_define_word);

impl Step<'_> {
    pub(super) fn define(&self, given: &Given, look: Look) -> Attempt<Reply> {
        let language = self.language(given);
        let asked = given.text(WORD.name).unwrap_or_default();
        let speech = Speech::read(asked, &language.alphabet);
        let word = speech.only_word().ok_or(Slip::NotOneWord)?;
        let dictionary = &self.stock(language.code).setup.dictionary;
        let usual = dictionary.spelling(word);
        // Accents that were typed tell apart words that fold alike, such as élève and élevé.
        let meant = language.spelling_of(asked).filter(|meant| {
            meant.chars().all(char::is_alphabetic)
                && ![word, &usual.to_lowercase()].contains(&&*meant.to_lowercase())
        });
        let linked = link(meant.as_deref().unwrap_or(usual), language.code);
        Ok(Reply::remark(match language.define(word) {
            Some(found) => format!("{}\n{}", bold(&linked), definition(found, look)),
            None if dictionary.contains(word) => say!(look, define_only_link, word = linked),
            None => say!(look, define_unknown, word = typed(word, dictionary)),
        }))
    }
}
