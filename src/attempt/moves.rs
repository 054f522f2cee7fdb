//! The buttons of an attempt in a duel or a race, and the replies to them.

use strum::VariantNames;

use super::{Attempt, AttemptCard};
use crate::{
    cards::{Button, Card, MAX_TEXT, Reply, ReplyKind, say},
    play::{OptionKind, Setup, options},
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

    /// The reply, once the move has been made. An attempt that is over only shows its card.
    pub(crate) fn reply(
        &self,
        attempt: &Attempt,
        card: AttemptCard,
        setup: &Setup,
        line: LineOfMove,
    ) -> Reply {
        let viewer = card.viewer;
        match self.kind {
            MoveKind::Form if card.is_live() => Reply::form(
                attempt.form(line(MoveKind::Guess.into()), setup, viewer),
                viewer,
            ),
            MoveKind::AskToFinish if card.is_live() => {
                let yes = Button::new(
                    say!(viewer, attempt_finish_yes),
                    line(MoveKind::Finish.into()),
                );
                Reply::private(Card {
                    buttons: vec![yes],
                    ..Card::remark(say!(viewer, attempt_finish_question))
                })
            }
            MoveKind::Open => Reply::private(card.with_latest(attempt)),
            _ => Reply::new(ReplyKind::InPlace, [card.with_latest(attempt)]),
        }
    }
}
