//! Boggle: boards, and the two searches that find words on them.

mod dice;
mod good_board;
mod grid;
mod scoring;
mod search;
mod solver;
mod tables;
#[cfg(test)]
mod tests;
mod tile;
mod trace;

pub(crate) use dice::Dice;
pub(crate) use good_board::good_board;
pub use grid::{Grid, GridError};
pub use scoring::Scoring;
pub use solver::{Solver, Tally};
pub use trace::trace;

#[doc(hidden)]
pub mod bench;
