//! Several rounds of one game, in which the players compete with each other.

mod card;
mod options;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    card::MatchView,
    options::{MatchOptions, START_MATCH, STOP_MATCH},
};
use super::round::Round;
use crate::{
    ids::{MessageId, RoundId, UserId},
    play::{Abilities, ChunkedList, ChunkedLists, Ending, Player, RoundInfo, Theme},
    time::{Millis, SECOND},
};

const GET_READY: Millis = 10 * SECOND;
/// After so many rounds in a row with no player, a match ends.
const QUIET_ROUNDS: u32 = 2;
/// The fewest players in a match that counts for the standings. Two friends could farm it.
const FEWEST_RANKED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Match {
    /// The ID of the first round.
    pub(super) began: RoundId,
    /// The match's host, players and ending. Between rounds, `ends_at` is when the next one starts.
    pub(super) info: RoundInfo,
    /// Each seat's points.
    scores: ChunkedList<i64>,
    pub(super) options: MatchOptions,
    /// The entries that the match began with, whatever happens to their list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) theme: Option<Theme>,
    pub(super) played: u32,
    /// How many rounds in a row have had no player.
    quiet: u32,
    pub(super) abilities: Abilities,
    /// The match card's message. Set only in a copy from [`Self::for_card`].
    pub(super) card: Option<MessageId>,
}

impl Match {
    pub(super) fn new(
        info: RoundInfo,
        options: MatchOptions,
        theme: Option<Theme>,
        abilities: Abilities,
    ) -> Self {
        Self {
            began: info.id,
            info,
            scores: ChunkedList::default(),
            options,
            theme,
            played: 0,
            quiet: 0,
            abilities,
            card: None,
        }
    }

    /// Adds a finished round's points, and then ends the match or sets the next round's time.
    pub(super) fn count(&mut self, round: &Round, may_go_on: bool, now: Millis) {
        let earned = round.match_points();
        self.scores.edit(|scores| {
            for (player, points) in earned.iter().filter(|(player, _)| !player.is_forgotten()) {
                let seat = self.info.seat(player);
                scores.resize(self.info.players.len(), 0);
                scores[seat] += points;
            }
        });
        self.played += 1;
        self.quiet = if round.info.players.is_empty() {
            self.quiet + 1
        } else {
            0
        };
        let ending = match round.info.ending {
            _ if self.played >= self.options.rounds() => Some(Ending::PlayedOut),
            Some(Ending::Idle | Ending::Broken) => round.info.ending,
            _ if !may_go_on => Some(Ending::Stopped),
            _ => (self.quiet >= QUIET_ROUNDS).then_some(Ending::Idle),
        };
        self.info.ending = self.info.ending.or(ending);
        self.info.ends_at = Some(now + GET_READY);
    }

    /// A copy that keeps the scores as they stand, for a card that is written once.
    pub(super) fn for_card(&self, id: RoundId, barred: &BTreeSet<UserId>) -> Self {
        let entries = self
            .info
            .players
            .iter()
            .cloned()
            .zip(self.scores.iter().copied());
        let (players, scores) = entries
            .filter(|(player, _)| !barred.contains(&player.id))
            .unzip();
        let info = RoundInfo {
            id,
            players,
            ends_at: self.info.ends_at.filter(|_| self.info.ending.is_none()),
            ending: self.info.ending.or(Some(Ending::PlayedOut)),
            ..self.info.clone()
        };
        Self {
            info,
            scores,
            theme: None,
            ..self.clone()
        }
    }

    /// Each player, how many they beat, and whether they won, if the match counts for the standings.
    /// Call it on a copy from [`Self::for_card`], which has no barred player.
    pub(super) fn places(&self) -> Option<Vec<(Player, usize, bool)>> {
        let entries = self.info.players.iter().zip(self.scores.iter());
        let entries = Vec::from_iter(entries.filter(|(player, _)| !player.is_forgotten()));
        let place = |&(player, score): &(&Player, &i64)| {
            let beaten = entries.iter().filter(|(_, other)| *other < score).count();
            (
                player.clone(),
                beaten,
                beaten > 0 && entries.iter().all(|(_, other)| *other <= score),
            )
        };
        // Whoever wrote a theme's list knows its answers.
        let is_ranked = entries.len() >= FEWEST_RANKED && self.options.theme.is_none();
        let is_played_out =
            self.info.ending == Some(Ending::PlayedOut) && self.played >= self.options.rounds();
        (is_ranked && is_played_out).then(|| entries.iter().map(place).collect())
    }

    pub(super) fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        let mut lists: ChunkedLists = vec![
            ("match players", &mut self.info.players),
            ("match scores", &mut self.scores),
        ];
        if let Some(theme) = &mut self.theme {
            lists.push(("match entries", &mut theme.entries));
        }
        lists
    }
}
