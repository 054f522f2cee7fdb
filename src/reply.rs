//! Answers to commands, as data. `view` words them.

use std::sync::Arc;

use crate::{
    boggle::{Grid, Statistics},
    hangman::Review,
    house_rules::HouseRules,
    mistake::Mistake,
    place::UserId,
    session::{Round, Verdict},
    standing::{Leaderboard, Period, Profile},
};

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    /// The answer is the round's first card.
    Started(Arc<Round>),
    /// The card shows the rest.
    Ended,
    Verdicts {
        verdicts: Vec<Verdict>,
        on_card: bool,
    },
    Review(Review),
    AllWords(Vec<ListedWord>),
    Traced {
        grid: Grid,
        word: String,
        points: u32,
    },
    HangmanStats(HangmanStats),
    BoggleStats {
        statistics: BoggleStats,
        reset: bool,
    },
    Help,
    Leaderboards {
        period: Period,
        boards: Vec<Leaderboard>,
        caller: String,
    },
    Profile(Profile),
    Settings(HouseRules),
    Privacy,
    ConfirmErasure,
    Erased,
    Mistake(Mistake),
}

impl Reply {
    pub(crate) fn is_public(&self) -> bool {
        matches!(
            self,
            Self::Started(_)
                | Self::HangmanStats(_)
                | Self::BoggleStats { .. }
                | Self::Leaderboards { .. }
                | Self::Profile(_)
        )
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ListedWord {
    pub(crate) word: String,
    pub(crate) common: bool,
    pub(crate) found: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct HangmanStats {
    pub(crate) games: u64,
    pub(crate) wins: u64,
    pub(crate) misses: u64,
    pub(crate) hints: u64,
    pub(crate) streak: u64,
}

/// Each player is known by their number and their latest name.
pub(crate) type BoggleStats = Statistics<(UserId, String)>;
