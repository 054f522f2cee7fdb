//! A round's card, as a game lays it out.

use super::round_info::RoundInfo;
use crate::cards::{Button, Card, Form, FrontEnd, Menu, Picture, Tone, Viewer, fit, say};

pub(crate) trait GameView {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout;

    /// The form that the Guess button opens.
    fn form(&self, viewer: Viewer) -> Form {
        Form::guess(None, viewer)
    }
}

/// The parts of a round's card. The latest verdicts go between `above` and `below`, in the room
/// that is left.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub(crate) title: String,
    pub(crate) above: Vec<String>,
    pub(crate) verdicts: VerdictStyle,
    pub(crate) below: Vec<String>,
    pub(crate) picture: Option<Picture>,
    pub(crate) buttons: Vec<Button>,
    pub(crate) menus: Vec<Menu>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum VerdictStyle {
    #[default]
    Recent,
    /// Only the verdicts that no earlier card has shown.
    Fresh,
    FreshOnOneLine,
}

impl Button {
    pub(crate) fn play_again(line: String, viewer: Viewer) -> Self {
        Self {
            repeats: true,
            ..Self::new(say!(viewer, button_play_again), line)
        }
    }
}

impl Layout {
    /// The number of characters left for verdicts once these notices are on the card.
    pub(crate) fn room_beside(&self, notices: &[String]) -> usize {
        fit::room_beside(self.above.iter().chain(notices).chain(&self.below))
    }

    /// Builds the card, with `middle` between the lines above and below.
    pub(crate) fn into_card(self, middle: &str, tone: Tone, viewer: Viewer) -> Card {
        let mut body = String::new();
        let parts = [
            &self.above.join("\n"),
            middle.trim_end(),
            &self.below.join("\n"),
        ];
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            // Discord puts its own space around a code block.
            let set_apart = part.starts_with("```") && viewer.front_end == FrontEnd::Discord;
            let gap = if set_apart { "\n" } else { "\n\n" };
            body.extend([if body.is_empty() { "" } else { gap }, part]);
        }
        Card {
            title: self.title,
            body,
            tone,
            picture: self.picture,
            buttons: self.buttons,
            menus: self.menus,
        }
    }
}
