//! The par of each opening position, and the lives that follow from it.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::options::{MAX_LIVES, Mode};
use crate::{
    games::hangman::engine::Solver,
    words::{Dictionary, Pool},
};

const SPARE_LIVES: u32 = 5;
const FAIR_LIVES: u32 = 7;
/// Each player's misses in a match: beyond par against a cheat, and in all in a fair round.
const SPARE_MISSES_EACH: u32 = 2;
const FAIR_MISSES_EACH: u32 = 4;
/// The default lives for words of 3 to 14 letters, while par is unknown.
const LIVES_BY_LENGTH: [u32; 12] = [17, 17, 16, 16, 15, 12, 10, 9, 8, 7, 7, 7];

/// The pars that have been worked out so far, for words that came with no table of openings.
#[derive(Debug, Default)]
pub(crate) struct Pars(Mutex<HashMap<(usize, Pool), u32>>);

impl Pars {
    /// The par of an opening position, if it is already known. This never searches.
    pub(crate) fn get(&self, dictionary: &Dictionary, length: usize, pool: Pool) -> Option<u32> {
        let worked_out = self.0.lock().get(&(length, pool)).copied();
        worked_out.or_else(|| {
            Solver::of(dictionary).known_par(&Vec::from_iter(dictionary.of_length(length, pool)))
        })
    }

    /// Solves every length, those with the fewest words first. This can take minutes.
    pub(crate) fn work_out(&self, dictionary: &Dictionary) {
        let pools = [Pool::Common, Pool::All].into_iter();
        let mut openings: Vec<_> = pools
            .flat_map(|pool| dictionary.lengths(pool).map(move |length| (length, pool)))
            .collect();
        let size =
            |&(length, pool): &(usize, Pool)| (dictionary.of_length(length, pool).count(), length);
        openings.sort_by_cached_key(size);
        // The two pools may have the same words.
        for alike in openings.chunk_by(|one, other| size(one) == size(other)) {
            let (length, pool) = alike[0];
            if let Some(par) =
                Solver::of(dictionary).deep_par(&Vec::from_iter(dictionary.of_length(length, pool)))
            {
                self.0
                    .lock()
                    .extend(alike.iter().map(|&opening| (opening, par)));
            }
        }
    }
}

pub(crate) fn misses_each(mode: Mode, length: usize, par: Option<u32>) -> u32 {
    match mode {
        Mode::Fair => FAIR_MISSES_EACH,
        _ => par.unwrap_or(default_lives(mode, length, None) - SPARE_LIVES) + SPARE_MISSES_EACH,
    }
}

pub(crate) fn default_lives(mode: Mode, length: usize, par: Option<u32>) -> u32 {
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
