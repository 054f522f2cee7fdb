//! How much of a board has been found. Common words count, and rare ones are a bonus.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Game;
use crate::{
    play::{Look, say},
    words::Dictionary,
};

/// Longer words are counted together.
pub(super) const LONG_WORD: usize = 8;

/// What a board holds, kept so that a guess need not solve it again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Census {
    /// By length.
    common: BTreeMap<usize, usize>,
    pub(super) rare: usize,
    /// Tells whether it was taken with other words.
    dictionary_size: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Progress {
    /// The common words that have been found, and that there are.
    pub(super) by_length: BTreeMap<usize, (usize, usize)>,
    pub(super) found: usize,
    pub(super) common: usize,
    pub(super) bonus: usize,
}

impl Game {
    /// A word that was found counts even if the dictionary has lost it since.
    pub(super) fn take_census(&mut self, dictionary: &Dictionary) {
        if self.census.dictionary_size == dictionary.len() {
            return;
        }
        self.census = Census {
            dictionary_size: dictionary.len(),
            ..Census::default()
        };
        let mut words = self.all_words(dictionary);
        words.extend(self.finds.iter().map(|find| find.word.clone()));
        words.sort();
        words.dedup();
        for word in words {
            match dictionary.is_common(&word) {
                true => {
                    *self
                        .census
                        .common
                        .entry(word.len().min(LONG_WORD))
                        .or_default() += 1
                }
                false => self.census.rare += 1,
            }
        }
        for find in &mut self.finds {
            find.is_rare = !dictionary.is_common(&find.word);
        }
    }

    pub(super) fn progress(&self) -> Progress {
        let mut by_length: BTreeMap<_, _> = self
            .census
            .common
            .iter()
            .map(|(&length, &words)| (length, (0, words)))
            .collect();
        let (mut found, mut bonus, mut seen) = (0, 0, BTreeSet::new());
        for find in self
            .finds
            .iter()
            .filter(|find| !self.options.secret || seen.insert(&find.word))
        {
            if find.is_rare {
                bonus += 1;
            } else {
                found += 1;
                by_length
                    .entry(find.word.len().min(LONG_WORD))
                    .or_default()
                    .0 += 1;
            }
        }
        Progress {
            by_length,
            found,
            common: self.census.common.values().sum(),
            bonus,
        }
    }

    pub(super) fn is_exhausted(&self) -> bool {
        let words = self.census.common.values().sum::<usize>() + self.census.rare;
        words > 0 && self.finds.len() >= words && {
            let Progress { found, bonus, .. } = self.progress();
            found + bonus >= words
        }
    }
}

impl Progress {
    pub(super) fn line(&self, look: Look) -> String {
        let Self {
            found,
            common,
            bonus,
            ..
        } = *self;
        say!(look, boggle_progress, found, common, bonus)
    }
}
