//! What to do when a write fails. Each change of route gives something up, such as a token or the
//! picture, so the tries come to an end.

use std::sync::Arc;

use super::{
    protocol::{PictureUse, Write, WriteRoute},
    tracked::{Method, NonceState, Phase, Posting, Search, TrackedCard},
};
use crate::discord::rest::{ErrorKind, InteractionToken};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Recovery {
    /// The failure may pass, so try again after a pause.
    BackOff,
    /// The card's state has changed so that the next try differs.
    TryDifferently,
    /// Leave this write out.
    Skip,
    /// The channel's own routes are of no more use.
    AbandonChannel,
}

/// Changes a card to suit the failure of a write. `is_token_only` says that there may be no channel
/// route to fall back on.
pub(super) fn recover(
    card: &mut TrackedCard,
    write: &Write,
    picture: &PictureUse,
    error: ErrorKind,
    is_token_only: bool,
) -> Recovery {
    let (is_post, by_token) = (write.route.is_post(), write.route.token().is_some());
    let has_file = matches!(picture, PictureUse::Uploaded(_));
    let can_stay = card.placement.message().is_some() && card.delivery.posting == Posting::Allowed;
    match error {
        ErrorKind::OutcomeUnknown => {
            guard_against_duplicate(card, write, is_token_only);
            return Recovery::BackOff;
        }
        ErrorKind::Blocked => return Recovery::BackOff,
        // A token can report this wrongly, so the channel's route has the last word.
        ErrorKind::MessageGone if by_token && !is_post && !is_token_only => {
            card.placement.handle = None
        }
        _ if by_token && (!is_token_only || error == ErrorKind::TokenExpired) => {
            drop_token(card, &write.route)
        }
        ErrorKind::RetryLater => return Recovery::BackOff,
        ErrorKind::MessageGone if !is_post => {
            if card.placement.message() == write.location.message() {
                card.placement.mark_deleted();
            }
        }
        ErrorKind::CannotEdit if !is_post => card.delivery.method = Method::Replace,
        ErrorKind::Forbidden if is_post && can_stay => {
            card.delivery.posting = Posting::Forbidden;
            card.delivery.method = Method::EditOrPost;
        }
        ErrorKind::Forbidden | ErrorKind::Rejected if has_file => card.abilities.attach = false,
        ErrorKind::Forbidden if card.abilities.embed => card.abilities.embed = false,
        ErrorKind::Rejected | ErrorKind::AlreadyAcknowledged => {
            // AutoMod may object to a guess, which must then not block the writes after it.
            card.content.discard_verdicts(&write.content);
            // This send was to find out whether the one before it arrived, so now a search must.
            if card.delivery.method == Method::Resend {
                card.search = Search::WhenIdle;
            }
            if !write.content.is_summary() || card.phase == Phase::SummaryRejected {
                return Recovery::Skip;
            }
            card.phase = Phase::SummaryRejected;
        }
        _ if by_token => drop_token(card, &write.route),
        _ => return Recovery::AbandonChannel,
    }
    Recovery::TryDifferently
}

/// A post that got no clear response may have arrived, so it must not simply be made again.
fn guard_against_duplicate(card: &mut TrackedCard, write: &Write, is_token_only: bool) {
    match write.route {
        WriteRoute::Edit(_) | WriteRoute::EditByToken(_) => {}
        // The gateway has reported the new message already.
        _ if card.placement.message() > write.location.message() => {}
        WriteRoute::Send => {
            card.delivery.method = Method::Resend;
            card.delivery.nonce = NonceState::MaybeUsed;
        }
        // A follow-up takes no nonce. With no channel to search, only a player's next command or
        // press may cause another try.
        WriteRoute::FollowUp(_) if is_token_only => drop_token(card, &write.route),
        WriteRoute::FollowUp(_) => card.search = Search::Due,
    }
    if card.search == Search::Failed {
        card.search = Search::Due;
    }
}

/// Forgets the token that a route used, but not a newer one that has come since.
fn drop_token(card: &mut TrackedCard, route: &WriteRoute) {
    let was_used =
        |token: &Arc<InteractionToken>| route.token().is_some_and(|used| Arc::ptr_eq(used, token));
    card.placement
        .handle
        .take_if(|handle| was_used(handle.token()));
    card.follow_up_token.take_if(|token| was_used(token));
}
