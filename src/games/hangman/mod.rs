//! Hangman in which the computer picks no word.

mod family;
mod game;
pub(crate) mod letters;
#[doc(hidden)]
pub mod measure;
mod par;
mod review;
mod rules;
pub(crate) mod solve;
pub(crate) mod solver;

pub use self::rules::{Hangman, HangmanError};
pub(crate) use self::{
    game::{Game, Mode, Options, Ruling, Supply},
    par::{MAX_LIVES, Pars},
    review::{Review, Step},
};
