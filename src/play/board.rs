//! What the bot must know of a board, so that a round on one cannot give another's words away.

use crate::cards::Refusal;

/// A board whose words are still being played for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ProtectedBoard {
    Puzzle,
    RankedRound,
}

/// The same for a part of two boards that is alike, however it is turned or mirrored.
pub(crate) type Block = u64;

pub(crate) trait Board {
    /// Whether a player chose it.
    fn is_typed(&self) -> bool;
    fn is_ranked(&self) -> bool;
    fn blocks(&self) -> Vec<Block>;
    /// Whether a folded word can be made on it.
    fn holds(&self, word: &str) -> bool;
    fn too_like(&self, other: ProtectedBoard) -> Refusal;
}
