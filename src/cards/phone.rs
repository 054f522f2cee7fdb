//! Roughly how tall a card is on a phone that is 390 pixels wide, so that a card can leave out what
//! it has no room for. Discord draws the card, so these figures can only be estimates.

use super::card::{Card, Shape};

/// The chat that shows above an open keyboard. A card that is being played on should fit in it.
pub(crate) const LIVE: u32 = 420;
/// The chat that shows with the keyboard closed.
pub(crate) const WHOLE: u32 = 620;
/// The line under a message that only one player sees.
pub(crate) const PRIVATE_NOTE: u32 = 22;
pub(crate) const HEADING: u32 = 28;

const LINE: u32 = 19;
/// The author's name, the embed's padding and the gaps between them.
const FRAME: u32 = 60;
const TITLE_LINE: u32 = 23;
const BUTTON_ROW: u32 = 36;
const MENU: u32 = 42;
const WIDE_PICTURE: u32 = 188;
const THUMBNAIL: u32 = 80;

const MESSAGE_WIDTH: f32 = 314.0;
const TEXT_WIDTH: f32 = 286.0;
const BESIDE_THUMBNAIL: f32 = 198.0;
const AROUND_A_LABEL: f32 = 34.0;

impl Card {
    pub(crate) fn height(&self) -> u32 {
        let title = lines(&self.title, self.text_width() / 1.25) * TITLE_LINE;
        let text = title + self.height_of(&self.body);
        let embed = match self.picture.as_ref().map(|picture| picture.shape) {
            None => text,
            Some(Shape::Thumbnail) => text.max(THUMBNAIL),
            Some(Shape::Wide) => text + WIDE_PICTURE,
        };
        let labels = self
            .buttons
            .iter()
            .map(|button| width(&button.label) + AROUND_A_LABEL);
        let controls =
            rows(labels, 0.0, MESSAGE_WIDTH) * BUTTON_ROW + self.menus.len() as u32 * MENU;
        FRAME + self.height_of(&self.banner) + embed + controls
    }

    /// The height that this markdown would take in the card's body.
    pub(crate) fn height_of(&self, markdown: &str) -> u32 {
        let room = self.text_width();
        let height = |line: &str| match line.split_once(' ') {
            Some(("##" | "###", _)) => HEADING,
            Some(("-#", small)) => lines(small, room * 14.0 / 12.0) * LINE,
            _ => lines(line, room).max(1) * LINE,
        };
        markdown.lines().map(height).sum()
    }

    fn text_width(&self) -> f32 {
        match self.picture.as_ref().map(|picture| picture.shape) {
            Some(Shape::Thumbnail) => BESIDE_THUMBNAIL,
            Some(Shape::Wide) | None => TEXT_WIDTH,
        }
    }
}

fn lines(text: &str, room: f32) -> u32 {
    rows(text.split_whitespace().map(width), 3.7, room)
}

/// How many rows things of these widths fill, when each goes on the next row if it does not fit.
fn rows(widths: impl Iterator<Item = f32>, gap: f32, room: f32) -> u32 {
    let (mut rows, mut left) = (0, 0.0);
    for width in widths {
        if width > left {
            (rows, left) = (rows + 1, room);
        }
        left -= width + gap;
    }
    rows
}

/// The width of a piece of markdown, in a sans-serif font of 14 pixels.
fn width(markdown: &str) -> f32 {
    if markdown.starts_with("<t:") {
        return 100.0;
    }
    let shown = markdown.split("](").next().unwrap_or_default();
    let plain: f32 = shown
        .chars()
        .map(|character| match character {
            '*' | '\\' | '`' | '[' | '\u{2068}' | '\u{2069}' | '\u{fe0f}' => 0.0,
            'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | '!' | '\'' | '·' | '(' | ')' | '-' => {
                4.2
            }
            'f' | 'r' | 't' => 5.5,
            'm' | 'w' | 'M' | 'W' | '…' => 12.5,
            'A'..='Z' => 9.5,
            ..'\u{2000}' => 8.3,
            _ => 17.5,
        })
        .sum();
    if shown.contains("**") {
        plain * 1.08
    } else {
        plain
    }
}
