//! Why a command about a daily puzzle is refused.

use crate::cards::{UserError, Viewer, say};

#[derive(Debug)]
pub(super) enum DailyError {
    NotOpened,
    Closed,
    /// Holds the number of the last puzzle that has closed.
    NotClosed(i64),
    TooFewWords,
    NoHelp,
    Erased,
}

impl UserError for DailyError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::NotOpened => say!(viewer, daily_not_opened),
            Self::NotClosed(last) => say!(viewer, daily_not_closed, last),
            Self::NoHelp => say!(viewer, daily_no_help),
            Self::Erased => say!(viewer, daily_erased),
            Self::Closed => say!(viewer, daily_closed),
            Self::TooFewWords => say!(viewer, puzzle_too_few_words),
        }
    }
}
