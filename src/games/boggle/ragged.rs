//! Noticing that a typed board's slashes do not mark the rows that it is read in.

use serde::{Deserialize, Serialize};

use super::Grid;
use crate::{
    play::{Look, say},
    words::Alphabet,
};

/// The first row that was cut anew.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ragged {
    row: usize,
    letters: usize,
}

impl Ragged {
    /// `grid` is what `typed` was read as.
    pub(super) fn find(typed: &str, grid: &Grid, alphabet: &Alphabet) -> Option<Self> {
        let letters_in = |row: &str| match row.is_ascii() {
            true => row.bytes().filter(u8::is_ascii_alphabetic).count(),
            false => alphabet.fold(row).matches(char::is_alphabetic).count(),
        };
        let typed = typed.split('/').map(letters_in);
        let typed = typed.filter(|&letters| letters > 0);
        let read = grid.rows().map(|row| row.iter().map(|tile| tile.letters()));
        let mut rows = typed.clone().zip(read.map(Iterator::sum::<usize>)).zip(1..);
        let ((letters, _), row) = rows.find(|&((letters, read), _)| letters != read)?;
        // With no slash, or one after every tile, they mark no rows.
        let tiles = grid.rows().flatten().map(|tile| tile.letters());
        (typed.clone().count() > 1 && !typed.eq(tiles)).then_some(Self { row, letters })
    }

    pub(super) fn warning(self, grid: &Grid, look: Look) -> String {
        let Self { row, letters } = self;
        say!(
            look,
            boggle_board_ragged,
            row,
            letters,
            side = grid.side(),
            board = grid.to_string()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rows_that_make_no_square_are_named() {
        for (typed, ragged) in [
            ("rhldn/htg/iphs/nmjo", Some((1, 5))),
            ("abc/de/fghi", Some((2, 2))),
            ("abcdefgh/ijklmnop", Some((1, 8))),
            ("/Qu I T/ É,A,S //rnd/", None),
            ("qu/i/t/e/a/s/r/n/d", None),
            ("abcde fghi", None),
        ] {
            let found = Ragged::find(
                typed,
                &typed.parse().unwrap(),
                &crate::words::Language::english().alphabet,
            );
            assert_eq!(
                found.map(|found| (found.row, found.letters)),
                ragged,
                "{typed}"
            );
        }
    }
}
