//! All that can happen to a table.

use super::Command;
use crate::{
    cards::Viewer,
    ids::{ChannelId, MessageId, RoundId, UserId},
    play::{Abilities, Caller, Player},
    time::Millis,
};

#[derive(Debug)]
pub(crate) enum Input {
    Request(Request),
    Message(Message),
    /// Only time has passed.
    Tick,
    /// The table has been read from the store, while these erasures stood.
    Resume(Vec<Erasure>),
    Forget(Erasure),
    /// A moderator has barred a player or banned a word.
    Remove(Removal),
    CardEvent(CardEvent),
}

impl Input {
    pub(crate) fn sender(&self) -> Option<UserId> {
        match self {
            Self::Request(request) => Some(request.caller.player.id),
            Self::Message(message) => Some(message.player.id),
            Self::Tick
            | Self::Resume(_)
            | Self::Forget(_)
            | Self::Remove(_)
            | Self::CardEvent(_) => None,
        }
    }
}

/// A command, or the press of a button.
#[derive(Debug)]
pub(crate) struct Request {
    pub(crate) caller: Caller,
    pub(crate) command: Command,
    /// The round on whose card the button was.
    pub(crate) pressed: Option<RoundId>,
    /// The message that the button was on.
    pub(crate) pressed_message: Option<MessageId>,
    /// The players that its options name.
    pub(crate) mentioned: Vec<Player>,
    /// Where the server's settings take it to have been given: for a thread, its parent.
    pub(crate) channel: ChannelId,
    /// The address of the place, to which a message's number can be added.
    pub(crate) address: Option<String>,
    /// With the bot, or between people.
    pub(crate) in_dm: bool,
    pub(crate) abilities: Abilities,
    /// What the bot would need in order to run a round here.
    pub(crate) lacks: Option<Permission>,
    pub(crate) viewer: Viewer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Permission {
    View,
    Connect,
    Send,
    SendInThreads,
}

/// An ordinary message.
#[derive(Debug)]
pub(crate) struct Message {
    pub(crate) player: Player,
    pub(crate) text: String,
    pub(crate) id: MessageId,
    pub(crate) audience: Audience,
    pub(crate) viewer: Viewer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
    /// It names the bot.
    Bot,
    /// It replies to somebody else, or is an edit.
    Aside,
}

/// What a running round's card may no longer show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Removal {
    Player(UserId),
    Word(String),
}

/// A player's request to be forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Erasure {
    pub(crate) player: UserId,
    pub(crate) at: Millis,
}

impl Erasure {
    /// Whether the round noted this player before they asked.
    pub(crate) fn covers(self, player: &Player, round: RoundId) -> bool {
        player.id == self.player && player.known_since(round) <= self.at
    }
}

/// What a screen tells its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardEvent {
    Placed(RoundId, MessageId),
    /// The last card of this round needs no more writing.
    Closed(RoundId),
    Unreachable,
    /// The place itself is gone for good.
    Deleted,
}
