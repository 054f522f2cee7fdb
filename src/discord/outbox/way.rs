//! The ways to write a card, and the choice between them. A token comes first, since it is outside
//! the global limit, and the channel's own route stands behind it.

use std::sync::Arc;

use serenity::http::Route;

use super::card::{Card, Need, Search};
use crate::{
    bot::wall_time,
    discord::rest::InteractionToken,
    play::{MINUTE, MessageId, Millis},
};

/// Past an hour, Discord allows a message only a few edits.
const OLD: Millis = 58 * MINUTE;
const DISCORD_EPOCH: Millis = 1_420_070_400_000;

/// A token that can edit one message.
#[derive(Clone)]
pub(super) struct Grip {
    pub(super) token: Arc<InteractionToken>,
    /// `None` if the message is the token's original.
    pub(super) follow_up: Option<MessageId>,
}

impl Grip {
    pub(super) fn original(token: Arc<InteractionToken>) -> Self {
        Self {
            token,
            follow_up: None,
        }
    }

    pub(super) fn route(&self) -> Route<'_> {
        self.follow_up
            .map_or(self.token.original_route(), |message| {
                self.token.follow_up_route(message)
            })
    }
}

#[derive(Clone)]
pub(super) struct Stray {
    pub(super) message: MessageId,
    pub(super) grip: Option<Grip>,
}

#[derive(Clone)]
pub(super) enum Way {
    EditByToken(Grip),
    FollowUp(Arc<InteractionToken>),
    Edit(MessageId),
    Send,
}

impl Way {
    pub(super) fn token(&self) -> Option<&Arc<InteractionToken>> {
        match self {
            Self::EditByToken(Grip { token, .. }) | Self::FollowUp(token) => Some(token),
            Self::Edit(_) | Self::Send => None,
        }
    }

    pub(super) fn posts(&self) -> bool {
        matches!(self, Self::FollowUp(_) | Self::Send)
    }
}

/// What the channel and the limits allow just now.
pub(super) struct Conditions<'a> {
    pub(super) has_channel: bool,
    pub(super) is_buried: bool,
    /// Whether the global limit has room for a request that the games can do without.
    pub(super) has_spare_turn: bool,
    /// Uses up one of the moves that all cards share.
    pub(super) may_move: &'a dyn Fn() -> bool,
}

/// `None` while the card is out of reach.
pub(super) fn choose(card: &Card, now: &Conditions) -> Option<Way> {
    // A summary has no use for a token, and only a send can be repeated safely.
    let by_channel = now.has_channel && (card.scene.is_over() || (card.moving && card.maybe_sent));
    let token = card
        .newest_hook
        .as_ref()
        .filter(|token| token.can_follow_up() && !by_channel);
    let post = token
        .cloned()
        .map(Way::FollowUp)
        .or(now.has_channel.then_some(Way::Send));
    let edit = match card.live_grip() {
        _ if card.moving => None,
        Some(grip) => Some(Way::EditByToken(grip.clone())),
        None => card.message.filter(|_| now.has_channel).map(Way::Edit),
    };
    let can_move = card.need == Need::Show && !card.pinned;
    let would_move = can_move && now.is_buried && now.has_channel && card.search != Search::Due;
    let moves = match (&edit, &post) {
        (None, _) => true,
        (Some(Way::Edit(message)), _) if can_move && is_old(*message) => true,
        (_, Some(Way::FollowUp(_))) => would_move && (now.may_move)(),
        _ => would_move && now.has_spare_turn,
    };
    if moves { post } else { edit }
}

fn is_old(message: MessageId) -> bool {
    wall_time() - (DISCORD_EPOCH + (message.0 >> 22)) > OLD
}
