//! The candidates that are left after some answers, and how a letter splits them.

use std::cmp::Reverse;

use super::{candidate::Candidate, sift::sift, symbols::Symbols};
use crate::words::Symbol;

/// All of a search's words that fit `pattern` and have none of `missed`.
pub(super) struct Position<'a> {
    pub(super) set: Vec<&'a Candidate>,
    /// A hash of the hits since the search began.
    pub(super) pattern: u64,
    /// The misses since the search began.
    pub(super) missed: Symbols,
}

impl<'a> Position<'a> {
    pub(super) fn new(candidates: &'a [Candidate]) -> Self {
        Self {
            set: candidates.iter().collect(),
            pattern: 0,
            missed: Symbols::NONE,
        }
    }

    /// A hash of the candidates, however they were reached.
    pub(super) fn key(&self) -> u64 {
        self.set.iter().fold(0, |key, member| key ^ member.key)
    }

    pub(super) fn after_miss(&self, letter: Symbol) -> Self {
        Self {
            set: sift(&self.set, |candidate| !candidate.letters.contains(letter)),
            pattern: self.pattern,
            missed: self.missed | Symbols::only(letter),
        }
    }

    /// The positions after hits of `letter` that leave more than `floor` words, largest first and
    /// then in the order of patterns.
    pub(super) fn after_hits(&self, letter: Symbol, floor: usize) -> Vec<Self> {
        let holders = sift(&self.set, |candidate| candidate.letters.contains(letter));
        if holders.len() <= floor {
            return Vec::new();
        }
        let mut placed = Vec::from_iter(holders.iter().map(|&c| (c.places(letter), c)));
        placed.sort_by_key(|&(places, _)| places);
        let mut hits: Vec<_> = placed
            .chunk_by(|a, b| a.0 == b.0)
            .filter(|family| family.len() > floor)
            .map(|family| Self {
                set: family.iter().map(|&(_, member)| member).collect(),
                pattern: self.pattern ^ family[0].1.key_of(letter),
                missed: self.missed,
            })
            .collect();
        hits.sort_by_key(|hit| Reverse(hit.set.len()));
        hits
    }
}
