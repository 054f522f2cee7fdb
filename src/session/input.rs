//! The inputs of a session.

use std::sync::Arc;

use super::{matches::MatchOptions, unattended::EventRun};
use crate::{
    attempt::AttemptMove,
    cards::Viewer,
    games::{AnyGame, GameKind, Memories},
    ids::{ChannelId, MessageId, RoundId, UserId},
    play::{Abilities, Caller, CommonOptions, GuessSource, Place, Player, Theme},
    settings::Role,
    time::Millis,
};

#[derive(Debug)]
pub(crate) enum Input {
    Request(Arc<Request>, Action),
    Message(Message),
    /// A message that was for its sender's own attempt, and not for the round.
    PlayedElsewhere(Message),
    /// The messages of a page of the channel's history have been handled.
    HistoryRead(HistoryRead),
    HistoryUnreadable,
    /// Only time has passed.
    Tick,
    /// The session has been read from the store, and must carry out these erasures.
    Resume(Vec<Erasure>),
    Forget(Erasure),
    /// A moderator has barred a player or banned a word.
    Remove(Removal),
    CardEvent(CardEvent),
}

impl Input {
    pub(crate) fn sender(&self) -> Option<UserId> {
        match self {
            Self::Request(request, _) => Some(request.caller.player.id),
            Self::Message(message) => Some(message.player.id),
            Self::PlayedElsewhere(_)
            | Self::HistoryRead(_)
            | Self::HistoryUnreadable
            | Self::Tick
            | Self::Resume(_)
            | Self::Forget(_)
            | Self::Remove(_)
            | Self::CardEvent(_) => None,
        }
    }
}

/// What a command asks of the session.
#[derive(Debug)]
pub(crate) enum Action {
    /// Starts a round that has been dealt already.
    Start(Box<AnyGame>, CommonOptions),
    StartMatch(Box<MatchOptions>, Option<Theme>),
    Guess(String),
    /// A move in the caller's own attempt, in this round of a race.
    Race(Option<RoundId>, AttemptMove),
    Hint(GameKind),
    Stop(GameKind),
    StopMatch,
    WakeAutoplay,
    /// One of a game's own commands has changed the games' memories.
    Remember {
        before: Box<Memories>,
        after: Box<Memories>,
    },
}

/// Who gave a command or pressed a button, and where.
#[derive(Debug)]
pub(crate) struct Request {
    pub(crate) caller: Caller,
    /// The command's ID, which sorts among those of the channel's messages.
    pub(crate) id: Option<MessageId>,
    /// The round whose card had the pressed button.
    pub(crate) pressed: Option<RoundId>,
    /// The message that the button was on.
    pub(crate) pressed_message: Option<MessageId>,
    /// The players that the command's options name.
    pub(crate) mentioned: Vec<Player>,
    /// Which of those are bots.
    pub(crate) bots: Vec<UserId>,
    /// The roles that the command's options name.
    pub(crate) roles: Vec<Role>,
    /// Of the channels that the options name, those that take messages.
    pub(crate) message_channels: Vec<ChannelId>,
    /// The channel whose settings apply: for a thread, its parent.
    pub(crate) channel: ChannelId,
    /// A link to the channel, to which a message's ID can be added.
    pub(crate) address: Option<String>,
    /// Whether this is a DM, with the bot or between people.
    pub(crate) in_dm: bool,
    pub(crate) abilities: Abilities,
    pub(crate) may_read_history: bool,
    /// A permission that the bot lacks, and needs in order to run a round here.
    pub(crate) lacks: Option<Permission>,
    pub(crate) viewer: Viewer,
    /// The scheduled match that the bot is starting.
    pub(crate) event: Option<EventRun>,
}

impl Request {
    /// A request from a player who has no permissions, and has pressed no button.
    pub(crate) fn plain(player: Player, place: Place, viewer: Viewer) -> Self {
        Self {
            caller: Caller::plain(player),
            roles: Vec::new(),
            id: None,
            pressed: None,
            pressed_message: None,
            mentioned: Vec::new(),
            bots: Vec::new(),
            message_channels: Vec::new(),
            channel: ChannelId(place.session.0),
            address: None,
            in_dm: place.is_direct(),
            abilities: Abilities::ALL,
            may_read_history: false,
            lacks: None,
            viewer,
            event: None,
        }
    }

    /// A request that the bot makes of itself. Nothing has told it its permissions, so it tries all.
    pub(crate) fn by_bot(place: Place, channel: ChannelId, viewer: Viewer) -> Self {
        Self {
            id: MessageId::last_at(viewer.wall_time()),
            channel,
            may_read_history: true,
            ..Self::plain(Player::bot(), place, viewer)
        }
    }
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
    pub(crate) origin: Origin,
    pub(crate) audience: Audience,
    pub(crate) viewer: Viewer,
}

impl Message {
    pub(crate) fn source(&self, place: Place) -> GuessSource {
        match self.audience {
            Audience::Aside => GuessSource::Aside,
            _ if place.is_direct() => GuessSource::Direct,
            Audience::Everyone | Audience::Bot => GuessSource::Typed,
        }
    }
}

/// How a message has reached the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Live,
    /// An earlier message has been edited.
    Edit,
    /// It was read from the channel's history, since the bot may not have heard it.
    History,
}

/// Which of a channel's messages a page of its history held.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HistoryRead {
    pub(crate) after: MessageId,
    /// The newest message on the page, or `after` if it had none.
    pub(crate) last: MessageId,
    pub(crate) is_last: bool,
    /// Since when the bot had been listening when it asked for the page.
    pub(crate) listening_since: Millis,
}

/// Whom a message speaks to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
    /// The message mentions the bot.
    Bot,
    /// The message replies to somebody else, or is an edit.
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
    /// Whether the erasure applies to this player: the round recorded them before they asked.
    pub(crate) fn covers(self, player: &Player, round: RoundId) -> bool {
        player.id == self.player && player.known_since(round) <= self.at
    }
}

/// What a screen tells its session about the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardEvent {
    Placed(RoundId, MessageId),
    /// The last card of this round needs no more writing.
    Closed(RoundId),
    /// The bot has lost its access to the channel, which may pass. The clock stops until one of the
    /// events below.
    ChannelClosed,
    ChannelReopened,
    /// The round and its match must end. Their last cards wait until they can be written.
    ChannelStayedClosed,
    /// The channel will take no more cards.
    Unreachable,
    /// The channel is gone for good.
    Deleted,
}
