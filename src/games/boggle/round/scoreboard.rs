//! Running totals of the words found in a round, so that a guess need not count them all again.

use std::{collections::BTreeSet, fmt, sync::OnceLock};

use super::{Find, Game, by_length::ByLength};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scoreboard {
    pub(crate) seats: Vec<Seat>,
    /// The distinct words that have been found: common ones by length, and the number of rare ones.
    pub(crate) common: ByLength,
    pub(crate) rare: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Seat {
    pub(crate) words: u32,
    pub(crate) rare: u32,
    /// The seat's points, before any word is cancelled.
    pub(crate) points: u32,
}

/// The cached scoreboard. It follows from the finds, so it is neither stored nor compared.
#[derive(Clone, Default)]
pub(crate) struct CachedScoreboard(OnceLock<Box<Scoreboard>>);

impl PartialEq for CachedScoreboard {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for CachedScoreboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kept").finish_non_exhaustive()
    }
}

impl Scoreboard {
    fn add(&mut self, find: &Find, points: u32, is_first: bool) {
        self.seats
            .resize(self.seats.len().max(find.seat + 1), Seat::default());
        let seat = &mut self.seats[find.seat];
        seat.words += 1;
        seat.rare += u32::from(find.is_rare);
        seat.points += points;
        match (is_first, find.is_rare) {
            (false, _) => {}
            (true, true) => self.rare += 1,
            (true, false) => self.common.add(&find.word),
        }
    }
}

impl Game {
    pub(crate) fn scoreboard(&self) -> &Scoreboard {
        self.scoreboard.0.get_or_init(|| {
            let (mut scoreboard, mut seen) = (Box::<Scoreboard>::default(), BTreeSet::new());
            for find in self.finds.iter() {
                let points = self.points(Some(find.seat), &find.word);
                scoreboard.add(find, points, seen.insert(&find.word));
            }
            scoreboard
        })
    }

    /// Adds a found word, and returns its points.
    pub(crate) fn add_find(&mut self, find: Find) -> u32 {
        let points = self.points(Some(find.seat), &find.word);
        let is_first = !(self.options.secret && self.is_found(&find.word));
        if let Some(scoreboard) = self.scoreboard.0.get_mut() {
            scoreboard.add(&find, points, is_first);
        }
        self.finds.push(find);
        points
    }

    pub(crate) fn edit_finds(&mut self, change: impl FnOnce(&mut Vec<Find>)) {
        self.finds.edit(change);
        self.scoreboard = CachedScoreboard::default();
    }
}
