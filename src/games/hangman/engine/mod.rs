//! The rules of hangman, and the solver. Nothing here knows a player.

pub(crate) mod family;
mod letters;
mod rules;
mod solver;

pub use self::rules::{Hangman, HangmanError};
pub(crate) use self::{
    family::Places,
    letters::{Letters, Pattern},
    solver::{Advice, Solver},
};
