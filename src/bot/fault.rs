//! Why the bot itself could not carry out a request.

use crate::cards::{Look, Reply, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Busy,
    /// Saves have stalled, so the request was not tried.
    Paused,
    /// It is certain that nothing was changed.
    Unsaved,
    Unknown,
    AlreadyConfirmed,
}

impl Fault {
    pub(super) fn reply(self, look: Look) -> Reply {
        Reply::remark(match self {
            Self::Busy => say!(look, fault_busy),
            Self::Paused => say!(look, fault_paused),
            Self::Unsaved => say!(look, fault_unsaved),
            Self::AlreadyConfirmed => say!(look, already_confirmed),
            Self::Unknown => say!(look, fault_unknown),
        })
    }
}
