//! Who plays, where and when.

use serde::{Deserialize, Serialize};

/// Unix time, or a span of time, in milliseconds.
pub(crate) type Millis = i64;

pub(crate) const SECOND: Millis = 1000;
pub(crate) const MINUTE: Millis = 60 * SECOND;
pub(crate) const DAY: Millis = 24 * 60 * MINUTE;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub(crate) struct $name(pub(crate) i64);
    )*};
}

ids!(ChannelId, MessageId, RoundId, ServerId, UserId);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Server(ServerId),
    /// A DM, or the terminal.
    Direct(UserId),
}

impl Home {
    /// Discord never gives a server and a user the same number, so one column holds either.
    pub(crate) fn key(self) -> i64 {
        match self {
            Self::Server(ServerId(key)) | Self::Direct(UserId(key)) => key,
        }
    }
}

/// A channel, thread or DM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) channel: ChannelId,
    pub(crate) home: Home,
}

impl Place {
    /// Nothing on Discord has the number 0.
    pub(crate) const TERMINAL: Self = Self {
        channel: ChannelId(0),
        home: Home::Direct(UserId(0)),
    };

    pub(crate) fn is_direct(self) -> bool {
        matches!(self.home, Home::Direct(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) id: UserId,
    pub(crate) name: String,
}

impl Player {
    /// Stands in for a player who has asked to be forgotten.
    pub(crate) fn forgotten() -> Self {
        Self {
            id: UserId(-1),
            name: "someone".to_owned(),
        }
    }
}

/// A player who gives a command, and what they may do.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub(crate) player: Player,
    pub(crate) manages_messages: bool,
    pub(crate) manages_server: bool,
}

/// The things that the bot may do in a channel, and can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Abilities {
    pub(crate) embed: bool,
    pub(crate) attach: bool,
    pub(crate) react: bool,
}

impl Abilities {
    pub(crate) const ALL: Self = Self {
        embed: true,
        attach: true,
        react: true,
    };
}
