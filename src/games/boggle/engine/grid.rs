//! A square board, and how people type one.

mod ragged;

use std::{fmt, iter, ops::RangeInclusive, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use self::ragged::check_rows;
use super::tile::{Places, Shape, Tile};
use crate::words::{Alphabet, Language};

const SIDES: RangeInclusive<usize> = 3..=6;

/// Why some text is not a board. The message is for players, and is safe to show anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// This character is neither a letter nor a separator.
    #[error(
        "A board cannot hold {}. Use the letters A to Z, \
         with spaces, commas or slashes if you like.",
        shown(*.0)
    )]
    NotALetter(char),
    /// The letters make no square from 3x3 to 6x6, whether or not `qu` is one tile.
    #[error(
        "That board has {}. Type 9, 16, 25 or 36, row by row, as in pers/latg/sine/ters.",
        counted(*letters, *tiles)
    )]
    #[non_exhaustive]
    NotSquare {
        /// How many letters there are.
        letters: usize,
        /// How many tiles they make if each `qu` is one.
        tiles: usize,
    },
    /// The letters make a square, but the separators mark other rows than its own.
    #[error("In that board, row {row} has {}, but a {side}x{side} board has {side} tiles in each.", counted(*letters, *letters))]
    #[non_exhaustive]
    Ragged {
        /// The first row of the wrong length, counted from 1.
        row: usize,
        /// How many letters that row has.
        letters: usize,
        /// The side of the square that all the letters would make.
        side: usize,
    },
}

/// Quotes a character for an error message. One that could be invisible, or act on a terminal or on
/// markdown, is shown as its code point.
pub(crate) fn shown(character: char) -> String {
    if character.is_alphanumeric() || character.is_ascii_graphic() && character != '`' {
        format!("“{character}”")
    } else {
        format!("U+{:04X}", u32::from(character))
    }
}

fn counted(letters: usize, tiles: usize) -> String {
    match letters {
        1 => "1 letter".to_owned(),
        _ if tiles == letters => format!("{letters} letters"),
        _ => format!("{letters} letters, or {tiles} if Qu counts as one"),
    }
}

/// A square board from 3x3 to 6x6, whose tiles are letters or Qu.
///
/// It is parsed from letters in reading order, whatever their case and accents, with spaces, commas
/// or slashes between its rows or its tiles. If the letters make a square, each is a tile;
/// otherwise `qu` is one tile.
/// It is serialized as it is displayed.
///
/// ```
/// use wordfiend::boggle::Grid;
///
/// let grid: Grid = "Qu I T, É A S, R N D".parse()?;
/// assert_eq!(grid.side(), 3);
/// assert_eq!(grid.tiles().next(), Some("qu"));
/// assert_eq!(grid.to_string(), "quit/eas/rnd");
/// # Ok::<(), wordfiend::boggle::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    side: usize,
    tiles: Arc<[Tile]>,
}

impl Grid {
    /// A grid of these tiles, whose number must be a square.
    pub(crate) fn new(tiles: Vec<Tile>) -> Self {
        let side = tiles.len().isqrt();
        let tiles = tiles.into();
        Self { side, tiles }
    }

    /// The number of tiles in a row or a column.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The tiles in reading order and lower case, such as `"a"` and `"qu"`.
    pub fn tiles(&self) -> impl Iterator<Item = &'static str> {
        self.tiles.iter().map(|tile| tile.text())
    }

    pub(crate) fn tile(&self, place: usize) -> Tile {
        self.tiles[place]
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.side)
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape::new(self.side)
    }

    /// The places that show this tile.
    pub(crate) fn places(&self, tile: Tile) -> Places {
        let showing = self
            .tiles
            .iter()
            .rev()
            .map(|&other| Places::from(other == tile));
        showing.fold(0, |places, bit| places << 1 | bit)
    }

    pub(crate) fn read(typed: &str, alphabet: &Alphabet) -> Result<Self, GridError> {
        let letters = alphabet.fold(typed);
        let grid = Self::of_letters(
            &letters,
            |letter| alphabet.symbol(letter).is_some(),
            alphabet.qu().is_some(),
        )?;
        check_rows(&letters, &grid).map(|()| grid)
    }

    fn of_letters(
        text: &str,
        is_letter: impl Fn(char) -> bool,
        has_qu: bool,
    ) -> Result<Self, GridError> {
        let mut tiles = Vec::with_capacity(text.len());
        for c in text.chars() {
            if is_letter(c) {
                tiles.push(Tile::of(c));
            } else if !(c.is_whitespace() || c == ',' || c == '/') {
                return Err(GridError::NotALetter(c));
            }
        }
        let letters = tiles.len();
        if has_qu && !fills_a_board(letters) {
            tiles = with_qu(tiles);
        }
        if !fills_a_board(tiles.len()) {
            return Err(GridError::NotSquare {
                letters,
                tiles: tiles.len(),
            });
        }
        Ok(Self::new(tiles))
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(typed: &str) -> Result<Self, GridError> {
        Self::read(typed, &Language::english().alphabet)
    }
}

