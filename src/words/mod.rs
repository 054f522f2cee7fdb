//! The words that both games are played with.

mod alphabet;
mod chat;
mod code;
mod definitions;
mod dictionary;
mod excerpt;
mod file;
mod language;
mod pack;
mod shelf;
mod speech;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod trie;
mod word_list;

pub(crate) use self::{
    alphabet::{
        Alphabet, LAST_LETTER, MAX_LETTERS, MAX_WORD_LENGTH, Symbol, fold, is_invisible, length,
    },
    code::Code,
    definitions::Definition,
    dictionary::{Familiarity, Pool},
    excerpt::{abridged, excerpt},
    language::Language,
    pack::{PackError, Sheet, entries},
    speech::Speech,
};
pub use self::{
    dictionary::Dictionary,
    file::{FileError, Loaded},
};
