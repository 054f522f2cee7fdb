//! What hangman keeps between rounds: in each channel, and for each language.

use serde::{Deserialize, Serialize};

use super::round::{Game, Pars, Reviews};
use crate::{
    ids::RoundId,
    play::{GameCache, GameMemory, Setup},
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
}

impl GameMemory for Memory {}

impl Memory {
    pub(crate) fn keep(&mut self, round: RoundId, game: &Game) {
        let answers = &mut self.recent_answers;
        answers.push(game.word.clone());
        answers.drain(..answers.len().saturating_sub(RECENT_ANSWERS));
        let (_, kept) = self.last.insert((round, Box::new(game.clone())));
        // The clue is a player's own text, so it is not kept.
        kept.clue = None;
    }
}
