//! What to do when writing a card fails. Every other way that is tried uses something up, so the
//! tries come to an end.

use std::sync::Arc;

use super::{
    card::{Card, Search},
    way::Way,
};
use crate::discord::rest::{ErrorKind, InteractionToken};

pub(super) enum Remedy {
    Wait,
    TryAnotherWay,
    /// Leave this write out.
    Skip,
    /// The channel's own route is of no more use.
    ShutChannel,
}

impl Card {
    /// `is_remote` says that there may be no channel route to fall back on.
    pub(super) fn mend(
        &mut self,
        tried: &Self,
        way: &Way,
        had_picture: bool,
        meaning: ErrorKind,
        is_remote: bool,
    ) -> Remedy {
        let (posts, by_token) = (way.posts(), way.token().is_some());
        match meaning {
            ErrorKind::OutcomeUnknown => return self.doubt(tried, way, is_remote),
            // A token can give this wrongly, so the channel has the last word.
            ErrorKind::MessageGone if by_token && !posts && !is_remote => self.grip = None,
            _ if by_token && (!is_remote || meaning == ErrorKind::TokenExpired) => {
                self.drop_token(way)
            }
            ErrorKind::RetryLater => return Remedy::Wait,
            ErrorKind::MessageGone if !posts => {
                if self.message == tried.message {
                    self.lose_message();
                }
            }
            ErrorKind::CannotEdit if !posts => self.moving = true,
            ErrorKind::Forbidden if posts && self.message.is_some() && !self.pinned => {
                (self.pinned, self.moving) = (true, false);
            }
            ErrorKind::Forbidden | ErrorKind::Rejected if had_picture => {
                self.abilities.attach = false
            }
            ErrorKind::Forbidden if self.abilities.embed => self.abilities.embed = false,
            ErrorKind::Rejected | ErrorKind::AlreadyAcknowledged => {
                // AutoMod may object to a guess, which must then not block the cards after it.
                self.feed.mark_shown(&tried.feed);
                self.feed.drop_earlier();
                // A summary has no card after it, so it gets one more try.
                if !tried.scene.is_over() || std::mem::replace(&mut self.was_censored, true) {
                    return Remedy::Skip;
                }
            }
            _ if by_token => self.drop_token(way),
            _ => return Remedy::ShutChannel,
        }
        Remedy::TryAnotherWay
    }

    fn doubt(&mut self, tried: &Self, way: &Way, is_remote: bool) -> Remedy {
        match way {
            // The gateway has told of the new message already.
            Way::Send | Way::FollowUp(_) if self.message > tried.message => {}
            Way::Send => (self.moving, self.maybe_sent) = (true, true),
            // It takes no nonce. With no channel to look in, only a player can ask for another try.
            Way::FollowUp(_) if is_remote => self.drop_token(way),
            Way::FollowUp(_) => self.search = Search::Due,
            Way::Edit(_) | Way::EditByToken(_) => {}
        }
        if self.search == Search::Failed {
            self.search = Search::Due;
        }
        Remedy::Wait
    }

    /// Keeps one that has come since.
    fn drop_token(&mut self, way: &Way) {
        let is_it = |token: &Arc<InteractionToken>| {
            way.token().is_some_and(|used| Arc::ptr_eq(used, token))
        };
        self.grip.take_if(|grip| is_it(&grip.token));
        self.newest_hook.take_if(|token| is_it(token));
    }
}
