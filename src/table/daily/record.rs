//! What is stored of a day's puzzle, and of a player's attempt at it.

use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::{
    games::{Game, GameKind, Ruling},
    play::{DailyScore, Home, Look, Millis, Player, Setup, closes_at},
    words::{Code, Dictionary, Language},
};

/// The day of the first puzzles, 2026-12-25.
const FIRST_DAY: i64 = 20_812;

pub(super) fn number(day: i64) -> i64 {
    day - FIRST_DAY + 1
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleId {
    pub(crate) game: GameKind,
    pub(crate) day: i64,
    pub(crate) language: Code,
}

/// It keeps its own words in their real spellings, so that no later dictionary can change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    game: Game,
    common: Vec<String>,
    rare: Vec<String>,
}

impl Puzzle {
    pub(super) fn deal(game: GameKind, dictionary: &Dictionary, rng: &mut StdRng) -> Option<Self> {
        let (game, words) = game.deal_daily(dictionary, rng)?;
        let (common, rare): (Vec<_>, Vec<_>) = words
            .into_iter()
            .partition(|word| dictionary.is_common(word));
        Some(Self {
            game,
            common: dictionary.spellings(common),
            rare: dictionary.spellings(rare),
        })
    }

    fn setup(&self, language: &'static Language) -> Setup {
        Setup {
            dictionary: Dictionary::with_levels(language, &self.common, &self.rare),
            plain_q: false,
        }
    }
}

/// One player's attempt. It does not name them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Effort {
    pub(super) game: Game,
    /// The guesses of the last message, and their rulings.
    pub(super) latest: Vec<(String, Ruling)>,
    pub(super) has_played: bool,
    pub(super) is_done: bool,
    /// Not known of an attempt that is older than this field.
    #[serde(default)]
    pub(super) first_opened_at: Option<Millis>,
}

impl Effort {
    pub(super) fn at(puzzle: &Puzzle, now: Millis) -> Self {
        Self {
            game: puzzle.game.clone(),
            latest: Vec::new(),
            has_played: false,
            is_done: false,
            first_opened_at: Some(now),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Which {
    /// Found even if nobody has opened it.
    Of(PuzzleId),
    LatestUpTo(PuzzleId),
    LastOpenedAfter(i64),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailyRecord {
    pub(crate) id: PuzzleId,
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) effort: Option<Effort>,
    /// 0 with no attempt.
    pub(crate) revision: i64,
    /// The first and last days of the player's latest run of puzzles before this one, in any
    /// language.
    pub(crate) run: Option<(i64, i64)>,
}

impl DailyRecord {
    /// `None` with no puzzle, or if the bot no longer has its language.
    pub(super) fn setup(&self, look: Look) -> Option<Setup> {
        Some(
            self.puzzle
                .as_ref()?
                .setup(look.languages.get(self.id.language)?.language),
        )
    }

    pub(super) fn is_over(&self, now: Millis) -> bool {
        now >= closes_at(self.id.day) || self.effort.as_ref().is_none_or(|effort| effort.is_done)
    }

    /// Counts puzzles, not dates on any clock.
    pub(super) fn streak(&self) -> i64 {
        let before = self
            .run
            .filter(|&(_, last)| last == self.id.day - 1)
            .map_or(0, |(first, _)| self.id.day - first);
        before + i64::from(self.effort.as_ref().is_some_and(|effort| effort.has_played))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailySaving {
    pub(crate) id: PuzzleId,
    pub(crate) player: Player,
    /// The revision that it replaces.
    pub(crate) after: i64,
    pub(crate) effort: Effort,
    pub(crate) has_played: bool,
    pub(crate) score: Option<DailyScore>,
    /// Where and when, if this step opened it.
    pub(crate) opened: Option<(Home, Millis)>,
    pub(crate) new_puzzle: Option<Puzzle>,
}
