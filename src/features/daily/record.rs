//! What is stored of a day's puzzle, and of a player's attempt at it.

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    attempt::{Attempt, Puzzle},
    cards::Viewer,
    games::{GameKind, Packs},
    play::{Home, Player, Setup, closes_at, open_days},
    time::Millis,
    words::Code,
};

/// The day of the first puzzles, 2026-12-25.
const FIRST_DAY: i64 = 20_812;
pub(super) fn last_closed_day(wall_time: Millis) -> i64 {
    open_days(wall_time).start() - 1
}

/// The number by which players know a day's puzzle.
pub(super) fn number(day: i64) -> i64 {
    day - FIRST_DAY + 1
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleId {
    pub(crate) game: GameKind,
    pub(crate) day: i64,
    pub(crate) language: Code,
    /// Whether the puzzle has closed, and is played only for practice.
    pub(crate) is_practice: bool,
}

impl PuzzleId {
    pub(super) fn new(game: GameKind, day: i64, language: Code) -> Self {
        Self {
            game,
            day,
            language,
            is_practice: false,
        }
    }

    /// The date alone decides the puzzle, so that bots with databases of their own agree too.
    pub(super) fn deal(self, packs: &Packs) -> Option<Puzzle> {
        let rng = &mut StdRng::seed_from_u64(self.day.cast_unsigned());
        Puzzle::deal(
            self.game,
            &packs.get(self.language).setup.dictionary,
            Some(self.day),
            rng,
        )
    }
}

pub(super) fn day_of(number: i64) -> i64 {
    number + FIRST_DAY - 1
}

/// An attempt that is not finished, though its puzzle may have closed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenAttempt {
    pub(crate) id: PuzzleId,
    pub(crate) attempt: Attempt,
}

/// All that is stored of one player at one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailyRecord {
    pub(crate) id: PuzzleId,
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) attempt: Option<Attempt>,
    /// The player had an attempt, and has erased it.
    pub(crate) is_erased: bool,
    /// How often the attempt has been saved.
    pub(crate) revision: i64,
    /// The first and last days of the player's latest run of puzzles before this one, in any
    /// language.
    pub(crate) run: Option<(i64, i64)>,
    /// Their latest unfinished attempt at one of the last days' puzzles of this game.
    pub(crate) unfinished: Option<PuzzleId>,
}

impl DailyRecord {
    /// The words to play the puzzle with. `None` with no puzzle, or if its language is gone.
    pub(super) fn setup(&self, viewer: Viewer) -> Option<Setup> {
        Some(
            self.puzzle
                .as_ref()?
                .setup(viewer.languages.get(self.id.language)?.language),
        )
    }

    pub(super) fn is_over(&self, now: Millis) -> bool {
        (now >= closes_at(self.id.day) && !self.id.is_practice)
            || self.attempt.as_ref().is_none_or(|attempt| attempt.is_done)
    }

    /// The player's daily streak, which counts puzzles and not the dates on any clock.
    pub(super) fn streak(&self) -> i64 {
        let before = self
            .run
            .filter(|&(_, last)| last == self.id.day - 1)
            .map_or(0, |(first, _)| self.id.day - first);
        before
            + i64::from(
                self.attempt
                    .as_ref()
                    .is_some_and(|attempt| attempt.has_played),
            )
    }
}

/// Where and when a puzzle is opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Opening {
    pub(crate) home: Home,
    pub(crate) at: Millis,
    /// When the puzzle's day ends there.
    pub(crate) midnight: Millis,
}

/// A change to an attempt, ready to be stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailySaving {
    pub(crate) id: PuzzleId,
    pub(crate) player: Player,
    /// The revision that the change replaces.
    pub(crate) after: i64,
    pub(crate) attempt: Attempt,
    /// Whether a guess had counted before the change.
    pub(crate) had_played: bool,
    pub(crate) wall_time: Millis,
    pub(crate) opened: Option<Opening>,
    pub(crate) new_puzzle: Option<Puzzle>,
}

impl DailySaving {
    /// The change from `before` to `after`, or `None` if there is nothing to store.
    pub(super) fn between(
        before: &DailyRecord,
        after: DailyRecord,
        player: &Player,
        opened: Option<Opening>,
        wall_time: Millis,
    ) -> Option<Self> {
        Some(Self {
            wall_time,
            id: before.id,
            player: player.clone(),
            after: before.revision,
            attempt: after
                .attempt
                .filter(|attempt| opened.is_some() || before.attempt.as_ref() != Some(attempt))?,
            had_played: before
                .attempt
                .as_ref()
                .is_some_and(|attempt| attempt.has_played),
            opened,
            new_puzzle: after.puzzle.filter(|_| before.puzzle.is_none()),
        })
    }
}
