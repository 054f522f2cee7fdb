//! The commands behind the daily's buttons. Each names its puzzle, so that it never goes stale.

use super::record::PuzzleId;
use crate::{
    games::GameKind,
    play::{GuessOption, OptionKind, Options, options, unless_default},
    services::CommandContext,
    words::Code,
};

pub(super) const OPEN: &str = "daily open";
pub(super) const FORM: &str = "daily form";
pub(super) const GUESS: &str = "daily guess";
pub(super) const ASK_TO_FINISH: &str = "daily ask";
pub(super) const FINISH: &str = "daily finish";
pub(super) const SHARE: &str = "daily share";
pub(super) const FOUND: &str = "daily found";
pub(super) const MISSED: &str = "daily missed";
pub(super) const LETTERS: &str = "daily letters";
pub(super) const REVIEW: &str = "daily review";
pub(super) const OWN_RESULTS: &str = "daily table";

options! {
pub(super) struct PuzzleOptions {
    game: GameKind = (GameKind::CHOICE, option_match_game),
    day: i64 = (OptionKind::Number { min: 0, max: 999_999 }, command_daily),
    language: Option<Code> = (OptionKind::Language, option_language),
    practice: Option<bool> = (OptionKind::Flag, option_daily_number), } }

options! {
    pub(super) struct OpenOptions {
        language: Option<Code> = (OptionKind::Language, option_language),
        number: Option<i64> = (OptionKind::Number { min: 1, max: 99_999 }, option_daily_number),
    }
}

options! {
    pub(super) struct PuzzleGuessOptions {
        ..puzzle: PuzzleOptions,
        ..guess: GuessOption,
    }
}

impl PuzzleOptions {
    pub(super) fn id(&self, cx: &CommandContext) -> PuzzleId {
        PuzzleId {
            game: self.game,
            day: self.day,
            language: cx.language(self.language).code,
            is_practice: self.practice.unwrap_or_default(),
        }
    }
}

impl From<PuzzleId> for PuzzleOptions {
    fn from(
        PuzzleId {
            game,
            day,
            language,
            is_practice,
        }: PuzzleId,
    ) -> Self {
        Self {
            game,
            day,
            language: Some(language),
            practice: unless_default(is_practice),
        }
    }
}

pub(super) fn line(path: &str, id: PuzzleId) -> String {
    PuzzleOptions::from(id).line(path)
}
