//! The stars that a channel earns for its share of a board's common words.

use super::Progress;
use crate::cards::{Viewer, say};

/// The percentage of the common words that each star takes.
const STARS: [usize; 3] = [15, 35, 60];

impl Progress {
    pub(crate) fn stars(&self) -> usize {
        self.words_for_stars()
            .filter(|&needed| self.found >= needed)
            .count()
    }

    /// Whether every common word has been found.
    pub(crate) fn is_clean_sweep(&self) -> bool {
        self.common > 0 && self.found >= self.common
    }

    /// Such as `⭐☆☆ **8 of 52**`.
    pub(crate) fn headline(&self, viewer: Viewer) -> String {
        let stars = "⭐".repeat(self.stars()) + &"☆".repeat(STARS.len() - self.stars());
        say!(
            viewer,
            boggle_stars,
            stars,
            found = self.found,
            common = self.common
        )
    }

    /// The headline, and what the next goal takes.
    pub(crate) fn headline_with_goal(&self, viewer: Viewer) -> String {
        let goal = match self.words_for_stars().find(|&needed| self.found < needed) {
            _ if self.common == 0 => return self.headline(viewer),
            Some(needed) => say!(
                viewer,
                boggle_next_star,
                words = needed - self.found,
                star = self.stars() + 1
            ),
            None if self.is_clean_sweep() => say!(viewer, boggle_swept),
            None => say!(viewer, boggle_next_sweep, words = self.common - self.found),
        };
        format!("{} · {goal}", self.headline(viewer))
    }

    pub(crate) fn bonus_words(&self, viewer: Viewer) -> Option<String> {
        (self.bonus > 0).then(|| say!(viewer, boggle_bonus, bonus = self.bonus))
    }

    fn words_for_stars(&self) -> impl Iterator<Item = usize> {
        STARS
            .iter()
            .map(|percent| (self.common * percent).div_ceil(100).max(1))
    }
}
