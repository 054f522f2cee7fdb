//! Telling a guess from chat.

use super::{Game, mistake::Slip, options::Mode, ruling::Ruling};
use crate::{
    play::Heard,
    words::{Speech, is_chat},
};

impl Game {
    /// What an ordinary message holds.
    pub(super) fn overhear<'a>(&self, speech: &'a Speech) -> Heard<'a, Ruling> {
        let a_letter_shows = self.pattern.blanks() < self.pattern.len();
        let is_meant = |said: &&str| {
            said.len() == 1 || (a_letter_shows && (!is_chat(said) || self.would_win(said)))
        };
        let Some(said) = speech.only_word().filter(is_meant) else {
            return Heard::Guesses(Vec::new());
        };
        match self.misfit(said) {
            Some(misfit) => Heard::Remark(said, misfit),
            None => Heard::Guesses(self.guess_in(speech).into_iter().collect()),
        }
    }

    /// The guess in text that is meant as one.
    pub(super) fn guess_in<'a>(&self, speech: &'a Speech) -> Result<&'a str, Slip> {
        let guess = speech.only_word().ok_or(Slip::NotOneGuess)?;
        let fits = guess.len() == 1 || self.pattern.admits(guess, self.guessed());
        fits.then_some(guess).ok_or(Slip::DoesNotFit)
    }

    fn would_win(&self, word: &str) -> bool {
        word == self.word && (self.options.mode == Mode::Fair || self.remaining == 1)
    }

    /// Why a word is ruled out, if that is by a single letter.
    fn misfit(&self, word: &str) -> Option<Ruling> {
        let guessed = self.guessed();
        let places = word.bytes().zip(self.pattern.as_str().bytes()).zip(1..);
        let mut clashes = places.filter(|&((letter, shown), _)| {
            letter != shown && (shown != b'-' || guessed.contains(letter))
        });
        let ((letter, _), place) = clashes
            .next()
            .filter(|_| word.len() > 1 && word.len() == self.pattern.len())?;
        clashes.next().is_none().then_some(Ruling::Misfit {
            place,
            letter: letter.into(),
        })
    }
}
