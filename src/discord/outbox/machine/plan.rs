//! Choosing a card's next request. A token comes before the channel's own route, since it is outside
//! the global limit.

use super::{
    placement::Duplicate,
    protocol::{Conditions, Permit, Urgency, WriteRoute},
    tracked::{Method, Phase, Posting, Search, TrackedCard},
};
use crate::time::{MINUTE, Millis};

/// Past an hour, Discord allows a message only a few edits.
const MAX_AGE_FOR_EDITS: Millis = 58 * MINUTE;

pub(super) enum Step {
    Delete(Duplicate),
    Search,
    Write(WriteRoute),
    /// The card needs writing, and no route leads to it.
    Unreachable,
}

impl Step {
    /// Whether this touches only a message that exists, through that message's own token. Such a
    /// request counts against no limit of the channel's, and cannot put cards out of order.
    pub(super) fn uses_edit_handle(&self) -> bool {
        match self {
            Self::Delete(duplicate) => duplicate.handle.is_some(),
            Self::Write(route) => matches!(route, WriteRoute::EditByToken(_)),
            Self::Search | Self::Unreachable => false,
        }
    }

    pub(super) fn permit(&self, card: &TrackedCard) -> Permit {
        match self {
            Self::Write(WriteRoute::FollowUp(_)) => Permit::Connection,
            _ if self.uses_edit_handle() => Permit::Connection,
            Self::Write(_) | Self::Search if card.urgency == Urgency::Refresh => {
                Permit::BackgroundTurn
            }
            Self::Search if card.urgency == Urgency::UpToDate && card.search == Search::Due => {
                Permit::BackgroundTurn
            }
            _ => Permit::Turn,
        }
    }
}

/// How a card stands in its channel.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    /// Whether the channel's own routes may be used.
    pub(super) has_channel: bool,
    pub(super) is_buried: bool,
}

/// `None` if the card needs nothing just now.
pub(super) fn next_step(
    card: &TrackedCard,
    around: Surroundings,
    conditions: &Conditions,
) -> Option<Step> {
    if card.phase == Phase::AwaitingResponse {
        return None;
    }
    if let Some(duplicate) = card.placement.duplicates.first() {
        return Some(Step::Delete(duplicate.clone()));
    }
    if card.urgency == Urgency::UpToDate {
        // A buried card cannot move down until the search has been made.
        let wants_search = card.search == Search::WhenIdle
            || (card.search == Search::Due && around.is_buried && around.has_channel);
        return wants_search.then_some(Step::Search);
    }
    let step = write_step(card, around, conditions);
    let Step::Write(route) = &step else {
        return Some(step);
    };
    // An edit that players are waiting for goes before the search.
    let can_wait = route.is_post()
        || (around.is_buried && route.token().is_none())
        || card.content.is_summary()
        || card.urgency == Urgency::Refresh;
    let searches_first = card.search == Search::Due && around.has_channel && can_wait;
    Some(if searches_first { Step::Search } else { step })
}

fn write_step(card: &TrackedCard, around: Surroundings, conditions: &Conditions) -> Step {
    let post = post_route(card, around.has_channel, conditions.now);
    let Some(edit) = edit_route(card, around.has_channel, conditions.now) else {
        return post.map_or(Step::Unreachable, Step::Write);
    };
    let can_move = matches!(card.urgency, Urgency::Verdict { .. })
        && card.delivery.posting == Posting::Allowed;
    let Some(post) = post.filter(|_| can_move) else {
        return Step::Write(edit);
    };
    let is_too_old = matches!(edit, WriteRoute::Edit(message) if conditions.wall_time - message.sent_at() > MAX_AGE_FOR_EDITS);
    // A follow-up would be headed "Original message was deleted" once the old card is gone.
    let moves =
        around.is_buried && around.has_channel && card.search != Search::Due && conditions.may_move;
    Step::Write(match (is_too_old, moves) {
        (_, true) => WriteRoute::Send,
        (true, false) => post,
        (false, false) => edit,
    })
}

fn edit_route(card: &TrackedCard, has_channel: bool, now: Millis) -> Option<WriteRoute> {
    match card.placement.live_handle(now) {
        _ if card.delivery.method != Method::EditOrPost => None,
        Some(handle) => Some(WriteRoute::EditByToken(handle.clone())),
        None => card
            .placement
            .message()
            .filter(|_| has_channel)
            .map(WriteRoute::Edit),
    }
}

fn post_route(card: &TrackedCard, has_channel: bool, now: Millis) -> Option<WriteRoute> {
    // A summary is never edited, so it has no use for a token; and only a send can be repeated safely.
    let prefers_send = card.content.is_summary() || card.delivery.method == Method::Resend;
    match &card.follow_up_token {
        Some(token) if has_channel && (prefers_send || token.has_lost_original()) => {
            Some(WriteRoute::Send)
        }
        Some(token) if token.can_follow_up(now) => Some(WriteRoute::FollowUp(token.clone())),
        _ => has_channel.then_some(WriteRoute::Send),
    }
}
