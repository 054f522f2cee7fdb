//! Telling a guess from chat. A guess at a phrase has its spaces, so that it can be shown.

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
        let Some(said) = self
            .said_in(message)
            .filter(|said| self.is_meant(said, language))
        else {
            return Heard::Guesses(Vec::new());
        };
        match self.misfit(&letters_of(said)) {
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
        let guess = self
            .said_in(message)
            .ok_or(RoundError::NotOneGuess(language.alphabet.ends()))?;
        let fits =
            letter_of(guess).is_some() || self.pattern.admits(&letters_of(guess), &self.guessed());
        fits.then_some(guess).ok_or(RoundError::DoesNotFit)
    }

    /// The message's one letter or word or, where the answer may be one, its phrase.
    fn said_in<'a>(&self, message: &'a ParsedMessage) -> Option<&'a str> {
        let is_phrase = self.entries.is_some() && length(&message.phrase) > 1;
        message.only_word().or(is_phrase.then_some(&message.phrase))
    }

    fn is_meant(&self, said: &str, language: &Language) -> bool {
        let letters = letters_of(said);
        let has_the_shape = self.entries.as_ref().is_none_or(|entries| {
            entries.shape.matches(said) || entries.spellings.contains_key(&letters)
        });
        let is_chat =
            language.is_chat(&letters) || said.split(' ').all(|word| language.is_chat(word));
        match self.shows_a_letter() {
            _ if letter_of(said).is_some() => true,
            true => self.would_win(&letters) || (has_the_shape && !is_chat),
            // A clue can give the answer away before any letter does.
            false => self.takes_any_word() && self.would_win(&letters),
        }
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

pub(crate) fn letters_of(guess: &str) -> String {
    guess.replace(' ', "")
}
