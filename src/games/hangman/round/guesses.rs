//! Telling a guess from chat.

use super::{Game, error::RoundError, letter_of, options::Mode, verdict::Verdict};
use crate::{
    play::Heard,
    words::{Language, ParsedMessage, length},
};

impl Game {
    /// Finds the guess, if any, in an ordinary message that may be chat.
    pub(crate) fn guess_in_chat<'a>(
        &self,
        message: &'a ParsedMessage,
        language: &Language,
    ) -> Heard<'a, Verdict> {
        let a_letter_shows = self.pattern.blanks() < self.pattern.len();
        let is_meant = |said: &&str| {
            letter_of(said).is_some()
                || (a_letter_shows && (!language.is_chat(said) || self.would_win(said)))
        };
        let Some(said) = message.only_word().filter(is_meant) else {
            return Heard::Guesses(Vec::new());
        };
        match self.misfit(said) {
            Some(misfit) => Heard::Remark(said, misfit),
            None => Heard::Guesses(self.guess_in(message, language).into_iter().collect()),
        }
    }

    /// The guess in a message that is meant as one, or the error that says why it cannot be played.
    pub(crate) fn guess_in<'a>(
        &self,
        message: &'a ParsedMessage,
        language: &Language,
    ) -> Result<&'a str, RoundError> {
        let guess = message
            .only_word()
            .ok_or(RoundError::NotOneGuess(language.alphabet.ends()))?;
        let fits = letter_of(guess).is_some() || self.pattern.admits(guess, &self.guessed());
        fits.then_some(guess).ok_or(RoundError::DoesNotFit)
    }

    fn would_win(&self, word: &str) -> bool {
        word == self.word && (self.options.mode == Mode::Fair || self.remaining == 1)
    }

    /// The verdict for a word that the pattern rules out by exactly one letter.
    fn misfit(&self, word: &str) -> Option<Verdict> {
        let guessed = self.guessed();
        let mut clashes = self.pattern.clashes(word, &guessed);
        let (letter, place) = clashes
            .next()
            .filter(|_| length(word) > 1 && length(word) == self.pattern.len())?;
        clashes
            .next()
            .is_none()
            .then_some(Verdict::Misfit { place, letter })
    }
}
