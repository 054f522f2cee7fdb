//! Words as the search sees them.

use std::cmp::Reverse;

use super::symbols::Symbols;
use crate::games::hangman::family::Places;
use crate::words::Symbol;

/// A word in more clusters than this keeps the largest.
const CLUSTERS_PER_WORD: usize = 3;

pub(super) struct Candidate<'a> {
    pub(super) word: &'a [Symbol],
    pub(super) letters: Symbols,
    /// The key of a set of candidates is the exclusive or of their keys.
    pub(super) key: u64,
    clusters: [Option<u32>; CLUSTERS_PER_WORD],
}

impl<'a> Candidate<'a> {
    fn new(word: &'a [Symbol], index: usize) -> Self {
        Self {
            word,
            letters: word.iter().copied().collect(),
            key: scramble(index as u64),
            clusters: [None; CLUSTERS_PER_WORD],
        }
    }

    pub(super) fn places(&self, letter: Symbol) -> Places {
        Places::among(letter, self.word.iter().copied())
    }

    pub(super) fn clusters(&self) -> impl Iterator<Item = usize> {
        self.clusters.iter().map_while(|&id| Some(id? as usize))
    }

    fn join(&mut self, cluster: u32, sizes: &[usize]) {
        let size = |id: Option<u32>| id.map_or(0, |id| sizes[id as usize]);
        let smallest = self.clusters.iter_mut().min_by_key(|id| size(**id));
        if let Some(slot) = smallest.filter(|id| size(**id) < size(Some(cluster))) {
            *slot = Some(cluster);
        }
    }
}

/// Prepares words for a search, and counts their clusters.
///
/// A cluster is a set of words that differ in one letter, which they have nowhere else: bat, cat
/// and fat. The guesser can only try those letters in turn, so k + 1 such words force k misses.
pub(super) fn prepare<'a>(words: &[&'a [Symbol]]) -> (Vec<Candidate<'a>>, usize) {
    let numbered = words.iter().zip(0..);
    let mut candidates: Vec<_> = numbered.map(|(word, n)| Candidate::new(word, n)).collect();
    let mut sizes = Vec::new();
    for place in 0..words.first().map_or(0, |word| word.len()) {
        let skeletons = skeletons(words, place);
        let clusters = skeletons.chunk_by(|a, b| a.0 == b.0);
        for cluster in clusters.filter(|cluster| cluster.len() > 1) {
            let id = sizes.len() as u32;
            sizes.push(cluster.len());
            for &(_, index) in cluster {
                candidates[index].join(id, &sizes);
            }
        }
    }
    (candidates, sizes.len())
}

/// Each word's skeleton at `place` with the word's index, equal skeletons together.
fn skeletons(words: &[&[Symbol]], place: usize) -> Vec<(u64, usize)> {
    let numbered = words.iter().zip(0..);
    let mut skeletons: Vec<_> = numbered
        .filter_map(|(word, index)| Some((skeleton(word, place)?, index)))
        .collect();
    skeletons.sort_unstable_by_key(|&(skeleton, _)| skeleton);
    skeletons
}

/// A hash of the word without the letter that first appears at `place`, if one does.
fn skeleton(word: &[Symbol], place: usize) -> Option<u64> {
    let hidden = *word.get(place)?;
    let hide = |&letter| {
        if letter == hidden {
            Symbol::MAX
        } else {
            letter
        }
    };
    (!word[..place].contains(&hidden)).then(|| hash(word.iter().map(hide)))
}

/// FNV-1a, which unlike the standard hasher is the same in every release of Rust.
pub(super) fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// The output of SplitMix64 at this index.
fn scramble(index: u64) -> u64 {
    let bits = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Candidates that have a letter in the same places.
pub(super) struct Family<'a> {
    pub(super) places: Places,
    pub(super) members: Vec<&'a Candidate<'a>>,
}

impl Family<'_> {
    /// The lives that this answer costs the guesser.
    pub(super) fn toll(&self) -> u32 {
        u32::from(self.places == Places::NOWHERE)
    }
}

/// The families of more than `floor` members, largest first and then in the order of patterns.
pub(super) fn families<'a>(
    candidates: impl Iterator<Item = &'a Candidate<'a>>,
    letter: Symbol,
    floor: u32,
) -> Vec<Family<'a>> {
    let mut placed: Vec<_> = candidates.map(|c| (c.places(letter), c)).collect();
    placed.sort_by_key(|&(places, _)| places);
    let mut families: Vec<_> = placed
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|family| family.len() > floor as usize)
        .map(|family| Family {
            places: family[0].0,
            members: family.iter().map(|&(_, member)| member).collect(),
        })
        .collect();
    families.sort_by_key(|family| Reverse(family.members.len()));
    families
}
