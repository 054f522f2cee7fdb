//! Who reads a card, and on what.

use super::{languages::Languages, say, wording::Wording};
use crate::{time::Millis, words::Code};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FrontEnd {
    Discord,
    Terminal,
}

/// The reader of a card: their language, their front end and what it can show, and the time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewer {
    pub(crate) wording: &'static Wording,
    pub(crate) languages: &'static Languages,
    pub(crate) front_end: FrontEnd,
    /// The current time on the monotonic clock.
    pub(crate) now: Millis,
    /// How far the wall clock is ahead of `now`.
    pub(crate) skew: Millis,
    /// Whether the bot can read ordinary messages here.
    pub(crate) hears_typing: bool,
    pub(crate) pictures: bool,
    /// Whether the rounds' clocks are paused.
    pub(crate) is_paused: bool,
}

impl Viewer {
    pub(crate) fn discord(now: Millis) -> Self {
        Self {
            front_end: FrontEnd::Discord,
            pictures: true,
            ..Self::terminal(now)
        }
    }

    pub(crate) fn wall_time(self) -> Millis {
        self.now + self.skew
    }

    /// How the language's letters are written in the games, if a player would not expect it.
    pub(crate) fn spelling_note(self) -> Option<String> {
        Some(say!(self, card_spelling)).filter(|note| !note.is_empty())
    }

    /// The same viewer, with these languages and reading the default one.
    pub(crate) fn among(self, languages: &'static Languages) -> Self {
        Self {
            wording: languages.usual(),
            languages,
            ..self
        }
    }

    /// The same viewer in another language, if the bot still has it.
    pub(crate) fn speaking(self, code: Code) -> Self {
        Self {
            wording: self.languages.get(code).unwrap_or(self.wording),
            ..self
        }
    }

    pub(crate) fn terminal(now: Millis) -> Self {
        Self {
            wording: Wording::english(),
            languages: Languages::built_in(),
            front_end: FrontEnd::Terminal,
            now,
            skew: 0,
            hears_typing: true,
            pictures: false,
            is_paused: false,
        }
    }
}
