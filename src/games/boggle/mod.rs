//! Boggle: boards, the two searches that find words on them, and scores.

#[doc(hidden)]
pub mod measure;

mod blocks;
mod card;
#[cfg(test)]
mod card_tests;
mod commands;
mod computer;
mod daily;
mod dice;
mod game;
mod good_board;
mod grid;
mod hauls;
mod hearing;
mod mistake;
mod options;
mod pasting;
mod picture;
mod play;
#[cfg(test)]
mod play_tests;
mod progress;
mod ragged;
mod record;
#[cfg(test)]
mod result_tests;
mod ruling;
mod scoreboard;
mod scoring;
mod search;
pub(crate) mod solve;
mod solver;
mod statistics;
mod summary;
mod tables;
#[cfg(test)]
mod tests;
mod tile;
mod trace;
mod word_list;

pub(crate) use self::game::Game;
use self::{dice::Dice, good_board::good_board};
pub use self::{
    grid::{Grid, GridError},
    scoring::Scoring,
    solver::{Solver, Tally},
    statistics::{Score, Statistics, Totals},
    trace::trace,
};
