//! One message, and the screen that it is written for.

use std::{fmt::Debug, sync::Arc};

use super::{fit, markup::bold, say, viewer::Viewer};
use crate::ids::RoundId;

/// The title is plain text, and the body is Discord's markdown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Card {
    /// Empty for a remark that needs no frame.
    pub(crate) title: String,
    pub(crate) body: String,
    pub(crate) tone: Tone,
    pub(crate) picture: Option<Picture>,
    pub(crate) buttons: Vec<Button>,
    pub(crate) menus: Vec<Menu>,
}

/// Each choice is a button that is tucked away.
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
    /// The command line that it runs.
    pub(crate) line: String,
    /// The only round for which that makes sense.
    pub(crate) round: Option<RoundId>,
    /// Whether it plays the same game again, which the terminal has a shorter way to ask for.
    pub(crate) repeats: bool,
}

impl Button {
    /// Makes it work for this round only.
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
    pub(crate) drawing: Arc<dyn Draw>,
}

pub(crate) trait Draw: Debug + Send + Sync {
    /// Takes long enough to belong on a blocking thread.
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

    /// As many pages as the lines need.
    pub(crate) fn series(title: &str, lines: Vec<String>, viewer: Viewer) -> Vec<Self> {
        let bodies = fit::split(lines, "\n", fit::BODY);
        let total = bodies.len();
        let page = |(body, number): (String, usize)| match total {
            1 => Self::titled(title.to_owned(), body),
            _ => Self::titled(say!(viewer, page_of, title, number, total), body),
        };
        bodies.into_iter().zip(1..).map(page).collect()
    }

    pub(crate) fn alt_text(&self) -> Option<String> {
        self.picture
            .as_ref()
            .map(|picture| picture.alt_text.clone())
    }

    /// The title and body together, for where there are no embeds.
    pub(crate) fn text(&self) -> String {
        match self.title.as_str() {
            "" => self.body.clone(),
            title => format!("{}\n{}", bold(title), self.body),
        }
    }
}
