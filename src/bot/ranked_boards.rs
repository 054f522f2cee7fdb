//! The blocks of the boards that this process's ranked rounds are being played on.

use std::collections::{HashMap, hash_map::Entry};

use parking_lot::Mutex;

use crate::{play::Block, session::Session};

/// With the number of rounds that have each.
#[derive(Default)]
pub(super) struct RankedBoards(Mutex<HashMap<Block, u32>>);

impl RankedBoards {
    pub(super) fn have_any(&self, blocks: &[Block]) -> bool {
        let known = self.0.lock();
        blocks.iter().any(|block| known.contains_key(block))
    }

    /// Follows one table from one state to the next.
    pub(super) fn replace(&self, before: &Session, after: &Session) {
        if before.has_same_round_as(after) {
            return;
        }
        let (gone, come) = (before.ranked_blocks(), after.ranked_blocks());
        let known = &mut *self.0.lock();
        for block in come {
            *known.entry(block).or_default() += 1;
        }
        for block in gone {
            match known.entry(block) {
                Entry::Occupied(mut rounds) if *rounds.get() > 1 => *rounds.get_mut() -= 1,
                _ => _ = known.remove(&block),
            }
        }
    }
}
