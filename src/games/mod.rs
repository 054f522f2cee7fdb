//! The games, a folder each.

#[macro_use]
mod list;

pub mod boggle;
pub mod hangman;

// The folder's name is the game's name in commands and in the database.
games! {
    Hangman: hangman,
    Boggle: boggle,
}

// These modules come after the list, since it defines the `forward!` macro that they use.
mod any;
mod choice;
mod guesses;
mod packs;

pub(crate) use self::{
    any::{AnyDealContext, GameVisitor, ListedGame},
    choice::GameChoice,
    guesses::{play_in_order, private_line, safe_to_show},
    packs::{LoadedPack, Packs},
};
