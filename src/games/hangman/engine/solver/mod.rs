//! Perfect play for both sides of hangman.
//!
//! The *par* of a position is the number of further misses that a perfect cheat can force on a
//! perfect guesser. Everywhere here, `words` are the distinct words that fit the position.
//! Searches are bounded by counted work, so the same call always gives the same answer.

mod budget;
mod candidate;
mod cover;
mod hash;
mod lemmas;
mod memo;
mod openings;
mod position;
mod proof;
mod search;
mod sift;
mod strategy;
mod symbols;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use self::{
    candidate::Candidate,
    position::Position,
    search::{Search, Surveyor},
    symbols::Symbols,
};
use super::{family::Places, letters::Letters};
use crate::words::{Dictionary, Language, Symbol};

/// The work that a player may be kept waiting for, in the units of [`budget::Pass`].
const MOVE_BUDGET: u64 = 500_000_000;
const BACKGROUND_BUDGET: u64 = 100 * MOVE_BUDGET;
const NO_BUDGET: u64 = u64::MAX;

/// What the guesser should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    /// The position's par. If not exact it may be too high, but never too low.
    pub(crate) par: u32,
    /// The most frequent of the best letters. `None` if no candidate has a letter left to guess.
    pub(crate) letter: Option<char>,
    pub(crate) exact: bool,
}

/// The family that a perfect cheat keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) places: Places,
    pub(crate) exact: bool,
}

/// The family that a perfect cheat keeps, and what that costs the guesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BestAnswer {
    pub(crate) places: Places,
    /// The misses forced from here, counting this one. If not exact this is an estimate.
    pub(crate) forced: u32,
    pub(crate) exact: bool,
}

/// The hangman solver for one language's letters and openings.
#[derive(Clone, Copy)]
pub(crate) struct Solver(&'static Language);

impl Solver {
    pub(crate) fn of(dictionary: &Dictionary) -> Self {
        Self(dictionary.language())
    }

    /// Par and the best letter.
    pub(crate) fn advise(self, words: &[&str], guessed: &Letters) -> Advice {
        self.advise_within(MOVE_BUDGET, words, guessed, |_| ())
    }

    /// Exact advice, however long it takes. `progress` is told the range that par is in.
    pub(crate) fn advise_exactly(
        self,
        words: &[&str],
        guessed: &Letters,
        progress: impl FnMut(RangeInclusive<u32>),
    ) -> Advice {
        self.advise_within(NO_BUDGET, words, guessed, progress)
    }

    /// The family that forces the most misses, counting this one; of those the largest, and then
    /// the first. This is the family of [`Self::reply`], and is far quicker to find than its cost.
    pub(crate) fn choose(self, words: &[&str], letter: char) -> Choice {
        match self.known_answer(words, letter) {
            Some(places) => Choice {
                places,
                exact: true,
            },
            None => self.choose_within(MOVE_BUDGET, words, letter),
        }
    }

    /// The family that [`Self::choose`] keeps, and the misses that it forces.
    pub(crate) fn reply(self, words: &[&str], guessed: &Letters, letter: char) -> BestAnswer {
        let Choice { places, exact } = self.choose(words, letter);
        let miss_cost = u32::from(places == Places::NOWHERE && !guessed.contains(letter));
        // No guess does better than par.
        let floor = self.known_par(words).unwrap_or(0).saturating_sub(miss_cost);
        let mut kept = words.to_vec();
        kept.retain(|word| Places::of(letter, word) == places);
        self.searching(&kept, MOVE_BUDGET, |search, position| BestAnswer {
            places,
            forced: miss_cost + strategy::par(search, position, floor, |_| ()),
            exact: exact && search.is_exact(),
        })
    }

    /// Par, if a search too long to wait for can prove it.
    pub(crate) fn deep_par(self, words: &[&str]) -> Option<u32> {
        self.known_par(words)
            .or_else(|| self.par_within(BACKGROUND_BUDGET, words))
    }

    /// Par by search alone, however long it takes.
    #[cfg(feature = "measure")]
    pub(crate) fn exact_par(self, words: &[&str]) -> u32 {
        self.searching(words, NO_BUDGET, |search, position| {
            strategy::par(search, position, 0, |_| ())
        })
    }

    fn par_within(self, budget: u64, words: &[&str]) -> Option<u32> {
        self.searching(words, budget, |search, position| {
            let par = strategy::par(search, position, 0, |_| ());
            search.is_exact().then_some(par)
        })
    }

    fn advise_within(
        self,
        budget: u64,
        words: &[&str],
        guessed: &Letters,
        progress: impl FnMut(RangeInclusive<u32>),
    ) -> Advice {
        let alphabet = &self.0.alphabet;
        let guessed: Symbols = guessed
            .iter()
            .filter_map(|letter| alphabet.symbol(letter))
            .collect();
        self.searching(words, budget, |search, position| {
            let par = strategy::par(
                search,
                position,
                self.known_par(words).unwrap_or(0),
                progress,
            );
            let best = strategy::best_letter(search, position, guessed, par);
            Advice {
                par,
                letter: best.map(|symbol| alphabet.letters()[usize::from(symbol)]),
                exact: search.is_exact(),
            }
        })
    }

    fn choose_within(self, budget: u64, words: &[&str], letter: char) -> Choice {
        self.searching(words, budget, |search, position| {
            let kept = strategy::best_family(search, position, self.symbol(letter));
            Choice {
                places: kept.map_or(Places::NOWHERE, |family| family.places),
                exact: search.is_exact(),
            }
        })
    }

    fn searching<T>(
        self,
        words: &[&str],
        budget: u64,
        task: impl FnOnce(&mut Search, &Position) -> T,
    ) -> T {
        let candidate = |(word, index): (&&str, usize)| {
            Candidate::new(word.chars().map(|letter| self.symbol(letter)), index)
        };
        let mut candidates: Vec<_> = words.iter().zip(0..).map(candidate).collect();
        let surveyor = Surveyor::new(candidate::cluster::gather(&mut candidates));
        task(
            &mut Search::new(surveyor, budget),
            &Position::new(&candidates),
        )
    }

    /// A letter's symbol, or 0 if the alphabet lacks it, as can happen if the pack changed
    /// mid-round.
    fn symbol(self, letter: char) -> Symbol {
        self.0.alphabet.symbol(letter).unwrap_or_default()
    }
}
