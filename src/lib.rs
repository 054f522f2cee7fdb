//! Hangman that cheats, and Boggle against a whole channel.
//!
//! The library is the rules of the two games, and the words that they are played with. The rest of
//! the crate is the `wordfiend` program.

pub mod boggle;
pub mod hangman;
pub mod words;

mod bot;
mod cli;
mod command;
mod config;
mod discord;
mod doctor;
mod house_rules;
mod mistake;
mod monitor;
mod place;
mod reply;
mod session;
mod shards;
mod solve;
mod speech;
mod standing;
mod store;
mod terminal;
mod view;

#[doc(hidden)]
pub use cli::main;
