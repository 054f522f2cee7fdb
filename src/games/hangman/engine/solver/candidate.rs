//! Words as the search sees them.

pub(super) mod cluster;

pub(crate) use self::cluster::Memberships;
use super::{hash::scramble, symbols::Symbols};
use crate::words::{MAX_LETTERS, Symbol};

const SYMBOL_BITS: usize = MAX_LETTERS.ilog2() as usize;

pub(super) struct Candidate {
    pub(super) letters: Symbols,
    pub(super) clusters: Memberships,
    /// The key of a set of candidates is the exclusive or of their keys.
    pub(super) key: u64,
    /// A mask with a bit for each place in the word.
    span: u64,
    /// For each bit of a symbol, the places whose letter has it set.
    planes: [u64; SYMBOL_BITS],
}

impl Candidate {
    pub(super) fn new(word: impl Iterator<Item = Symbol>, index: usize) -> Self {
        let (mut letters, mut span, mut planes) = (Symbols::NONE, 0, [0; SYMBOL_BITS]);
        for letter in word {
            letters.insert(letter);
            span = span << 1 | 1;
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane = *plane << 1 | u64::from(letter >> bit & 1);
            }
        }
        Self {
            letters,
            clusters: Memberships::NONE,
            key: scramble(index as u64),
            span,
            planes,
        }
    }

    /// Where `letter` is, as bits with the first place highest.
    pub(super) fn places(&self, letter: Symbol) -> u64 {
        let planes = self.planes.iter().enumerate();
        planes.fold(self.span, |places, (bit, plane)| {
            let flip_if_clear = u64::from(letter >> bit & 1).wrapping_sub(1);
            places & (plane ^ flip_if_clear)
        })
    }

    /// A hash of `letter` and its places. A pattern's hash is the exclusive or of these.
    pub(super) fn key_of(&self, letter: Symbol) -> u64 {
        scramble(self.places(letter) ^ scramble(letter.into()))
    }
}
