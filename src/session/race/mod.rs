//! A round of a match in which each player has a private attempt at the same puzzle.

mod card;

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

pub(crate) use self::card::{RACE_PLAY, RaceView};
use crate::{
    attempt::Attempt,
    play::{
        AttemptScore, ChunkedList, FoundWord, Player, RaceScoring, RoundInfo, Setup, WordRules,
    },
    words::Dictionary,
};

/// The attempts, by seat. A guess saves only the chunk that holds its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Race {
    pub(super) attempts: ChunkedList<Arc<Attempt>>,
    /// The edition of the word rules that the attempts obey.
    edition: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Racer {
    pub(super) seat: usize,
    /// Counted from 1. Equals share a place.
    pub(super) place: usize,
    pub(super) beaten: usize,
    pub(super) score: AttemptScore,
    pub(super) is_done: bool,
}

impl Race {
    pub(super) fn attempt(&self, seat: usize) -> Option<&Attempt> {
        self.attempts.get(seat).map(Arc::as_ref)
    }

    pub(super) fn refresh(&mut self, setup: &Setup, rules: &WordRules) {
        if std::mem::replace(&mut self.edition, rules.edition) != rules.edition {
            let refresh =
                |attempt: &mut Arc<Attempt>| Arc::make_mut(attempt).game.refresh(setup, rules);
            self.attempts
                .edit(|attempts| attempts.iter_mut().for_each(refresh));
        }
    }

    /// The players, the best first.
    pub(super) fn racers(&self, info: &RoundInfo) -> Vec<Racer> {
        let seats = self.attempts.iter().zip(info.players.iter()).enumerate();
        let scored = seats
            .filter(|(_, (_, player))| !player.is_forgotten())
            .filter_map(|(seat, (attempt, _))| {
                let score = attempt.as_puzzle()?.attempt_score();
                let is_timed =
                    attempt.game.kind().info().puzzles?.race_scoring == RaceScoring::Places;
                let rank = score
                    .counted()
                    .map(|counted| (counted, Reverse(attempt.done_at.filter(|_| is_timed))));
                Some((rank, seat, score, attempt.is_done))
            });
        let mut scored = Vec::from_iter(scored);
        scored.sort_by_key(|&(rank, _, score, _)| (Reverse(rank), score.hidden, -score.score));
        let racer = |&(rank, seat, score, is_done): &_| Racer {
            seat,
            place: 1 + scored.partition_point(|(other, ..)| *other > rank),
            beaten: scored.len() - scored.partition_point(|(other, ..)| *other >= rank),
            score,
            is_done,
        };
        scored.iter().map(racer).collect()
    }

    /// The points of each player who has had a guess that counted.
    pub(super) fn match_points(&self, info: &RoundInfo) -> Vec<(Player, i64)> {
        let points = |racer: Racer| {
            let attempt = self
                .attempt(racer.seat)
                .filter(|attempt| attempt.has_played)?;
            let points = match attempt.game.kind().info().puzzles?.race_scoring {
                RaceScoring::Points => racer.score.score,
                RaceScoring::Places => racer.score.counted().map_or(0, |_| 1 + racer.beaten as i64),
            };
            Some((info.players.get(racer.seat)?.clone(), points))
        };
        self.racers(info).into_iter().filter_map(points).collect()
    }

    /// Each word that was found, with the seats that found it.
    pub(super) fn found_words(
        &self,
        info: &RoundInfo,
        dictionary: &Dictionary,
    ) -> Vec<(FoundWord, Vec<usize>)> {
        let mut words = BTreeMap::new();
        for Racer { seat, .. } in self.racers(info) {
            let puzzle = self.attempt(seat).and_then(Attempt::as_puzzle);
            for word in puzzle
                .map(|puzzle| puzzle.found_words(dictionary))
                .unwrap_or_default()
            {
                words
                    .entry(word.folded.clone())
                    .or_insert((word, Vec::new()))
                    .1
                    .push(seat);
            }
        }
        words.into_values().collect()
    }
}
