//! When players last started or guessed in a channel's rounds.

use std::{fmt, sync::Arc};

use crate::{
    ids::UserId,
    time::{MINUTE, Millis},
};

/// How long a player is remembered.
pub(crate) const RECENT_FOR: Millis = 10 * MINUTE;

/// When each recent player last played. It is never stored, since that would make a guess cost more
/// in a crowd, and so it is ignored when sessions are compared.
#[derive(Clone, Default)]
pub(super) struct RecentPlayers(Arc<[(UserId, Millis)]>);

impl RecentPlayers {
    pub(super) fn note(&mut self, player: UserId, now: Millis) {
        let others = self
            .0
            .iter()
            .filter(|&&(other, at)| other != player && now - at <= RECENT_FOR);
        self.0 = others.copied().chain([(player, now)]).collect();
    }

    pub(super) fn last_seen(&self, player: UserId) -> Option<Millis> {
        self.0
            .iter()
            .find(|&&(other, _)| other == player)
            .map(|&(_, at)| at)
    }
}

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
