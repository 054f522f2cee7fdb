//! What a card should show, and which of its verdicts have been shown.

use std::sync::Arc;

use crate::{
    cards::{Card, PuzzleUpdate, Viewer},
    discord::wire::MessageSummary,
    ids::RoundId,
    session::{Feed, SessionView},
    time::Millis,
};

/// The verdicts of a puzzle that may wait to be shown. Only a long outage makes so many.
const MAX_UNSHOWN: usize = 2000;

/// Tells a channel's cards apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::discord) enum CardKey {
    Round(RoundId),
    /// A puzzle that is played by typing in a DM, numbered by when its first verdict came.
    Puzzle(Millis),
}

#[derive(Clone)]
pub(in crate::discord) enum Content {
    Round {
        view: Arc<SessionView>,
        feed: Feed,
    },
    /// The newest update, whose `verdicts` are all that have not been shown, oldest first.
    Puzzle {
        number: Millis,
        update: Box<PuzzleUpdate>,
    },
}

impl Content {
    pub(in crate::discord) fn key(&self) -> CardKey {
        match self {
            Self::Round { view, .. } => CardKey::Round(view.info.id),
            Self::Puzzle { number, .. } => CardKey::Puzzle(*number),
        }
    }

    pub(in crate::discord) fn page(&self, viewer: Viewer) -> Card {
        match self {
            Self::Round { view, feed } => view.draw(feed, viewer),
            Self::Puzzle { update, .. } => {
                let mut page = update.card.with_verdicts(next_verdicts(update));
                page.picture.take_if(|_| !viewer.pictures);
                page
            }
        }
    }

    /// Whether this is the summary of a round that has ended.
    pub(super) fn is_summary(&self) -> bool {
        matches!(self, Self::Round { view, .. } if view.is_over())
    }

    pub(super) fn is_puzzle(&self, id: &str) -> bool {
        matches!(self, Self::Puzzle { update, .. } if update.id == id)
    }

    /// Whether a message is a card of the same round or puzzle.
    pub(super) fn is_shown_by(&self, message: &MessageSummary) -> bool {
        match self {
            Self::Round { view, .. } => message.round == Some(view.info.id),
            Self::Puzzle { update, .. } => {
                let button = message.first_button.as_ref();
                button.is_some_and(|button| button.ends_with(&update.id))
            }
        }
    }

    /// Takes a puzzle's newer state, and puts its verdicts behind those that wait to be shown.
    pub(super) fn merge(&mut self, mut newer: PuzzleUpdate) {
        if let Self::Puzzle { update, .. } = self {
            update.card = newer.card;
            update.verdicts.append(&mut newer.verdicts);
            update.verdicts.truncate(MAX_UNSHOWN);
        }
    }

    /// Counts as shown the verdicts on the page of `written`, an earlier copy of this content.
    pub(super) fn mark_shown(&mut self, written: &Self) {
        match (self, written) {
            (Self::Round { feed, .. }, Self::Round { feed: written, .. }) => {
                feed.mark_shown(written)
            }
            (
                Self::Puzzle { update, .. },
                Self::Puzzle {
                    update: written, ..
                },
            ) => {
                let shown = next_verdicts(written).len().min(update.verdicts.len());
                update.verdicts.drain(..shown);
            }
            _ => {}
        }
    }

    /// Drops the verdicts on the page of `rejected`, so that no later page repeats them.
    pub(super) fn discard_verdicts(&mut self, rejected: &Self) {
        self.mark_shown(rejected);
        if let Self::Round { feed, .. } = self {
            feed.drop_earlier();
        }
    }

    pub(super) fn is_crowded(&self) -> bool {
        matches!(self, Self::Round { view, feed } if feed.is_crowded() && !view.is_over())
    }

    /// Whether verdicts are left for another write. A round's card sums up those that do not fit.
    pub(super) fn has_backlog(&self) -> bool {
        matches!(self, Self::Puzzle { update, .. } if !update.verdicts.is_empty())
    }
}

/// The verdicts for a puzzle's next page: as many as fit, and at least one so that none blocks the rest.
fn next_verdicts(update: &PuzzleUpdate) -> &[String] {
    let count = update.card.fitting(&update.verdicts).max(1);
    update.verdicts.get(..count).unwrap_or(&update.verdicts)
}
