//! Hangman's cards and pictures.

pub(crate) mod card;
mod chart;
mod gallows;
pub(crate) mod pattern;
pub(crate) mod review_card;
pub(crate) mod review_list;
mod split;

pub(crate) use self::card::{HINT, View};
