//! The pattern, as the largest thing on a card.

use crate::{
    cards::{FrontEnd, Viewer, markup::large},
    games::hangman::engine::Pattern,
};

/// The most letters that fit in a row of large text on a phone, alone and beside a thumbnail.
const IN_A_ROW: usize = 12;
const BESIDE_THUMBNAIL: usize = 9;

/// The pattern in as few rows as fit, all about as long.
pub(crate) fn rows(pattern: &Pattern, viewer: Viewer) -> String {
    let letters = Vec::from_iter(pattern.as_str().chars().map(String::from));
    let rows = match viewer.front_end {
        FrontEnd::Discord => letters.len().div_ceil(IN_A_ROW),
        FrontEnd::Terminal => 1,
    };
    let rows = letters.chunks(letters.len().div_ceil(rows.max(1)).max(1));
    Vec::from_iter(rows.map(|row| large(&row.join(" ")))).join("\n")
}

pub(crate) fn fits_beside_thumbnail(pattern: &Pattern) -> bool {
    pattern.len() <= BESIDE_THUMBNAIL
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twelve_letters_are_one_row_and_more_are_split_evenly() {
        let letters_by_row = |length| {
            let rows = rows(&Pattern::blank(length), Viewer::discord(0));
            Vec::from_iter(rows.lines().map(|row| row.matches('-').count()))
        };
        assert_eq!(
            [12, 13, 25].map(letters_by_row),
            [vec![12], vec![7, 6], vec![9, 9, 7]]
        );
    }
}
