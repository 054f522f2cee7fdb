//! What `/boggle start` can ask for.

use serde::{Deserialize, Serialize};

use super::{Grid, Scoring, mistake::RoundError};
use crate::{
    cards::text,
    games::boggle::engine::Level,
    play::{Choices, CommonOptions, Given, LANGUAGE, MAX_LINE, OptionKind, OptionSpec, PLAYERS},
    words::Alphabet,
};

const DEFAULT_SECONDS: u32 = 180;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) size: Option<usize>,
    pub(crate) board: Option<Grid>,
    pub(crate) seconds: Option<u32>,
    pub(crate) computer: Level,
    pub(crate) secret: bool,
    pub(crate) scoring: Scoring,
    /// The server's defaults.
    #[serde(default)]
    pub(crate) usual_seconds: Option<u32>,
    #[serde(default)]
    pub(crate) usual_computer: Level,
}

const SIZES: Choices<usize> = Choices {
    names: &["4", "5"],
    values: &[4, 5],
};
const SECONDS: OptionKind = OptionKind::Number { min: 0, max: 1800 };
const LEVELS: Choices<Level> = Choices {
    names: &["perfect", "normal", "easy"],
    values: &[Level::Perfect, Level::Normal, Level::Easy],
};
const RULES: Choices<Scoring> = Choices {
    names: &["default", "classic"],
    values: &[Scoring::Length, Scoring::Classic],
};

pub(crate) const START: &str = "boggle start";
pub(crate) const OPTIONS: &[OptionSpec] = &[
    OptionSpec::optional(
        "size",
        OptionKind::Choice(SIZES.names),
        &text::boggle_option_size,
    ),
    OptionSpec::optional(
        "board",
        OptionKind::Text { max: 200 },
        &text::boggle_option_board,
    ),
    OptionSpec::optional("seconds", SECONDS, &text::boggle_option_seconds),
    OptionSpec::optional(
        "computer",
        OptionKind::Choice(LEVELS.names),
        &text::boggle_option_computer,
    ),
    OptionSpec::optional("secret", OptionKind::Flag, &text::boggle_option_secret),
    OptionSpec::optional(
        "rules",
        OptionKind::Choice(RULES.names),
        &text::boggle_option_rules,
    ),
    PLAYERS,
    LANGUAGE,
];

pub(crate) const SETTINGS: &[OptionSpec] = &[
    OptionSpec::optional(
        "computer",
        OptionKind::Choice(LEVELS.names),
        &text::boggle_setting_computer,
    ),
    OptionSpec::optional("seconds", SECONDS, &text::boggle_setting_seconds),
];

impl Options {
    pub(crate) fn read(
        given: &Given,
        defaults: &Given,
        alphabet: &Alphabet,
    ) -> Result<Self, RoundError> {
        let usual_computer = defaults.choice("computer", &LEVELS).unwrap_or_default();
        let board = given.text("board").map(|typed| {
            Grid::read(typed, alphabet).map_err(|error| RoundError::BadBoard {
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
            size: given.choice("size", &SIZES),
            board: board.transpose()?,
            seconds: given.number("seconds"),
            computer: given.choice("computer", &LEVELS).unwrap_or(usual_computer),
            usual_computer,
            usual_seconds: defaults.number("seconds"),
            secret: given.flag("secret").unwrap_or_default(),
            scoring: given.choice("rules", &RULES).unwrap_or_default(),
        })
    }

    /// A button cannot hold the largest board together with every other option.
    pub(crate) fn line(&self, common_options: CommonOptions) -> String {
        let whole = self.line_with(self.board.as_ref(), common_options);
        if whole.chars().count() <= MAX_LINE {
            whole
        } else {
            self.line_with(None, common_options)
        }
    }

    fn line_with(&self, board: Option<&Grid>, common_options: CommonOptions) -> String {
        let options = vec![
            ("size", self.size.map(|size| size.to_string())),
            ("board", board.map(|board| board.tiles().collect())),
            ("seconds", self.seconds.map(|seconds| seconds.to_string())),
            (
                "computer",
                (self.computer != self.usual_computer)
                    .then(|| <&str>::from(self.computer).to_owned()),
            ),
            ("secret", self.secret.then(|| true.to_string())),
            ("rules", RULES.name_unless_default(&self.scoring)),
        ];
        Given::start_line(START, options, common_options)
    }

    /// `None` if there is no clock.
    pub(crate) fn clock(&self) -> Option<u32> {
        Some(
            self.seconds
                .or(self.usual_seconds)
                .unwrap_or(DEFAULT_SECONDS),
        )
        .filter(|&seconds| seconds > 0)
    }

    /// A round with no clock has extra time whatever the server's default.
    pub(crate) fn has_extra_time(&self) -> bool {
        self.clock().is_none_or(|seconds| {
            seconds > DEFAULT_SECONDS.max(self.usual_seconds.unwrap_or_default())
        })
    }
}
