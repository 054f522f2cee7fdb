//! The reply to a move in an attempt.

use super::{
    Attempt, AttemptCard,
    moves::{AttemptMove, LineOfMove, MoveKind},
};
use crate::{
    cards::{Button, Card, Reply, ReplyKind, say},
    play::Setup,
};

impl AttemptMove {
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
