//! One round of hangman as the bot stores it. The position is derived from this, and played by
//! [`Hangman`].

pub(crate) mod challenge;
mod choosing;
mod error;
mod guesses;
mod options;
mod par;
pub(crate) mod record;
mod review;
mod reviews;
mod split;
mod tally;
mod themes;
mod verdict;

use std::collections::BTreeSet;

use rand::Rng;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    choosing::USUAL_LENGTHS,
    error::RoundError,
    guesses::letters_of,
    options::{HangmanOptions, MAX_LIVES, MatchOptions, Mode, RoundOptions, START, Settings},
    par::Pars,
    record::{Unranked, against_par, unranked},
    review::{Review, Step},
    reviews::Reviews,
    split::{Family, Split},
    themes::PlayedEntries,
    verdict::Verdict,
};
use self::{
    choosing::{default_length, pick_answer, pick_first_answer},
    tally::Tallies,
    themes::Entries,
};
use super::{
    Hangman,
    engine::{Letters, Pattern, Places, Solver},
};
use crate::{
    play::{CommonOptions, LanguageOption, Lives, Options},
    words::{self, Dictionary, Pool, TypedSpellings},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    pub(crate) options: RoundOptions,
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
    /// The checksum of the dictionary that the candidates were counted in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) counted_in: Option<u32>,
    /// A word that fits every answer given. Only fair mode must keep to it.
    pub(crate) word: String,
    /// The channel's recent answers when the round began, which it avoids.
    pub(crate) left_out: Vec<String>,
    /// The seat that made the last guess.
    pub(crate) last_guesser: Option<usize>,
    pub(crate) tallies: Tallies,
    /// How many of the moves a puzzle began with.
    pub(crate) dealt_moves: usize,
    /// The host's clue. Only a challenge has one, and it may be empty.
    pub(crate) clue: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) had_long_break: bool,
    #[serde(default, skip_serializing_if = "TypedSpellings::is_empty")]
    pub(crate) spellings: TypedSpellings,
    /// The words to play with, if they are not the dictionary's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) entries: Option<Box<Entries>>,
    /// How the last guess split the words, if the round explains that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) split: Option<Box<Split>>,
    /// Whether each player has misses of their own, as in a match. `lives` then means nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_misses_each: bool,
}

impl Game {
    pub(crate) fn deal(
        options: RoundOptions,
        dictionary: &Dictionary,
        pars: &Pars,
        recent_answers: &[String],
        rng: &mut impl Rng,
    ) -> Result<Self, RoundError> {
        let available: Vec<usize> = dictionary.lengths(options.pool).collect();
        let par_of = |length| pars.get(dictionary, length, options.pool);
        let length = options
            .length
            .or_else(|| default_length(&available, par_of, rng));
        let Some(length) = length.filter(|length| available.contains(length)) else {
            return Err(RoundError::NoSuchLength { available });
        };
        let as_long = recent_answers
            .iter()
            .filter(|word| words::length(word) == length);
        let mut game = Self {
            counted_in: Some(dictionary.checksum()),
            // A demonstration must repeat exactly.
            left_out: as_long.filter(|_| !options.explain).cloned().collect(),
            ..Self::blank(options, length, par_of(length))
        };
        let candidates = game.opening(dictionary).words;
        let word = pick_first_answer(&candidates, dictionary, rng).unwrap_or_default();
        (game.remaining, game.word) = (candidates.len(), word.to_owned());
        Ok(game)
    }

    /// A round that has no word yet.
    fn blank(options: RoundOptions, length: usize, par: Option<u32>) -> Self {
        let default_lives = par::default_lives(options.mode, length, par);
        let lives = options.lives.unwrap_or(default_lives);
        Self {
            options,
            lives,
            extra_lives: lives > default_lives,
            par,
            pattern: Pattern::blank(length),
            moves: Vec::new(),
            misses: 0,
            hints: 0,
            remaining: 0,
            counted_in: None,
            word: String::new(),
            left_out: Vec::new(),
            last_guesser: None,
            tallies: Tallies::default(),
            dealt_moves: 0,
            clue: None,
            had_long_break: false,
            spellings: TypedSpellings::default(),
            entries: None,
            split: None,
            has_misses_each: false,
        }
    }

