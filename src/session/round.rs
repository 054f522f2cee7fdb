//! A round of any game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Moderation;
use crate::{
    cards::markup::typed,
    games::{AnyGame, AnyVerdict},
    ids::MessageId,
    play::{Abilities, GameVerdict, Mark, Place, Player, RoundInfo, Setup},
    time::{DAY, MINUTE, Millis, SECOND},
    words::{Dictionary, length},
};

/// After this long with no guess, anyone may end or replace a round.
pub(super) const STALE_AFTER: Millis = 3 * MINUTE;
const IDLE_IN_SERVER: Millis = 30 * MINUTE;
const IDLE_IN_DM: Millis = DAY;
const WARNING: Millis = 30 * SECOND;
const VERDICTS_KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct JudgedGuess {
    pub(super) player: Player,
    /// As [`shown`] gives it.
    pub(super) guess: String,
    pub(super) ruling: AnyVerdict,
}

impl JudgedGuess {
    pub(super) fn forget(self: &mut Arc<Self>, is_gone: impl Fn(&Player) -> bool) {
        if is_gone(&self.player) {
            Arc::make_mut(self).player = Player::forgotten();
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) frame: RoundInfo,
    pub(super) game: AnyGame,
    /// What the card starts from after a restart.
    pub(super) latest: Vec<Arc<JudgedGuess>>,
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
    /// Whether anyone has guessed, even if no guess counted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_guesses: bool,
    /// Unlike its ID, this follows a clock that is set back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) started_at: Option<Millis>,
}

/// A guess in its real spelling, or masked if it is blocked and did not score.
pub(super) fn shown(guess: &str, ruling: AnyVerdict, dictionary: &Dictionary) -> String {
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

    pub(super) fn start(&self) -> Millis {
        self.started_at.unwrap_or(self.frame.id.0)
    }

    pub(super) fn was_played(&self) -> bool {
        self.has_guesses || !self.frame.players.is_empty()
    }

    pub(super) fn is_stale(&self, now: Millis) -> bool {
        now - self.last_guess_at >= STALE_AFTER
    }

    /// Keeps, and returns, those of the verdicts that the whole table may see.
    pub(super) fn publish(&mut self, verdicts: &[JudgedGuess]) -> Vec<Arc<JudgedGuess>> {
        let shows =
            |verdict: &&JudgedGuess| !self.game.is_secret() || verdict.ruling.mark() == Mark::Hint;
        let public = Vec::from_iter(verdicts.iter().filter(shows).cloned().map(Arc::new));
        self.latest.extend_from_slice(&public);
        self.latest
            .drain(..self.latest.len().saturating_sub(VERDICTS_KEPT));
        self.latest.shrink_to_fit();
        public
    }

    /// The round goes on as if barred players and banned words had never been known to it.
    pub(super) fn obey(&mut self, Moderation { barred, words, .. }: &Moderation, setup: &Setup) {
        self.game.refresh(setup, words);
        if !words.banned.is_empty() && self.game.kind().obeys_word_rules() {
            let alphabet = &setup.language().alphabet;
            self.latest
                .retain(|verdict| !words.banned.contains(&alphabet.fold(&verdict.guess)));
        }
        if !barred.is_empty() {
            let is_barred = |player: &Player| barred.contains(&player.id);
            self.latest.retain(|verdict| !is_barred(&verdict.player));
            let seats = self.frame.players.iter().enumerate();
            seats
                .filter(|(_, player)| is_barred(player))
                .for_each(|(seat, _)| self.game.unseat(seat));
            self.forget(is_barred);
        }
    }

    /// Those whom it names, some more than once.
    pub(super) fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.frame
            .everyone()
            .chain(self.latest.iter().map(|verdict| &verdict.player))
    }

    /// Returns whether it had any such player.
    pub(super) fn forget(&mut self, is_gone: impl Fn(&Player) -> bool + Copy) -> bool {
        let had_any = self.everyone().any(is_gone);
        if is_gone(&self.frame.host) {
            self.game.forget_host();
        }
        self.frame.forget(is_gone);
        self.latest
            .iter_mut()
            .for_each(|verdict| verdict.forget(is_gone));
        had_any
    }
}
