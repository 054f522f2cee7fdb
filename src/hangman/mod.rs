//! Hangman in which the computer picks no word.

mod family;
pub(crate) mod letters;
#[doc(hidden)]
pub mod measure;
mod rules;
pub(crate) mod solver;

pub use rules::{Hangman, HangmanError};
