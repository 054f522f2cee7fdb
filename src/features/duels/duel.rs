//! The rules of a duel: two attempts at one puzzle, each played when its player likes.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::error::DuelError;
use crate::{
    attempt::{Attempt, Puzzle},
    games::GameKind,
    ids::{DuelId, MessageId, SessionKey, UserId},
    play::{Home, Player},
    store::Versioned,
    time::{DAY, Millis, SECOND},
    words::Code,
};

pub(super) const OPEN_FOR: Millis = DAY;
/// A form that was opened in time counts if it is sent this soon after the end.
const GRACE: Millis = 10 * SECOND;

/// It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Duel {
    pub(super) id: DuelId,
    pub(super) home: Home,
    /// Where the invitation is, and whether the bot may embed there.
    pub(super) channel: SessionKey,
    pub(super) may_embed: bool,
    /// Known once somebody has pressed one of its buttons.
    pub(super) invitation: Option<MessageId>,
    pub(super) game: GameKind,
    pub(super) language: Code,
    pub(super) puzzle: Puzzle,
    /// The challenger, and then the opponent once there is one.
    pub(super) sides: Vec<Side>,
    pub(super) closes_at: Millis,
    pub(super) ending: Option<DuelEnding>,
}

impl Versioned for Duel {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Side {
    pub(super) player: Player,
    pub(super) attempt: Option<Attempt>,
    clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Clock {
    ends_at: Millis,
    /// How much of the time that the bot has ever lost has been allowed for.
    lost: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum DuelEnding {
    Played,
    Declined,
    /// It closed before both had opened it, and counts for nobody.
    Lapsed,
}

/// The time, and all the time for which the duel's shard has been unable to play.
#[derive(Clone, Copy)]
pub(super) struct Time {
    pub(super) now: Millis,
    pub(super) lost: Millis,
}

impl Side {
    pub(super) fn new(player: Player) -> Self {
        Self {
            player,
            attempt: None,
            clock: None,
        }
    }

    pub(super) fn ends_at(&self) -> Option<Millis> {
        self.clock.map(|clock| clock.ends_at)
    }

    pub(super) fn has_played(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.is_done)
    }

    /// Whether the attempt is open and has time left, not counting the grace for a form.
    pub(super) fn is_playing(&self, now: Millis) -> bool {
        self.attempt.is_some()
            && !self.has_played()
            && self.ends_at().is_none_or(|ends_at| now < ends_at)
    }
}

impl Duel {
    pub(super) fn side_of(&self, player: UserId) -> Option<usize> {
        self.sides.iter().position(|side| side.player.id == player)
    }

    /// Begins the player's attempt, unless they have one. The first stranger takes an empty place.
    pub(super) fn open(&mut self, player: &Player, time: Time) -> Result<usize, DuelError> {
        if self.side_of(player.id).is_none() && self.sides.len() == 1 {
            self.sides.push(Side::new(player.clone()));
        }
        let index = self.side_of(player.id).ok_or(DuelError::NotYours)?;
        let side = &mut self.sides[index];
        if side.attempt.is_none() {
            let seconds = self
                .game
                .info()
                .puzzles
                .and_then(|puzzles| puzzles.duel_seconds);
            side.clock = seconds.map(|seconds| Clock {
                ends_at: self
                    .closes_at
                    .min(time.now + Millis::from(seconds) * SECOND),
                lost: time.lost,
            });
            (side.player, side.attempt) =
                (player.clone(), Some(Attempt::new(&self.puzzle, time.now)));
        }
        Ok(index)
    }

    pub(super) fn decline(&mut self, player: UserId) -> Result<(), DuelError> {
        match self.sides.get(1).filter(|side| side.player.id == player) {
            None => Err(DuelError::NotYoursToDecline),
            Some(side) if side.attempt.is_some() => Err(DuelError::AlreadyOpened),
            Some(_) => {
                self.ending = Some(DuelEnding::Declined);
                Ok(())
            }
        }
    }

    /// Gives running attempts the time that an outage took, and ends whatever is due to end.
    pub(super) fn keep_time(&mut self, Time { now, lost }: Time) {
        if self.ending.is_some() {
            return;
        }
        for side in self.sides.iter_mut().filter(|side| !side.has_played()) {
            if let Some(clock) = &mut side.clock {
                *clock = Clock {
                    ends_at: clock.ends_at + lost - clock.lost,
                    lost,
                };
            }
            let deadline = side
                .ends_at()
                .map_or(self.closes_at, |ends_at| ends_at + GRACE);
            side.attempt
                .iter_mut()
                .filter(|_| now >= deadline)
                .for_each(|attempt| attempt.finish(now));
        }
        let opened = self
            .sides
            .iter()
            .filter(|side| side.attempt.is_some())
            .count();
        self.ending = match opened {
            2 => self
                .sides
                .iter()
                .all(Side::has_played)
                .then_some(DuelEnding::Played),
            _ => (now >= self.closes_at).then_some(DuelEnding::Lapsed),
        };
    }

    /// When [`Self::keep_time`] next has something to do.
    pub(super) fn next_deadline(&self, now: Millis) -> Option<Millis> {
        let running = self.sides.iter().filter(|side| !side.has_played());
        let deadlines = running.filter_map(|side| Some(side.ends_at()? + GRACE));
        let closing = Some(self.closes_at).filter(|&at| at > now);
        self.ending
            .is_none()
            .then(|| deadlines.chain(closing).min().unwrap_or(now))
    }

    /// How the challenger did against the opponent, once both have played.
    pub(super) fn outcome(&self) -> Option<Ordering> {
        let score = |side: usize| {
            Some(
                self.sides
                    .get(side)?
                    .attempt
                    .as_ref()?
                    .as_puzzle()?
                    .attempt_score()
                    .counted(),
            )
        };
        (self.ending? == DuelEnding::Played).then_some(score(0)?.cmp(&score(1)?))
    }

    /// All that the invitation shows that can change.
    pub(super) fn progress(&self) -> impl PartialEq {
        let side = |side: &Side| (side.attempt.is_some(), side.has_played());
        (Vec::from_iter(self.sides.iter().map(side)), self.ending)
    }
}
