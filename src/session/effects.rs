//! What is to be done about an input: first stored, and only then said.

use std::sync::Arc;

use super::{
    DailySaving, Erasure, ModerationAction, Removal, Session, SessionView, round::JudgedGuess,
};
use crate::{
    cards::Reply,
    games::GameKind,
    ids::{MessageId, RoundId, ServerId},
    play::{Calendar, Given, Mark, Record},
    time::Millis,
    words::Code,
};

#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub(crate) save: Save,
    /// Stored together with the table.
    pub(crate) finished: Option<FinishedRound>,
    pub(crate) change: Option<Change>,
    pub(crate) shows: Vec<(Arc<SessionView>, CardUpdate)>,
    pub(crate) reaction: Option<(MessageId, Mark)>,
    pub(crate) answer: Option<Reply>,
    // For the metrics.
    pub(crate) guesses: usize,
    pub(crate) ended: Option<GameKind>,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) enum Save {
    #[default]
    Nothing,
    Session(Box<Session>),
    Delete,
}

/// A round with a result.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FinishedRound {
    pub(crate) id: RoundId,
    pub(crate) game: GameKind,
    pub(crate) language: Code,
    pub(crate) ended_at: Millis,
    pub(crate) record: Record,
    pub(crate) calendar: Calendar,
    pub(crate) season_began: Millis,
    /// The channel's statistics cover the rounds after this one.
    pub(crate) statistics_after: RoundId,
}

/// A change that reaches beyond the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// The options that `/settings` was given, and the time on the calendar.
    Settings(ServerId, Given, Millis),
    Moderate(ServerId, ModerationAction),
    Daily(Box<DailySaving>),
    Erase {
        erasure: Erasure,
        wall_time: Millis,
        /// The message whose Yes was pressed.
        question: Option<MessageId>,
    },
}

/// Why a card is to be written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CardUpdate {
    /// Whoever gave the command has been handed the first card.
    Started,
    /// The card may be out of date after a restart. These were its latest verdicts.
    Resumed(Vec<Arc<JudgedGuess>>),
    /// Also, with no verdicts, the end of a round.
    Played(Vec<Arc<JudgedGuess>>),
    /// Its clock has been put back.
    Retimed,
    Forgot(Erasure),
    /// A word is in the spelling that cards show.
    Removed(Removal),
}
