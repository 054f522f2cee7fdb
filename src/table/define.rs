//! `/define`.

use super::{Attempt, Step, mistake::Slip};
use crate::{
    play::{
        Given, Kind, Look, Opt, Reply,
        markup::{bold, definition, link, typed},
        say, text,
    },
    words::{Speech, define},
};

pub(super) const WORD: Opt =
    Opt::required("word", Kind::Text { max: 100 }, &text::option_define_word);

impl Step<'_> {
    pub(super) fn define(&self, given: &Given, look: Look) -> Attempt<Reply> {
        let speech = Speech::read(given.text(WORD.name).unwrap_or_default());
        let word = speech.only_word().ok_or(Slip::NotOneWord)?;
        Ok(Reply::remark(match define(word) {
            Some(found) => format!("{}\n{}", bold(&link(word)), definition(found, look)),
            None if self.cx.library.setup.dictionary.contains(word) => {
                say!(look, define_only_link, word = link(word))
            }
            None => say!(look, define_unknown, word = typed(word)),
        }))
    }
}
