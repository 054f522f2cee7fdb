//! Detecting a player who pastes a solver's output. Their words go back on the board, and they
//! score no more.

use super::{Game, record::Unranked};
use crate::time::{Millis, SECOND};

/// A player with fewer rare words than this is never suspected for their rare words.
const FEWEST_RARE_WORDS: u32 = 20;
/// The most words that a player can plausibly find, beyond one a second.
const HEAD_START: Millis = 25;

impl Game {
    pub(crate) fn is_paster(&self, seat: usize) -> bool {
        let rare = self
            .scoreboard()
            .seats
            .get(seat)
            .map_or(0, |seat| seat.rare);
        self.pasters.contains(&seat)
            || (rare >= FEWEST_RARE_WORDS && 2 * rare as usize > self.word_counts.rare)
    }

    /// Whether a seat has found words faster than a person could. Only ranked rounds check this.
    pub(crate) fn is_too_fast(&self, seat: usize, shown_for: Millis) -> bool {
        let words = self
            .scoreboard()
            .seats
            .get(seat)
            .map_or(0, |seat| seat.words);
        Unranked::of(self).is_none() && Millis::from(words) > HEAD_START + shown_for / SECOND
    }

    pub(crate) fn take_back_pasted_words(&mut self, seat: usize) {
        if !self.pasters.contains(&seat) {
            self.pasters.push(seat);
            self.edit_finds(|finds| finds.retain(|find| find.seat != seat));
        }
    }
}
