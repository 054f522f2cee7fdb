//! Clusters: words that differ in one letter, which they have nowhere else, as bat, cat and fat do.
//! The guesser can only try those letters in turn, so k + 1 such words force k misses.

use super::Candidate;
use crate::games::hangman::engine::solver::{sift::sift_in_place, symbols::Symbols};

/// The most clusters that a word is recorded in. A word in more keeps the largest.
pub(crate) const CLUSTERS_PER_WORD: usize = 3;

/// The numbers of a word's clusters.
#[derive(Clone, Copy)]
pub(crate) struct Memberships([u32; CLUSTERS_PER_WORD]);

impl Memberships {
    /// No memberships. The first cluster numbers stand for no cluster, so that a loop over the
    /// slots needs no branch.
    pub(crate) const NONE: Self = Self([0, 1, 2]);

    pub(crate) fn numbers(self) -> [usize; CLUSTERS_PER_WORD] {
        self.0.map(|number| number as usize)
    }

    fn join(&mut self, cluster: usize, sizes: &[usize]) {
        let smallest = self.0.iter_mut().min_by_key(|slot| sizes[**slot as usize]);
        if let Some(slot) = smallest.filter(|slot| sizes[**slot as usize] < sizes[cluster]) {
            *slot = cluster as u32;
        }
    }
}

/// Puts the candidates in their clusters. Returns the letters that each cluster's words share.
pub(crate) fn gather(candidates: &mut [Candidate]) -> Vec<Symbols> {
    let mut cores = vec![Symbols::NONE; CLUSTERS_PER_WORD];
    let mut sizes = vec![0; CLUSTERS_PER_WORD];
    let mut skeletons = skeletons(candidates);
    drop_unique_skeletons(&mut skeletons);
    skeletons.sort_unstable_by_key(|&(skeleton, _)| skeleton);
    let clusters = skeletons.chunk_by(|a, b| a.0 == b.0);
    for cluster in clusters.filter(|cluster| cluster.len() > 1) {
        let mut core = Symbols::ALL;
        sizes.push(cluster.len());
        for &(_, index) in cluster {
            core = core & candidates[index].letters;
            candidates[index].clusters.join(cores.len(), &sizes);
        }
        cores.push(core);
    }
    cores
}

/// The skeletons: a hash of each word without each of its letters in turn, with the word's index.
fn skeletons(candidates: &[Candidate]) -> Vec<(u64, usize)> {
    let letters = candidates.iter().map(|c| c.letters.count() as usize);
    let mut skeletons = Vec::with_capacity(letters.sum());
    for (index, candidate) in candidates.iter().enumerate() {
        let (start, mut whole) = (skeletons.len(), 0);
        for letter in candidate.letters.iter() {
            let key = candidate.key_of(letter);
            whole ^= key;
            skeletons.push((key, index));
        }
        for (key, _) in &mut skeletons[start..] {
            *key ^= whole;
        }
    }
    skeletons
}

/// Drops most of the unique skeletons, by counting a few bits of each, so that fewer need sorting.
fn drop_unique_skeletons(skeletons: &mut Vec<(u64, usize)>) {
    let slots = (skeletons.len() * 2).next_power_of_two();
    let slot = |skeleton: u64| skeleton as usize & (slots - 1);
    let mut counts = vec![0u8; slots];
    for &(skeleton, _) in skeletons.iter() {
        counts[slot(skeleton)] = counts[slot(skeleton)].saturating_add(1);
    }
    sift_in_place(skeletons, |(skeleton, _)| counts[slot(skeleton)] > 1);
}
