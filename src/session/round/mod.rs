//! A round of any game.

mod turns;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::race::Race;
use crate::{
    games::{AnyGame, AnyVerdict, Caches, play_in_order},
    ids::MessageId,
    play::{
        Abilities, Cause, GameVerdict, GuessContext, Mark, Place, Player, Record, RoundInfo, Setup,
    },
    settings::Moderation,
    time::{DAY, HOUR, MINUTE, Millis, SECOND},
};

/// After this long with no guess, anyone may end or replace a round.
pub(crate) const STALE_AFTER: Millis = 3 * MINUTE;
/// After this long, anyone in a server may end a round that only its host can play.
pub(crate) const SOLO_FOR: Millis = 10 * MINUTE;
const IDLE_IN_SERVER: Millis = 30 * MINUTE;
const IDLE_IN_DM: Millis = DAY;
/// A round that was paused for longer than this is unranked: it may come from a backup, with its
/// answers shown since.
const LONG_BREAK: Millis = HOUR;
const WARNING: Millis = 30 * SECOND;
const VERDICTS_KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct JudgedGuess {
    pub(super) player: Player,
    /// The guess, as [`crate::games::safe_to_show`] returns it.
    pub(super) guess: String,
    pub(super) verdict: AnyVerdict,
}

impl JudgedGuess {
    pub(super) fn is_repeat(&self) -> bool {
        self.verdict.mark() == Mark::Repeat
    }
    pub(super) fn forget(self: &mut Arc<Self>, is_gone: impl Fn(&Player) -> bool) {
        if is_gone(&self.player) {
            Arc::make_mut(self).player = Player::forgotten();
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) info: RoundInfo,
    pub(super) game: AnyGame,
    /// The verdicts that the card starts from after a restart.
    pub(super) latest: Vec<Arc<JudgedGuess>>,
    pub(super) last_guess_at: Millis,
    pub(super) card: Option<MessageId>,
    pub(super) abilities: Abilities,
    /// How long the bot has been away since the last guess.
    pub(super) time_away: Millis,
    /// Whether the round is long enough for a warning before its end.
    pub(super) warns: bool,
    /// The seat that made the last guess that counted, and when.
    pub(super) last_turn: Option<(usize, Millis)>,
    /// The last such guess by any other seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turn_before: Option<(usize, Millis)>,
    /// Whether more than one seat has made a guess that counted.
    pub(super) has_company: bool,
    /// Whether anyone has guessed, even if no guess counted.
    has_guesses: bool,
    /// When the round started. Unlike the round's ID, this follows a clock that is set back.
    pub(super) started_at: Millis,
    /// In a race, the players' attempts. Until it is over, `game` stays as it was dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) race: Option<Race>,
    /// Whether the summary suggests a race.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) suggests_race: bool,
    /// Whether autoplay waits for this round, which then ends as soon as it is stale.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) holds_up_autoplay: bool,
    /// When autoplay's next round starts, for the summary to say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) next_round_at: Option<Millis>,
}

impl Round {
    pub(super) fn new(info: RoundInfo, game: AnyGame, abilities: Abilities, now: Millis) -> Self {
        Self {
            warns: info.ends_at >= Some(now + MINUTE),
            info,
            game,
            latest: Vec::new(),
            last_guess_at: now,
            card: None,
            abilities,
            time_away: 0,
            last_turn: None,
            turn_before: None,
            race: None,
            suggests_race: false,
            holds_up_autoplay: false,
            next_round_at: None,
            has_company: false,
            has_guesses: false,
            started_at: now,
        }
    }

    /// Plays one message's guesses, and seats the player if any counts. `None` if the round cannot
    /// go on.
    pub(super) fn play<'a>(
        &mut self,
        player: &Player,
        guesses: Vec<&'a str>,
        cx: &mut GuessContext<Caches>,
        now: Millis,
    ) -> Option<Vec<(&'a str, AnyVerdict)>> {
        let seat = self.info.seat_for(player.id);
        let verdicts = play_in_order(&mut self.game, seat, guesses, cx)?;
        if verdicts.iter().any(|(_, verdict)| verdict.counts()) {
            self.turn_before = self
                .last_turn
                .filter(|&(last, _)| last != seat)
                .or(self.turn_before);
            self.has_company |= self.turn_before.is_some();
            self.last_turn = Some((self.info.seat(player), now));
        }
        self.note_activity(now);
        Some(verdicts)
    }

    /// The times of the last guesses that counted.
    pub(super) fn turns(&mut self) -> impl Iterator<Item = &mut Millis> {
        let turns = [&mut self.last_turn, &mut self.turn_before]
            .into_iter()
            .flatten();
        turns.map(|(_, at)| at)
    }

    pub(super) fn note_activity(&mut self, now: Millis) {
        self.has_guesses = true;
        (self.last_guess_at, self.time_away) = (self.last_guess_at.max(now), 0);
        self.note_who_is_out(now);
    }

