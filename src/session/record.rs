//! What the statistics keep of a finished round.

use std::cmp::Ordering;

use super::{Ending, Game, GameKind, Round};
use crate::{
    boggle::{self, Score},
    hangman::{self, Mode},
    place::{Millis, Player, RoundId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub(crate) id: RoundId,
    pub(crate) game: GameKind,
    pub(crate) ended_at: Millis,
    pub(crate) outcome: Outcome,
    /// Played with no help, so that it can be compared with others.
    pub(crate) ranked: bool,
    pub(crate) hints: u32,
    pub(crate) misses: u32,
    /// Only where the bot cheated.
    pub(crate) par: Option<u32>,
    pub(crate) computer: Score,
    pub(crate) shares: Vec<Share>,
}

/// One player's part in a round.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Share {
    pub(crate) player: Player,
    pub(crate) score: Score,
    /// Hangman's answer, or the player's best word in Boggle.
    pub(crate) word: String,
    pub(crate) word_points: u32,
}

impl Round {
    /// `None` unless the round was played to a result.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        Some(match (&self.game, self.ending.as_ref()?) {
            (Game::Hangman(game), Ending::PlayedOut) if game.is_won() => Outcome::Won,
            (Game::Hangman(_), Ending::PlayedOut | Ending::GivenUp) => Outcome::Lost,
            (Game::Boggle(game), Ending::Scored(turn)) => {
                match game.players_score().points.cmp(&turn.haul.points.into()) {
                    Ordering::Greater => Outcome::Won,
                    Ordering::Equal => Outcome::Drawn,
                    Ordering::Less => Outcome::Lost,
                }
            }
            _ => return None,
        })
    }

    pub(crate) fn record(&self, ended_at: Millis) -> Option<Record> {
        let blank = Record {
            id: self.id,
            game: self.kind(),
            ended_at,
            outcome: self.outcome()?,
            ranked: false,
            hints: 0,
            misses: 0,
            par: None,
            computer: Score::default(),
            shares: Vec::new(),
        };
        Some(match &self.game {
            Game::Hangman(game) => self.hangman_record(game, blank),
            Game::Boggle(game) => self.boggle_record(game, blank),
        })
    }

    fn hangman_record(&self, game: &hangman::Game, blank: Record) -> Record {
        let share = |player: &Player| Share {
            player: player.clone(),
            score: Score::default(),
            word: game.word.clone(),
            word_points: 0,
        };
        Record {
            ranked: game.hints == 0 && !game.extra_lives,
            hints: game.hints,
            misses: game.misses,
            par: game.par.filter(|_| game.options.mode != Mode::Fair),
            shares: self.players.iter().map(share).collect(),
            ..blank
        }
    }

    fn boggle_record(&self, game: &boggle::Game, blank: Record) -> Record {
        let share = |(seat, haul): (usize, boggle::Haul)| {
            Some(Share {
                player: self.players.get(seat)?.clone(),
                score: haul.score(),
                word_points: haul.words.first().map_or(0, |word| game.points(word)),
                word: haul.words.into_iter().next().unwrap_or_default(),
            })
        };
        let usual_time = game
            .seconds()
            .is_some_and(|seconds| seconds <= boggle::DEFAULT_SECONDS);
        Record {
            ranked: usual_time && game.hinted.is_empty() && game.options.board.is_none(),
            hints: game.hinted.len() as u32,
            computer: match &self.ending {
                Some(Ending::Scored(turn)) => turn.haul.score(),
                _ => Score::default(),
            },
            shares: game.hauls().into_iter().filter_map(share).collect(),
            ..blank
        }
    }
}
