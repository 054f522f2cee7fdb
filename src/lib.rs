//! Hangman that cheats, and Boggle against a whole channel.

pub mod boggle;
pub mod hangman;
mod solve;
mod view;
pub mod words;
