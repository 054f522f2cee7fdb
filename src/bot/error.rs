//! Why the bot itself could not carry out a request.

use crate::cards::{Reply, Viewer, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BotError {
    Busy,
    /// Saves have stalled, so the request was not tried.
    Paused,
    /// It is certain that nothing was changed.
    Unsaved,
    Unknown,
    AlreadyConfirmed,
}

impl BotError {
    pub(super) fn reply(self, viewer: Viewer) -> Reply {
        Reply::remark(match self {
            Self::Busy => say!(viewer, fault_busy),
            Self::Paused => say!(viewer, fault_paused),
            Self::Unsaved => say!(viewer, fault_unsaved),
            Self::AlreadyConfirmed => say!(viewer, already_confirmed),
            Self::Unknown => say!(viewer, fault_unknown),
        })
    }
}
