//! The effects of an input: what to store, and what to show once it is stored.

use std::sync::Arc;

use super::{Session, feed::CardUpdate, view::SessionView};
use crate::{
    cards::{Refusal, Reply},
    games::GameKind,
    ids::{MessageId, RoundId},
    play::{Calendar, Mark, Player, Record},
    time::Millis,
    words::Code,
};

#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub(crate) save: Save,
    /// The round that has just finished, which is stored together with the session.
    pub(crate) finished: Option<FinishedRound>,
    pub(crate) finished_match: Option<FinishedMatch>,
    pub(crate) shows: Vec<(Arc<SessionView>, CardUpdate)>,
    pub(crate) reaction: Option<(MessageId, Mark)>,
    pub(crate) answer: Answer,
    /// The lines of the commands that the bot is to give itself in this channel.
    pub(crate) commands: Vec<&'static str>,
    /// Whether the session has given up on messages that it never heard.
    pub(crate) has_missed_messages: bool,
    // For the metrics.
    pub(crate) guesses: usize,
    pub(crate) ended: Option<GameKind>,
}

/// What the sender of an input is told.
#[derive(Clone, Debug, Default)]
pub(crate) enum Answer {
    #[default]
    None,
    /// The message was a guess, and its verdict is on the round's card.
    OnCard,
    Reply(Reply),
    Refused(Refusal),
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

/// A match that counts for the standings.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FinishedMatch {
    /// The ID of its first round.
    pub(crate) id: RoundId,
    /// The day on which it ended, in its server's time zone.
    pub(crate) day: i64,
    /// Each player, how many others they beat, and whether they won.
    pub(crate) places: Vec<(Player, usize, bool)>,
}
