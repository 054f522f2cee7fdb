//! One game as the bot plays and stores it. The candidate words are derived, never stored.

use std::collections::BTreeSet;

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{
    family::{self, Places},
    letters::{Letters, Pattern},
    par::{self, Pars},
    solver,
};
use crate::{
    mistake::Mistake,
    words::Speech,
    words::{Dictionary, Pool},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    #[default]
    Evil,
    Perfect,
    Fair,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) length: Option<usize>,
    pub(crate) lives: Option<u32>,
    pub(crate) pool: Pool,
    pub(crate) count: bool,
    pub(crate) mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ruling {
    Hit {
        times: usize,
    },
    Miss,
    Repeat,
    Solved,
    Struck,
    NeverHad,
    /// No guess, but the letter that a hint named.
    Hint {
        exact: bool,
    },
}

impl Ruling {
    /// Whether the guess changed the game.
    pub(crate) fn counts(self) -> bool {
        !matches!(self, Self::Repeat | Self::NeverHad | Self::Hint { .. })
    }
}

/// The words that a game draws on.
#[derive(Clone, Copy)]
pub(crate) struct Supply<'a> {
    pub(crate) dictionary: &'a Dictionary,
    pub(crate) pars: &'a Pars,
    pub(crate) recent_answers: &'a [String],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    pub(crate) options: Options,
    pub(crate) lives: u32,
    pub(crate) extra_lives: bool,
    pub(crate) par: Option<u32>,
    pub(crate) pattern: Pattern,
    /// The letters and whole words that counted, in order.
    pub(crate) moves: Vec<String>,
    pub(crate) misses: u32,
    pub(crate) hints: u32,
    /// How many candidates are left.
    pub(crate) remaining: usize,
    /// A word that fits every answer given. Only `fair` is bound to it.
    pub(crate) word: String,
}

impl Game {
    pub(crate) fn start(
        options: Options,
        supply: Supply,
        rng: &mut impl Rng,
    ) -> Result<Self, Mistake> {
        let available: Vec<usize> = supply.dictionary.lengths(options.pool).collect();
        let length = options.length.or_else(|| usual_length(&available, rng));
        let Some(length) = length.filter(|length| available.contains(length)) else {
            return Err(Mistake::NoSuchLength { available });
        };
        let par = supply.pars.get(supply.dictionary, length, options.pool);
        let default_lives = par::default_lives(options.mode, length, par);
        let lives = options.lives.unwrap_or(default_lives);
        let mut game = Self {
            options,
            lives,
            extra_lives: lives > default_lives,
            par,
            pattern: Pattern::blank(length),
            moves: Vec::new(),
            misses: 0,
            hints: 0,
            remaining: 0,
            word: String::new(),
        };
        let candidates = game.candidates(supply);
        game.remaining = candidates.len();
        game.word.extend(candidates.choose(rng).copied());
        Ok(game)
    }

    pub(crate) fn lives_left(&self) -> u32 {
        self.lives.saturating_sub(self.misses)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.pattern.blanks() == 0
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_won() || self.lives_left() == 0
    }

    pub(crate) fn guessed(&self) -> Letters {
        self.moves
            .iter()
            .filter_map(|guess| letter_of(guess))
            .collect()
    }

