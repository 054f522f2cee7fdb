//! Hangman in which the computer picks no word.

mod family;
mod letters;
mod rules;

pub use rules::{Hangman, HangmanError};
