//! What has been proven about sets of candidates, in bounded memory.

use super::{hash::KeyMap, proof::Proof};

/// The most entries in the memo. They fill a hash table of 2²⁰ slots, which takes 25 MiB.
const CAPACITY: usize = 900_000;

/// Whether the cheat can force some number of misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Forced(Proof),
    Avoidable,
}

/// The most misses known to be forced, and the fewest known to be avoidable.
#[derive(Clone, Copy)]
struct Bounds {
    forced: u8,
    proof: Proof,
    avoidable: u8,
}

impl Default for Bounds {
    fn default() -> Self {
        Self {
            forced: 0,
            proof: Proof::default(),
            avoidable: u8::MAX,
        }
    }
}

#[derive(Default)]
pub(super) struct Memo(KeyMap<Bounds>);

impl Memo {
    pub(super) fn recall(&self, key: u64, misses: u32) -> Option<Verdict> {
        let bounds = self.0.get(&key)?;
        if (1..=bounds.forced.into()).contains(&misses) {
            return Some(Verdict::Forced(bounds.proof));
        }
        (misses >= bounds.avoidable.into()).then_some(Verdict::Avoidable)
    }

    /// Records a verdict that [`Self::recall`] did not have. A full memo starts afresh.
    pub(super) fn record(&mut self, key: u64, misses: u32, verdict: Verdict) {
        if self.0.len() == CAPACITY {
            self.0.clear();
        }
        let bounds = self.0.entry(key).or_default();
        match verdict {
            Verdict::Forced(proof) => (bounds.forced, bounds.proof) = (misses as u8, proof),
            Verdict::Avoidable => bounds.avoidable = misses as u8,
        }
    }
}
