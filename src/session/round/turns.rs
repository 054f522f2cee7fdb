//! Keeping one player from spoiling a round whose lives the channel shares.

use super::Round;
use crate::{
    play::{Hold, Lives, Player},
    session::matches::Match,
    time::{MINUTE, Millis, SECOND},
};

/// Where turns are taken, how long a player waits before guessing again.
const TURN: Millis = 10 * SECOND;
/// A player who has been quiet for this long no longer has lives kept for them.
const QUIET_AFTER: Millis = MINUTE;

impl Round {
    /// Why this player's guess must not be played now, if it must not.
    pub(in crate::session) fn hold(
        &self,
        player: &Player,
        takes_turns: bool,
        running: Option<&Match>,
        now: Millis,
    ) -> Option<Hold> {
        let (seat, lives) = (self.info.seat_for(player.id), self.game.facts().lives?);
        match lives {
            Lives::Each(_) if self.is_out(seat) => Some(Hold::SittingOut),
            Lives::Together(lives)
                if player.id != self.info.host.id
                    && self.game.misses_of(seat) >= lives.div_ceil(2)
                    && self
                        .others_played_at(seat)
                        .is_some_and(|at| now - at < QUIET_AFTER) =>
            {
                Some(Hold::LeaveLives)
            }
            _ => {
                let is_too_soon = self
                    .last_turn
                    .is_some_and(|(last, at)| last == seat && now - at < TURN);
                let takes_turns = (takes_turns || running.is_some()) && !self.info.solo;
                (takes_turns && is_too_soon && self.has_company_for(player, running))
                    .then_some(Hold::OutOfTurn)
            }
        }
    }

    /// Starts or stops the countdown to an early end. One player who is out cannot end the round
    /// for those who have yet to join, unless it is the host.
    pub(in crate::session) fn note_who_is_out(&mut self, now: Millis) {
        let players = self
            .info
            .players
            .iter()
            .enumerate()
            .filter(|(_, player)| !player.is_forgotten());
        let players = Vec::from_iter(players);
        let are_enough = players.len() > 1
            || players
                .iter()
                .any(|(_, player)| player.id == self.info.host.id);
        let all_are_out = are_enough && players.iter().all(|&(seat, _)| self.is_out(seat));
        self.info.all_out_at = all_are_out.then(|| self.info.all_out_at.unwrap_or(now));
    }

    fn is_out(&self, seat: usize) -> bool {
        match (&self.race, self.game.facts().lives) {
            (Some(race), _) => race.attempt(seat).is_some_and(|attempt| attempt.is_done),
            (None, Some(Lives::Each(misses))) => self.game.misses_of(seat) >= misses,
            (None, _) => false,
        }
    }

    /// The host, unless they cannot guess: a setter, or the bot.
    fn playing_host(&self) -> Option<&Player> {
        Some(&self.info.host).filter(|host| !self.game.facts().excludes_host && !host.is_bot())
    }

    /// When somebody else last started the round or guessed in it.
    fn others_played_at(&self, seat: usize) -> Option<Millis> {
        let started = self.playing_host().map(|_| self.started_at);
        let guessed = [self.last_turn, self.turn_before]
            .into_iter()
            .flatten()
            .find(|&(other, _)| other != seat);
        started.max(guessed.map(|(_, at)| at))
    }

    /// Whether anybody else is still in. The host counts from the start, or else the first to guess
    /// could spend all the lives of a host who is still thinking.
    fn has_company_for(&self, player: &Player, running: Option<&Match>) -> bool {
        let host = self.playing_host().filter(|_| running.is_none());
        let in_match = running
            .iter()
            .flat_map(|running| running.info.players.iter());
        let is_in =
            |other: &Player| !other.is_forgotten() && !self.is_out(self.info.seat_for(other.id));
        let has_guessed = |&(seat, _): &(usize, &Player)| {
            self.has_company || self.last_turn.is_some_and(|(last, _)| last == seat)
        };
        let guessers = self
            .info
            .players
            .iter()
            .enumerate()
            .filter(has_guessed)
            .map(|(_, player)| player);
        guessers
            .chain(in_match)
            .chain(host)
            .any(|other| other.id != player.id && is_in(other))
    }
}
