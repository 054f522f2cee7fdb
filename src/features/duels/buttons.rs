//! The commands behind a duel's buttons. Each names its duel.

use crate::{
    attempt::AttemptMove,
    ids::DuelId,
    play::{ID, Options, options},
};

pub(super) const MOVE: &str = "duel move";
pub(super) const DECLINE: &str = "duel decline";
pub(super) const REMATCH: &str = "duel rematch";

options! {
    pub(super) struct DuelOption {
        id: DuelId = (ID, command_duel),
    }
}

options! {
    pub(super) struct MoveOptions {
        id: DuelId = (ID, command_duel),
        ..action: AttemptMove,
    }
}

pub(super) fn move_line(id: DuelId, action: AttemptMove) -> String {
    MoveOptions { id, action }.line(MOVE)
}
