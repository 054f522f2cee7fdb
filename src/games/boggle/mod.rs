//! Boggle: boards, the two searches that find words on them, and scores.

pub(crate) mod daily;
mod engine;
#[cfg(feature = "measure")]
#[doc(hidden)]
pub mod measure;
mod memory;
mod round;
mod statistics;
mod view;

pub(crate) mod commands;
mod play;
pub(crate) mod solve;

pub(crate) use self::round::Game;
pub use self::{
    engine::{Grid, GridError, Scoring, Solver, Tally, trace},
    statistics::{Score, Statistics, Totals},
};
