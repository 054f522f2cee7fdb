//! Hangman's cards.

pub(crate) mod card;
mod gallows;
pub(crate) mod review_card;

pub(crate) use self::card::{HINT, View};
