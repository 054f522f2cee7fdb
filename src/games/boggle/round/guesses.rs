//! Telling guesses from chat.

use super::{
    Game,
    error::RoundError,
    verdict::{MAX_WORDS, Verdict},
};
use crate::{
    games::boggle::engine::path_of,
    play::{GuessSource, Heard},
    words::{Dictionary, ParsedMessage, length},
};

/// The shortest lone word that is taken as a guess. A shorter one, such as `gg`, is chat.
const SHORTEST_LONE_GUESS: usize = 3;

impl Game {
    pub(crate) fn guesses_in<'a>(
        &self,
        message: &'a ParsedMessage,
        source: GuessSource,
        dictionary: &Dictionary,
    ) -> Result<Heard<'a, Verdict>, RoundError> {
        let (words, is_too_long) = (message.words(), message.pieces() > MAX_WORDS);
        let is_chat = |word: &str| dictionary.language().is_chat(word);
        let scores = |word: &&str| {
            self.could_score(word) && self.accepts(word, dictionary) && !self.is_found(word)
        };
        let is_private_list = source == GuessSource::Direct && message.pieces() > 1;
        Ok(match source {
            GuessSource::Command if message.words().next().is_none() => {
                return Err(RoundError::NoWordsGiven);
            }
            GuessSource::Command if is_too_long => {
                return Err(RoundError::TooManyWords { limit: MAX_WORDS });
            }
            GuessSource::Command => Heard::Guesses(words.collect()),
            _ if !(self.looks_like_guesses(message) || is_private_list) => {
                Heard::Guesses(Vec::new())
            }
            GuessSource::Typed | GuessSource::Direct
                if self.options.secret && !message.words().all(is_chat) =>
            {
                Heard::Remark("", Verdict::TypedInSecret)
            }
            _ if self.options.secret => Heard::Guesses(Vec::new()),
            _ if is_too_long => Heard::Remark("", Verdict::TooMany),
            GuessSource::Typed | GuessSource::Direct => Heard::Guesses(
                words
                    .filter(|word| !is_chat(word) || scores(word))
                    .collect(),
            ),
            GuessSource::Aside => Heard::Guesses(words.filter(scores).collect()),
        })
    }

    /// Whether an ordinary message is meant as guesses.
    pub(crate) fn looks_like_guesses(&self, message: &ParsedMessage) -> bool {
        if let Some(word) = message.only_word() {
            return length(word) >= SHORTEST_LONE_GUESS;
        }
        let plausible = message
            .words()
            .filter(|word| self.could_score(word))
            .count();
        plausible > 0 && 2 * plausible >= message.pieces()
    }

    pub(crate) fn could_score(&self, word: &str) -> bool {
        length(word) >= self.min_length() && path_of(&self.grid, word).is_some()
    }
}
