//! A fixed deal, which many players can each try.

use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::{
    games::{AnyGame, GameKind},
    play::{Block, Board, Setup},
    words::{Alphabet, Dictionary, Language, Selection},
};

/// A dealt game with its own words, in their real spellings, so no later dictionary can change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub(crate) game: AnyGame,
    #[serde(flatten)]
    words: Selection,
}

impl Puzzle {
    pub(crate) fn deal(
        game: GameKind,
        dictionary: &Dictionary,
        day: Option<i64>,
        rng: &mut StdRng,
    ) -> Option<Self> {
        let (game, words) = game.deal_puzzle(dictionary, day, rng)?;
        let words = Selection::of(&words, dictionary);
        Some(Self { game, words })
    }

    pub(crate) fn blocks(&self) -> Vec<Block> {
        self.game
            .facts()
            .board
            .map(Board::blocks)
            .unwrap_or_default()
    }

    /// Whether this board shares a block with the puzzle's, or holds over half of its common words.
    pub(crate) fn is_given_away_by(&self, board: &dyn Board, alphabet: &Alphabet) -> bool {
        let (own, blocks) = (self.blocks(), board.blocks());
        let common = &self.words.common;
        let given = common
            .iter()
            .filter(|word| board.holds(&alphabet.fold(word)));
        own.iter().any(|block| blocks.contains(block)) || 2 * given.count() > common.len()
    }

    /// The words that attempts at this puzzle are played with.
    pub(crate) fn setup(&self, language: &'static Language) -> Setup {
        Setup {
            dictionary: self.words.dictionary(language),
            plain_q: false,
        }
    }
}
