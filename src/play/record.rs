//! What is kept of a finished round, and what those records add up to.

use super::Player;
use crate::{ids::UserId, words::Code};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Outcome {
    Won,
    Lost,
    Drawn,
    /// The points count, but there was no contest with the computer.
    Undecided,
}

/// Points, and the words that earned them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sum {
    pub(crate) points: u64,
    pub(crate) words: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub(crate) outcome: Outcome,
    /// Whether the round was played with no help, so that it can be compared with others.
    pub(crate) ranked: bool,
    pub(crate) hints: u32,
    pub(crate) misses: u32,
    /// The misses that perfect play needs, in a game that has such a number.
    pub(crate) par: Option<u32>,
    pub(crate) computer: Sum,
    pub(crate) results: Vec<PlayerResult>,
}

impl Record {
    pub(crate) fn new(outcome: Outcome, ranked: bool, results: Vec<PlayerResult>) -> Self {
        Self {
            outcome,
            ranked,
            hints: 0,
            misses: 0,
            par: None,
            computer: Sum::default(),
            results,
        }
    }
}

/// One player's result in a round.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerResult {
    pub(crate) player: Player,
    pub(crate) has_won: bool,
    pub(crate) sum: Sum,
    /// The round's answer, or the player's best word.
    pub(crate) word: String,
    pub(crate) word_points: u32,
    pub(crate) credit: Credit,
}

/// What a player's result in a ranked round adds to the leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    /// The round is ranked, but not for this player.
    Unranked,
    Points(u64),
    /// One point, unless the player has already won with the same word in that period.
    NewWord,
}

/// What is stored of a [`PlayerResult`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoredResult {
    pub(crate) player: UserId,
    pub(crate) sum: Sum,
    pub(crate) word: String,
}

/// The totals of one game's rounds in one channel.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    pub(crate) rounds: u64,
    /// The number of rounds that were won, lost or drawn.
    pub(crate) contests: u64,
    pub(crate) wins: u64,
    /// The rounds since the last loss.
    pub(crate) streak: u64,
    pub(crate) misses: u64,
    pub(crate) hints: u64,
    pub(crate) together: Sum,
    pub(crate) computer: Sum,
    /// The totals of the best players, and of the player who is asking.
    pub(crate) players: Vec<PlayerTotals>,
    pub(crate) player_count: usize,
}

/// One player's totals in a [`History`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerTotals {
    pub(crate) id: UserId,
    pub(crate) latest_name: String,
    pub(crate) rounds: u64,
    pub(crate) sum: Sum,
}

/// One player's totals for one game, in one [`Home`](super::Home).
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Career {
    pub(crate) rounds: u64,
    pub(crate) wins: u64,
    pub(crate) misses: u64,
    pub(crate) sum: Sum,
    pub(crate) best_round: u64,
    /// The player's best word, with its points.
    pub(crate) best_word: Option<Best>,
    /// The player's best win, with its misses over par.
    pub(crate) best_win: Option<Best>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Best {
    pub(crate) word: String,
    pub(crate) language: Code,
    pub(crate) figure: i64,
}
