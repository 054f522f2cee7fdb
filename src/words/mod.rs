//! The words that both games are played with.

mod built_in;
mod chat;
mod definitions;
mod dictionary;
mod file;
mod speech;
mod spelling;
pub(crate) mod trie;

pub(crate) use built_in::is_blocked;
pub(crate) use chat::is_chat;
pub(crate) use definitions::{Definition, define};
pub use dictionary::Dictionary;
pub(crate) use dictionary::{Familiarity, Pool};
pub use file::{FileError, Loaded};
pub(crate) use speech::Speech;
pub(crate) use spelling::{MAX_WORD_LENGTH, as_word, fold};
