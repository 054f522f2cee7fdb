//! Language packs, dictionaries, and finding the words in a message.

mod alphabet;
mod chat;
mod code;
mod dictionary;
mod excerpt;
mod file;
mod language;
pub(crate) mod lists;
mod message;
mod pack;
mod selection;
mod sorted_words;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod trie;
mod typed_spellings;

pub(crate) use self::{
    alphabet::{
        Alphabet, LAST_LETTER, MAX_LETTERS, MAX_WORD_LENGTH, Symbol, fold, is_invisible, length,
    },
    code::Code,
    dictionary::Pool,
    excerpt::{abridged, excerpt, masked},
    language::{Definition, Language},
    message::ParsedMessage,
    pack::{PackError, PackFile, entries, read_bounded},
    selection::Selection,
    sorted_words::Familiarity,
    typed_spellings::TypedSpellings,
};
pub use self::{
    dictionary::Dictionary,
    file::{FileError, Loaded},
};
