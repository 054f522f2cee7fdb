//! Several rounds, in which the players compete with each other.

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
    games::GameChoice,
    ids::{MessageId, RoundId, UserId},
    play::{Abilities, ChunkedList, ChunkedLists, Ending, Player, RoundInfo, Theme},
    time::{Millis, SECOND},
};

const GET_READY: Millis = 10 * SECOND;
/// After so many rounds in a row with no player, a match ends.
const QUIET_ROUNDS: u32 = 2;
/// The fewest players in a match that counts for the standings. Two friends could farm it.
const FEWEST_RANKED: usize = 3;
/// What the first places of a mixed match's round earn. Anyone else who scored earns 1.
const PLACE_POINTS: [i64; 7] = [10, 8, 6, 5, 4, 3, 2];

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
    /// When autoplay's next round starts, for the last card to say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) next_round_at: Option<Millis>,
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
            next_round_at: None,
        }
    }

    pub(super) fn was_played(&self) -> bool {
        !self.info.players.is_empty()
    }

    /// Adds a finished round's points, and then ends the match or sets the next round's time.
    pub(super) fn count(&mut self, round: &Round, may_go_on: bool, now: Millis) {
        let earned = match self.options.game {
            GameChoice::Mixed => by_place(round.match_points()),
            GameChoice::One(_) => round.match_points(),
        };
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

/// Turns a round's points into those for its places, since the games' points differ in size. Equals
/// share the better place.
fn by_place(mut earned: Vec<(Player, i64)>) -> Vec<(Player, i64)> {
    earned.retain(|(player, _)| !player.is_forgotten());
    let all = Vec::from_iter(earned.iter().map(|&(_, points)| points));
    for (_, points) in earned.iter_mut().filter(|(_, points)| *points > 0) {
        let ahead = all.iter().filter(|&other| other > points).count();
        *points = PLACE_POINTS.get(ahead).copied().unwrap_or(1);
    }
    earned
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mixed_round_pays_by_place() {
        let earned = [40, 31, 31, 20, 9, 8, 7, 2, 1, 0]
            .into_iter()
            .zip(1..)
            .map(|(points, id)| (Player::new(UserId(id), String::new()), points));
        let paid = Vec::from_iter(
            by_place(earned.collect())
                .into_iter()
                .map(|(_, points)| points),
        );
        assert_eq!(paid, [10, 8, 8, 5, 4, 3, 2, 1, 1, 0]);
    }
}
