//! What is stored of a day's puzzle, and of a player's attempt at it.

use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::{
    cards::Viewer,
    games::{AnyGame, AnyVerdict, GameKind},
    ids::SessionKey,
    play::{Board, DailyScore, Home, Player, Setup, closes_at},
    time::Millis,
    words::{Alphabet, Code, Dictionary, Language, ParsedMessage},
};

/// The day of the first puzzles, 2026-12-25.
const FIRST_DAY: i64 = 20_812;
const TABLES_KEPT: usize = 16;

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
    game: AnyGame,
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

    /// Whether it shares a block with this board, or has over half of its common words on it.
    pub(in crate::session) fn is_given_away_by(
        &self,
        board: &dyn Board,
        alphabet: &Alphabet,
    ) -> bool {
        let (own, blocks) = (
            self.game.board().map(Board::blocks).unwrap_or_default(),
            board.blocks(),
        );
        let given = self
            .common
            .iter()
            .filter(|word| board.holds(&alphabet.fold(word)));
        own.iter().any(|block| blocks.contains(block)) || 2 * given.count() > self.common.len()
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
pub(crate) struct Attempt {
    pub(super) game: AnyGame,
    /// The guesses of the last message, and their rulings.
    pub(super) latest: Vec<(String, AnyVerdict)>,
    pub(super) has_played: bool,
    pub(super) is_done: bool,
    /// Not known of an attempt that is older than this field.
    #[serde(default)]
    pub(super) first_opened_at: Option<Millis>,
    /// When it was last opened or guessed in, at each of the last few tables.
    #[serde(default)]
    used: Vec<(SessionKey, Millis)>,
    /// Where its result has been posted.
    #[serde(default)]
    pub(super) shared_in: Vec<Home>,
}

impl Attempt {
    pub(super) fn at(puzzle: &Puzzle, now: Millis) -> Self {
        Self {
            game: puzzle.game.clone(),
            latest: Vec::new(),
            has_played: false,
            is_done: false,
            first_opened_at: Some(now),
            used: Vec::new(),
            shared_in: Vec::new(),
        }
    }

    pub(super) fn note_use(&mut self, session: SessionKey, now: Millis) {
        self.used.retain(|&(other, _)| other != session);
        self.used.insert(0, (session, now));
        self.used.truncate(TABLES_KEPT);
    }
}

/// One that is not finished, though its puzzle may have closed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenAttempt {
    pub(crate) id: PuzzleId,
    attempt: Attempt,
}

impl OpenAttempt {
    pub(crate) fn of(id: PuzzleId, attempt: Attempt) -> Option<Self> {
        (!attempt.is_done).then_some(Self { id, attempt })
    }

    pub(in crate::session) fn used_at(&self, session: SessionKey) -> Option<Millis> {
        let used = self
            .attempt
            .used
            .iter()
            .find(|&&(other, _)| other == session);
        used.map(|&(_, at)| at)
    }

    pub(in crate::session) fn claims(&self, message: &ParsedMessage) -> bool {
        self.attempt.game.daily_claims(message)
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
    pub(crate) attempt: Option<Attempt>,
    /// The player had an attempt, and has erased it.
    pub(crate) is_erased: bool,
    /// 0 with no attempt.
    pub(crate) revision: i64,
    /// The first and last days of the player's latest run of puzzles before this one, in any
    /// language.
    pub(crate) run: Option<(i64, i64)>,
    /// Their latest unfinished attempt at one of the last days' puzzles of this game.
    pub(crate) unfinished: Option<PuzzleId>,
}

impl DailyRecord {
    /// `None` with no puzzle, or if the bot no longer has its language.
    pub(super) fn setup(&self, viewer: Viewer) -> Option<Setup> {
        Some(
            self.puzzle
                .as_ref()?
                .setup(viewer.languages.get(self.id.language)?.language),
        )
    }

    pub(super) fn is_over(&self, now: Millis) -> bool {
        now >= closes_at(self.id.day) || self.attempt.as_ref().is_none_or(|attempt| attempt.is_done)
    }

    /// Counts puzzles, not dates on any clock.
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailySaving {
    pub(crate) id: PuzzleId,
    pub(crate) player: Player,
    /// The revision that it replaces.
    pub(crate) after: i64,
    pub(crate) attempt: Attempt,
    /// Whether a guess had counted before this step, and whether one has now.
    pub(crate) had_played: bool,
    pub(crate) has_played: bool,
    pub(crate) score: Option<DailyScore>,
    /// Where and when, if this step opened it.
    pub(crate) opened: Option<(Home, Millis)>,
    pub(crate) new_puzzle: Option<Puzzle>,
}
