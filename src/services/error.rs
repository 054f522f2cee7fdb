//! Why a command was not carried out.

use super::health::Health;
use crate::{
    cards::{Refusal, Reply, UserError, Viewer, say},
    store,
};

#[derive(Debug)]
pub(crate) enum CommandError {
    Refused(Refusal),
    /// The database failed before anything was written. `?` turns a store error into this.
    Read(store::Error),
    /// The database failed in a write, which may have landed.
    Write(store::Error),
}

impl CommandError {
    /// The reply to the player. The cause of a database failure goes only to the log.
    pub(crate) fn reply(self, health: &Health, viewer: Viewer) -> Reply {
        let refusal = match self {
            Self::Refused(refusal) => refusal,
            Self::Write(store::Error::AlreadyConfirmed) => BotError::AlreadyConfirmed.into(),
            Self::Write(store::Error::Overtaken) => BotError::Busy.into(),
            Self::Write(error) if !error.wrote_nothing() => {
                health.note(&error);
                BotError::Unknown.into()
            }
            Self::Read(error) | Self::Write(error) => {
                health.note(&error);
                BotError::Unsaved.into()
            }
        };
        Reply::remark(refusal.explain(viewer))
    }
}

impl From<store::Error> for CommandError {
    fn from(error: store::Error) -> Self {
        Self::Read(error)
    }
}

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl<E: UserError> From<E> for CommandError {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

/// A failure on the bot's side, which is not the player's mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BotError {
    Busy,
    /// Saves have stalled, so the command was not tried.
    Paused,
    /// The database failed, and it is certain that nothing was changed.
    Unsaved,
    Unknown,
    AlreadyConfirmed,
}

impl UserError for BotError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::Busy => say!(viewer, fault_busy),
            Self::Paused => say!(viewer, fault_paused),
            Self::Unsaved => say!(viewer, fault_unsaved),
            Self::AlreadyConfirmed => say!(viewer, already_confirmed),
            Self::Unknown => say!(viewer, fault_unknown),
        }
    }
}

/// Why the caller may not give a command.
#[derive(Debug)]
pub(super) enum NotAllowed {
    Barred,
    NotAModerator,
    NotTheBot,
    OutsideServer,
}

impl UserError for NotAllowed {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::Barred => say!(viewer, round_barred),
            Self::NotAModerator => say!(viewer, moderate_moderators_only),
            Self::NotTheBot => say!(viewer, command_unknown),
            Self::OutsideServer => say!(viewer, settings_servers_only),
        }
    }
}
