//! The games, a folder each.

pub mod boggle;
pub mod hangman;
