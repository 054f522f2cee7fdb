//! A fixed deal, which many players can each try.

use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::{
    games::{AnyGame, GameKind},
    play::{Board, Setup},
    words::{Alphabet, Dictionary, Language},
};

/// A dealt game with its own words, in their real spellings, so no later dictionary can change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub(super) game: AnyGame,
    common: Vec<String>,
    rare: Vec<String>,
}

impl Puzzle {
    pub(crate) fn deal(game: GameKind, dictionary: &Dictionary, rng: &mut StdRng) -> Option<Self> {
        let (game, words) = game.deal_puzzle(dictionary, rng)?;
        let (common, rare): (Vec<_>, Vec<_>) = words
            .into_iter()
            .partition(|word| dictionary.is_common(word));
        Some(Self {
            game,
            common: dictionary.spellings(common),
            rare: dictionary.spellings(rare),
        })
    }

    /// Whether this board shares a block with the puzzle's, or holds over half of its common words.
    pub(crate) fn is_given_away_by(&self, board: &dyn Board, alphabet: &Alphabet) -> bool {
        let (own, blocks) = (
            self.game
                .facts()
                .board
                .map(Board::blocks)
                .unwrap_or_default(),
            board.blocks(),
        );
        let given = self
            .common
            .iter()
            .filter(|word| board.holds(&alphabet.fold(word)));
        own.iter().any(|block| blocks.contains(block)) || 2 * given.count() > self.common.len()
    }

    /// The words that attempts at this puzzle are played with.
    pub(crate) fn setup(&self, language: &'static Language) -> Setup {
        Setup {
            dictionary: Dictionary::with_levels(language, &self.common, &self.rare),
            plain_q: false,
        }
    }
}