    /// What is kept of a finished round. The host's own text is left out.
    pub(crate) fn for_review(&self) -> Self {
        match self.clue.is_some() && self.entries.is_some() {
            true => Self::blank(self.options, self.pattern.len(), None),
            false => Self {
                clue: None,
                split: None,
                ..self.clone()
            },
        }
    }

    /// The command line that starts the same kind of round again.
    pub(crate) fn line_to_repeat(&self, common: CommonOptions) -> String {
        let theme = self
            .entries
            .as_ref()
            .and_then(|entries| entries.theme.as_ref());
        match self.clue {
            Some(_) => LanguageOption {
                language: common.language,
            }
            .line(challenge::CHALLENGE),
            None => self.options.line(theme, common),
        }
    }

    /// The real spelling of a word's letters.
    pub(crate) fn spelling(&self, word: &str, dictionary: &Dictionary) -> String {
        match &self.entries {
            Some(entries) => entries.spelling(word),
            None => self.spellings.of(word, dictionary).to_owned(),
        }
    }

    /// A pattern with the answer's spaces, digits and punctuation. A hyphen would pass for a blank,
    /// so it shows as `~`.
    pub(crate) fn shaped(&self, pattern: &str) -> String {
        match &self.entries {
            Some(entries) => entries.shape.fill(pattern, '~'),
            None => pattern.to_owned(),
        }
    }

    /// Whether the answer could be anything, so that no guess is ruled out for being no word.
    pub(crate) fn takes_any_word(&self) -> bool {
        self.entries.is_some() || self.clue.is_some()
    }

    pub(crate) fn shows_a_letter(&self) -> bool {
        self.pattern.blanks() < self.pattern.len()
    }

    /// Counts the candidates afresh, if the dictionary has changed.
    pub(crate) fn recount(&mut self, dictionary: &Dictionary) {
        if self.counted_in.replace(dictionary.checksum()) != Some(dictionary.checksum()) {
            self.remaining = self.position(dictionary).words.len();
        }
    }

    pub(crate) fn allowance(&self) -> Lives {
        match self.has_misses_each {
            true => Lives::Each(par::misses_each(
                self.options.mode,
                self.pattern.len(),
                self.par,
            )),
            false => Lives::Together(self.lives),
        }
    }

    /// The misses that end the round.
    pub(crate) fn lives_in_all(&self) -> u32 {
        if self.has_misses_each {
            u32::MAX
        } else {
            self.lives
        }
    }

    pub(crate) fn lives_left(&self) -> u32 {
        self.lives_in_all().saturating_sub(self.misses)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.pattern.blanks() == 0
    }

    pub(crate) fn wrong_words(&self) -> impl Iterator<Item = &String> {
        self.moves
            .iter()
            .filter(|&guess| letter_of(guess).is_none() && *guess != self.word)
    }

    pub(crate) fn guessed(&self) -> Letters {
        self.moves
            .iter()
            .filter_map(|guess| letter_of(guess))
            .collect()
    }

    /// Plays a letter or a word. `None` if no word fits, which only a change of dictionary can
    /// bring about.
    pub(crate) fn answer(
        &mut self,
        guess: &str,
        dictionary: &Dictionary,
        rng: &mut impl Rng,
    ) -> Option<Verdict> {
        if self.moves.iter().any(|earlier| earlier == guess) {
            return Some(Verdict::Repeat);
        }
        let mut rules = self.position(dictionary);
        let before = self
            .options
            .explain
            .then(|| Vec::from_iter(rules.words.iter().map(|&word| word.to_owned())));
        let verdict = match letter_of(guess) {
            Some(letter) => self.answer_letter(letter, &mut rules, Solver::of(dictionary))?,
            None if rules.words.contains(&guess)
                || (self.takes_any_word() && self.shows_a_letter()) =>
            {
                self.answer_word(guess, &mut rules)
            }
            None => return Some(self.why_not_held(guess, dictionary)),
        };
        let word = match self.options.mode {
            Mode::Fair => self.word.clone(),
            Mode::Evil | Mode::Perfect => pick_answer(&rules.words, dictionary, rng)?.to_owned(),
        };
        let (pattern, misses, remaining) = (
            rules.shown().ok()?,
            self.lives_in_all() - rules.guesses_left(),
            rules.words.len(),
        );
        (self.word, self.pattern, self.misses, self.remaining) = (word, pattern, misses, remaining);
        self.moves.push(guess.to_owned());
        self.split = before.map(|words| Box::new(self.split_by(guess, &words, dictionary)));
        Some(verdict)
    }

