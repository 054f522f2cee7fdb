//! How much of a board has been found. Common words count, and rare ones are a bonus.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Game, scoreboard::Scoreboard};
use crate::{
    play::{Look, WordLists, markup::bold, say},
    words::{self, Dictionary},
};

/// Longer words are counted together.
pub(super) const LONG_WORD: usize = 8;
/// Fewer rare words than this are never taken for a solver's.
const FEWEST_SUSPECT: u32 = 20;

/// What a board holds, kept so that a guess need not solve it again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Census {
    /// By length.
    common: BTreeMap<usize, usize>,
    rare: usize,
    /// The size of the dictionary and the edition of the word lists that it was taken with.
    words: (usize, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Progress {
    /// For each length, the common words that have been found, and that there are.
    by_length: Vec<(usize, (usize, usize))>,
    pub(super) found: usize,
    pub(super) common: usize,
    pub(super) bonus: usize,
}

impl Game {
    /// A word that was found counts even if the dictionary has lost it since.
    pub(super) fn take_census(&mut self, dictionary: &Dictionary, lists: &WordLists) {
        let words = (dictionary.len(), lists.edition);
        if self.census.words == words {
            return;
        }
        self.census = Census {
            words,
            ..Census::default()
        };
        let on_board = |words: &BTreeSet<String>| {
            words
                .iter()
                .filter(|word| self.could_score(word))
                .cloned()
                .collect()
        };
        (self.allowed, self.banned) = (on_board(&lists.allowed), on_board(&lists.banned));
        self.allowed
            .retain(|word| !dictionary.language().is_blocked(word));
        self.edit_finds(|finds| {
            finds.retain(|find| !lists.banned.contains(&find.word));
            for find in finds {
                find.is_rare = !dictionary.is_common(&find.word);
            }
        });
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
                        .entry(words::length(&word).min(LONG_WORD))
                        .or_default() += 1
                }
                false => self.census.rare += 1,
            }
        }
    }

    pub(super) fn progress(&self) -> Progress {
        let (Scoreboard { common, rare, .. }, census) = (self.scoreboard(), &self.census.common);
        let group = |(&length, &words): (&usize, &usize)| {
            (
                length,
                (common.get(length).map_or(0, |&found| found as usize), words),
            )
        };
        Progress {
            by_length: census.iter().map(group).collect(),
            found: common.iter().sum::<u32>() as usize,
            common: census.values().sum(),
            bonus: *rare as usize,
        }
    }

    /// Whether a seat has found more of the rare words than a person would.
    pub(super) fn is_suspect(&self, seat: usize) -> bool {
        let rare = self
            .scoreboard()
            .seats
            .get(seat)
            .map_or(0, |seat| seat.rare);
        rare >= FEWEST_SUSPECT && 2 * rare as usize > self.census.rare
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
    pub(super) fn lengths(&self, look: Look) -> Option<String> {
        let group = |&(length, (found, words)): &(usize, (usize, usize))| {
            let more = if length == LONG_WORD { "+" } else { "" };
            format!("{}: {found}/{words}", bold(&format!("{length}{more}")))
        };
        let groups: Vec<String> = self.by_length.iter().map(group).collect();
        (!groups.is_empty()).then(|| say!(look, boggle_by_length, groups = groups.join(" · ")))
    }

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
