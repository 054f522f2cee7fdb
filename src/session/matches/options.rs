//! The options of `/match start`.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::{
    cards::Refusal,
    games::{AnyDealContext, AnyGame, GameChoice, GameKind, GameMatchOptions},
    play::{MatchStyle, OptionKind, options},
    words::Code,
};

pub(crate) const START_MATCH: &str = "match start";
pub(crate) const STOP_MATCH: &str = "match stop";
const USUAL_ROUNDS: u32 = 3;
const USUAL_SECONDS: u32 = 180;

options! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub(crate) struct MatchOptions {
        game: GameChoice = (GameChoice::option_kind(), option_match_games),
        rounds: Option<u32> = (OptionKind::Number { min: 2, max: 10 }, option_match_rounds),
        seconds: Option<u32> = (OptionKind::Number { min: 0, max: 1800 }, option_match_seconds),
        language: Option<Code> = (OptionKind::Language, option_language),
        theme: Option<String> = (OptionKind::Theme, option_theme),
        style: Option<MatchStyle> = (OptionKind::Choice(MatchStyle::VARIANTS), option_match_style),
        ..games: GameMatchOptions,
    }
}

impl MatchOptions {
    pub(crate) fn rounds(&self) -> u32 {
        // Each game of a mixed match comes equally often.
        self.rounds
            .unwrap_or(USUAL_ROUNDS.next_multiple_of(self.game.games().len() as u32))
    }

    pub(in crate::session) fn deal(
        &self,
        game: GameKind,
        cx: &mut AnyDealContext,
    ) -> Result<AnyGame, Refusal> {
        game.deal_for_match(
            &self.games,
            self.seconds(),
            self.style.unwrap_or_default(),
            cx,
        )
    }

    pub(crate) fn is_race(&self) -> bool {
        self.style == Some(MatchStyle::Race)
    }

    pub(crate) fn seconds(&self) -> u32 {
        self.seconds.unwrap_or(USUAL_SECONDS)
    }
}
