//! What has been proven about sets of candidates, in bounded memory.

use std::collections::HashMap;

use super::symbols::Symbols;

/// Fills a table of 2²¹ slots, which takes 34 MiB.
const CAPACITY: usize = 1_800_000;

/// Whether the cheat can force some number of misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// It can, and needs no word with a letter outside `witness` to do so.
    Forced {
        witness: Symbols,
    },
    Avoidable,
}

/// The most misses known to be forced, and the fewest known to be avoidable.
#[derive(Clone, Copy)]
struct Bounds {
    forced: u8,
    witness: Symbols,
    avoidable: u8,
}

impl Bounds {
    const UNKNOWN: Self = Self {
        forced: 0,
        witness: Symbols::ALL,
        avoidable: u8::MAX,
    };
}

#[derive(Default)]
pub(super) struct Memo(HashMap<u64, Bounds>);

impl Memo {
    pub(super) fn recall(&self, key: u64, misses: u32) -> Option<Verdict> {
        let bounds = self.0.get(&key)?;
        if (1..=bounds.forced.into()).contains(&misses) {
            let witness = bounds.witness;
            return Some(Verdict::Forced { witness });
        }
        (misses >= bounds.avoidable.into()).then_some(Verdict::Avoidable)
    }

    /// Notes a verdict that [`Self::recall`] did not have. A full memo starts afresh.
    pub(super) fn record(&mut self, key: u64, misses: u32, verdict: Verdict) {
        if self.0.len() == CAPACITY {
            self.0.clear();
        }
        let bounds = self.0.entry(key).or_insert(Bounds::UNKNOWN);
        match verdict {
            Verdict::Forced { witness } => {
                (bounds.forced, bounds.witness) = (misses as u8, witness)
            }
            Verdict::Avoidable => bounds.avoidable = misses as u8,
        }
    }
}
