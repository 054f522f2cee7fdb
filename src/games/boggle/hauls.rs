//! The scores of a round, and the computer's turn.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};

use super::{Score, game::Game};
use crate::words::Dictionary;

/// The words that score for one side, the best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Haul {
    pub(crate) words: Vec<String>,
    pub(crate) points: u32,
}

impl Haul {
    fn new(mut words: Vec<String>, game: &Game) -> Self {
        words.sort_by_cached_key(|word| Reverse((game.points(word), word.len())));
        let points = words.iter().map(|word| game.points(word)).sum();
        Self { words, points }
    }

    pub(crate) fn score(&self) -> Score {
        Score::new(self.points.into(), self.words.len() as u64)
    }
}

/// What the computer's turn found out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ComputerTurn {
    pub(crate) haul: Haul,
    /// The common words of its haul, longest first.
    pub(crate) common: Vec<String>,
    pub(crate) common_on_board: usize,
    pub(crate) common_found: usize,
}

impl Game {
    /// Words that more than one player found, which only a secret round allows.
    pub(crate) fn cancelled(&self) -> BTreeSet<&str> {
        let mut seen = BTreeSet::new();
        let words = self.finds.iter().map(|find| find.word.as_str());
        words.filter(|word| !seen.insert(*word)).collect()
    }

    /// Each player's seat and haul, the best first.
    pub(crate) fn hauls(&self) -> Vec<(usize, Haul)> {
        let cancelled = self.cancelled();
        let mut by_seat = BTreeMap::<usize, Vec<String>>::new();
        for find in &self.finds {
            let scoring = Some(&find.word).filter(|word| !cancelled.contains(word.as_str()));
            by_seat
                .entry(find.seat)
                .or_default()
                .extend(scoring.cloned());
        }
        let hauls = by_seat
            .into_iter()
            .map(|(seat, words)| (seat, Haul::new(words, self)));
        let mut hauls: Vec<_> = hauls.collect();
        hauls.sort_by_key(|(_, haul)| Reverse(haul.points));
        hauls
    }

    pub(crate) fn players_score(&self) -> Score {
        self.hauls().iter().map(|(_, haul)| haul.score()).sum()
    }

    pub(crate) fn computer_turn(&self, dictionary: &Dictionary) -> ComputerTurn {
        let found: BTreeSet<&str> = self.finds.iter().map(|find| find.word.as_str()).collect();
        let all = self.all_words(dictionary);
        let common_on_board = all.iter().filter(|word| dictionary.is_common(word)).count();
        let mut taken = self.options.computer.knows(all, dictionary, self.seed);
        taken.retain(|word| !found.contains(word.as_str()));
        let haul = Haul::new(taken, self);
        let mut common = haul.words.clone();
        common.retain(|word| dictionary.is_common(word));
        common.sort_by_key(|word| Reverse(word.len()));
        ComputerTurn {
            haul,
            common,
            common_on_board,
            common_found: found
                .iter()
                .filter(|word| dictionary.is_common(word))
                .count(),
        }
    }
}
