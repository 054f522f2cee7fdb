//! Boggle: boards, the two searches that find words on them, and scores.

#[doc(hidden)]
pub mod measure;

mod computer;
mod dice;
mod game;
mod good_board;
mod grid;
mod hauls;
mod scoring;
mod search;
pub(crate) mod solve;
mod solver;
mod statistics;
mod tables;
#[cfg(test)]
mod tests;
mod tile;
mod trace;

pub(crate) use self::{
    computer::Level,
    game::{DEFAULT_SECONDS, Game, MAX_SECONDS, Options, Ruling, hint_letters},
    hauls::{ComputerTurn, Haul},
};
use self::{dice::Dice, good_board::good_board};
pub use self::{
    grid::{Grid, GridError},
    scoring::Scoring,
    solver::{Solver, Tally},
    statistics::{Score, Statistics, Totals},
    trace::trace,
};
