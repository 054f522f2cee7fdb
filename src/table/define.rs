//! `/define`.

use super::{Attempt, Step, mistake::Slip};
use crate::{
    play::{
        Given, Kind, Look, Opt, Reply,
        markup::{bold, definition, link, unblocked},
        say, text,
    },
    words::Speech,
};

pub(super) const WORD: Opt =
    Opt::required("word", Kind::Text { max: 100 }, &text::option_define_word);

impl Step<'_> {
    pub(super) fn define(&self, given: &Given, look: Look) -> Attempt<Reply> {
        let language = self.language(given);
        let speech = Speech::read(
            given.text(WORD.name).unwrap_or_default(),
            &language.alphabet,
        );
        let word = speech.only_word().ok_or(Slip::NotOneWord)?;
        let dictionary = &self.stock(language.code).setup.dictionary;
        let linked = link(dictionary.spelling(word), language.code);
        Ok(Reply::remark(match language.define(word) {
            Some(found) => format!("{}\n{}", bold(&linked), definition(found, look)),
            None if dictionary.contains(word) => say!(look, define_only_link, word = linked),
            None => say!(look, define_unknown, word = unblocked(word, language)),
        }))
    }
}
