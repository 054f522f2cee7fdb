//! What the benchmarks and the generator of `openings.tsv` need. Not a public interface.

use std::path::Path;

use rand::{Rng, seq::IndexedRandom};

use super::{
    Hangman,
    engine::{Letters, Places, Solver, family},
    round::{Pars, RoundOptions},
};
use crate::words::{Dictionary, Language, Pool};

/// The words of the pack in this folder.
pub fn dictionary(pack: &Path) -> Result<Dictionary, String> {
    Language::read(pack)
        .map(Dictionary::of)
        .map_err(|error| error.to_string())
}

/// Each built-in language's code, and what loads its words.
pub fn languages() -> impl Iterator<Item = (&'static str, impl Fn() -> Dictionary)> {
    Language::built_in()
        .iter()
        .map(|language| (language.code.as_str(), || Dictionary::of(language)))
}

/// The text of a pack's `openings.tsv`, by search alone.
pub fn openings_table(dictionary: &Dictionary) -> String {
    Solver::of(dictionary).solve_openings(dictionary)
}

/// The answers of `count` default games in one channel. The player guesses random letters of random
/// words, and so mostly frequent ones.
pub fn answers(dictionary: &Dictionary, count: usize, rng: &mut impl Rng) -> Vec<String> {
    let letters = Vec::from_iter(dictionary.of_length(7, Pool::Common).flat_map(str::chars));
    let mut answers = Vec::new();
    while answers.len() < count
        && let Ok(mut game) = super::Game::deal(
            RoundOptions::default(),
            dictionary,
            &Pars::default(),
            &answers,
            rng,
        )
    {
        while let Some(letter) = letters
            .choose(rng)
            .filter(|_| !game.is_won() && game.lives_left() > 0)
        {
            game.answer(&letter.to_string(), dictionary, rng);
        }
        answers.push(game.word);
    }
    dictionary.spellings(answers)
}

/// A game with no limit on lives.
#[derive(Clone)]
pub struct Game<'a>(Hangman<&'a str>, &'a Dictionary);

impl<'a> Game<'a> {
    /// A new game for each length of word, shortest first.
    pub fn openings(dictionary: &'a Dictionary, common_only: bool) -> Vec<Self> {
        let pool = if common_only { Pool::Common } else { Pool::All };
        let opening = |length| {
            Self(
                Hangman {
                    words: dictionary.of_length(length, pool).collect(),
                    guessed: Letters::default(),
                    lives: u32::MAX,
                },
                dictionary,
            )
        };
        dictionary.lengths(pool).map(opening).collect()
    }

    pub fn length(&self) -> usize {
        self.0.words[0].chars().count()
    }

    pub fn misses(&self) -> u32 {
        u32::MAX - self.0.lives
    }

    pub fn is_over(&self) -> bool {
        self.0.words[0].chars().all(|l| self.0.guessed.contains(l))
    }

    /// The letters not yet guessed.
    pub fn unguessed(&self) -> Vec<char> {
        let letters = self.1.language().alphabet.letters().iter().copied();
        letters
            .filter(|&letter| !self.0.guessed.contains(letter))
            .collect()
    }

    /// How many candidates have this letter.
    pub fn frequency(&self, letter: char) -> usize {
        let words = self.0.words.iter();
        words.filter(|word| word.contains(letter)).count()
    }

    pub fn exact_par(&self) -> u32 {
        Solver::of(self.1).exact_par(&self.0.words)
    }

    /// The best letter, and whether the advice was exact.
    pub fn hint(&self) -> (Option<char>, bool) {
        let advice = Solver::of(self.1).advise(&self.0.words, &self.0.guessed);
        (advice.letter, advice.exact)
    }

    /// Works out what a guess would cost, as a review does. Returns whether that was exact.
    pub fn appraise(&self, letter: char) -> bool {
        Solver::of(self.1)
            .reply(&self.0.words, &self.0.guessed, letter)
            .exact
    }

    /// Answers as the perfect cheat. Returns whether its choice was exact.
    pub fn answer_perfectly(&mut self, letter: char) -> bool {
        let choice = Solver::of(self.1).choose(&self.0.words, letter);
        self.keep(letter, choice.places);
        choice.exact
    }

    pub fn answer_greedily(&mut self, letter: char) {
        let places = family::largest(&self.0.words, letter);
        self.keep(letter, places.unwrap_or(Places::NOWHERE));
    }

    fn keep(&mut self, letter: char, places: Places) {
        self.0.answer(letter, places).expect("a family has words");
    }
}
