//! What a game adds in order to be played as a puzzle: a fixed deal that each player tries alone.

use super::layout::Layout;
use crate::{
    cards::{Text, Viewer},
    words::{Dictionary, ParsedMessage},
};

/// The facts about a game's puzzles that never change.
#[derive(Clone, Copy)]
pub(crate) struct PuzzleInfo {
    /// The command that opens today's puzzle, and its description.
    pub(crate) command: &'static str,
    pub(crate) about: Text,
    /// Whether the answers stay hidden until the puzzle has closed.
    pub(crate) hides_answers: bool,
    pub(crate) describe: fn(PuzzleScore, Viewer) -> String,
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

    /// The attempt as emoji, which give nothing away.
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
