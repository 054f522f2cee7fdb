//! The context that a game is given to deal a round or play a guess.

use rand::rngs::StdRng;

use super::Game;
use crate::{
    play::theme::Theme,
    time::Millis,
    words::{Dictionary, Language},
};

/// The dictionary and settings that all rounds in one language share.
#[derive(Debug, Default)]
pub(crate) struct Setup {
    pub(crate) dictionary: Dictionary,
    pub(crate) plain_q: bool,
}

impl Setup {
    pub(crate) fn language(&self) -> &'static Language {
        self.dictionary.language()
    }
}

pub(crate) struct DealContext<'a, G: Game> {
    pub(crate) setup: &'a Setup,
    pub(crate) cache: &'a G::Cache,
    pub(crate) memory: &'a G::Memory,
    pub(crate) settings: &'a G::Settings,
    pub(crate) theme: Option<&'a Theme>,
    pub(crate) rng: &'a mut StdRng,
}

/// The context that a game is given to play a guess or give a hint.
pub(crate) struct GuessContext<'a, Cache> {
    pub(crate) setup: &'a Setup,
    pub(crate) cache: &'a Cache,
    pub(crate) rng: &'a mut StdRng,
    /// The player's text, which shows how they spelt their guesses.
    pub(crate) text: &'a str,
    /// How long the player has been able to see the board or the word, if that is known.
    pub(crate) shown_for: Option<Millis>,
}
