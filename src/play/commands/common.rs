//! Options that many commands take.

use strum::VariantNames;

use super::{options::options, spec::OptionKind};
use crate::{cards::MAX_TEXT, words::Code};

/// The kind of an option that only a button gives, and that holds an ID or a time.
pub(crate) const ID: OptionKind = OptionKind::Text { max: 20 };

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Players {
    Anyone,
    Me,
}

options! {
    /// The options that every game's start command takes.
    #[derive(Clone, Copy, Debug, Default)]
    pub(crate) struct CommonOptions {
        players: Option<Players> = (OptionKind::Choice(Players::VARIANTS), option_players),
        language: Option<Code> = (OptionKind::Language, option_language),
    }
}

options! {
    pub(crate) struct LanguageOption {
        language: Option<Code> = (OptionKind::Language, option_language),
    }
}

options! {
    pub(crate) struct WordOptions {
        word: String = (OptionKind::Text { max: 100 }, option_define_word),
        language: Option<Code> = (OptionKind::Language, option_language),
    }
}

options! {
    pub(crate) struct GuessOption {
        text: String = (OptionKind::Text { max: MAX_TEXT }, option_guess_text),
    }
}
