//! A finished game, guess by guess, as a perfect player sees it.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Game, Hangman, letter_of};
use crate::{
    cards::markup::typed,
    games::hangman::engine::{Advice, Pattern, Places, Solver},
    words::{Dictionary, Familiarity},
};

const DODGED_WORDS: usize = 2;
const MOMENTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    pub(crate) words: usize,
    pub(crate) par: u32,
    pub(crate) lives: u32,
    pub(crate) won: bool,
    pub(crate) steps: Vec<Step>,
    /// The last step that turned a game that could be won against a perfect cheat into one that
    /// could not.
    pub(crate) turning_point: Option<usize>,
    /// False if any search ran out of budget.
    pub(crate) exact: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub(crate) guess: String,
    pub(crate) missed: bool,
    pub(crate) pattern: Pattern,
    /// How many words fitted before the guess, and after it.
    pub(crate) before: usize,
    pub(crate) remaining: usize,
    pub(crate) dodged: Vec<String>,
    pub(crate) better: Option<char>,
    /// How many more misses the guess allowed than the best one would have.
    pub(crate) cost: u32,
}

impl Review {
    pub(crate) fn of(game: &Game, dictionary: &Dictionary) -> Self {
        let (mut opening, (dealt, own)) = (
            game.opening(dictionary),
            game.moves.split_at(game.dealt_moves.min(game.moves.len())),
        );
        for letter in dealt.iter().filter_map(|guess| letter_of(guess)) {
            let _ = opening.answer(letter, Places::of(letter, &game.word));
        }
        let mut position = Position::new(opening, Solver::of(dictionary));
        let mut review = Self {
            words: position.rules.words.len(),
            par: position.advice.par,
            lives: game.lives_in_all(),
            won: game.is_won(),
            steps: Vec::new(),
            turning_point: None,
            exact: position.advice.exact,
        };
        for guess in own {
            let next = position.after(guess, &game.word);
            let missed = next.rules.lives < position.rules.lives;
            let (cost, exact) = position.cost(guess, &next);
            if position.can_be_won() && !next.can_be_won() {
                review.turning_point = Some(review.steps.len());
            }
            review.exact &= exact && next.advice.exact;
            let better = position
                .advice
                .letter
                .filter(|_| exact && cost > position.advice.par);
            review.steps.push(Step {
                guess: letter_of(guess).map_or_else(
                    || typed(&game.spelling(guess, dictionary), dictionary),
                    String::from,
                ),
                missed,
                pattern: Pattern::of(&game.word, &next.rules.guessed),
                before: position.rules.words.len(),
                remaining: next.rules.words.len(),
                dodged: if missed {
                    position.dodged(guess, game, dictionary)
                } else {
                    Vec::new()
                },
                cost: cost.saturating_sub(position.advice.par),
                better: better.filter(|best| *guess != best.to_string()),
            });
            position = next;
        }
        review
    }

    /// The steps that mattered most, in the order of play: the turning point, the miss that dodged
    /// the most words, the last escape, and then those that left the smallest share of the words.
    pub(crate) fn moments(&self) -> Vec<usize> {
        let steps = || self.steps.iter().enumerate();
        let greatest_dodge = steps()
            .filter(|(_, step)| !step.dodged.is_empty())
            .min_by_key(|(_, step)| Reverse(step.before - step.remaining));
        let mut by_share = Vec::from_iter(steps());
        by_share.sort_by_key(|(_, step)| 1000 * step.remaining / step.before.max(1));
        let first = [
            // Once one word is left, there is no more cheating to tell of.
            self.turning_point
                .filter(|&index| self.steps.get(index).is_some_and(|step| step.before > 1)),
            greatest_dodge.map(|(index, _)| index),
            self.last_escape(),
        ];
        let mut moments = BTreeSet::new();
        for index in first
            .into_iter()
            .flatten()
            .chain(by_share.into_iter().map(|(index, _)| index))
        {
            if moments.len() < MOMENTS {
                moments.insert(index);
            }
        }
        moments.into_iter().collect()
    }

    /// The guess that cost the most. Of equals, the one that was made among the most words.
    pub(crate) fn costliest(&self) -> Option<&Step> {
        self.steps
            .iter()
            .filter(|step| step.better.is_some())
            .min_by_key(|step| Reverse(step.cost))
    }

    /// The last miss that would have been a hit with another word.
    pub(crate) fn last_escape(&self) -> Option<usize> {
        self.steps.iter().rposition(|step| !step.dodged.is_empty())
    }
}

struct Position<'a> {
    rules: Hangman<&'a str>,
    advice: Advice,
    solver: Solver,
}

impl<'a> Position<'a> {
    fn new(rules: Hangman<&'a str>, solver: Solver) -> Self {
        let advice = solver.advise(&rules.words, &rules.guessed);
        Self {
            rules,
            advice,
            solver,
        }
    }

    fn can_be_won(&self) -> bool {
        self.rules.lives > self.advice.par
    }

    /// The position after a guess. The final word fits every answer, so it tells what each one was.
    fn after(&self, guess: &str, final_word: &str) -> Self {
        let mut rules = self.rules.clone();
        match letter_of(guess) {
            // No word is left only if the dictionary has changed since.
            Some(letter) => drop(rules.answer(letter, Places::of(letter, final_word))),
            None => rules.name(guess, guess == final_word),
        }
        Self::new(rules, self.solver)
    }

    /// The misses that a perfect cheat forces once this guess is made, and whether that is exact.
    fn cost(&self, guess: &str, next: &Self) -> (u32, bool) {
        let Some(letter) = letter_of(guess) else {
            return (
                self.rules.lives - next.rules.lives + next.advice.par,
                next.advice.exact,
            );
        };
        let reply = self
            .solver
            .reply(&self.rules.words, &self.rules.guessed, letter);
        (reply.forced, reply.exact)
    }

    /// Well-known words that would have made the guess right, from across the alphabet.
    fn dodged(&self, guess: &str, game: &Game, dictionary: &Dictionary) -> Vec<String> {
        let known_as = |familiarity| -> Vec<&str> {
            let right = self
                .rules
                .words
                .iter()
                .copied()
                .filter(|word| word.contains(guess));
            right
                .filter(|word| {
                    game.entries.is_some() || dictionary.familiarity(word) == Some(familiarity)
                })
                .collect()
        };
        let mut words = known_as(Familiarity::Everyday);
        if words.is_empty() {
            words = known_as(Familiarity::Common);
        }
        let stride = (words.len() / DODGED_WORDS).max(1);
        let spread = words.into_iter().skip(stride / 2).step_by(stride);
        spread
            .take(DODGED_WORDS)
            .map(|word| game.spelling(word, dictionary))
            .collect()
    }
}
