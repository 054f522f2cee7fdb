//! Hangman that cheats, and Boggle against a whole channel.

pub mod hangman;
pub mod words;
