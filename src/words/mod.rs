//! The words that both games are played with.

mod built_in;
mod dictionary;
mod file;
mod speech;
mod spelling;
pub(crate) mod trie;

pub(crate) use built_in::is_blocked;
pub use dictionary::Dictionary;
pub(crate) use dictionary::{Familiarity, Pool};
pub use file::{FileError, Loaded};
pub(crate) use speech::Speech;
pub(crate) use spelling::{MAX_WORD_LENGTH, as_word, fold};
