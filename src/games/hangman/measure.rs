//! What the benchmark and the generator of `data/openings.tsv` need. Not a public interface.

use super::{
    Hangman,
    family::{self, Places},
    letters::Letters,
    solver,
};
use crate::words::{Dictionary, Pool};

/// The text of `data/openings.tsv`, by search alone.
pub fn openings_table() -> String {
    solver::solve_openings()
}

/// A game with no limit on lives.
#[derive(Clone)]
pub struct Game<'a>(Hangman<&'a str>);

impl<'a> Game<'a> {
    /// A new game for each length of word, shortest first.
    pub fn openings(dictionary: &'a Dictionary, common_only: bool) -> Vec<Self> {
        let pool = if common_only { Pool::Common } else { Pool::All };
        let opening = |length| {
            Self(Hangman {
                words: dictionary.of_length(length, pool).collect(),
                guessed: Letters::default(),
                lives: u32::MAX,
            })
        };
        dictionary.lengths(pool).map(opening).collect()
    }

    pub fn length(&self) -> usize {
        self.0.words[0].len()
    }

    pub fn misses(&self) -> u32 {
        u32::MAX - self.0.lives
    }

    pub fn is_over(&self) -> bool {
        self.0.words[0].bytes().all(|l| self.0.guessed.contains(l))
    }

    /// The letters not yet guessed.
    pub fn unguessed(&self) -> Vec<u8> {
        (Letters::ALL - self.0.guessed).iter().collect()
    }

    /// How many candidates have this letter.
    pub fn frequency(&self, letter: u8) -> usize {
        let words = self.0.words.iter();
        words
            .filter(|word| word.as_bytes().contains(&letter))
            .count()
    }

    pub fn exact_par(&self) -> u32 {
        solver::exact_par(&self.0.words)
    }

    /// The best letter, and whether the advice was exact.
    pub fn hint(&self) -> (Option<u8>, bool) {
        let advice = solver::advise(&self.0.words, self.0.guessed);
        (advice.letter, advice.exact)
    }

    /// Works out what a guess would cost, as a review does. Returns whether that was exact.
    pub fn appraise(&self, letter: u8) -> bool {
        solver::reply(&self.0.words, self.0.guessed, letter).exact
    }

    /// Answers as the perfect cheat. Returns whether its choice was exact.
    pub fn answer_perfectly(&mut self, letter: u8) -> bool {
        let choice = solver::choose(&self.0.words, letter);
        self.keep(letter, choice.places);
        choice.exact
    }

    pub fn answer_greedily(&mut self, letter: u8) {
        let places = family::largest(&self.0.words, letter);
        self.keep(letter, places.unwrap_or(Places::NOWHERE));
    }

    fn keep(&mut self, letter: u8, places: Places) {
        self.0.answer(letter, places).expect("a family has words");
    }
}
