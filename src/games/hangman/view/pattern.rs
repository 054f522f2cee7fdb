//! The pattern, as the largest thing on a card.

use crate::{
    cards::{
        FrontEnd, Viewer,
        markup::{code, large},
    },
    words::length,
};

/// The most places that fit in a row of large text on a phone, alone and beside a thumbnail.
const IN_A_ROW: usize = 12;
const BESIDE_THUMBNAIL: usize = 9;
/// A phrase that needs more large rows than this is shown in ordinary text.
const MOST_LARGE_ROWS: usize = 3;
const IN_A_SMALL_ROW: usize = 16;

/// The pattern in as few rows as fit.
pub(crate) fn rows(pattern: &str, viewer: Viewer) -> String {
    let (rows, style): (_, fn(&str) -> String) = match wrap(pattern, IN_A_ROW) {
        _ if viewer.front_end == FrontEnd::Terminal => (vec![pattern.to_owned()], large),
        rows if rows.len() <= MOST_LARGE_ROWS => (rows, large),
        _ => (wrap(pattern, IN_A_SMALL_ROW), code),
    };
    Vec::from_iter(rows.iter().map(|row| style(&spaced(row)))).join("\n")
}

pub(crate) fn spaced(pattern: &str) -> String {
    Vec::from_iter(pattern.chars().map(String::from)).join(" ")
}

pub(crate) fn fits_beside_thumbnail(pattern: &str) -> bool {
    length(pattern) <= BESIDE_THUMBNAIL
}

pub(crate) fn is_tall(pattern: &str) -> bool {
    wrap(pattern, IN_A_ROW).len() >= MOST_LARGE_ROWS
}

/// Breaks between words. A word that is too long for a row is cut into pieces of about one length.
fn wrap(pattern: &str, room: usize) -> Vec<String> {
    let mut rows = Vec::<String>::new();
    for word in pattern.split_whitespace() {
        let places = Vec::from_iter(word.chars());
        match rows.last_mut() {
            Some(row) if length(row) + 1 + places.len() <= room => row.extend([" ", word]),
            _ => {
                let pieces = places.chunks(places.len().div_ceil(places.len().div_ceil(room)));
                rows.extend(pieces.map(String::from_iter));
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_word_is_cut_evenly_and_a_phrase_wraps_between_its_words() {
        let lengths =
            |pattern: &str| Vec::from_iter(wrap(pattern, IN_A_ROW).iter().map(|row| length(row)));
        assert_eq!(
            [12, 13, 25].map(|letters| lengths(&"-".repeat(letters))),
            [vec![12], vec![7, 6], vec![9, 9, 7]]
        );
        assert_eq!(
            rows("r--k '-' r---", Viewer::discord(0)),
            "## `r - - k   ' - '`\n## `r - - -`"
        );
        assert_eq!(
            rows("r--k '-' r---", Viewer::terminal(0)),
            "## `r - - k   ' - '   r - - -`"
        );
    }
}
