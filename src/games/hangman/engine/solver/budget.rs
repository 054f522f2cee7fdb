//! The work that a search may still do.

/// The fixed cost of a pass over a list, counted in items.
const OVERHEAD: u64 = 16;

/// What a pass costs for each item, roughly in proportion to the time that it takes.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    Lemmas = 1,
    Miss = 2,
    Cover = 4,
    Hits = 8,
    Survey = 16,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct OutOfBudget;

pub(crate) struct Budget(pub(super) u64);

impl Budget {
    pub(super) fn pay(&mut self, pass: Pass, items: usize) -> Result<(), OutOfBudget> {
        let work = (items as u64 + OVERHEAD) * pass as u64;
        self.0 = self.0.checked_sub(work).ok_or(OutOfBudget)?;
        Ok(())
    }
}
