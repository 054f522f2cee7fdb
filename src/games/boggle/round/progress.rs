//! How much of a board has been found. Common words count, and rare ones are a bonus.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Game,
    by_length::{ByLength, LONG_WORD},
    scoreboard::Scoreboard,
};
use crate::{
    cards::{Viewer, markup::bold, say},
    play::WordRules,
    words::Dictionary,
};

/// The numbers of words on a board, kept so that a guess need not solve the board again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct WordCounts {
    common: ByLength,
    pub(crate) rare: usize,
    /// The dictionary's checksum and the edition of the word rules that the counts were made with.
    words: (u32, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    /// The common words that have been found, by length.
    found_by_length: ByLength,
    by_length: ByLength,
    pub(crate) found: usize,
    pub(crate) common: usize,
    pub(crate) bonus: usize,
}

impl Game {
    /// Recounts the board's words if the dictionary or the word rules have changed. A word that was
    /// found still counts if the dictionary has lost it since.
    pub(crate) fn count_words(&mut self, dictionary: &Dictionary, rules: &WordRules) {
        let words = (dictionary.checksum(), rules.edition);
        if self.word_counts.words == words {
            return;
        }
        self.word_counts = WordCounts {
            words,
            ..WordCounts::default()
        };
        let on_board = |words: &BTreeSet<String>| {
            words
                .iter()
                .filter(|word| self.could_score(word))
                .cloned()
                .collect()
        };
        (self.allowed, self.banned) = (on_board(&rules.allowed), on_board(&rules.banned));
        self.allowed
            .retain(|word| !dictionary.language().is_blocked_anywhere(word));
        let mut finds = Vec::from_iter(
            self.finds
                .iter()
                .filter(|find| !rules.banned.contains(&find.word))
                .cloned(),
        );
        for find in &mut finds {
            find.is_rare = !self.is_common(&find.word, dictionary);
        }
        self.edit_finds(|earlier| *earlier = finds);
        let mut words = self.all_words(dictionary);
        words.extend(self.finds.iter().map(|find| find.word.clone()));
        words.sort();
        words.dedup();
        for word in words {
            match self.is_common(&word, dictionary) {
                true => self.word_counts.common.add(&word),
                false => self.word_counts.rare += 1,
            }
        }
        for seat in 0..self.scoreboard().seats.len() {
            if self.is_paster(seat) {
                self.take_back_pasted_words(seat);
            }
        }
    }

    pub(crate) fn progress(&self) -> Progress {
        let Scoreboard { common, rare, .. } = *self.scoreboard();
        Progress {
            found_by_length: common,
            by_length: self.word_counts.common,
            found: common.total(),
            common: self.word_counts.common.total(),
            bonus: rare as usize,
        }
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        let words = self.word_counts.common.total() + self.word_counts.rare;
        words > 0 && self.finds.len() >= words && {
            let Progress { found, bonus, .. } = self.progress();
            found + bonus >= words
        }
    }
}

impl Progress {
    pub(crate) fn lengths(&self, viewer: Viewer) -> Option<String> {
        let group = |(length, words): (usize, u32)| {
            let found = self.found_by_length.0[length];
            format!("{}: {found}/{words}", heading(length))
        };
        let groups: Vec<String> = self.by_length.counts().map(group).collect();
        (!groups.is_empty()).then(|| say!(viewer, boggle_by_length, groups = groups.join(" · ")))
    }

    /// The common words that are left, by length.
    pub(crate) fn lengths_left(&self, viewer: Viewer) -> Option<String> {
        let left = self
            .by_length
            .counts()
            .map(|(length, words)| (length, words.saturating_sub(self.found_by_length.0[length])));
        let groups = Vec::from_iter(
            left.filter(|&(_, left)| left > 0)
                .map(|(length, left)| format!("{}: {left}", heading(length))),
        );
        (!groups.is_empty())
            .then(|| say!(viewer, boggle_left_by_length, groups = groups.join(" · ")))
    }

    pub(crate) fn line(&self, viewer: Viewer) -> String {
        let Self {
            found,
            common,
            bonus,
            ..
        } = *self;
        say!(viewer, boggle_progress, found, common, bonus)
    }
}

fn heading(length: usize) -> String {
    bold(&format!(
        "{length}{}",
        if length == LONG_WORD { "+" } else { "" }
    ))
}
