//! A round of any game.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    games::{Game, Ruling},
    play::{
        Abilities, DAY, Frame, MINUTE, Mark, MessageId, Millis, Place, Player, Rule, SECOND,
        UserId, markup::typed,
    },
    words::{Dictionary, length},
};

/// After this long with no guess, anyone may end or replace a round.
pub(super) const STALE_AFTER: Millis = 3 * MINUTE;
const IDLE_IN_SERVER: Millis = 30 * MINUTE;
const IDLE_IN_DM: Millis = DAY;
const WARNING: Millis = 30 * SECOND;
const VERDICTS_KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub(super) player: Player,
    /// As [`shown`] gives it.
    pub(super) guess: String,
    pub(super) ruling: Ruling,
}

impl Verdict {
    pub(super) fn forget(self: &mut Arc<Self>, user: UserId) {
        if self.player.id == user {
            Arc::make_mut(self).player.forget(user);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) frame: Frame,
    pub(super) game: Game,
    /// What the card starts from after a restart.
    pub(super) latest: Vec<Arc<Verdict>>,
    pub(super) last_guess_at: Millis,
    pub(super) card: Option<MessageId>,
    pub(super) abilities: Abilities,
    /// How long the bot has been away since the last guess.
    pub(super) unheard: Millis,
    /// Whether it is long enough for a warning before its end.
    #[serde(default)]
    pub(super) warns: bool,
    /// The seat that made the last guess that counted, and when.
    #[serde(default)]
    pub(super) last_turn: Option<(usize, Millis)>,
    /// Whether more than one seat has made such a guess.
    #[serde(default)]
    pub(super) has_company: bool,
}

/// A guess in its real spelling, or masked if it is blocked and did not score.
pub(super) fn shown(guess: &str, ruling: Ruling, dictionary: &Dictionary) -> String {
    // A remark speaks of letters, even where they make a word.
    let is_word = length(guess) > 1 && ruling.mark() != Mark::Hint;
    let spelling = if is_word {
        dictionary.spelling(guess)
    } else {
        guess
    };
    match ruling.mark() {
        Mark::Hit => spelling.to_owned(),
        _ => typed(spelling, dictionary),
    }
}

impl Round {
    pub(super) fn deadline(&self, place: Place) -> Millis {
        let patience = if place.is_direct() || self.frame.in_dm {
            IDLE_IN_DM
        } else {
            IDLE_IN_SERVER
        };
        let idle_at = self.last_guess_at.saturating_add(patience);
        self.frame
            .ends_at
            .map_or(idle_at, |ends_at| ends_at.min(idle_at))
    }

    pub(super) fn warning_due(&self) -> Option<Millis> {
        let ends_at = self
            .frame
            .ends_at
            .filter(|_| !self.frame.is_warned && self.warns)?;
        Some(ends_at - WARNING)
    }

    pub(super) fn is_stale(&self, now: Millis) -> bool {
        now - self.last_guess_at >= STALE_AFTER
    }

    /// Keeps, and returns, those of the verdicts that the whole table may see.
    pub(super) fn publish(&mut self, verdicts: &[Verdict]) -> Vec<Arc<Verdict>> {
        let shows =
            |verdict: &&Verdict| !self.game.is_secret() || verdict.ruling.mark() == Mark::Hint;
        let public = Vec::from_iter(verdicts.iter().filter(shows).cloned().map(Arc::new));
        self.latest.extend_from_slice(&public);
        self.latest
            .drain(..self.latest.len().saturating_sub(VERDICTS_KEPT));
        self.latest.shrink_to_fit();
        public
    }

    /// The round goes on as if a barred player had never been known to it.
    pub(super) fn expel(&mut self, barred: &BTreeSet<UserId>) {
        if barred.is_empty() {
            return;
        }
        let everyone = self
            .frame
            .players
            .iter()
            .chain([&self.frame.host])
            .map(|player| player.id);
        for user in Vec::from_iter(everyone.filter(|user| barred.contains(user))) {
            let seat = self.frame.seat_for(user);
            if seat < self.frame.players.len() {
                self.game.unseat(seat);
            }
            self.forget(user);
        }
    }

    /// Returns whether the round had anything of the user.
    pub(super) fn forget(&mut self, user: UserId) -> bool {
        let before = (self.frame.clone(), self.latest.clone());
        self.frame.forget(user);
        self.latest
            .iter_mut()
            .for_each(|verdict| verdict.forget(user));
        (&before.0, &before.1) != (&self.frame, &self.latest)
    }
}
