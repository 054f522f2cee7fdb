//! An attempt's card, which can be drawn again with other verdicts.

use super::{
    Attempt,
    moves::{LineOfMove, MoveKind},
};
use crate::{
    cards::{
        Button, Card, GUESS_LINE, GUESS_OPTION, Redraw, Tone, Viewer, fit, markup::bold, phone, say,
    },
    play::{Layout, Setup},
};

const SEPARATOR: &str = " · ";

#[derive(Debug)]
pub(crate) struct AttemptCard {
    pub(crate) layout: Layout,
    pub(crate) tone: Tone,
    pub(crate) viewer: Viewer,
}

impl AttemptCard {
    /// The card with no title or buttons. Its menus send their letters by the line `guess_line`.
    pub(crate) fn new(
        attempt: &Attempt,
        setup: &Setup,
        is_over: bool,
        guess_line: &str,
        viewer: Viewer,
    ) -> Self {
        let layout = attempt
            .as_puzzle()
            .map(|puzzle| puzzle.layout(&setup.dictionary, is_over, viewer));
        let mut layout = layout.unwrap_or_default();
        for choice in layout.menus.iter_mut().flat_map(|menu| &mut menu.choices) {
            choice.line =
                choice
                    .line
                    .replacen(GUESS_LINE, &format!("{guess_line} {GUESS_OPTION}:"), 1);
        }
        let tone = match attempt.score() {
            _ if !is_over => Tone::Live,
            Some(_) => Tone::Won,
            None => Tone::Neutral,
        };
        Self {
            layout,
            tone,
            viewer,
        }
    }

    /// The card in a duel or a race. `status` is the clock, or what the player is waiting for.
    pub(crate) fn against_others(
        attempt: &Attempt,
        setup: &Setup,
        is_over: bool,
        title: String,
        status: Option<String>,
        line: LineOfMove,
        viewer: Viewer,
    ) -> Self {
        let mut card = Self::new(
            attempt,
            setup,
            is_over,
            &line(MoveKind::Guess.into()),
            viewer,
        );
        let has_score = attempt
            .as_puzzle()
            .is_some_and(|puzzle| puzzle.attempt_score().counted().is_some());
        let score = (is_over || has_score).then(|| bold(&attempt.describe(is_over, viewer)));
        let status = Vec::from_iter(score.into_iter().chain(status)).join(if is_over {
            "\n"
        } else {
            " · "
        });
        card.layout.title = title;
        card.layout
            .below
            .splice(..0, Some(status).filter(|status| !status.is_empty()));
        if !is_over {
            card.layout.buttons = vec![
                Button::new(say!(viewer, button_guess), line(MoveKind::Form.into())),
                Button::new(
                    say!(viewer, button_done),
                    line(MoveKind::AskToFinish.into()),
                ),
            ];
        }
        card
    }

    pub(super) fn is_live(&self) -> bool {
        self.tone == Tone::Live
    }

    pub(super) fn with_latest(&self, attempt: &Attempt) -> Card {
        self.with_verdicts(&attempt.verdict_lines(self.viewer))
    }
    fn room(&self) -> usize {
        self.layout.characters_left()
    }
}

impl Redraw for AttemptCard {
    fn fitting(&self, verdicts: &[String]) -> usize {
        let (room, mut used) = (self.room(), 0);
        let fits = |verdict: &&String| {
            used += fit::size(verdict) + fit::size(SEPARATOR);
            used <= room
        };
        verdicts.iter().take_while(fits).count()
    }

    fn with_verdicts(&self, verdicts: &[String]) -> Card {
        let separator = if verdicts.len() > 3 { SEPARATOR } else { "\n" };
        let verdicts = fit::list(
            verdicts.iter().cloned(),
            separator,
            self.room(),
            self.viewer,
        );
        self.layout
            .clone()
            .into_card(self.tone, phone::PRIVATE_NOTE, self.viewer, |_| verdicts)
    }
}
