//! Cards, and the buttons, menus and pictures on them.

use std::{fmt::Debug, sync::Arc};

use super::{fit, markup::bold, say, viewer::Viewer};
use crate::ids::{RoleId, RoundId, UserId};

/// Discord's limit on a `custom_id`.
const LONGEST_LINE: usize = 100;

/// One message. The title is plain text, and the body is Discord's markdown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Card {
    /// Empty for a short remark, which is sent as plain text.
    pub(crate) title: String,
    /// Markdown that goes above the card's frame, where it has the phone's whole width.
    pub(crate) banner: String,
    pub(crate) body: String,
    /// Whether the commands in the body become links, where the front end has those.
    pub(crate) links_commands: bool,
    pub(crate) tone: Tone,
    pub(crate) picture: Option<Picture>,
    pub(crate) buttons: Vec<Button>,
    /// Which of the buttons stands out.
    pub(crate) main_button: usize,
    pub(crate) menus: Vec<Menu>,
    /// The one mention in the banner that notifies. No other ever does.
    pub(crate) ping: Option<Ping>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ping {
    User(UserId),
    Role(RoleId),
}

/// A drop-down menu. Each choice acts as a button.
#[derive(Clone, Debug)]
pub(crate) struct Menu {
    pub(crate) label: String,
    pub(crate) round: RoundId,
    pub(crate) choices: Vec<Button>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    Live,
    Won,
    Lost,
    #[default]
    Neutral,
}

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub(crate) label: String,
    /// The command line that the button runs.
    pub(crate) line: String,
    /// The only round that the button works for, if it is bound to one.
    pub(crate) round: Option<RoundId>,
    /// Whether the button starts the same game again. The terminal has a shortcut for that.
    pub(crate) repeats: bool,
}

impl Button {
    /// Whether Discord has room for the line, if the button is bound to no round.
    pub(crate) fn fits(&self) -> bool {
        fit::size(&self.line) <= LONGEST_LINE
    }

    /// Makes the button work for this round only.
    pub(crate) fn bound_to(self, round: RoundId) -> Self {
        Self {
            round: Some(round),
            ..self
        }
    }

    pub(crate) fn new(label: String, line: impl Into<String>) -> Self {
        Self {
            label,
            line: line.into(),
            round: None,
            repeats: false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) alt_text: String,
    pub(crate) shape: Shape,
    pub(crate) drawing: Arc<dyn Draw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A small square beside the text.
    Thumbnail,
    /// As wide as the card, below the text.
    Wide,
}

impl Shape {
    /// The width and height in pixels, at twice the size that a phone shows.
    pub(crate) fn size(self) -> (u32, u32) {
        match self {
            Self::Thumbnail => (160, 160),
            Self::Wide => (600, 380),
        }
    }
}

pub(crate) trait Draw: Debug + Send + Sync {
    /// Renders the picture. This is slow enough to belong on a blocking thread.
    fn png(&self) -> Option<Vec<u8>>;
}

impl Card {
    pub(crate) fn remark(body: String) -> Self {
        Self {
            body,
            ..Self::default()
        }
    }

    pub(crate) fn titled(title: String, body: String) -> Self {
        Self {
            title,
            body,
            ..Self::default()
        }
    }

    /// Spreads the lines over as many cards as they need, numbered if there are several.
    pub(crate) fn series(title: &str, lines: Vec<String>, viewer: Viewer) -> Vec<Self> {
        let bodies = fit::split(lines, "\n", fit::BODY);
        let total = bodies.len();
        let card = |(body, number): (String, usize)| match total {
            1 => Self::titled(title.to_owned(), body),
            _ => Self::titled(say!(viewer, page_of, title, number, total), body),
        };
        bodies.into_iter().zip(1..).map(card).collect()
    }

    pub(crate) fn alt_text(&self) -> Option<String> {
        self.picture
            .as_ref()
            .map(|picture| picture.alt_text.clone())
    }

    /// The title and body together, for where there are no embeds.
    pub(crate) fn text(&self) -> String {
        let title = (!self.title.is_empty()).then(|| bold(&self.title));
        let banner = Some(self.banner.clone()).filter(|banner| !banner.is_empty());
        Vec::from_iter(title.into_iter().chain(banner).chain([self.body.clone()])).join("\n")
    }
}
