//! Hangman in which the computer picks no word.

mod card;
mod challenge;
mod commands;
mod daily;
mod family;
mod gallows;
mod game;
mod hearing;
mod letters;
#[doc(hidden)]
pub mod measure;
mod mistake;
mod options;
mod par;
mod play;
mod record;
mod review;
mod review_card;
mod reviews;
mod rules;
mod ruling;
pub(crate) mod solve;
mod solver;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use self::game::Game;
pub use self::rules::{Hangman, HangmanError};
