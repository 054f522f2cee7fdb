//! The par of each opening position, and the lives that follow from it.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use super::{
    options::{MAX_LIVES, Mode},
    solver,
};
use crate::words::{Dictionary, Pool};

const SPARE_LIVES: u32 = 5;
const FAIR_LIVES: u32 = 7;
/// For 3 to 14 letters, while par is unknown.
const LIVES_BY_LENGTH: [u32; 12] = [17, 17, 16, 16, 15, 12, 10, 9, 8, 7, 7, 7];

/// The pars of an operator's dictionary that have been worked out so far, by length.
#[derive(Debug, Default)]
pub(crate) struct Pars(Mutex<BTreeMap<usize, u32>>);

impl Pars {
    /// Never searches.
    pub(crate) fn get(&self, dictionary: &Dictionary, length: usize, pool: Pool) -> Option<u32> {
        if dictionary.is_built_in() {
            return solver::known_par(&dictionary.of_length(length, pool).collect::<Vec<_>>());
        }
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.get(&length).copied()
    }

    /// Solves every length, those with the fewest words first. This can take minutes.
    pub(crate) fn work_out(&self, dictionary: &Dictionary) {
        let mut lengths: Vec<usize> = dictionary.lengths(Pool::All).collect();
        lengths.sort_by_cached_key(|&length| dictionary.of_length(length, Pool::All).count());
        for length in lengths {
            let words: Vec<&str> = dictionary.of_length(length, Pool::All).collect();
            if let Some(par) = solver::deep_par(&words) {
                let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
                known.insert(length, par);
            }
        }
    }
}

pub(super) fn default_lives(mode: Mode, length: usize, par: Option<u32>) -> u32 {
    match (mode, par) {
        (Mode::Fair, _) => FAIR_LIVES,
        (_, Some(par)) => (par + SPARE_LIVES).min(MAX_LIVES),
        (_, None) => LIVES_BY_LENGTH[length.clamp(3, 14) - 3],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lives_follow_par_or_else_the_length() {
        assert_eq!(default_lives(Mode::Evil, 6, Some(9)), 14);
        assert_eq!(default_lives(Mode::Perfect, 3, Some(23)), 26);
        assert_eq!(default_lives(Mode::Fair, 6, Some(9)), 7);
        let by_length = [1, 3, 7, 8, 14, 30].map(|length| default_lives(Mode::Evil, length, None));
        assert_eq!(by_length, [17, 17, 15, 12, 7, 7]);
    }

    #[test]
    fn an_operators_par_is_unknown_until_worked_out() {
        let dictionary: Dictionary = ["bat", "cat", "fat"].into_iter().collect();
        let pars = Pars::default();
        assert_eq!(pars.get(&dictionary, 3, Pool::Common), None);
        pars.work_out(&dictionary);
        assert_eq!(pars.get(&dictionary, 3, Pool::Common), Some(2));
    }
}
