//! Rounds on a board that is built around a theme's words.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Game, RoundError, RoundOptions, min_length};
use crate::{
    games::boggle::engine::{Dice, path_of, themed_board},
    play::{Theme, ThemeName, WordRules},
    words::{Dictionary, length},
};

/// A theme's words that are on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ThemeWords {
    pub(crate) name: ThemeName,
    words: BTreeSet<String>,
}

impl Game {
    pub(crate) fn deal_from(
        theme: &Theme,
        options: RoundOptions,
        dictionary: &Dictionary,
        rng: &mut impl Rng,
    ) -> Result<Self, RoundError> {
        if options.board.is_some() {
            return Err(RoundError::ThemeAndBoard);
        }
        let (language, side) = (dictionary.language(), options.size.unwrap_or(4));
        let (least, shortest) = (
            if side == 5 { 5 } else { 3 },
            min_length(options.scoring, side),
        );
        let one_word = theme
            .entries
            .iter()
            .filter_map(|entry| Some((language.alphabet.as_word(&entry.text)?, &entry.text)));
        let mut spellings = BTreeMap::from_iter(one_word);
        spellings.retain(|word, _| (shortest..=side * side).contains(&length(word)));

        let words = Vec::from_iter(spellings.keys().map(String::as_str));
        let grid = themed_board(
            &words,
            least,
            &Dice::of(language, side, true),
            shortest,
            dictionary,
            rng,
        );
        let grid = grid.ok_or(RoundError::TooFewThemeWords {
            least,
            side,
            shortest,
        })?;
        spellings.retain(|word, _| path_of(&grid, word).is_some());

        let mut game = Self::on(grid, options, rng);
        spellings
            .iter()
            .for_each(|(word, spelling)| game.spellings.set(word, spelling));
        game.theme = Some(Box::new(ThemeWords {
            name: theme.name.clone(),
            words: spellings.into_keys().collect(),
        }));
        game.count_words(dictionary, &WordRules::default());
        Ok(game)
    }

    /// The theme's words on the board, but for any that are banned.
    pub(crate) fn theme_words(&self) -> impl Iterator<Item = &String> {
        let words = self.theme.iter().flat_map(|theme| &theme.words);
        words.filter(|word| !self.banned.contains(word))
    }

    pub(crate) fn is_theme_word(&self, word: &str) -> bool {
        self.theme
            .as_ref()
            .is_some_and(|theme| theme.words.contains(word))
    }

    /// A theme's words count as common, even if the dictionary lacks them.
    pub(crate) fn is_common(&self, word: &str, dictionary: &Dictionary) -> bool {
        dictionary.is_common(word) || self.is_theme_word(word)
    }
}
