//! What hangman keeps between rounds: in each channel, and for each language.

use serde::{Deserialize, Serialize};

use super::round::{Game, Pars, PlayedEntries, Reviews};
use crate::{
    ids::RoundId,
    play::{ChunkedLists, GameCache, GameMemory, Setup},
};

const RECENT_ANSWERS: usize = 100;

#[derive(Debug, Default)]
pub(crate) struct Cache {
    pub(crate) pars: Pars,
    pub(crate) reviews: Reviews,
}

impl GameCache for Cache {
    fn new(_: &Setup) -> Self {
        Self::default()
    }

    fn precompute(&self, setup: &Setup) {
        self.pars.work_out(&setup.dictionary);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub(crate) last: Option<(RoundId, Box<Game>)>,
    pub(crate) recent_answers: Vec<String>,
    /// The last round whose review was posted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) shared: Option<RoundId>,
    #[serde(default, skip_serializing_if = "PlayedEntries::is_empty")]
    pub(crate) played_entries: PlayedEntries,
}

impl GameMemory for Memory {
    fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        vec![("hangman played entries", &mut self.played_entries.0)]
    }
}

impl Memory {
    pub(crate) fn keep(&mut self, round: RoundId, game: &Game) {
        let answers = &mut self.recent_answers;
        answers.extend(game.entries.is_none().then(|| game.word.clone()));
        answers.drain(..answers.len().saturating_sub(RECENT_ANSWERS));
        if let Some(key) = game.entry_key() {
            self.played_entries.add(key);
        }
        self.last = Some((round, Box::new(game.for_review())));
    }
}
