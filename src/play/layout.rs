//! A round's card, as a game lays it out.

use super::round_info::RoundInfo;
use crate::cards::{Button, Form, Menu, Picture, Viewer, say};

pub(crate) trait GameView {
    fn layout(&self, frame: &RoundInfo, viewer: Viewer) -> Layout;

    /// What the Guess button opens.
    fn form(&self, viewer: Viewer) -> Form {
        Form::guess(None, viewer)
    }
}

/// The latest verdicts go between the lines above and below, in the room that those leave.
#[derive(Debug, Default)]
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
    /// Only those that no earlier card has named.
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
