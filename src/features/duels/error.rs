//! Why a command about a duel is refused.

use crate::cards::{UserError, Viewer, say};

/// The most duels that one player can have started and that are still open.
pub(super) const MAX_OPEN: i64 = 10;

#[derive(Debug, PartialEq)]
pub(super) enum DuelError {
    NobodyHere,
    Yourself,
    Bot,
    Barred,
    TooMany,
    OneAlready,
    TooFewWords,
    Gone,
    NotYours,
    NotYoursToDecline,
    AlreadyOpened,
}

impl UserError for DuelError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::NobodyHere => say!(viewer, duel_nobody_here),
            Self::Yourself => say!(viewer, duel_yourself),
            Self::Bot => say!(viewer, duel_bot),
            Self::Barred => say!(viewer, duel_barred),
            Self::TooMany => say!(viewer, duel_too_many, limit = MAX_OPEN),
            Self::OneAlready => say!(viewer, duel_one_already),
            Self::TooFewWords => say!(viewer, puzzle_too_few_words),
            Self::Gone => say!(viewer, duel_gone),
            Self::NotYours => say!(viewer, duel_not_yours),
            Self::NotYoursToDecline => say!(viewer, duel_not_yours_to_decline),
            Self::AlreadyOpened => say!(viewer, duel_already_opened),
        }
    }
}
