//! Hangman in which the computer picks no word.

pub(crate) mod commands;
pub(crate) mod daily;
mod engine;
#[cfg(feature = "measure")]
#[doc(hidden)]
pub mod measure;
mod memory;
mod play;
mod round;
pub(crate) mod solve;
#[cfg(test)]
mod tests;
mod view;

pub use self::engine::{Hangman, HangmanError};
pub(crate) use self::round::Game;
