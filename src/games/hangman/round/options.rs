//! What `/hangman start` can ask for.

use serde::{Deserialize, Serialize};

use crate::{
    cards::text,
    play::{Choices, CommonOptions, Given, LANGUAGE, OptionKind, OptionSpec, PLAYERS},
    words::Pool,
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Mode {
    #[default]
    Evil,
    Perfect,
    Fair,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) length: Option<usize>,
    pub(crate) lives: Option<u32>,
    pub(crate) pool: Pool,
    pub(crate) count: bool,
    pub(crate) mode: Mode,
    /// The server's choice, not the player's.
    #[serde(default)]
    pub(crate) no_gallows: bool,
}

const POOLS: Choices<Pool> = Choices {
    names: &["common", "all"],
    values: &[Pool::Common, Pool::All],
};
const MODES: Choices<Mode> = Choices {
    names: &["evil", "perfect", "fair"],
    values: &[Mode::Evil, Mode::Perfect, Mode::Fair],
};
/// Wide, so that the game, which knows the dictionary, can name the lengths that it has.
const LENGTHS: OptionKind = OptionKind::Number { min: 0, max: 9999 };
const LIVES: OptionKind = OptionKind::Number {
    min: 1,
    max: MAX_LIVES,
};

pub(crate) const MAX_LIVES: u32 = 26;
pub(crate) const START: &str = "hangman start";
pub(crate) const OPTIONS: &[OptionSpec] = &[
    OptionSpec::optional("length", LENGTHS, &text::hangman_option_length),
    OptionSpec::optional("lives", LIVES, &text::hangman_option_lives),
    OptionSpec::optional(
        "words",
        OptionKind::Choice(POOLS.names),
        &text::hangman_option_words,
    ),
    OptionSpec::optional("count", OptionKind::Flag, &text::hangman_option_count),
    OptionSpec::optional(
        "mode",
        OptionKind::Choice(MODES.names),
        &text::hangman_option_mode,
    ),
    PLAYERS,
    LANGUAGE,
];

pub(crate) const SETTINGS: &[OptionSpec] = &[OptionSpec::optional(
    "gallows",
    OptionKind::Flag,
    &text::hangman_setting_gallows,
)];

impl Options {
    pub(crate) fn read(given: &Given, defaults: &Given) -> Self {
        Self {
            length: given.number("length").map(|length| length as usize),
            lives: given.number("lives"),
            pool: given.choice("words", &POOLS).unwrap_or_default(),
            count: given.flag("count").unwrap_or_default(),
            mode: given.choice("mode", &MODES).unwrap_or_default(),
            no_gallows: defaults.flag("gallows") == Some(false),
        }
    }

    pub(crate) fn line(&self, common_options: CommonOptions) -> String {
        let options = vec![
            ("length", self.length.map(|length| length.to_string())),
            ("lives", self.lives.map(|lives| lives.to_string())),
            ("words", POOLS.name_unless_default(&self.pool)),
            ("count", self.count.then(|| true.to_string())),
            ("mode", MODES.name_unless_default(&self.mode)),
        ];
        Given::start_line(START, options, common_options)
    }
}
