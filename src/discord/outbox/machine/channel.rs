//! What is known of the channel itself: whether the bot can write there, and its latest messages.

use std::time::Duration;

use crate::{
    discord::rest::ErrorKind,
    ids::MessageId,
    play::Abilities,
    session::CardEvent,
    time::{MINUTE, Millis, SECOND},
};

/// How long a closed channel is tried before its round ends.
const CLOSED_FOR_GOOD_AFTER: Millis = MINUTE;
const LONGEST_RETRY_PAUSE: Millis = 8 * SECOND;

/// With this many messages below it, a card is off a phone's screen.
const BURYING_MESSAGES: usize = 4;

/// Whether the channel's own routes work, as against those of interaction tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Access {
    #[default]
    Untested,
    /// A message has come from the channel, so the bot is in it.
    Confirmed,
    /// Discord has refused the routes, or the channel is reached only through a user install.
    Denied,
    /// Discord has refused the routes for a reason that may pass.
    Closed,
}

impl Access {
    pub(super) fn after_refusal(error: ErrorKind) -> Self {
        match error {
            ErrorKind::ChannelClosed => Self::Closed,
            _ => Self::Denied,
        }
    }

    /// Whether the channel's own routes may be used.
    pub(super) fn has_channel(self) -> bool {
        !matches!(self, Self::Denied | Self::Closed)
    }
    /// Whether the bot is sure to receive the channel's messages.
    pub(super) fn hears(self, abilities: Abilities) -> bool {
        self == Self::Confirmed || abilities.hear
    }

    /// Whether tokens may be the only way to a card that has these abilities.
    pub(super) fn is_token_only(self, abilities: Abilities) -> bool {
        !self.has_channel() || !self.hears(abilities)
    }
}

/// How long the newest round's card has been out of reach in a closed channel.
#[derive(Clone, Copy, Default)]
pub(super) enum Closure {
    #[default]
    None,
    Since(Millis),
    /// The round has been told to end, and its last card waits for a token.
    ForGood,
}

impl Closure {
    /// Returns the pause before the channel is tried again, or `None` once it has had its minute.
    pub(super) fn on_unreachable(
        &mut self,
        now: Millis,
        reports: &mut Vec<CardEvent>,
    ) -> Option<Duration> {
        let closed_for = match *self {
            Self::None => {
                *self = Self::Since(now);
                reports.push(CardEvent::ChannelClosed);
                0
            }
            Self::Since(since) if now - since < CLOSED_FOR_GOOD_AFTER => now - since,
            Self::Since(_) => {
                *self = Self::ForGood;
                reports.push(CardEvent::ChannelStayedClosed);
                return None;
            }
            Self::ForGood => return None,
        };
        Some(Duration::from_millis(
            closed_for.min(LONGEST_RETRY_PAUSE).unsigned_abs(),
        ))
    }

    pub(super) fn on_reached(&mut self, reports: &mut Vec<CardEvent>) {
        if let Self::Since(_) = std::mem::take(self) {
            reports.push(CardEvent::ChannelReopened);
        }
    }
}

/// Just enough of the channel's latest messages to tell whether a card has scrolled out of view.
#[derive(Default)]
pub(super) struct LatestMessages(Vec<MessageId>);

impl LatestMessages {
    pub(super) fn push(&mut self, message: MessageId) {
        if self.0.len() == BURYING_MESSAGES {
            self.0.remove(0);
        }
        self.0.push(message);
    }

    pub(super) fn remove(&mut self, message: MessageId) {
        self.0.retain(|&other| other != message);
    }

    pub(super) fn bury(&self, card: MessageId) -> bool {
        self.0.len() == BURYING_MESSAGES && self.0.iter().all(|&other| other > card)
    }
}
