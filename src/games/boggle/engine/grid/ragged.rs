//! Detecting a typed board whose separators do not match its rows.

use super::{Grid, GridError};

/// The kinds of separator: slashes or line breaks, commas, and spaces.
const SEPARATORS: [fn(char) -> bool; 3] = [
    |c| matches!(c, '/' | '\n'),
    |c| c == ',',
    char::is_whitespace,
];

/// Checks the separators in `typed`, which is folded, against the grid that was read from it.
pub(crate) fn check_rows(typed: &str, grid: &Grid) -> Result<(), GridError> {
    let is_any: fn(char) -> bool = |c| SEPARATORS.iter().any(|separates| separates(c));
    let groups = |separates: fn(char) -> bool| {
        let letters = |group: &str| group.chars().filter(|c| c.is_alphabetic()).count();
        typed
            .split(separates)
            .map(letters)
            .filter(|&letters| letters > 0)
    };
    let rows = || {
        grid.rows()
            .map(|row| row.iter().map(|tile| tile.letters()).sum::<usize>())
    };
    let marks_rows = |separates| groups(separates).eq(rows());
    if !typed.contains(is_any) || SEPARATORS.into_iter().chain([is_any]).any(marks_rows) {
        return Ok(());
    }
    let tiles = || grid.rows().flatten().map(|tile| tile.letters());
    let is_ragged =
        |&separates: &_| groups(separates).count() > 1 && !groups(separates).eq(tiles());
    let coarsest = SEPARATORS
        .into_iter()
        .filter(is_ragged)
        .min_by_key(|&separates| groups(separates).count());
    let wrong_row = coarsest.and_then(|separates| {
        let mut rows = groups(separates).zip(rows()).zip(1..);
        rows.find(|((typed, read), _)| typed != read)
    });
    wrong_row.map_or(Ok(()), |((letters, _), row)| {
        Err(GridError::Ragged {
            row,
            letters,
            side: grid.side(),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_that_make_no_square_are_refused_whatever_sets_them_apart() {
        for (typed, ragged) in [
            ("rhldn/htg/iphs/nmjo", Some((1, 5))),
            ("rhldn htg iphs nmjo", Some((1, 5))),
            ("rhld, nhtgi, phs, nmjo", Some((2, 5))),
            ("a b c, d e, f g h i", Some((2, 2))),
            ("a,b,c d,e f,g,h,i", Some((2, 2))),
            ("abc\nde\nfghi", Some((2, 2))),
            ("abcdefgh/ijklmnop", Some((1, 8))),
            ("/Qu I T/ É,A,S //rnd/", None),
            ("qu/i/t/e/a/s/r/n/d", None),
            ("a, b, c, d, e, f, g, h, i", None),
            ("a,b,c d,e,f g,h,i", None),
            ("abc def, ghi", None),
            (" abcdefghi, ", None),
        ] {
            let found = typed.parse::<Grid>().err().map(|error| match error {
                GridError::Ragged { row, letters, .. } => (row, letters),
                other => panic!("{typed}: {other}"),
            });
            assert_eq!(found, ragged, "{typed}");
        }
    }
}
