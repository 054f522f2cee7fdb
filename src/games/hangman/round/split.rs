//! How a guess split the words into families, for a round that explains itself.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{Game, letter_of, options::Mode};
use crate::{
    cards::markup::typed,
    games::hangman::engine::{Pattern, Places},
    words::Dictionary,
};

const FAMILIES_SHOWN: usize = 5;
/// With more words than this, a family shows only its size.
const MOST_WORDS_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Split {
    pub(crate) guess: String,
    /// The numbers of words and of families, shown or not.
    pub(crate) words: usize,
    pub(crate) families: usize,
    /// The largest families, and the one that was kept.
    pub(crate) shown: Vec<Family>,
    pub(crate) reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Family {
    /// The pattern, as [`Game::shaped`] gives it.
    pub(crate) pattern: String,
    pub(crate) size: usize,
    pub(crate) words: Vec<String>,
    pub(crate) is_kept: bool,
}

/// Why one family was kept.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Reason {
    Only,
    Largest,
    Tie,
    MostMisses,
    /// A cheat gives up a word that is named, while it has another.
    NotNamed,
    HoldsWord,
}

impl Game {
    /// How the guess that has just been answered split these words.
    pub(super) fn split_by(&self, guess: &str, words: &[String], dictionary: &Dictionary) -> Split {
        let (letter, guessed) = (letter_of(guess), self.guessed());
        let places_of = |word: &str| {
            letter.map_or(Places(u64::from(word == guess)), |letter| {
                Places::of(letter, word)
            })
        };
        let mut by_places = BTreeMap::<Places, Vec<&String>>::new();
        for word in words {
            by_places.entry(places_of(word)).or_default().push(word);
        }
        let kept = places_of(&self.word);
        let mut families = Vec::from_iter(by_places);
        families.sort_by_key(|(places, words)| Reverse((words.len(), *places == kept, *places)));

        let reason = match (self.options.mode, &families[..]) {
            (_, [_]) => Reason::Only,
            (Mode::Fair, _) => Reason::HoldsWord,
            _ if letter.is_none() => Reason::NotNamed,
            (Mode::Perfect, _) => Reason::MostMisses,
            (Mode::Evil, [(_, first), (_, second), ..]) if first.len() == second.len() => {
                Reason::Tie
            }
            (Mode::Evil, _) => Reason::Largest,
        };
        let is_listed = |word: &&&String| {
            words.len() <= MOST_WORDS_LISTED
                && (self.entries.is_some() || dictionary.is_suitable(word))
        };
        let family = |(places, words): &(Places, Vec<&String>)| Family {
            pattern: match words[0] == guess {
                true => self.shaped(guess),
                false => self.shaped(Pattern::of(words[0], &guessed).as_str()),
            },
            size: words.len(),
            words: words
                .iter()
                .filter(is_listed)
                .map(|word| self.spelling(word, dictionary))
                .collect(),
            is_kept: *places == kept,
        };
        let shown = families
            .iter()
            .enumerate()
            .filter(|(rank, (places, _))| *rank < FAMILIES_SHOWN || *places == kept);
        Split {
            guess: letter.map_or_else(
                || typed(&self.spelling(guess, dictionary), dictionary),
                String::from,
            ),
            words: words.len(),
            families: families.len(),
            shown: shown.map(|(_, members)| family(members)).collect(),
            reason,
        }
    }
}