    /// The guess in an ordinary message, unless it is chat.
    pub(crate) fn overhear<'a>(&self, speech: &'a Speech) -> Option<&'a str> {
        let a_letter_shows = self.pattern.blanks() < self.pattern.len();
        let guess = self.hear(speech).ok();
        guess.filter(|guess| guess.len() == 1 || a_letter_shows)
    }

    /// The guess in text that is meant as one.
    pub(crate) fn hear<'a>(&self, speech: &'a Speech) -> Result<&'a str, Mistake> {
        let guess = speech.only_word().ok_or(Mistake::NotOneGuess)?;
        let fits = guess.len() == 1 || self.pattern.admits(guess, self.guessed());
        fits.then_some(guess).ok_or(Mistake::DoesNotFit)
    }

    /// `None` if no word fits, which only a change of dictionary can bring about.
    pub(crate) fn play(
        &mut self,
        guess: &str,
        supply: Supply,
        rng: &mut impl Rng,
    ) -> Option<Ruling> {
        if self.moves.iter().any(|earlier| earlier == guess) {
            return Some(Ruling::Repeat);
        }
        let mut words = self.candidates(supply);
        let ruling = match letter_of(guess) {
            Some(letter) => self.answer_letter(letter, &mut words)?,
            None if !words.contains(&guess) => return Some(Ruling::NeverHad),
            None => self.answer_word(guess, &mut words),
        };
        if self.options.mode != Mode::Fair {
            self.word = likeliest(&words, supply.dictionary, rng)?.to_owned();
        }
        self.moves.push(guess.to_owned());
        self.misses += u32::from(matches!(ruling, Ruling::Miss | Ruling::Struck));
        self.remaining = words.len();
        self.pattern = match ruling {
            Ruling::Solved => Pattern::of(guess, guess.bytes().collect()),
            _ => Pattern::of(&self.word, self.guessed()),
        };
        let (length, pool) = (self.pattern.len(), self.options.pool);
        self.par = self
            .par
            .or_else(|| supply.pars.get(supply.dictionary, length, pool));
        Some(ruling)
    }

    /// The best letter against a perfect cheat.
    pub(crate) fn hint(&mut self, dictionary: &Dictionary) -> Option<(char, Ruling)> {
        let advice = solver::advise(&self.fitting(dictionary), self.guessed());
        let letter = advice.letter?.into();
        self.hints = self.hints.saturating_add(1);
        Some((
            letter,
            Ruling::Hint {
                exact: advice.exact,
            },
        ))
    }

    fn answer_letter(&self, letter: u8, words: &mut Vec<&str>) -> Option<Ruling> {
        let kept = match self.options.mode {
            Mode::Evil => family::largest(words, letter)?,
            Mode::Perfect => solver::choose(words, letter).places,
            Mode::Fair => Places::of(letter, &self.word),
        };
        words.retain(|word| Places::of(letter, word) == kept);
        Some(match words.first()?.matches(char::from(letter)).count() {
            0 => Ruling::Miss,
            times => Ruling::Hit { times },
        })
    }

    fn answer_word(&self, guess: &str, words: &mut Vec<&str>) -> Ruling {
        let right = match self.options.mode {
            Mode::Fair => guess == self.word,
            Mode::Evil | Mode::Perfect => words.len() == 1,
        };
        words.retain(|&word| (word == guess) == right);
        if right {
            Ruling::Solved
        } else {
            Ruling::Struck
        }
    }

    /// Every word that agrees with the answers given.
    fn fitting<'a>(&self, dictionary: &'a Dictionary) -> Vec<&'a str> {
        let guessed = self.guessed();
        let words = dictionary.of_length(self.pattern.len(), self.options.pool);
        words
            .filter(|word| self.pattern.admits(word, guessed))
            .filter(|word| !self.moves.iter().any(|struck| struck == word))
            .collect()
    }

    /// The words that the bot is holding.
    fn candidates<'a>(&self, supply: Supply<'a>) -> Vec<&'a str> {
        let mut words = self.fitting(supply.dictionary);
        if self.options.mode == Mode::Perfect || !supply.dictionary.is_built_in() {
            return words;
        }
        let place = |answer: &String| words.binary_search(&answer.as_str()).ok();
        let recent: BTreeSet<usize> = supply.recent_answers.iter().filter_map(place).collect();
        if recent.len() < words.len() {
            recent.into_iter().for_each(|place| words[place] = "");
            words.retain(|word| !word.is_empty());
        }
        words
    }
}

pub(super) fn letter_of(guess: &str) -> Option<u8> {
    guess.bytes().next().filter(|_| guess.len() == 1)
}

/// From 5 to 9 letters where the dictionary has such words.
fn usual_length(available: &[usize], rng: &mut impl Rng) -> Option<usize> {
    let usual: Vec<usize> = (5..=9)
        .filter(|length| available.contains(length))
        .collect();
    usual.choose(rng).or(available.choose(rng)).copied()
}

/// Losing to a word that one knows feels fairer, so the best known of a few is the one to reveal.
fn likeliest<'a>(
    words: &[&'a str],
    dictionary: &Dictionary,
    rng: &mut impl Rng,
) -> Option<&'a str> {
    let few = words.sample(rng, 32).copied();
    few.min_by_key(|word| dictionary.familiarity(word))
}

#[cfg(test)]
mod tests;
