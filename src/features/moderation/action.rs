//! What a moderator can do.

use crate::{
    ids::{MessageId, SessionKey, UserId},
    play::Player,
    session::Removal,
    store::LastRound,
    time::Millis,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ModerationAction {
    pub(crate) by: UserId,
    /// The moderator and the players that the command names, for the log to show.
    pub(crate) named: Vec<Player>,
    pub(crate) at: Millis,
    pub(crate) measure: ModerationChange,
    /// The message whose Yes button confirmed this action.
    pub(crate) question: Option<MessageId>,
}

/// What a moderator changes. A variant's name is stored in the log.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ModerationChange {
    Bar(UserId),
    Unbar(UserId),
    Void(SessionKey, LastRound),
    Clear(UserId),
    /// Ends the season that began at this time.
    Season(Millis),
    Allow(String),
    Ban(String),
}

impl ModerationChange {
    /// What the server's running cards must stop showing.
    pub(crate) fn removal(&self) -> Option<Removal> {
        match self {
            Self::Bar(player) => Some(Removal::Player(*player)),
            Self::Ban(word) => Some(Removal::Word(word.clone())),
            _ => None,
        }
    }
}
