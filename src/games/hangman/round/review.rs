//! A finished game, guess by guess, as a perfect player sees it.

use super::{Game, Hangman, letter_of};
use crate::{
    games::hangman::engine::{Advice, Pattern, Places, Solver},
    words::{Dictionary, Familiarity},
};

const DODGED_WORDS: usize = 3;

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
    pub(crate) remaining: usize,
    pub(crate) dodged: Vec<String>,
    pub(crate) better: Option<char>,
}

impl Review {
    pub(crate) fn of(game: &Game, dictionary: &Dictionary) -> Self {
        let mut position = Position::new(game.opening(dictionary), Solver::of(dictionary));
        let mut review = Self {
            words: position.rules.words.len(),
            par: position.advice.par,
            lives: game.lives,
            won: game.is_won(),
            steps: Vec::new(),
            turning_point: None,
            exact: position.advice.exact,
        };
        for guess in &game.moves {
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
                guess: letter_of(guess)
                    .map_or(dictionary.spelling(guess), |_| guess)
                    .to_owned(),
                missed,
                pattern: Pattern::of(&game.word, &next.rules.guessed),
                remaining: next.rules.words.len(),
                dodged: if missed {
                    position.dodged(guess, dictionary)
                } else {
                    Vec::new()
                },
                better: better.filter(|best| *guess != best.to_string()),
            });
            position = next;
        }
        review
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
    fn dodged(&self, guess: &str, dictionary: &Dictionary) -> Vec<String> {
        let known_as = |familiarity| -> Vec<&str> {
            let right = self
                .rules
                .words
                .iter()
                .copied()
                .filter(|word| word.contains(guess));
            right
                .filter(|word| dictionary.familiarity(word) == Some(familiarity))
                .collect()
        };
        let mut words = known_as(Familiarity::Everyday);
        if words.is_empty() {
            words = known_as(Familiarity::Common);
        }
        let stride = (words.len() / DODGED_WORDS).max(1);
        let spread = words.into_iter().skip(stride / 2).step_by(stride);
        dictionary.spellings(spread.take(DODGED_WORDS))
    }
}
