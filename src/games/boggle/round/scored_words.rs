//! The scores of a round, and the computer's turn.

use std::{
    cmp::{Ordering, Reverse},
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};

use super::Game;
use crate::{
    play::{Outcome, Sum},
    words::{Dictionary, length},
};

/// The words that score for one side, the best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScoredWords {
    pub(crate) words: Vec<String>,
    pub(crate) points: u32,
}

impl ScoredWords {
    fn new(mut words: Vec<String>, game: &Game, seat: Option<usize>) -> Self {
        words.sort_by_cached_key(|word| Reverse((game.points(seat, word), length(word))));
        let points = words.iter().map(|word| game.points(seat, word)).sum();
        Self { words, points }
    }

    pub(crate) fn spelt(self, game: &Game, dictionary: &Dictionary) -> Self {
        let spelling = |word: &String| game.spellings.of(word, dictionary).to_owned();
        Self {
            words: self.words.iter().map(spelling).collect(),
            ..self
        }
    }

    pub(crate) fn sum(&self) -> Sum {
        Sum {
            points: self.points.into(),
            words: self.words.len() as u64,
        }
    }
}

/// The result of the computer's turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ComputerTurn {
    pub(crate) scored: ScoredWords,
    /// The common words among its scored words, longest first.
    pub(crate) common: Vec<String>,
}

impl Game {
    /// Notes how a word that has just scored in this text is to be shown.
    pub(crate) fn note_spelling(&mut self, word: &str, text: &str, dictionary: &Dictionary) {
        if self.is_theme_word(word) {
            return;
        }
        self.spellings.note(word, text, dictionary);
        if dictionary.is_unsuitable_spelling(self.spellings.of(word, dictionary)) {
            self.unsuitable.insert(word.to_owned());
        }
    }

    /// The best of a side's words that is fit to feature.
    pub(crate) fn best_of<'a>(&self, scored: &'a ScoredWords) -> Option<&'a str> {
        let mut words = scored.words.iter().map(String::as_str);
        words.find(|&word| !self.unsuitable.contains(word))
    }

    /// Words that more than one player found, which only a secret round allows.
    pub(crate) fn cancelled(&self) -> BTreeSet<&str> {
        let mut seen = BTreeSet::new();
        let words = self.finds.iter().map(|find| find.word.as_str());
        words.filter(|word| !seen.insert(*word)).collect()
    }

    /// Each player's seat and scored words, the best first.
    pub(crate) fn scored_words(&self) -> Vec<(usize, ScoredWords)> {
        let cancelled = self.cancelled();
        let mut by_seat = BTreeMap::<usize, Vec<String>>::new();
        for find in self.finds.iter() {
            let scoring = Some(&find.word).filter(|word| !cancelled.contains(word.as_str()));
            by_seat
                .entry(find.seat)
                .or_default()
                .extend(scoring.cloned());
        }
        let scored_words = by_seat
            .into_iter()
            .map(|(seat, words)| (seat, ScoredWords::new(words, self, Some(seat))));
        let mut scored_words: Vec<_> = scored_words.collect();
        scored_words.sort_by_key(|(_, scored)| Reverse(scored.points));
        scored_words
    }

    pub(crate) fn players_points(&self) -> u32 {
        self.scored_words()
            .iter()
            .map(|(_, scored)| scored.points)
            .sum()
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let Some(computer) = &self.computer else {
            return Outcome::Undecided;
        };
        match self.players_points().cmp(&computer.scored.points) {
            _ if self.progress().is_clean_sweep() => Outcome::Won,
            Ordering::Greater => Outcome::Won,
            Ordering::Equal => Outcome::Drawn,
            Ordering::Less => Outcome::Lost,
        }
    }

    fn known_words_left(&self, dictionary: &Dictionary) -> Vec<String> {
        let found: BTreeSet<&str> = self.finds.iter().map(|find| find.word.as_str()).collect();
        let mut known =
            self.options
                .computer
                .knows(self.all_words(dictionary), dictionary, self.seed);
        known.retain(|word| !found.contains(word.as_str()));
        known
    }

    pub(crate) fn best_missed(&self, dictionary: &Dictionary) -> Option<String> {
        self.common_words_by_merit(dictionary)
            .into_iter()
            .find(|word| !self.is_found(word))
    }

    /// The board's common words: the longest first, and of those the best known.
    pub(crate) fn common_words_by_merit(&self, dictionary: &Dictionary) -> Vec<String> {
        let mut words = self.all_words(dictionary);
        words.retain(|word| dictionary.is_common(word));
        words.sort_by_cached_key(|word| {
            (
                Reverse(length(word)),
                dictionary.is_inflection(word),
                dictionary.familiarity(word),
            )
        });
        words
    }

    pub(crate) fn computer_turn(&self, dictionary: &Dictionary) -> ComputerTurn {
        let taken = match self.rivals_points {
            Some(points) => self.rivals_words(points, dictionary),
            None => self.known_words_left(dictionary),
        };
        let scored = ScoredWords::new(taken, self, None);
        let mut common = scored.words.clone();
        common.retain(|word| dictionary.is_common(word));
        common.sort_by_key(|word| Reverse(length(word)));
        ComputerTurn { scored, common }
    }
}
