//! The moves that the buttons of an attempt make, in a duel or a race.

use strum::VariantNames;

use crate::{
    cards::MAX_TEXT,
    play::{OptionKind, options},
};

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum MoveKind {
    Open,
    Form,
    Guess,
    AskToFinish,
    Finish,
}

options! {
    #[derive(Clone, Debug)]
    pub(crate) struct AttemptMove {
        kind: MoveKind = (OptionKind::Choice(MoveKind::VARIANTS), button_guess),
        text: Option<String> = (OptionKind::Text { max: MAX_TEXT }, option_guess_text),
    }
}

/// Gives the command line that makes a move in one attempt.
pub(crate) type LineOfMove<'a> = &'a dyn Fn(AttemptMove) -> String;

impl From<MoveKind> for AttemptMove {
    fn from(kind: MoveKind) -> Self {
        Self { kind, text: None }
    }
}

impl AttemptMove {
    pub(crate) fn guessing(text: &str) -> Self {
        Self {
            kind: MoveKind::Guess,
            text: Some(text.to_owned()),
        }
    }

    pub(crate) fn guess(&self) -> Option<&str> {
        self.text
            .as_deref()
            .filter(|_| self.kind == MoveKind::Guess)
    }

    pub(crate) fn is_finish(&self) -> bool {
        self.kind == MoveKind::Finish
    }
}
