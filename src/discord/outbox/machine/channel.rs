//! What is known of the channel itself: whether the bot can write there, and its latest messages.

use crate::{ids::MessageId, play::Abilities};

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
}

impl Access {
    /// Whether the bot is sure to receive the channel's messages.
    pub(super) fn hears(self, abilities: Abilities) -> bool {
        self == Self::Confirmed || abilities.hear
    }

    /// Whether tokens may be the only way to a card that has these abilities.
    pub(super) fn is_token_only(self, abilities: Abilities) -> bool {
        self == Self::Denied || !self.hears(abilities)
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
