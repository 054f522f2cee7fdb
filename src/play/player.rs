//! Who plays.

use serde::{Deserialize, Serialize};

use super::UserId;

const FORGOTTEN: UserId = UserId(-1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) id: UserId,
    pub(crate) name: String,
}

impl Player {
    /// Leaves nothing of this player, if they are that user.
    pub(crate) fn forget(&mut self, user: UserId) {
        if self.id == user {
            (self.id, self.name) = (FORGOTTEN, String::new());
        }
    }

    pub(crate) fn is_forgotten(&self) -> bool {
        self.id == FORGOTTEN
    }
}

/// A player who gives a command, and what they may do.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub(crate) player: Player,
    pub(crate) manages_messages: bool,
    pub(crate) manages_server: bool,
}
