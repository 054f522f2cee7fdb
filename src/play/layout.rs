//! A round's card, as a game lays it out.

use super::round_info::Frame;
use crate::cards::{Button, Form, Look, Menu, Picture, say};

pub(crate) trait Depict {
    fn layout(&self, frame: &Frame, look: Look) -> Layout;

    /// What the Guess button opens.
    fn form(&self, look: Look) -> Form {
        Form::guess(None, look)
    }
}

/// The latest verdicts go between the lines above and below, in the room that those leave.
#[derive(Debug, Default)]
pub(crate) struct Layout {
    pub(crate) title: String,
    pub(crate) above: Vec<String>,
    pub(crate) verdicts: Verdicts,
    pub(crate) below: Vec<String>,
    pub(crate) picture: Option<Picture>,
    pub(crate) buttons: Vec<Button>,
    pub(crate) menus: Vec<Menu>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Verdicts {
    #[default]
    Recent,
    /// Only those that no earlier card has named.
    Fresh,
    FreshOnOneLine,
}

impl Button {
    pub(crate) fn play_again(line: String, look: Look) -> Self {
        Self {
            repeats: true,
            ..Self::new(say!(look, button_play_again), line)
        }
    }
}
