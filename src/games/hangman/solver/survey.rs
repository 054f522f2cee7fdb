//! What a look at a set of candidates tells the search, before any letter is tried.

use super::{candidate::Candidate, symbols::Symbols};
use crate::words::{MAX_LETTERS, Symbol};

/// The members that a cluster has among the candidates in hand.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    size: u32,
    letters: Symbols,
}

/// The candidates that have some letter.
#[derive(Clone, Copy, Default)]
struct Holders {
    key: u64,
    weight: u64,
}

pub(super) struct Survey {
    /// The letters that every candidate has.
    pub(super) shared: Symbols,
    /// The letters that some have and some lack.
    pub(super) risky: Symbols,
    /// The letters of a cluster that forces the misses by itself.
    pub(super) decisive: Option<Symbols>,
    /// The letters worth trying. Any other misses, and leaves whole a cluster that forces the rest.
    pub(super) hopeful: Symbols,
    /// The letters of the clusters that ruled the others out.
    pub(super) witness: Symbols,
    holders: [Holders; MAX_LETTERS],
}

impl Survey {
    /// Surveys `set` for a cheat that wants `misses`. `tallies` is blank before and after.
    pub(super) fn of(set: &[&Candidate], misses: u32, tallies: &mut [Tally]) -> Self {
        let (mut shared, mut present) = (Symbols::ALL, Symbols::default());
        for candidate in set {
            shared = shared & candidate.letters;
            present = present | candidate.letters;
            for cluster in candidate.clusters() {
                let tally = &mut tallies[cluster];
                tally.size += 1;
                tally.letters = tally.letters | candidate.letters;
            }
        }
        let mut survey = Self::new(shared, present - shared);
        for candidate in set {
            survey.weigh(candidate, tallies);
        }
        for cluster in set.iter().flat_map(|candidate| candidate.clusters()) {
            survey.heed(std::mem::take(&mut tallies[cluster]), misses);
        }
        survey
    }

    /// Of these letters, the one most likely to be a good guess.
    pub(super) fn most_promising(&self, letters: Symbols) -> Option<Symbol> {
        let weight = |&letter: &Symbol| self.holders[usize::from(letter)].weight;
        letters.iter().max_by_key(weight)
    }

    /// The key of the candidates that have a risky letter.
    pub(super) fn key_of_holders(&self, letter: Symbol) -> u64 {
        self.holders[usize::from(letter)].key
    }

    fn new(shared: Symbols, risky: Symbols) -> Self {
        Self {
            shared,
            risky,
            decisive: None,
            hopeful: risky,
            witness: Symbols::default(),
            holders: Default::default(),
        }
    }

    /// Words in large clusters are the dangerous ones, so their letters count for more.
    fn weigh(&mut self, candidate: &Candidate, tallies: &[Tally]) {
        let danger = candidate.clusters().map(|id| tallies[id].size.pow(2));
        let weight = u64::from(1 + danger.sum::<u32>());
        for letter in (candidate.letters & self.risky).iter() {
            let holders = &mut self.holders[usize::from(letter)];
            holders.key ^= candidate.key;
            holders.weight += weight;
        }
    }

    fn heed(&mut self, cluster: Tally, misses: u32) {
        if cluster.size > misses {
            self.decisive = Some(cluster.letters);
        } else if cluster.size == misses && self.hopeful & cluster.letters != self.hopeful {
            self.hopeful = self.hopeful & cluster.letters;
            self.witness = self.witness | cluster.letters;
        }
    }
}
