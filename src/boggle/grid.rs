//! A square board, and how people type one.

use std::{fmt, iter, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::tile::{Places, Shape, Tile};
use crate::words::{fold, trie::QU};

const SIDES: RangeInclusive<usize> = 3..=6;

/// Why some text is not a board. The message is for players, and is safe to show anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// This is neither a letter nor a separator.
    #[error(
        "A board cannot hold {}. Use the letters A to Z, with spaces, commas or slashes if you like.",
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
}

/// Names by its code any character that could be invisible, or act on a terminal or on markdown.
fn shown(character: char) -> String {
    if character.is_alphanumeric() || character.is_ascii_graphic() && character != '`' {
        format!("“{character}”")
    } else {
        format!("the character U+{:04X}", u32::from(character))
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
/// or slashes anywhere. If the letters make a square, each is a tile; otherwise `qu` is one tile.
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
    tiles: Vec<Tile>,
}

impl Grid {
    /// There must be as many tiles as a board has.
    pub(super) fn new(tiles: Vec<Tile>) -> Self {
        let side = tiles.len().isqrt();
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

    pub(super) fn tile(&self, place: usize) -> Tile {
        self.tiles[place]
    }

    pub(super) fn shape(&self) -> Shape {
        Shape::new(self.side)
    }

    /// Where each tile is, indexed by its symbol.
    pub(super) fn places(&self) -> [Places; QU as usize + 1] {
        let mut places = [0; _];
        for (place, tile) in self.tiles.iter().enumerate() {
            places[usize::from(tile.symbol())] |= 1 << place;
        }
        places
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(typed: &str) -> Result<Self, GridError> {
        let mut letters = fold(typed);
        letters.retain(|c| !(c.is_whitespace() || c == ',' || c == '/'));
        if let Some(stray) = letters.chars().find(|c| !c.is_ascii_lowercase()) {
            return Err(GridError::NotALetter(stray));
        }
        let tiles = if fills_a_board(letters.len()) {
            letters.bytes().map(Tile::of).collect()
        } else {
            tiles_with_qu(&letters)
        };
        if !fills_a_board(tiles.len()) {
            let (letters, tiles) = (letters.len(), tiles.len());
            return Err(GridError::NotSquare { letters, tiles });
        }
        Ok(Self::new(tiles))
    }
}

fn fills_a_board(count: usize) -> bool {
    SIDES.into_iter().any(|side| side * side == count)
}

fn tiles_with_qu(letters: &str) -> Vec<Tile> {
    let mut letters = letters.bytes().peekable();
    let tiles = iter::from_fn(|| match letters.next()? {
        b'q' if letters.next_if_eq(&b'u').is_some() => Some(Tile::QU),
        letter => Some(Tile::of(letter)),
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

/// The text loses nothing. A typed board gives back the letters that it was parsed from, and a
/// rolled one has one Q at most, so its letters make a square exactly when that Q is plain.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(de::Error::custom)
    }
}
