//! The blocks of the boards that this process's ranked rounds are being played on.

use std::collections::{HashMap, hash_map::Entry};

use parking_lot::Mutex;

use crate::{
    play::{Block, Board},
    session::Session,
};

/// Each block of a ranked board, with the number of running rounds that have it.
#[derive(Default)]
pub(crate) struct RankedBoards(Mutex<HashMap<Block, u32>>);

impl RankedBoards {
    pub(crate) fn have_any(&self, blocks: &[Block]) -> bool {
        let known = self.0.lock();
        blocks.iter().any(|block| known.contains_key(block))
    }

    /// Updates the counts when a session changes from `before` to `after`.
    pub(crate) fn replace(&self, before: &Session, after: &Session) {
        let round_of = |session: &Session| session.running_round().map(|(_, info)| info.id);
        if round_of(before) == round_of(after) {
            return;
        }
        let (gone, come) = (ranked_blocks(before), ranked_blocks(after));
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

fn ranked_blocks(session: &Session) -> Vec<Block> {
    let board = session
        .running_round()
        .and_then(|(game, _)| game.facts().board);
    board
        .filter(|board| board.is_ranked())
        .map(Board::blocks)
        .unwrap_or_default()
}
