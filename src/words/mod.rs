//! The words that both games are played with.

mod alphabet;
mod chat;
mod code;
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

pub(crate) use self::{
    alphabet::{
        Alphabet, LAST_LETTER, MAX_LETTERS, MAX_WORD_LENGTH, Symbol, fold, is_invisible, length,
    },
    code::Code,
    dictionary::Pool,
    excerpt::{abridged, excerpt},
    language::{Definition, Language},
    pack::{PackError, Sheet, entries},
    shelf::Familiarity,
    speech::Speech,
};
pub use self::{
    dictionary::Dictionary,
    file::{FileError, Loaded},
};
