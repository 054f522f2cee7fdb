//! The games, a folder each.

mod forward;

pub mod boggle;
pub mod hangman;

pub(crate) use self::forward::Verb;

// The folder's name is the game's name in commands and in the database.
forward::games! {
    Hangman: hangman,
    Boggle: boggle,
}
