//! Telling guesses from chat.

use super::{
    Game,
    mistake::Slip,
    ruling::{MAX_WORDS, Ruling},
};
use crate::{
    games::boggle::engine::path_of,
    play::{Heard, Voice},
    words::{Dictionary, Speech, length},
};

/// A lone word that is any shorter, such as `gg`, is chat.
const SHORTEST_HEARD: usize = 3;

impl Game {
    pub(crate) fn guesses_in<'a>(
        &self,
        speech: &'a Speech,
        voice: Voice,
        dictionary: &Dictionary,
    ) -> Result<Heard<'a, Ruling>, Slip> {
        let (words, is_too_long) = (speech.words(), speech.pieces() > MAX_WORDS);
        let is_chat = |word: &str| dictionary.language().is_chat(word);
        let scores = |word: &&str| {
            self.could_score(word) && self.accepts(word, dictionary) && !self.is_found(word)
        };
        let is_private_list = voice == Voice::Direct && speech.pieces() > 1;
        Ok(match voice {
            Voice::Command if speech.words().next().is_none() => return Err(Slip::NoWordsGiven),
            Voice::Command if is_too_long => return Err(Slip::TooManyWords { limit: MAX_WORDS }),
            Voice::Command => Heard::Guesses(words.collect()),
            _ if !(self.overhears(speech) || is_private_list) => Heard::Guesses(Vec::new()),
            Voice::Typed | Voice::Direct if self.options.secret && !speech.words().all(is_chat) => {
                Heard::Remark("", Ruling::TypedInSecret)
            }
            _ if self.options.secret => Heard::Guesses(Vec::new()),
            _ if is_too_long => Heard::Remark("", Ruling::TooMany),
            Voice::Typed | Voice::Direct => Heard::Guesses(
                words
                    .filter(|word| !is_chat(word) || scores(word))
                    .collect(),
            ),
            Voice::Aside => Heard::Guesses(words.filter(scores).collect()),
        })
    }

    /// Whether an ordinary message is meant as guesses.
    pub(crate) fn overhears(&self, speech: &Speech) -> bool {
        if let Some(word) = speech.only_word() {
            return length(word) >= SHORTEST_HEARD;
        }
        let plausible = speech.words().filter(|word| self.could_score(word)).count();
        plausible > 0 && 2 * plausible >= speech.pieces()
    }

    pub(crate) fn could_score(&self, word: &str) -> bool {
        length(word) >= self.min_length() && path_of(&self.grid, word).is_some()
    }
}
