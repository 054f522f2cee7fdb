//! Which game a guess is for: the channel's round, or one of the player's daily attempts.

use std::{cmp::Reverse, fmt, sync::Arc};

use super::{OpenAttempt, PuzzleId, Step, Tried, Want};
use crate::{
    games::GameKind,
    ids::UserId,
    play::Halt,
    time::{MINUTE, Millis, SECOND},
    words::ParsedMessage,
};

/// While a round runs, how long after its last use an attempt still comes first.
const ATTEMPT_FIRST_FOR: Millis = 10 * MINUTE;
/// A guess that comes this soon after a round's end was meant for that round.
const JUST_ENDED_FOR: Millis = 30 * SECOND;

#[derive(Clone, Copy)]
pub(super) enum Target {
    /// Or the next round of a match.
    Round,
    EndedRound,
    Daily(PuzzleId),
    Nothing,
}

/// When players last started or guessed in a round here. It is not stored, since that would make a
/// guess cost more in a crowd; after a restart, the times in the round itself stand in.
#[derive(Clone, Default)]
pub(super) struct RecentPlayers(Arc<[(UserId, Millis)]>);

impl PartialEq for RecentPlayers {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for RecentPlayers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecentPlayers").finish_non_exhaustive()
    }
}

impl RecentPlayers {
    pub(super) fn note(&mut self, player: UserId, now: Millis) {
        let others = self
            .0
            .iter()
            .filter(|&&(other, at)| other != player && now - at <= ATTEMPT_FIRST_FOR);
        self.0 = others.copied().chain([(player, now)]).collect();
    }
}

impl Step<'_> {
    pub(super) fn target_of_guess(&self, player: UserId, text: &str) -> Tried<Target> {
        let attempts = self.attempts_in_line(player, |_| true)?;
        // Of several in one game, only the first can be meant.
        let first_of = |&game| attempts.iter().find(|attempt| attempt.id.game == game);
        let mut rivals = GameKind::ALL.iter().filter_map(first_of);
        let claims = |attempt: &&&OpenAttempt| {
            let wording = self.cx.packs.languages.get(attempt.id.language);
            wording.is_some_and(|wording| {
                attempt.claims(&ParsedMessage::read(text, &wording.language.alphabet))
            })
        };
        Ok(match rivals.find(claims).or(attempts.first()) {
            Some(attempt) => Target::Daily(attempt.id),
            None if self.session.is_running() => Target::Round,
            None if self.has_just_ended() => Target::EndedRound,
            None => Target::Nothing,
        })
    }

    /// The attempt that a question about this game is about, unless it is about the running round.
    pub(super) fn attempt_at(&self, game: GameKind, player: UserId) -> Tried<Option<PuzzleId>> {
        let is_running = self
            .session
            .round
            .as_ref()
            .is_some_and(|round| round.game.kind() == game);
        let first = self
            .attempts_in_line(player, |attempt| attempt.id.game == game)?
            .first()
            .copied();
        let any = self
            .open_attempts(player)?
            .iter()
            .find(|attempt| attempt.id.game == game && !is_running);
        Ok(first.or(any).map(|attempt| attempt.id))
    }

    /// The player's attempts that come before the round, the likeliest first.
    fn attempts_in_line(
        &self,
        player: UserId,
        is_wanted: impl Fn(&&OpenAttempt) -> bool,
    ) -> Tried<Vec<&OpenAttempt>> {
        let all = Vec::from_iter(self.open_attempts(player)?.iter().filter(is_wanted));
        let has_round = self.session.is_running() || self.has_just_ended();
        let in_round_at = self.last_in_round(player);
        let comes_first =
            |at| !has_round || (self.cx.now - at <= ATTEMPT_FIRST_FOR && Some(at) > in_round_at);
        let used_at = |attempt: &&OpenAttempt| attempt.used_at(self.cx.place.session);
        let mut here = all.clone();
        here.retain(|attempt| used_at(attempt).is_some_and(comes_first));
        here.sort_by_key(|attempt| Reverse(used_at(attempt)));
        Ok(if here.is_empty() && !has_round {
            all
        } else {
            here
        })
    }

    fn open_attempts(&self, player: UserId) -> Tried<&[OpenAttempt]> {
        let want = Want::OpenAttempts(player, self.last_closed_day());
        self.cx
            .facts
            .open_attempts
            .as_deref()
            .ok_or(Halt::Needs(want))
    }

    fn has_just_ended(&self) -> bool {
        self.session
            .ended_at
            .is_some_and(|at| (0..JUST_ENDED_FOR).contains(&(self.cx.now - at)))
    }

    /// When the player last started or guessed in what is running here, or has just ended.
    fn last_in_round(&self, player: UserId) -> Option<Millis> {
        let (round, in_match) = (
            self.session.round.as_ref(),
            self.session.running_match.as_deref(),
        );
        let began = in_match
            .map(|running| running.began.0)
            .or(round.map(|round| round.start()));
        let recent = self.session.recent_players.0.iter().copied();
        let stored = round.into_iter().flat_map(|round| {
            round
                .everyone()
                .map(|known| (known.id, known.known_since(round.frame.id)))
        });
        let latest = recent
            .chain(stored)
            .filter(|&(other, _)| other == player)
            .map(|(_, at)| at)
            .max();
        latest.filter(|&at| self.has_just_ended() || Some(at) >= began)
    }
}
