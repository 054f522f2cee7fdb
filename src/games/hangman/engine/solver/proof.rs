//! What the search keeps of a proof that misses are forced, and how such proofs add up.

use super::symbols::Symbols;
use crate::words::{MAX_LETTERS, Symbol};

/// The letters that a cheat's strategy relies on.
///
/// If some letters are ruled out and none is in `hits`, the strategy still forces its misses, less
/// one for each that is in `letters`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Proof {
    /// The letters of the words that the strategy needs.
    pub(super) letters: Symbols,
    /// The letters that the strategy may have to answer with a hit.
    pub(super) hits: Symbols,
}

impl Proof {
    /// How many forced misses the proof loses if these letters are ruled out: all, if one is a hit.
    pub(super) fn misses_lost_to(self, missed: Symbols) -> u32 {
        let broken = !(self.hits & missed).is_empty();
        (self.letters & missed).count() + u32::from(broken) * MAX_LETTERS as u32
    }

    /// The same proof, for words that have none of these letters.
    pub(super) fn without(self, absent: Symbols) -> Self {
        Self {
            letters: self.letters - absent,
            hits: self.hits - absent,
        }
    }
}

/// A proof that some misses are forced, being put together from proofs of one fewer.
pub(super) struct PartialProof {
    misses: u32,
    proof: Proof,
    /// The letters that every part needs. Any other can miss, and leave some part whole.
    open: Symbols,
}

impl PartialProof {
    pub(super) fn new(misses: u32, shared: Symbols, risky: Symbols) -> Self {
        Self {
            misses,
            proof: Proof {
                letters: shared,
                hits: shared,
            },
            open: risky,
        }
    }

    /// Adds a proof of one miss fewer, if it answers a letter that the others do not.
    pub(super) fn add(&mut self, part: Proof) {
        if !(self.open - part.letters).is_empty() {
            self.open = self.open & part.letters;
            self.proof.letters = self.proof.letters | part.letters;
            self.proof.hits = self.proof.hits | part.hits;
        }
    }

    /// Adds a proof of one miss fewer for the words that lack `letter`.
    pub(super) fn answer(&mut self, letter: Symbol, part: Proof) {
        self.add(part.without(Symbols::only(letter)));
    }

    /// The guesses that may yet avoid the misses.
    ///
    /// An open letter that no part answers with a hit costs the guesser one miss and each part at
    /// most one. That changes nothing, unless there are enough of them to use the parts up.
    pub(super) fn unanswered(&self) -> Symbols {
        match self.open.count() < self.misses {
            true => self.open & self.proof.hits,
            false => self.open,
        }
    }

    /// The combined proof, which holds once no guess is unanswered.
    pub(super) fn proof(&self) -> Proof {
        self.proof
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(text: &str) -> Symbols {
        text.bytes().map(|letter| letter - b'a').collect()
    }

    fn cluster(varying: &str, core: &str) -> Proof {
        Proof {
            letters: letters(varying) | letters(core),
            hits: letters(core),
        }
    }

    #[test]
    fn a_letter_that_varies_in_every_part_needs_no_answer() {
        let mut case = PartialProof::new(3, Symbols::NONE, Symbols::ALL);
        case.add(cluster("bcf", "at"));
        case.add(cluster("bdt", "ig"));
        assert_eq!(case.unanswered(), letters("t"));
    }

    #[test]
    fn letters_enough_to_use_the_parts_up_all_need_answers() {
        let mut case = PartialProof::new(3, Symbols::NONE, Symbols::ALL);
        case.add(cluster("bdp", "ig"));
        case.add(cluster("bdp", "ot"));
        assert_eq!(case.unanswered(), letters("bdp"));
    }
}
