//! Hangman that cheats, and Boggle against a whole channel.
//!
//! The library is the rules of the two games, and the words that they are played with. The rest of
//! the crate is the `wordfiend` program.

mod app;
mod attempt;
mod bot;
mod cards;
mod discord;
mod features;
mod games;
mod ids;
mod play;
mod services;
mod session;
mod settings;
mod store;
mod terminal;
mod time;
pub mod words;

#[doc(hidden)]
pub use app::cli::main;
pub use games::{boggle, hangman};
