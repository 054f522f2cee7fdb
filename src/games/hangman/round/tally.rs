//! Each player's hits, misses, hints and points in a round.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::verdict::Verdict;

/// The match points for finishing the word, on top of a point for each place of a guessed letter.
const FINISHING_POINTS: i64 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tallies(BTreeMap<usize, Tally>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) hits: u32,
    pub(crate) misses: u32,
    pub(crate) hints: u32,
    points: i64,
}

impl Tallies {
    pub(crate) fn add_guess(&mut self, seat: usize, verdict: Verdict, has_finished: bool) {
        let tally = self.0.entry(seat).or_default();
        match verdict {
            Verdict::Hit { times } => {
                (tally.hits, tally.points) = (tally.hits + 1, tally.points + times as i64)
            }
            Verdict::Solved => tally.hits += 1,
            _ => tally.misses += 1,
        }
        tally.points += i64::from(has_finished) * FINISHING_POINTS;
    }

    pub(crate) fn clear_guesses(&mut self, seat: usize) {
        let tally = self.0.entry(seat).or_default();
        *tally = Tally {
            hints: tally.hints,
            ..Tally::default()
        };
    }

    pub(crate) fn add_hint(&mut self, seat: usize) {
        self.0.entry(seat).or_default().hints += 1;
    }

    pub(crate) fn of(&self, seat: usize) -> Tally {
        self.0.get(&seat).copied().unwrap_or_default()
    }

    /// The seats with this many misses.
    pub(crate) fn with_misses(&self, misses: u32) -> Vec<usize> {
        self.0
            .iter()
            .filter(|(_, tally)| tally.misses >= misses)
            .map(|(&seat, _)| seat)
            .collect()
    }

    /// The match points of each seat that has guessed, the best first.
    pub(crate) fn points(&self) -> Vec<(usize, i64)> {
        let guessers = self
            .0
            .iter()
            .filter(|(_, tally)| tally.hits + tally.misses > 0);
        let mut points: Vec<_> = guessers
            .map(|(&seat, tally)| (seat, tally.points))
            .collect();
        points.sort_by_key(|&(_, points)| -points);
        points
    }
}
