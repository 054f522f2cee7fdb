//! Comparing boards, so that a round on one board cannot give away the words of another.

use crate::cards::Refusal;

/// A board whose words are still being played for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ProtectedBoard {
    Puzzle,
    BeingPlayed,
}

/// A hash of a small part of a board. It is the same however the part is turned or mirrored.
pub(crate) type Block = u64;

pub(crate) trait Board: Sync {
    /// Whether a player typed the board, rather than having it rolled.
    fn is_typed(&self) -> bool;
    fn is_ranked(&self) -> bool;
    fn blocks(&self) -> Vec<Block>;
    /// Whether a folded word can be made on the board.
    fn holds(&self, word: &str) -> bool;
    fn too_like(&self, other: ProtectedBoard) -> Refusal;
}
