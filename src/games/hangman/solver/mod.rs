//! Perfect play for both sides of hangman.
//!
//! The *par* of a position is the number of further misses that a perfect cheat can force on a
//! perfect guesser. Everywhere here, `words` are the distinct words that fit the position.
//! Searches are bounded by counted work, so the same call always gives the same answer.

mod candidate;
mod memo;
mod openings;
mod search;
mod strategy;
mod survey;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use openings::{known_par, solve_openings};

use self::{candidate::Candidate, search::Search};
use super::{family::Places, letters::Letters};

/// The work that a player may be kept waiting for, in letters looked at.
const MOVE_BUDGET: u64 = 500_000_000;
const BACKGROUND_BUDGET: u64 = 100 * MOVE_BUDGET;
const NO_BUDGET: u64 = u64::MAX;

/// What the guesser should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    /// If not exact this may be too high, but never too low.
    pub(crate) par: u32,
    /// The most frequent of the best letters. `None` if no candidate has a letter left to guess.
    pub(crate) letter: Option<u8>,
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
pub(crate) struct Reply {
    pub(crate) places: Places,
    /// The misses forced from here, counting this one. If not exact this is an estimate.
    pub(crate) forced: u32,
    pub(crate) exact: bool,
}

/// Par and the best letter.
pub(crate) fn advise(words: &[&str], guessed: Letters) -> Advice {
    advise_within(MOVE_BUDGET, words, guessed, |_| ())
}

/// Exact advice, however long it takes. `progress` hears what par may still be.
pub(crate) fn advise_exactly(
    words: &[&str],
    guessed: Letters,
    progress: impl FnMut(RangeInclusive<u32>),
) -> Advice {
    advise_within(NO_BUDGET, words, guessed, progress)
}

/// The family that forces the most misses, counting this one; of those the largest, and then the
/// first. This is the family of [`reply`], and is far quicker to find than its cost.
pub(crate) fn choose(words: &[&str], letter: u8) -> Choice {
    match openings::known_answer(words, letter) {
        Some(places) => Choice {
            places,
            exact: true,
        },
        None => choose_within(MOVE_BUDGET, words, letter),
    }
}

/// The family that [`choose`] keeps, and the misses that it forces.
pub(crate) fn reply(words: &[&str], guessed: Letters, letter: u8) -> Reply {
    let Choice { places, exact } = choose(words, letter);
    let toll = u32::from(places == Places::NOWHERE && !guessed.contains(letter));
    // No guess does better than par.
    let floor = known_par(words).unwrap_or(0).saturating_sub(toll);
    let mut kept = words.to_vec();
    kept.retain(|word| Places::of(letter, word) == places);
    searching(&kept, MOVE_BUDGET, |search, set| Reply {
        places,
        forced: toll + strategy::par(search, set, floor, |_| ()),
        exact: exact && search.is_exact(),
    })
}

/// Par, if a search too long to wait for can prove it.
pub(crate) fn deep_par(words: &[&str]) -> Option<u32> {
    known_par(words).or_else(|| par_within(BACKGROUND_BUDGET, words))
}

/// Par by search alone, however long it takes.
pub(crate) fn exact_par(words: &[&str]) -> u32 {
    searching(words, NO_BUDGET, |search, set| {
        strategy::par(search, set, 0, |_| ())
    })
}

fn par_within(budget: u64, words: &[&str]) -> Option<u32> {
    searching(words, budget, |search, set| {
        let par = strategy::par(search, set, 0, |_| ());
        search.is_exact().then_some(par)
    })
}

fn advise_within(
    budget: u64,
    words: &[&str],
    guessed: Letters,
    progress: impl FnMut(RangeInclusive<u32>),
) -> Advice {
    searching(words, budget, |search, set| {
        let par = strategy::par(search, set, known_par(words).unwrap_or(0), progress);
        Advice {
            par,
            letter: strategy::best_letter(search, set, guessed, par),
            exact: search.is_exact(),
        }
    })
}

fn choose_within(budget: u64, words: &[&str], letter: u8) -> Choice {
    searching(words, budget, |search, set| {
        let kept = strategy::best_family(search, set, letter);
        Choice {
            places: kept.map_or(Places::NOWHERE, |family| family.places),
            exact: search.is_exact(),
        }
    })
}

fn searching<T>(
    words: &[&str],
    budget: u64,
    task: impl FnOnce(&mut Search, &[&Candidate]) -> T,
) -> T {
    let (candidates, clusters) = candidate::prepare(words);
    let set: Vec<&Candidate> = candidates.iter().collect();
    task(&mut Search::new(clusters, budget), &set)
}
