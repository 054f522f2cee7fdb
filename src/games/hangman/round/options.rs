//! Hangman's options: for `/hangman start`, for matches and for a server's settings.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::{
    play::{CommonOptions, OptionKind, Options, StartOptions, ThemeName, options, unless_default},
    words::Pool,
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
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
pub(crate) struct RoundOptions {
    pub(crate) length: Option<usize>,
    pub(crate) lives: Option<u32>,
    pub(crate) pool: Pool,
    pub(crate) count: bool,
    pub(crate) mode: Mode,
    /// Whether to leave the gallows out. The server chooses this, not the player.
    pub(crate) no_gallows: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) explain: bool,
}

const POOLS: OptionKind = OptionKind::Choice(Pool::VARIANTS);
const MODES: OptionKind = OptionKind::Choice(Mode::VARIANTS);
/// The range of the length option. It is wide so that a bad length reaches the game, whose error
/// lists the lengths that the dictionary has.
const LENGTHS: OptionKind = OptionKind::Number { min: 0, max: 9999 };
const LIVES: OptionKind = OptionKind::Number {
    min: 1,
    max: MAX_LIVES,
};

pub(crate) const MAX_LIVES: u32 = 26;
pub(crate) const START: &str = "hangman start";
options! {
    #[derive(Default)]
    pub(crate) struct HangmanOptions {
        length: Option<usize> = (LENGTHS, hangman_option_length),
        lives: Option<u32> = (LIVES, hangman_option_lives),
        words: Option<Pool> = (POOLS, hangman_option_words),
        count: Option<bool> = (OptionKind::Flag, hangman_option_count),
        mode: Option<Mode> = (MODES, hangman_option_mode),
        theme: Option<String> = (OptionKind::Theme, option_theme),
        explain: Option<bool> = (OptionKind::Flag, hangman_option_explain),
        ..common: CommonOptions,
    }
}

options! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub(crate) struct MatchOptions {
        length: Option<usize> = (LENGTHS, hangman_option_length),
        words: Option<Pool> = (POOLS, hangman_option_words),
        mode: Option<Mode> = (MODES, hangman_option_mode),
    }
}

options! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub(crate) struct Settings {
        gallows: Option<bool> = (OptionKind::Flag, hangman_setting_gallows),
    }
}

impl StartOptions for HangmanOptions {
    fn common(&self) -> CommonOptions {
        self.common
    }

    fn theme(&self) -> Option<&str> {
        self.theme.as_deref()
    }
}

impl Mode {
    fn usual(has_theme: bool, explain: bool) -> Self {
        if has_theme && !explain {
            Self::Fair
        } else {
            Self::Evil
        }
    }
}

impl RoundOptions {
    pub(crate) fn new(given: HangmanOptions, settings: &Settings, has_theme: bool) -> Self {
        let explain = given.explain.unwrap_or_default();
        Self {
            explain,
            length: given.length,
            lives: given.lives,
            pool: given.words.unwrap_or_default(),
            count: given.count.unwrap_or_default(),
            mode: given.mode.unwrap_or(Mode::usual(has_theme, explain)),
            no_gallows: settings.gallows == Some(false),
        }
    }

    /// The command line that asks for these options.
    pub(crate) fn line(&self, theme: Option<&ThemeName>, common: CommonOptions) -> String {
        let options = HangmanOptions {
            length: self.length,
            lives: self.lives,
            words: unless_default(self.pool),
            count: unless_default(self.count),
            mode: Some(self.mode)
                .filter(|&mode| mode != Mode::usual(theme.is_some(), self.explain)),
            theme: theme.map(|theme| theme.option.clone()),
            explain: unless_default(self.explain),
            common,
        };
        options.line(START)
    }
}
