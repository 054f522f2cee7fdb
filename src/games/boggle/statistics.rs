//! Totals and averages over the rounds of a game.

use std::{collections::BTreeMap, iter::Sum};

/// Points, and the number of words that earned them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The points.
    pub points: u64,
    /// The number of words.
    pub words: u64,
}

impl Score {
    /// A score of so many points from so many words.
    pub fn new(points: u64, words: u64) -> Self {
        Self { points, words }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |a, b| {
            Self::new(
                a.points.saturating_add(b.points),
                a.words.saturating_add(b.words),
            )
        })
    }
}

/// One side's score over the rounds that it played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The rounds played.
    pub rounds: u64,
    /// The sum of their scores.
    pub score: Score,
}

impl Totals {
    /// Points a round, or 0 before the first.
    pub fn average_points(&self) -> f64 {
        self.score.points as f64 / self.rounds.max(1) as f64
    }

    /// Words a round, or 0 before the first.
    pub fn average_words(&self) -> f64 {
        self.score.words as f64 / self.rounds.max(1) as f64
    }

    fn add(&mut self, score: Score) {
        self.rounds += 1;
        self.score = [self.score, score].into_iter().sum();
    }
}

/// The statistics of a game of several rounds. `P` tells players apart.
///
/// ```
/// use wordfiend::boggle::{Score, Statistics};
///
/// let mut game = Statistics::default();
/// game.record([("ann", Score::new(3, 2)), ("bob", Score::new(1, 1))], Score::new(40, 25));
/// game.record([("ann", Score::new(6, 4))], Score::new(20, 15));
/// assert_eq!(game.together.rounds, 2);
/// assert_eq!(game.together.average_points(), 5.0);
/// assert_eq!(game.players["ann"].average_words(), 3.0);
/// assert_eq!(game.players["bob"].rounds, 1);
/// assert_eq!(game.computer.score, Score::new(60, 40));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics<P> {
    /// All the players as one side.
    pub together: Totals,
    /// Each player, over the rounds in which they took part.
    pub players: BTreeMap<P, Totals>,
    /// The computer.
    pub computer: Totals,
}

impl<P> Default for Statistics<P> {
    fn default() -> Self {
        Self {
            together: Totals::default(),
            players: BTreeMap::new(),
            computer: Totals::default(),
        }
    }
}

impl<P: Ord> Statistics<P> {
    /// Adds a round, given one score for each player who took part.
    pub fn record(&mut self, players: impl IntoIterator<Item = (P, Score)>, computer: Score) {
        let scores = players.into_iter().map(|(player, score)| {
            self.players.entry(player).or_default().add(score);
            score
        });
        self.together.add(scores.sum());
        self.computer.add(computer);
    }
}
