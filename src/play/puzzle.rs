//! What a game adds in order to be played as a puzzle: a fixed deal that each player tries alone.

use std::collections::HashSet;

use super::{layout::Layout, verdict::Mark};
use crate::{
    cards::{Card, Text, Viewer},
    words::{Dictionary, ParsedMessage},
};

/// The facts about a game's puzzles that never change.
#[derive(Clone, Copy)]
pub(crate) struct PuzzleInfo {
    /// The command that opens today's puzzle, and its description.
    pub(crate) command: &'static str,
    pub(crate) about: Text,
    /// The name of the puzzles' leaderboard, in commands and in the database.
    pub(crate) leaderboard: &'static str,
    /// The label of the button that looks back on a finished attempt, in a game that can.
    pub(crate) review: Option<Text>,
    /// Words the average of some scores.
    pub(crate) average: fn(&[PuzzleScore], Viewer) -> String,
    /// Whether the answers stay hidden until the puzzle has closed.
    pub(crate) hides_answers: bool,
    pub(crate) describe: fn(PuzzleScore, Viewer) -> String,
    /// The time that each player of a duel has. `None` for no clock.
    pub(crate) duel_seconds: Option<u32>,
    /// Says how a duel or a race is won.
    pub(crate) how_to_win: Text,
    pub(crate) race_scoring: RaceScoring,
    /// Words an attempt's score, with no letter or word. The flag says whether the attempt is over.
    pub(crate) describe_attempt: fn(AttemptScore, bool, Viewer) -> String,
}

/// What a race adds to its match's scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RaceScoring {
    /// Each player's own score.
    Points,
    /// A point for finishing, and one for each player beaten. Of equal scores the quicker wins.
    Places,
}

/// How an attempt stands in a duel or a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AttemptScore {
    /// Higher is better.
    pub(crate) score: i64,
    /// How much the player has yet to uncover before the score counts.
    pub(crate) hidden: usize,
}

impl AttemptScore {
    /// The score to compare. All unfinished attempts are equal, and lose to any finished one.
    pub(crate) fn counted(self) -> Option<i64> {
        (self.hidden == 0).then_some(self.score)
    }
}

/// A word that has scored in an attempt.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FoundWord {
    pub(crate) folded: String,
    pub(crate) spelling: String,
    pub(crate) points: u32,
    /// Whether the bot may feature it.
    pub(crate) is_suitable: bool,
}

/// A round that can be played as a puzzle. Once dealt, it is played with a dictionary of just its
/// own words.
pub(crate) trait PuzzleGame {
    /// The attempt's card, with no title or buttons.
    fn layout(&self, dictionary: &Dictionary, is_over: bool, viewer: Viewer) -> Layout;

    /// Whether a guess is plainly for this game, when another game's puzzle is open too.
    fn claims(&self, message: &ParsedMessage) -> bool;

    /// The attempt's score. `None` while the attempt has nothing to rank.
    fn score(&self) -> Option<PuzzleScore>;

    fn attempt_score(&self) -> AttemptScore;

    /// The words that have scored, the best first, in a game that has many answers.
    fn found_words(&self, _: &Dictionary) -> Vec<FoundWord> {
        Vec::new()
    }

    /// The answer in its real spelling, in a game that has just one.
    fn answer(&self, _: &Dictionary) -> Option<String> {
        None
    }

    /// Each guess and whether it was right, in a game whose order of guesses matters.
    fn guesses(&self, _: &Dictionary) -> Vec<(String, Mark)> {
        Vec::new()
    }

    /// Something about the puzzle that gives nothing away.
    fn teaser(&self, dictionary: &Dictionary, viewer: Viewer) -> String;

    /// Something to learn from a closed puzzle, given the folded answers that anybody found.
    fn lesson(&self, _found: &HashSet<String>, _: &Dictionary, _: Viewer) -> Option<String> {
        None
    }

    /// Help with the remaining answers, once the player has got far enough to be offered it.
    fn help(&self, _: &Dictionary, _: Viewer) -> Option<String> {
        None
    }

    /// A look back on a finished attempt. It may take many searches.
    fn review(&self, _: &Dictionary, _: Viewer) -> Option<Card> {
        None
    }

    /// The attempt as emoji, which give nothing away and can be told apart without colour.
    fn emoji(&self) -> String;

    /// The answers that the player has found, in a game whose card cannot show them all.
    fn found(&self, _: &Dictionary, _: Viewer) -> Option<String> {
        None
    }

    /// The answers that the player missed, in a game that hides them.
    fn missed(&self, _: &Dictionary, _: Viewer) -> Option<String> {
        None
    }
}

/// The score of an attempt. Each game gives the numbers their meaning, but higher is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleScore {
    pub(crate) score: i64,
    pub(crate) out_of: i64,
}
