//! Boggle's options: for `/boggle start`, for matches and for a server's settings.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Grid, Scoring, error::RoundError};
use crate::{
    games::boggle::engine::Level,
    play::{CommonOptions, OptionKind, Options, StartOptions, ThemeName, options, unless_default},
    words::Alphabet,
};

const DEFAULT_SECONDS: u32 = 180;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoundOptions {
    pub(crate) size: Option<usize>,
    pub(crate) board: Option<Grid>,
    pub(crate) seconds: Option<u32>,
    pub(crate) computer: Level,
    pub(crate) secret: bool,
    pub(crate) scoring: Scoring,
    /// The server's default time limit and computer level.
    pub(crate) usual_seconds: Option<u32>,
    pub(crate) usual_computer: Level,
}

pub(crate) const START: &str = "boggle start";

const SIZES: OptionKind = OptionKind::Choice(&["4", "5"]);
const SECONDS: OptionKind = OptionKind::Number { min: 0, max: 1800 };
const LEVELS: OptionKind = OptionKind::Choice(Level::VARIANTS);
const RULES: OptionKind = OptionKind::Choice(Rules::VARIANTS);

/// [`Scoring`], by the names that players know.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Rules {
    Default,
    Classic,
}

options! {
    #[derive(Default)]
    pub(crate) struct BoggleOptions {
        size: Option<usize> = (SIZES, boggle_option_size),
        board: Option<String> = (OptionKind::Text { max: 200 }, boggle_option_board),
        seconds: Option<u32> = (SECONDS, boggle_option_seconds),
        computer: Option<Level> = (LEVELS, boggle_option_computer),
        secret: Option<bool> = (OptionKind::Flag, boggle_option_secret),
        rules: Option<Rules> = (RULES, boggle_option_rules),
        theme: Option<String> = (OptionKind::Theme, option_theme),
        ..common: CommonOptions,
    }
}

options! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub(crate) struct MatchOptions {
        size: Option<usize> = (SIZES, boggle_option_size),
        secret: Option<bool> = (OptionKind::Flag, boggle_option_secret),
        rules: Option<Rules> = (RULES, boggle_option_rules),
    }
}

options! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub(crate) struct Settings {
        computer: Option<Level> = (LEVELS, boggle_setting_computer),
        seconds: Option<u32> = (SECONDS, boggle_setting_seconds),
    }
}

impl Settings {
    pub(crate) const DEFAULTS: Self = Self {
        computer: Some(Level::Perfect),
        seconds: Some(DEFAULT_SECONDS),
    };
}

impl StartOptions for BoggleOptions {
    fn common(&self) -> CommonOptions {
        self.common
    }

    fn theme(&self) -> Option<&str> {
        self.theme.as_deref()
    }
}

impl RoundOptions {
    pub(crate) fn new(
        given: BoggleOptions,
        settings: &Settings,
        alphabet: &Alphabet,
    ) -> Result<Self, RoundError> {
        let usual_computer = settings.computer.unwrap_or_default();
        let board = given.board.map(|typed| {
            Grid::read(&typed, alphabet).map_err(|error| RoundError::BadBoard {
                error,
                ends: alphabet.ends(),
                squared: Grid::read(
                    &typed.replace(|c: char| c.is_whitespace() || ",/".contains(c), ""),
                    alphabet,
                )
                .ok(),
            })
        });
        Ok(Self {
            size: given.size,
            board: board.transpose()?,
            seconds: given.seconds,
            computer: given.computer.unwrap_or(usual_computer),
            usual_computer,
            usual_seconds: settings.seconds,
            secret: given.secret.unwrap_or_default(),
            scoring: match given.rules {
                Some(Rules::Classic) => Scoring::Classic,
                Some(Rules::Default) | None => Scoring::Length,
            },
        })
    }

    /// The command line that starts a round like this. A typed board's words have been shown, so it
    /// asks for a new board of the nearest size.
    pub(crate) fn line(&self, theme: Option<&ThemeName>, common: CommonOptions) -> String {
        let is_large = self.board.as_ref().is_some_and(|board| board.side() >= 5);
        let options = BoggleOptions {
            size: is_large.then_some(5).or(self.size),
            board: None,
            seconds: self.seconds,
            computer: Some(self.computer).filter(|&level| level != self.usual_computer),
            secret: unless_default(self.secret),
            rules: (self.scoring == Scoring::Classic).then_some(Rules::Classic),
            theme: theme.map(|theme| theme.option.clone()),
            common,
        };
        options.line(START)
    }

    /// The time limit in seconds. `None` if there is no clock.
    pub(crate) fn clock(&self) -> Option<u32> {
        Some(
            self.seconds
                .or(self.usual_seconds)
                .unwrap_or(DEFAULT_SECONDS),
        )
        .filter(|&seconds| seconds > 0)
    }

    /// Whether the round is longer than both the bot's and the server's default, or has no clock.
    pub(crate) fn has_extra_time(&self) -> bool {
        self.clock().is_none_or(|seconds| {
            seconds > DEFAULT_SECONDS.max(self.usual_seconds.unwrap_or_default())
        })
    }
}