    /// Plays the words that a race's players found in the round's own game, so that what is asked
    /// about the round afterwards covers them all.
    pub(super) fn gather_finds(&mut self, cx: &mut GuessContext<Caches>) {
        let found = self
            .race
            .iter()
            .flat_map(|race| race.found_words(&self.info, &cx.setup.dictionary));
        for (word, seats) in Vec::from_iter(found) {
            play_in_order(&mut self.game, seats[0], vec![&word.folded], cx);
        }
    }

    pub(super) fn match_points(&self) -> Vec<(Player, i64)> {
        match &self.race {
            Some(race) => race.match_points(&self.info),
            None => self.game.match_points(&self.info),
        }
    }

    /// Moves every deadline by the time that the bot was away, which is negative if the system's
    /// clock has been set back.
    pub(super) fn give_back(&mut self, away: Millis) {
        // The board stays in view while the bot is away, so only a clock that was set back moves
        // the start.
        self.started_at += away.min(0);
        self.last_guess_at += away;
        self.time_away += away.max(0);
        self.turns().for_each(|at| *at += away);
        for time in [&mut self.info.ends_at, &mut self.info.all_out_at]
            .into_iter()
            .flatten()
        {
            *time += away;
        }
        if self.time_away > LONG_BREAK {
            self.game.stop_ranking();
        }
    }

    pub(super) fn deadline(&self, place: Place) -> Millis {
        let patience = if place.is_direct() || self.info.in_dm {
            IDLE_IN_DM
        } else if self.holds_up_autoplay && self.info.ends_at.is_none() {
            STALE_AFTER
        } else {
            IDLE_IN_SERVER
        };
        let idle_at = self.last_guess_at.saturating_add(patience);
        self.info
            .time_up_at()
            .map_or(idle_at, |ends_at| ends_at.min(idle_at))
    }

    pub(super) fn warning_due(&self) -> Option<Millis> {
        let ends_at = self
            .info
            .ends_at
            .filter(|_| !self.info.is_warned && self.warns && self.info.all_out_at.is_none())?;
        Some(ends_at - WARNING)
    }

    /// The result of a round that has ended. A round that nobody played has none, and a race counts
    /// only in its match.
    pub(super) fn record(&self, cause: Cause) -> Option<Record> {
        // A player who ends a round has at least taken part.
        let was_conceded = matches!(cause, Cause::StoppedByHost | Cause::StoppedByAnother)
            && self.info.in_match.is_none()
            && !self.info.host.is_bot();
        self.game
            .record(&self.info)
            .filter(|_| (self.was_played() || was_conceded) && self.race.is_none())
    }

    pub(super) fn was_played(&self) -> bool {
        self.has_guesses || !self.info.players.is_empty()
    }

    /// Whether anyone may end or replace the round.
    pub(super) fn is_stale(&self, now: Millis) -> bool {
        let holds_a_channel =
            self.info.solo && !self.info.in_dm && now - self.started_at >= SOLO_FOR;
        now - self.last_guess_at >= STALE_AFTER || holds_a_channel
    }

    /// Adds the verdicts that the whole channel may see to `latest`, and returns them.
    pub(super) fn publish(&mut self, verdicts: &[JudgedGuess]) -> Vec<Arc<JudgedGuess>> {
        let shows = |verdict: &&JudgedGuess| {
            !self.game.facts().is_secret || verdict.verdict.mark() == Mark::Hint
        };
        let public = Vec::from_iter(verdicts.iter().filter(shows).cloned().map(Arc::new));
        self.latest.extend_from_slice(&public);
        self.latest
            .drain(..self.latest.len().saturating_sub(VERDICTS_KEPT));
        self.latest.shrink_to_fit();
        public
    }

    /// Applies the moderators' decisions: removes barred players and banned words from the round.
    pub(super) fn obey(&mut self, Moderation { barred, words, .. }: &Moderation, setup: &Setup) {
        self.game.refresh(setup, words);
        if let Some(race) = &mut self.race {
            race.refresh(setup, words);
        }
        if !words.banned.is_empty() && self.game.kind().info().obeys_word_rules {
            let alphabet = &setup.language().alphabet;
            self.latest
                .retain(|verdict| !words.banned.contains(&alphabet.fold(&verdict.guess)));
        }
        if !barred.is_empty() {
            let is_barred = |player: &Player| barred.contains(&player.id);
            self.latest.retain(|verdict| !is_barred(&verdict.player));
            let seats = self.info.players.iter().enumerate();
            seats
                .filter(|(_, player)| is_barred(player))
                .for_each(|(seat, _)| self.game.unseat(seat));
            self.forget(is_barred);
        }
    }

    /// The players that the round names, some more than once.
    pub(super) fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.info
            .everyone()
            .chain(self.latest.iter().map(|verdict| &verdict.player))
    }

    /// Takes these players' names out of the round, and returns whether there were any.
    pub(super) fn forget(&mut self, is_gone: impl Fn(&Player) -> bool + Copy) -> bool {
        let had_any = self.everyone().any(is_gone);
        if is_gone(&self.info.host) {
            self.game.forget_host();
        }
        self.info.forget(is_gone);
        self.latest
            .iter_mut()
            .for_each(|verdict| verdict.forget(is_gone));
        had_any
    }
}
