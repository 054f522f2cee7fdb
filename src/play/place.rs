//! Where a game is played.

use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, ServerId, SessionKey, UserId};

/// The server, user or channel whose settings and standings apply to a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Home {
    Server(ServerId),
    /// A DM, or the terminal.
    Direct(UserId),
    /// A channel that the bot is not in, reached through an install that adds no bot user.
    Visited(ChannelId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) session: SessionKey,
    pub(crate) home: Home,
}

impl Place {
    /// The terminal's place. Its ids are 0, which nothing on Discord has.
    pub(crate) const TERMINAL: Self = Self {
        session: SessionKey(0),
        home: Home::Direct(UserId(0)),
    };

    pub(crate) fn is_direct(self) -> bool {
        matches!(self.home, Home::Direct(_))
    }
}

/// The optional permissions that the bot has in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Abilities {
    pub(crate) embed: bool,
    pub(crate) attach: bool,
    pub(crate) react: bool,
    /// Whether the bot is sure to receive the channel's messages, and can post there unprompted.
    pub(crate) hear: bool,
}

impl Abilities {
    pub(crate) const ALL: Self = Self {
        embed: true,
        attach: true,
        react: true,
        hear: true,
    };
}
