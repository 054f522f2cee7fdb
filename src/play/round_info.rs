//! The state that every round has, whatever its game: its players, deadline and ending.

use serde::{Deserialize, Serialize};

use super::{
    chunked_list::ChunkedList,
    commands::{CommonOptions, Players},
    player::Player,
};
use crate::{
    cards::{Button, GUESS_LINE, Viewer, fit, markup, say},
    ids::{RoundId, UserId},
    time::{Millis, SECOND},
    words::Code,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoundInfo {
    /// The round's start time, raised if necessary to differ from the previous round's id.
    pub(crate) id: RoundId,
    pub(crate) host: Player,
    pub(crate) solo: bool,
    /// The players who made a guess that counted, or took a hint. A player's index is their seat.
    pub(crate) players: ChunkedList<Player>,
    pub(crate) ends_at: Option<Millis>,
    /// Whether the last half minute has been announced.
    pub(crate) is_warned: bool,
    pub(crate) ending: Option<Ending>,
    /// In a match, the round's number and the total number of rounds.
    pub(crate) in_match: Option<(u32, u32)>,
    pub(crate) no_hints: bool,
    pub(crate) language: Code,
    /// Whether the start command named a language, rather than taking the default.
    pub(crate) names_language: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) in_dm: bool,
    /// Since when everyone who has played has been out or done, if that ends the round early.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) all_out_at: Option<Millis>,
}

/// How long a round waits for a newcomer, once all its players are out.
const LAST_CALL: Millis = 20 * SECOND;

impl RoundInfo {
    pub(crate) fn new(id: RoundId, host: Player) -> Self {
        Self {
            id,
            host,
            solo: false,
            players: ChunkedList::default(),
            ends_at: None,
            is_warned: false,
            ending: None,
            in_match: None,
            no_hints: false,
            language: Code::default(),
            names_language: false,
            in_dm: false,
            all_out_at: None,
        }
    }

    pub(crate) fn common_options(&self) -> CommonOptions {
        CommonOptions {
            players: self.solo.then_some(Players::Me),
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

    pub(crate) fn hint_button(&self, line: &str, viewer: Viewer) -> Option<Button> {
        (!self.no_hints).then(|| self.button(say!(viewer, button_hint), line))
    }

    /// Lists each seat's player name with a number, such as a score, as far as they fit in two lines.
    pub(crate) fn figures(
        &self,
        figures: impl ExactSizeIterator<Item = (usize, impl ToString)>,
        viewer: Viewer,
    ) -> String {
        const ROOM: usize = 100;
        let entries = figures.map(|(seat, figure)| {
            format!(
                "{} {}",
                self.name_at(seat, viewer),
                markup::bold(&figure.to_string())
            )
        });
        fit::list(entries, " · ", ROOM, viewer)
    }

    pub(crate) fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().chain([&self.host])
    }

    /// Anonymises the players that match, including the host. Returns whether there were any.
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

    pub(crate) fn name_at(&self, seat: usize, viewer: Viewer) -> String {
        markup::short_name(
            self.players.get(seat).map_or("", |player| &player.name),
            viewer,
        )
    }

    /// A button that works for this round only.
    pub(crate) fn button(&self, label: String, line: &str) -> Button {
        Button::new(label, line).bound_to(self.id)
    }

    pub(crate) fn guess_button(&self, viewer: Viewer) -> Button {
        self.button(say!(viewer, button_guess), GUESS_LINE)
    }

    /// When the round ends, unless a guess ends it sooner.
    pub(crate) fn time_up_at(&self) -> Option<Millis> {
        let early = self.all_out_at.map(|at| at + LAST_CALL);
        self.ends_at.into_iter().chain(early).min()
    }

    /// The countdown for the card. `None` if the round has no clock.
    pub(crate) fn clock(&self, viewer: Viewer) -> Option<String> {
        let countdown = markup::countdown(self.time_up_at()?, viewer);
        Some(if self.all_out_at.is_some() {
            say!(viewer, clock_last_call, countdown)
        } else if self.is_warned && !viewer.is_paused {
            say!(viewer, clock_warning, countdown)
        } else {
            countdown
        })
    }

    pub(crate) fn solo_note(&self, viewer: Viewer) -> Option<String> {
        let note = || {
            say!(
                viewer,
                card_solo,
                host = markup::short_name(&self.host.name, viewer)
            )
        };
        self.solo.then(note)
    }

    /// Why the round ended with no result, if it did.
    pub(crate) fn cut_short(&self, viewer: Viewer) -> Option<String> {
        match self.ending? {
            Ending::PlayedOut | Ending::GivenUp => None,
            Ending::Stopped => Some(say!(viewer, ending_stopped)),
            Ending::Idle => Some(say!(viewer, ending_idle)),
            Ending::Replaced => Some(say!(viewer, ending_replaced)),
            Ending::Broken => Some(say!(viewer, ending_broken)),
            Ending::Interrupted => Some(say!(viewer, ending_interrupted)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    PlayedOut,
    /// The host stopped the round, which counts as their loss.
    GivenUp,
    // The endings below never count as a loss.
    Stopped,
    Idle,
    Replaced,
    /// The channel is out of reach, or the dictionary has changed under the round.
    Broken,
    /// The players did not come back after a fault of the bot's.
    Interrupted,
}
