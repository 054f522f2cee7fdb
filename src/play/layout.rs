//! A round's card, as a game lays it out.

use serde::{Deserialize, Serialize};

use super::{
    Button, Ending, Form, Ledger, Look, Menu, Millis, Picture, Player, RoundId, Terms, UserId, fit,
    markup, say,
};
use crate::words::Code;

/// This button's line is incomplete: the front end asks for the text.
pub(crate) const GUESS_LINE: &str = "guess";

pub(crate) trait Depict {
    fn layout(&self, frame: &Frame, look: Look) -> Layout;

    /// What the Guess button opens.
    fn form(&self, look: Look) -> Form {
        Form::guess(None, look)
    }
}

/// The latest verdicts go between the lines above and below, in the room that those leave.
#[derive(Clone, Debug, Default)]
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

/// What a round has whatever its game: who plays it, and until when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Frame {
    /// When it started, raised where that is needed to tell it from the round before.
    pub(crate) id: RoundId,
    pub(crate) host: Player,
    pub(crate) solo: bool,
    /// Those who made a guess that counted, or took a hint. A player's index is their seat.
    pub(crate) players: Ledger<Player>,
    pub(crate) ends_at: Option<Millis>,
    /// Whether the last half minute has been announced.
    #[serde(default)]
    pub(crate) is_warned: bool,
    pub(crate) ending: Option<Ending>,
    /// Its number in a match, and how many rounds that has.
    #[serde(default)]
    pub(crate) in_match: Option<(u32, u32)>,
    #[serde(default)]
    pub(crate) no_hints: bool,
    #[serde(default)]
    pub(crate) language: Code,
    /// Whether the start named its language, rather than taking the usual one.
    #[serde(default)]
    pub(crate) names_language: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) in_dm: bool,
}

impl Frame {
    pub(crate) fn new(id: RoundId, host: Player) -> Self {
        Self {
            id,
            host,
            solo: false,
            players: Ledger::default(),
            ends_at: None,
            is_warned: false,
            ending: None,
            in_match: None,
            no_hints: false,
            language: Code::default(),
            names_language: false,
            in_dm: false,
        }
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms {
            solo: self.solo,
            language: self.names_language.then_some(self.language),
        }
    }

    /// The player's seat, or the one that they would take.
    pub(crate) fn seat_for(&self, player: UserId) -> usize {
        self.players
            .iter()
            .position(|seated| seated.id == player)
            .unwrap_or(self.players.len())
    }

    pub(crate) fn seat(&mut self, player: &Player) -> usize {
        let seat = self.seat_for(player.id);
        self.players
            .extend((seat == self.players.len()).then(|| player.clone()));
        seat
    }

    pub(crate) fn hint_button(&self, line: &str, look: Look) -> Option<Button> {
        (!self.no_hints).then(|| self.button(say!(look, button_hint), line))
    }

    /// Each seat's name and figure, as far as they fit.
    pub(crate) fn figures(
        &self,
        figures: impl ExactSizeIterator<Item = (usize, impl ToString)>,
        look: Look,
    ) -> String {
        const ROOM: usize = 350;
        let entries = figures.map(|(seat, figure)| {
            format!(
                "{} {}",
                self.name_at(seat, look),
                markup::bold(&figure.to_string())
            )
        });
        fit::list(entries, " · ", ROOM, look)
    }

    pub(crate) fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().chain([&self.host])
    }

    /// Returns whether it had any such player.
    pub(crate) fn forget(&mut self, is_gone: impl Fn(&Player) -> bool) -> bool {
        if !self.everyone().any(&is_gone) {
            return false;
        }
        if is_gone(&self.host) {
            (self.host, self.solo) = (Player::forgotten(), false);
        }
        self.players.edit(|players| {
            let gone = players.iter_mut().filter(|player| is_gone(player));
            gone.for_each(|player| *player = Player::forgotten());
        });
        true
    }

    pub(crate) fn name_at(&self, seat: usize, look: Look) -> String {
        markup::name(
            self.players.get(seat).map_or("", |player| &player.name),
            look,
        )
    }

    /// A button that works for this round only.
    pub(crate) fn button(&self, label: String, line: &str) -> Button {
        Button::new(label, line).bound_to(self.id)
    }

    pub(crate) fn guess_button(&self, look: Look) -> Button {
        self.button(say!(look, button_guess), GUESS_LINE)
    }

    /// `None` if there is no clock.
    pub(crate) fn clock(&self, look: Look) -> Option<String> {
        let countdown = markup::countdown(self.ends_at?, look);
        Some(if self.is_warned && !look.is_paused {
            say!(look, clock_warning, countdown)
        } else {
            countdown
        })
    }

    pub(crate) fn solo_note(&self, look: Look) -> Option<String> {
        let note = || say!(look, card_solo, host = markup::name(&self.host.name, look));
        self.solo.then(note)
    }

    /// Why the round ended with no result, if it did.
    pub(crate) fn cut_short(&self, look: Look) -> Option<String> {
        match self.ending? {
            Ending::PlayedOut | Ending::GivenUp => None,
            Ending::Stopped => Some(say!(look, ending_stopped)),
            Ending::Idle => Some(say!(look, ending_idle)),
            Ending::Replaced => Some(say!(look, ending_replaced)),
            Ending::Broken => Some(say!(look, ending_broken)),
            Ending::Interrupted => Some(say!(look, ending_interrupted)),
        }
    }
}

impl Button {
    pub(crate) fn play_again(line: String, look: Look) -> Self {
        Self {
            repeats: true,
            ..Self::new(say!(look, button_play_again), line)
        }
    }
}