    /// Gives a hint: the best letter against a perfect cheat.
    pub(crate) fn best_letter(&mut self, dictionary: &Dictionary) -> Option<(String, Verdict)> {
        let rules = self.position(dictionary);
        let advice = Solver::of(dictionary).advise(&rules.words, &rules.guessed);
        let letter = advice.letter?.to_string();
        self.hints = self.hints.saturating_add(1);
        Some((
            letter,
            Verdict::Hint {
                exact: advice.exact,
            },
        ))
    }

    fn why_not_held(&self, word: &str, dictionary: &Dictionary) -> Verdict {
        match self.options.pool == Pool::Common && dictionary.is_inflection(word) {
            _ if self.takes_any_word() => Verdict::TooEarly,
            true => Verdict::Inflection,
            false => Verdict::NeverHad,
        }
    }

    fn answer_letter(
        &self,
        letter: char,
        rules: &mut Hangman<&str>,
        solver: Solver,
    ) -> Option<Verdict> {
        let times = match self.options.mode {
            Mode::Evil => rules.answer_greedily(letter),
            Mode::Perfect => rules.answer(letter, solver.choose(&rules.words, letter).places),
            Mode::Fair => rules.answer(letter, Places::of(letter, &self.word)),
        };
        Some(match times.ok()? {
            0 => Verdict::Miss,
            times => Verdict::Hit { times },
        })
    }

    fn answer_word(&self, guess: &str, rules: &mut Hangman<&str>) -> Verdict {
        let right = match self.options.mode {
            Mode::Fair => guess == self.word,
            Mode::Evil | Mode::Perfect => rules.words == [guess],
        };
        rules.name(guess, right);
        if right {
            Verdict::Solved
        } else {
            Verdict::Struck
        }
    }

    /// The position before the first guess.
    pub(crate) fn opening<'a>(&'a self, dictionary: &'a Dictionary) -> Hangman<&'a str> {
        Hangman {
            words: self.held(dictionary, |_| true),
            guessed: Letters::default(),
            lives: self.lives_in_all(),
        }
    }

    fn position<'a>(&'a self, dictionary: &'a Dictionary) -> Hangman<&'a str> {
        if self.moves.is_empty() {
            return self.opening(dictionary);
        }
        let guessed = self.guessed();
        let fits = |word: &&str| {
            self.pattern.admits(word, &guessed) && !self.moves.iter().any(|struck| struck == word)
        };
        let mut words = self.held(dictionary, fits);
        // The tables of openings are for whole pools, so the first answer cannot leave these out.
        if self.options.mode != Mode::Fair {
            choosing::keep_fit_words(&mut words, self, dictionary);
        }
        Hangman {
            words,
            guessed,
            lives: self.lives_left(),
        }
    }

    /// The round's words that pass a filter. Recent answers are left out if other words remain.
    fn held<'a>(
        &'a self,
        dictionary: &'a Dictionary,
        passes: impl Fn(&&str) -> bool,
    ) -> Vec<&'a str> {
        if let Some(entries) = &self.entries {
            return entries
                .spellings
                .keys()
                .map(String::as_str)
                .filter(passes)
                .collect();
        }
        let words = dictionary.of_length(self.pattern.len(), self.options.pool);
        let mut words: Vec<&str> = words.filter(passes).collect();
        // A new release may have taken the held word out of its pool, and the round must go on.
        if let Err(place) = words.binary_search(&self.word.as_str())
            && dictionary.is_whole_pack()
            && !(self.word.is_empty() || dictionary.language().is_blocked(&self.word))
        {
            words.insert(place, &self.word);
        }
        if self.options.mode != Mode::Perfect && dictionary.is_whole_pack() {
            let place = |answer: &String| words.binary_search(&answer.as_str()).ok();
            let recent: BTreeSet<usize> = self.left_out.iter().filter_map(place).collect();
            if recent.len() < words.len() {
                recent.into_iter().for_each(|place| words[place] = "");
                words.retain(|word| !word.is_empty());
            }
        }
        words
    }
}

pub(crate) fn letter_of(guess: &str) -> Option<char> {
    guess.parse().ok()
}

#[cfg(test)]
mod tests;
