//! A round of either game: who plays it, and until when.

use serde::{Deserialize, Serialize};

use crate::{
    boggle, hangman,
    place::{Abilities, DAY, MINUTE, MessageId, Millis, Place, Player, RoundId, UserId},
};

/// After this long with no guess, anyone may end or replace a round.
pub(crate) const STALE_AFTER: Millis = 3 * MINUTE;
const IDLE_IN_SERVER: Millis = 30 * MINUTE;
const IDLE_IN_DM: Millis = DAY;
const VERDICTS_KEPT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameKind {
    Hangman,
    Boggle,
}

impl GameKind {
    /// As in commands, and in the database.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Hangman => "hangman",
            Self::Boggle => "boggle",
        }
    }
}

/// Everything that a start command says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub(crate) options: Options,
    pub(crate) solo: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Options {
    Hangman(hangman::Options),
    Boggle(boggle::Options),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Game {
    Hangman(hangman::Game),
    Boggle(boggle::Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ruling {
    Hangman(hangman::Ruling),
    Boggle(boggle::Ruling),
    /// The guess could not be saved, so it did not count.
    Unsaved,
}

/// A ruling, as far as a single emoji can tell it. A list of words earns its least mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Hit,
    Miss,
    Repeat,
    Hint,
    Unsaved,
}

impl Ruling {
    pub(crate) fn mark(self) -> Mark {
        use {boggle::Ruling as B, hangman::Ruling as H};
        match self {
            Self::Hangman(H::Hit { .. } | H::Solved) | Self::Boggle(B::Scored { .. }) => Mark::Hit,
            Self::Hangman(H::Repeat) | Self::Boggle(B::AlreadyFound) => Mark::Repeat,
            Self::Hangman(H::Hint { .. }) | Self::Boggle(B::Hint { .. }) => Mark::Hint,
            Self::Hangman(_) | Self::Boggle(_) => Mark::Miss,
            Self::Unsaved => Mark::Unsaved,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub(crate) player: Player,
    pub(crate) guess: String,
    pub(crate) ruling: Ruling,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    /// Hangman was won or lost.
    PlayedOut,
    /// Hangman was stopped by its host in mid-game, which is a loss.
    GivenUp,
    /// Boggle's players had their turn, and then the computer had this one.
    Scored(boggle::ComputerTurn),
    // The rest are neither won nor lost.
    Stopped,
    Idle,
    Replaced,
    /// The channel is out of reach, or the dictionary has changed under the round.
    Broken,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// When it started, raised where that is needed to tell it from the round before.
    pub(crate) id: RoundId,
    pub(crate) host: Player,
    pub(crate) solo: bool,
    /// Those who made a guess that counted. A player's index is their seat.
    pub(crate) players: Vec<Player>,
    pub(crate) game: Game,
    /// What the card starts from after a restart.
    pub(crate) latest: Vec<Verdict>,
    pub(crate) last_guess_at: Millis,
    pub(crate) ends_at: Option<Millis>,
    pub(crate) ending: Option<Ending>,
    pub(crate) card: Option<MessageId>,
    pub(crate) abilities: Abilities,
}

impl Round {
    pub(crate) fn kind(&self) -> GameKind {
        match self.game {
            Game::Hangman(_) => GameKind::Hangman,
            Game::Boggle(_) => GameKind::Boggle,
        }
    }

    pub(crate) fn has_summary(&self) -> bool {
        self.kind() == GameKind::Boggle && self.ending.is_some()
    }

    pub(crate) fn is_secret(&self) -> bool {
        matches!(&self.game, Game::Boggle(game) if game.options.secret)
    }

    /// The same options again, a typed board aside.
    pub(crate) fn again(&self) -> Start {
        let options = match &self.game {
            Game::Hangman(game) => Options::Hangman(game.options),
            Game::Boggle(game) => Options::Boggle(boggle::Options {
                board: None,
                ..game.options.clone()
            }),
        };
        Start {
            options,
            solo: self.solo,
        }
    }

    pub(super) fn deadline(&self, place: Place) -> Millis {
        let patience = if place.is_direct() {
            IDLE_IN_DM
        } else {
            IDLE_IN_SERVER
        };
        let idle_at = self.last_guess_at + patience;
        self.ends_at.map_or(idle_at, |ends_at| ends_at.min(idle_at))
    }

    pub(super) fn is_stale(&self, now: Millis) -> bool {
        now - self.last_guess_at >= STALE_AFTER
    }

    pub(super) fn admits(&self, player: &Player) -> bool {
        !self.solo || player.id == self.host.id
    }

    /// The player's seat, or the one that they would take.
    pub(super) fn seat_for(&self, player: &Player) -> usize {
        let seat = self
            .players
            .iter()
            .position(|seated| seated.id == player.id);
        seat.unwrap_or(self.players.len())
    }

    pub(super) fn seat(&mut self, player: &Player) {
        if self.seat_for(player) == self.players.len() {
            self.players.push(player.clone());
        }
    }

    /// Those of the verdicts that the whole channel may see.
    pub(crate) fn public(&self, verdicts: &[Verdict]) -> Vec<Verdict> {
        let shows = |verdict: &&Verdict| !self.is_secret() || verdict.ruling.mark() == Mark::Hint;
        verdicts.iter().filter(shows).cloned().collect()
    }

    pub(super) fn forget(&mut self, user: UserId) {
        self.solo &= self.host.id != user;
        let in_verdicts = self.latest.iter_mut().map(|verdict| &mut verdict.player);
        let everyone = self
            .players
            .iter_mut()
            .chain(in_verdicts)
            .chain([&mut self.host]);
        everyone
            .filter(|player| player.id == user)
            .for_each(|player| *player = Player::forgotten());
    }

    pub(super) fn note(&mut self, verdicts: &[Verdict]) {
        self.latest.extend(self.public(verdicts));
        self.latest
            .drain(..self.latest.len().saturating_sub(VERDICTS_KEPT));
    }
}
