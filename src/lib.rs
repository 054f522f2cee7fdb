//! Hangman that cheats, and Boggle against a whole channel.
//!
//! The library is the rules of the two games, and the words that they are played with. The rest of
//! the crate is the `wordfiend` program.

pub mod words;

mod app;
mod bot;
mod command;
mod discord;
mod games;
mod house_rules;
mod mistake;
mod place;
mod reply;
mod session;
mod shards;
mod standing;
mod store;
mod terminal;
mod view;

#[doc(hidden)]
pub use app::cli::main;
pub use games::{boggle, hangman};
