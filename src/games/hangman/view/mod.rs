//! Hangman's cards.

pub(crate) mod card;
pub(crate) mod daily_card;
mod gallows;
pub(crate) mod review_card;

pub(crate) use self::card::{HINT, View};
