//! Players, and the callers of commands.

use serde::{Deserialize, Serialize};

use crate::{
    ids::{RoleId, RoundId, UserId},
    time::Millis,
};

const FORGOTTEN: UserId = UserId(-1);
const BOT: UserId = UserId(-2);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) id: UserId,
    pub(crate) name: String,
    /// When a round recorded the player. An erasure applies only to what was recorded before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seen_at: Option<Millis>,
}

impl Player {
    pub(crate) fn new(id: UserId, name: String) -> Self {
        Self {
            id,
            name,
            seen_at: None,
        }
    }

    pub(crate) fn forgotten() -> Self {
        Self::new(FORGOTTEN, String::new())
    }

    /// The bot, as the caller of the commands that it gives itself, and so the host of what they start.
    pub(crate) fn bot() -> Self {
        Self::new(BOT, String::new())
    }

    pub(crate) fn is_bot(&self) -> bool {
        self.id == BOT
    }

    pub(crate) fn seen(&self, at: Millis) -> Self {
        Self {
            seen_at: Some(at),
            ..self.clone()
        }
    }

    /// When the round recorded the player, or else when the round started.
    pub(crate) fn known_since(&self, round: RoundId) -> Millis {
        self.seen_at.unwrap_or(round.0)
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
    pub(crate) manages_roles: bool,
    pub(crate) manages_events: bool,
    pub(crate) roles: Vec<RoleId>,
}

impl Caller {
    /// A caller with no permission and no role.
    pub(crate) fn plain(player: Player) -> Self {
        Self {
            player,
            manages_messages: false,
            manages_server: false,
            manages_roles: false,
            manages_events: false,
            roles: Vec::new(),
        }
    }
}