fn fills_a_board(count: usize) -> bool {
    SIDES.into_iter().any(|side| side * side == count)
}

fn with_qu(letters: Vec<Tile>) -> Vec<Tile> {
    let mut letters = letters.into_iter().peekable();
    let tiles = iter::from_fn(|| match letters.next()? {
        q if q == Tile::of('q') && letters.next_if_eq(&Tile::of('u')).is_some() => Some(Tile::QU),
        letter => Some(letter),
    });
    tiles.collect()
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, tile) in self.tiles().enumerate() {
            if place > 0 && place % self.side == 0 {
                f.write_str("/")?;
            }
            f.write_str(tile)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

/// A grid is stored as its text, which loses nothing. A typed board gives back the letters that it
/// was parsed from, and a rolled one has one Q at most, so its letters make a square exactly when
/// that Q is plain.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        // The board's language is not known here, so any letter is accepted.
        Self::of_letters(&text.to_lowercase(), char::is_lowercase, true).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    fn tiles(typed: &str) -> String {
        let grid: Grid = typed.parse().unwrap();
        grid.tiles().collect::<Vec<_>>().join(" ")
    }

    fn refusal(typed: &str) -> String {
        typed.parse::<Grid>().unwrap_err().to_string()
    }

    #[test]
    fn case_accents_and_separators_make_no_difference() {
        for typed in ["streaedlp", "STR/EAE/DLP", " s,t r//É\tae\u{301}\nd l p, "] {
            assert_eq!(tiles(typed), "s t r e a e d l p", "{typed:?}");
        }
    }

    #[test]
    fn qu_is_one_tile_only_if_the_letters_make_no_square() {
        assert_eq!(tiles("qui/tea/srn"), "q u i t e a s r n");
        assert_eq!(tiles("quit/eas/rnd"), "qu i t e a s r n d");
        assert_eq!(tiles("qquu/eas/rnq"), "q qu u e a s r n q");
    }

    #[test]
    fn only_squares_from_three_to_six_are_boards() {
        let counts = (0..100).filter(|&count| "a".repeat(count).parse::<Grid>().is_ok());
        assert!(counts.eq([9, 16, 25, 36]));
        assert!(refusal("abcd").contains("has 4 letters. Type 9, 16, 25 or 36"));
        assert!(refusal("quit").contains("has 4 letters, or 3 if Qu counts as one"));
    }

    #[test]
    fn a_stray_character_is_shown_safely() {
        assert!(refusal("abc/d3f/@everyone").contains("cannot hold “3”. Use"));
        for (stray, code) in [('\x1b', "U+001B"), ('`', "U+0060"), ('\u{202e}', "U+202E")] {
            let message = refusal(&format!("abc{stray}"));
            assert!(
                message.contains(code) && !message.contains(stray),
                "{message}"
            );
        }
    }

    #[test]
    fn a_saved_board_is_checked_and_comes_back_the_same() {
        for typed in ["qui/tea/srn", "quit/eas/rnd", "qquu/eas/rnq", "abq/ude/fgh"] {
            let grid: Grid = typed.parse().unwrap();
            let saved = serde_json::to_string(&grid).unwrap();
            assert_eq!(saved, format!("{typed:?}"));
            assert_eq!(serde_json::from_str::<Grid>(&saved).unwrap(), grid);
        }
        assert!(serde_json::from_str::<Grid>(r#""abc/de""#).is_err());
    }
}
