//! What Boggle keeps between rounds: in each channel, and for each language.

use serde::{Deserialize, Serialize};

use super::{
    engine::Solver,
    round::{Game, RecentScores},
};
use crate::{
    ids::RoundId,
    play::{ChunkedLists, GameCache, GameMemory, Setup},
};

/// Boggle's cache. It is empty, since the dictionary itself keeps the trie.
#[derive(Debug)]
pub(crate) struct Cache;

impl GameCache for Cache {
    fn new(setup: &Setup) -> Self {
        // The first solver builds the trie.
        Solver::new(&setup.dictionary);
        Self
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub(crate) last: Option<(RoundId, Box<Game>)>,
    /// The statistics cover the rounds after this one.
    pub(crate) reset_after: RoundId,
    #[serde(default, skip_serializing_if = "RecentScores::is_empty")]
    pub(crate) recent_scores: RecentScores,
}

impl Memory {
    /// Remembers a finished round. The computer's words are left out, since they would be saved
    /// again with every guess of the next round.
    pub(crate) fn keep(&mut self, round: RoundId, game: &Game) {
        let (_, kept) = self.last.insert((round, Box::new(game.clone())));
        kept.computer = None;
        self.recent_scores.add(game);
    }
}

impl GameMemory for Memory {
    fn statistics_after(&self) -> RoundId {
        self.reset_after
    }

    fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        let Some((_, game)) = &mut self.last else {
            return Vec::new();
        };
        vec![
            ("boggle last finds", &mut game.finds),
            ("boggle last hints", &mut game.hints),
        ]
    }
}
