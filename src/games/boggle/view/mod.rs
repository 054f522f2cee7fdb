//! Boggle's cards and pictures.

pub(crate) mod card;
#[cfg(test)]
mod card_tests;
mod picture;
mod summary;
pub(crate) mod word_list;

#[cfg(test)]
pub(crate) use self::card_tests::words_on;
#[cfg(feature = "measure")]
pub(crate) use self::picture::draw;
pub(crate) use self::{
    card::{DONE, FOUND, HINT, LiveView},
    summary::{RESULT, Summary, WORDS},
};
