//! A round's card, as a game lays it out, and fitting that to a phone.

use super::round_info::RoundInfo;
use crate::cards::{
    Button, Card, Form, FrontEnd, Menu, Picture, Tone, Viewer, fit, markup::small, phone, say,
};

/// The command that repeats the last round or match.
pub(crate) const AGAIN: &str = "again";

pub(crate) trait GameView {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout;

    /// The form that the Guess button opens.
    fn form(&self, viewer: Viewer) -> Form {
        Form::guess(None, viewer)
    }

    /// How the round stands, for a private verdict, whose reader may not have the card in sight.
    fn standing(&self, _: Viewer) -> Option<String> {
        None
    }
}

/// The parts of a round's card, from top to bottom. The latest verdicts come after `above`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub(crate) banner: String,
    pub(crate) title: String,
    pub(crate) above: Vec<String>,
    pub(crate) verdicts: VerdictStyle,
    /// Each seat's score, to show beside its verdicts.
    pub(crate) scores: Vec<u32>,
    /// Lines of small text. The last gives way first, if the verdicts need the room.
    pub(crate) notes: Vec<String>,
    pub(crate) below: Vec<String>,
    pub(crate) picture: Option<Picture>,
    pub(crate) buttons: Vec<Button>,
    pub(crate) menus: Vec<Menu>,
    /// Takes the place of the tone that the round's outcome gives.
    pub(crate) tone: Option<Tone>,
    /// The pixels by which the card may pass the usual limit, as a larger board's does.
    pub(crate) extra_height: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum VerdictStyle {
    #[default]
    Recent,
    /// Only the verdicts that no earlier card has shown.
    Fresh,
}

/// The room that a card has left for verdicts.
pub(crate) struct Room<'a> {
    card: &'a Card,
    height: u32,
    notes_height: u32,
    pub(crate) characters: usize,
}

impl Room<'_> {
    pub(crate) fn fits_beside_notes(&self, text: &str) -> bool {
        self.fits(text, self.notes_height)
    }

    pub(crate) fn fits_alone(&self, text: &str) -> bool {
        self.fits(text, 0)
    }

    fn fits(&self, text: &str, taken: u32) -> bool {
        fit::size(text) <= self.characters && self.card.height_of(text) + taken <= self.height
    }
}

impl Button {
    /// A line that is too long for a button gives way to the command that repeats the last round.
    pub(crate) fn play_again(line: String, viewer: Viewer) -> Self {
        let button = Self {
            repeats: true,
            ..Self::new(say!(viewer, button_play_again), line)
        };
        match button.fits() {
            true => button,
            false => Self {
                line: AGAIN.to_owned(),
                ..button
            },
        }
    }
}

impl Layout {
    /// The number of characters that are left for verdicts.
    pub(crate) fn characters_left(&self) -> usize {
        const BETWEEN_PARTS: usize = 24;
        let lines = [&self.banner]
            .into_iter()
            .chain(&self.above)
            .chain(&self.notes)
            .chain(&self.below);
        fit::room_beside(lines).saturating_sub(BETWEEN_PARTS)
    }

    /// Builds the card, with verdicts that are written for the room that is left. `margin` is the
    /// height of anything that Discord adds to the card.
    pub(crate) fn into_card(
        self,
        tone: Tone,
        margin: u32,
        viewer: Viewer,
        verdicts: impl FnOnce(&Room) -> String,
    ) -> Card {
        let (characters, is_discord) = (
            self.characters_left(),
            viewer.front_end == FrontEnd::Discord,
        );
        let limit = if tone == Tone::Live {
            phone::LIVE
        } else {
            phone::WHOLE
        };
        let (above, below) = (self.above.join("\n"), self.below.join("\n"));
        let mut notes = Vec::from_iter(self.notes.iter().map(|note| small(note)));
        let mut card = Card {
            title: self.title,
            banner: self.banner,
            body: joined([&above, &below], "\n"),
            tone: self.tone.unwrap_or(tone),
            picture: self.picture,
            buttons: self.buttons,
            menus: self.menus,
            ..Card::default()
        };
        let spare = (limit + self.extra_height).saturating_sub(margin + card.height());
        let notes_height = |notes: &[String]| card.height_of(&notes.join("\n"));
        let verdicts = verdicts(&Room {
            card: &card,
            height: spare,
            notes_height: notes_height(&notes),
            characters,
        });
        let left = spare.saturating_sub(card.height_of(&verdicts));
        while is_discord && notes_height(&notes) > left {
            notes.pop();
        }
        let foot = joined([&notes.join("\n"), &below], "\n");
        card.body = joined(
            [&above, &verdicts, &foot],
            if is_discord { "\n" } else { "\n\n" },
        );
        card
    }
}

fn joined<const N: usize>(parts: [&String; N], separator: &str) -> String {
    Vec::from_iter(
        parts
            .into_iter()
            .map(String::as_str)
            .filter(|part| !part.is_empty()),
    )
    .join(separator)
}
