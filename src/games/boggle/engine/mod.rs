//! Boards, dice, scores and the searches for words. Nothing here knows a player.

mod computer;
mod dice;
mod good_board;
mod grid;
mod scoring;
mod search;
mod solver;
mod tables;
#[cfg(test)]
mod tests;
mod themed_board;
mod tile;
mod trace;

pub(crate) use self::{
    computer::{Level, shorter_first},
    dice::Dice,
    good_board::{ROWS_AND_COLUMNS, good_board, spells_blocked_word},
    grid::shown,
    themed_board::themed_board,
    trace::path_of,
};
pub use self::{
    grid::{Grid, GridError},
    scoring::Scoring,
    solver::{Solver, Tally},
    trace::trace,
};
