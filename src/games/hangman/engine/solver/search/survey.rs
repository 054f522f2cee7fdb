//! A survey: what one pass over the candidates tells the search, before any letter is tried.

use std::mem;

use crate::{
    games::hangman::engine::solver::{
        candidate::{Candidate, Memberships},
        proof::{PartialProof, Proof},
        symbols::{Symbols, Weights},
    },
    words::Symbol,
};

/// The number and the letters of a cluster's members among the current candidates.
#[derive(Clone, Copy, Default)]
struct Tally {
    size: u32,
    letters: Symbols,
}

pub(crate) struct Survey {
    /// The letters that every candidate has.
    pub(crate) shared: Symbols,
    /// The letters that some candidates have and some lack.
    pub(crate) risky: Symbols,
    /// The proof from a cluster that forces the misses by itself.
    pub(crate) decisive: Option<Proof>,
    /// The proof in progress, begun with the clusters that force all of the misses but one.
    pub(crate) case: PartialProof,
    /// How good a guess each letter looks.
    pub(crate) promise: Weights,
}

impl Survey {
    /// The most promising letter that the case has yet to answer.
    pub(crate) fn next_guess(&self) -> Option<Symbol> {
        self.promise.heaviest(self.case.unanswered())
    }
}

pub(crate) struct Surveyor {
    /// The letters that each cluster's words share.
    cores: Vec<Symbols>,
    /// One tally for each cluster, blank between surveys.
    tallies: Vec<Tally>,
}

impl Surveyor {
    pub(crate) fn new(cores: Vec<Symbols>) -> Self {
        let tallies = vec![Tally::default(); cores.len()];
        Self { cores, tallies }
    }

    /// Surveys `set` for a cheat that wants `misses`, which is at least one.
    pub(crate) fn survey(&mut self, set: &[&Candidate], misses: u32) -> Survey {
        let (shared, risky) = self.tally(set);
        let mut survey = Survey {
            shared,
            risky,
            decisive: None,
            case: PartialProof::new(misses, shared, risky),
            promise: self.weigh(set),
        };
        for candidate in set {
            for cluster in candidate.clusters.numbers() {
                let Tally { size, letters } = mem::take(&mut self.tallies[cluster]);
                if size >= misses {
                    let hits = self.cores[cluster];
                    match size > misses {
                        true => survey.decisive = Some(Proof { letters, hits }),
                        false => survey.case.add(Proof { letters, hits }),
                    }
                }
            }
        }
        survey
    }

    /// Fills the tallies, and returns the shared letters and the risky ones.
    fn tally(&mut self, set: &[&Candidate]) -> (Symbols, Symbols) {
        let (mut shared, mut present) = (Symbols::ALL, Symbols::NONE);
        for candidate in set {
            let letters = candidate.letters;
            (shared, present) = (shared & letters, present | letters);
            for cluster in candidate.clusters.numbers() {
                let tally = &mut self.tallies[cluster];
                tally.size += 1;
                tally.letters = tally.letters | letters;
            }
        }
        for no_cluster in Memberships::NONE.numbers() {
            self.tallies[no_cluster] = Tally::default();
        }
        (shared, present - shared)
    }

    /// Scores each letter as a guess. Words in large clusters are the dangerous ones, and count
    /// more.
    fn weigh(&self, set: &[&Candidate]) -> Weights {
        let mut weights = Weights::default();
        for candidate in set {
            let sizes = candidate.clusters.numbers().map(|n| self.tallies[n].size);
            let danger = sizes.iter().fold(1, |sum, size| sum + size.pow(3));
            weights.add(candidate.letters, danger);
        }
        weights
    }
}
