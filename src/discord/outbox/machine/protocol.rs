//! What goes into a channel's state machine, and what comes out.

use std::{sync::Arc, time::Duration};

use super::{
    content::{CardKey, Content},
    placement::{Duplicate, EditHandle, Location},
    remarks::Remark,
};
use crate::{
    cards::{Card, Reply},
    discord::{
        rest::{InteractionToken, RequestError},
        wire::MessageSummary,
    },
    ids::{MessageId, RoundId},
    play::Abilities,
    session::{CardUpdate, Erasure, Notice, SessionView},
    time::Millis,
};

pub(in crate::discord) enum Event {
    /// A round has changed.
    Show(Arc<SessionView>, CardUpdate),
    Notice(Notice),
    /// What the bot can do has changed, and with it what a running round's card says.
    Redraw,
    /// The session has answered an ordinary message.
    Say(Reply),
    Announce(Box<Card>),
    Forget(Erasure),
    /// The session has nothing more to show.
    Close,
    /// The response to a start command is the round's card. `picture` is its picture's alt text.
    StartPosted {
        round: RoundId,
        token: Arc<InteractionToken>,
        picture: Option<String>,
    },
    /// The response to a start command failed or was deferred, so the card has yet to be posted.
    StartNotPosted(RoundId),
    /// The ID of a start command's response has been fetched.
    CardFound(RoundId, MessageId),
    /// A press on one of a round's messages has given a token that can edit that message.
    CardPressed(RoundId, MessageId, Arc<InteractionToken>),
    /// An interaction has been answered, so its token can post follow-ups.
    TokenIssued(Arc<InteractionToken>),
    MessageCreated(MessageSummary),
    MessageDeleted(MessageId),
    /// The bot has been removed from the channel's server.
    Removed,
    Completed(Completion),
}

/// An [`ApiRequest`], and how it went. A `Duration` is how long the route must now rest.
pub(in crate::discord) enum Completion {
    Write(Box<Write>, PictureUse, Result<Written, RequestError>),
    Search(CardKey, Result<Vec<MessageSummary>, RequestError>),
    Delete(CardKey, Duplicate, Result<Duration, RequestError>),
    Remark(Box<Remark>, Result<Duration, RequestError>),
}

/// What a write did about the card's picture.
pub(in crate::discord) enum PictureUse {
    None,
    Kept,
    /// Holds the picture's alt text.
    Uploaded(String),
}

pub(in crate::discord) struct Written {
    /// `None` if the response to an edit could not be read.
    pub(in crate::discord) message: Option<MessageId>,
    pub(in crate::discord) reset_after: Duration,
}

pub(in crate::discord) enum ApiRequest {
    Write(Box<Write>),
    /// Fetch the channel's latest messages, to find copies of this card.
    Search(CardKey),
    Delete(CardKey, Duplicate),
    /// Send a hint or an error, in answer to an ordinary message.
    Remark(Box<Remark>),
}

impl ApiRequest {
    pub(in crate::discord) fn writes_by_channel(&self) -> bool {
        matches!(self, Self::Write(write) if write.route.token().is_none())
    }
}

/// A request to post or edit a card, with a copy of the card as it was when the request was made.
pub(in crate::discord) struct Write {
    pub(in crate::discord) route: WriteRoute,
    pub(in crate::discord) content: Content,
    pub(in crate::discord) abilities: Abilities,
    /// The alt text of the picture that an edit may keep.
    pub(in crate::discord) picture: Option<String>,
    pub(in crate::discord) urgency: Urgency,
    pub(super) location: Location,
}

impl Write {
    /// Two numbers that every try at one send shares, and that no other send in the channel has.
    pub(in crate::discord) fn nonce_key(&self) -> [i64; 2] {
        let card = match self.content.key() {
            CardKey::Round(round) => round.0,
            CardKey::Puzzle(number) => -number,
        };
        [card, self.location.last_message().unwrap_or_default().0]
    }
}

#[derive(Clone)]
pub(in crate::discord) enum WriteRoute {
    EditByToken(EditHandle),
    FollowUp(Arc<InteractionToken>),
    Edit(MessageId),
    Send,
}

impl WriteRoute {
    pub(super) fn token(&self) -> Option<&Arc<InteractionToken>> {
        match self {
            Self::EditByToken(handle) => Some(handle.token()),
            Self::FollowUp(token) => Some(token),
            Self::Edit(_) | Self::Send => None,
        }
    }

    /// Whether this makes a new message.
    pub(in crate::discord) fn is_post(&self) -> bool {
        matches!(self, Self::FollowUp(_) | Self::Send)
    }
}

/// How badly a card needs writing, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::discord) enum Urgency {
    UpToDate,
    /// Nobody is waiting for the write.
    Refresh,
    Update,
    /// A guess or the round's end, which is worth moving a buried card down for. Of two, the one
    /// that has waited longer is the greater.
    Verdict {
        since: std::cmp::Reverse<Millis>,
    },
}

/// The time, and what the limits that all channels share allow at this moment.
#[derive(Clone, Copy)]
pub(in crate::discord) struct Conditions {
    /// Monotonic time.
    pub(in crate::discord) now: Millis,
    /// Unix time, to compare with the time in a message's ID.
    pub(in crate::discord) wall_time: Millis,
    /// What the caller has acquired since the last request.
    pub(in crate::discord) permit: Option<Permit>,
    /// Whether a request by the channel's route would hardly have to wait.
    pub(in crate::discord) gets_turn_soon: bool,
    /// Whether the global limit has room for a card to move down, and so lose its token.
    pub(in crate::discord) may_move: bool,
}

/// What must be acquired before a request may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::discord) enum Permit {
    /// One of the places for requests through tokens, which are outside the global limit.
    Connection,
    /// A turn at the pacer, which is good for any request.
    Turn,
    /// A turn that nobody else is waiting for.
    BackgroundTurn,
}

pub(in crate::discord) enum Next {
    /// Send this, and report [`Event::Completed`] before polling again.
    Send(ApiRequest),
    /// Poll again after an event, at the time `until`, or with the permit, whichever comes first.
    Wait {
        until: Option<Millis>,
        permit: Option<Permit>,
    },
    /// The session has closed, and all that is worth waiting for has been written.
    Done,
}
