//! What Boggle refuses.

use super::Grid;
use crate::{
    cards::{Look, Mistake, markup::quote, say},
    games::boggle::engine::{GridError, shown},
    play::Guarded,
};

#[derive(Debug, PartialEq)]
pub(crate) enum Slip {
    BadBoard {
        error: GridError,
        /// The first and last letters of the alphabet.
        ends: [char; 2],
        /// What the letters make without their separators.
        squared: Option<Grid>,
    },
    SizeDisagrees {
        size: usize,
        side: usize,
    },
    NoWordsGiven,
    TooManyWords {
        limit: usize,
    },
    BlockedBoard,
    TooLike(Guarded),
    NoResult,
    NotOfThatRound,
    ResetInRound,
    NotYoursToReset,
}

impl Mistake for Slip {
    fn explain(&self, look: Look) -> String {
        match *self {
            Self::BadBoard {
                error,
                ends,
                ref squared,
            } => match error {
                GridError::NotALetter(stray) => {
                    let [first, last] = ends.map(|end| end.to_uppercase().to_string());
                    say!(
                        look,
                        boggle_board_stray,
                        character = quote(&shown(stray)),
                        first,
                        last
                    )
                }
                GridError::NotSquare { letters, tiles } if letters == tiles => {
                    say!(look, boggle_board_not_square, letters)
                }
                GridError::NotSquare { letters, tiles } => {
                    say!(look, boggle_board_not_square_with_qu, letters, tiles)
                }
                GridError::Ragged { row, letters, side } => {
                    let board = squared.as_ref().map(Grid::to_string);
                    say!(look, boggle_board_ragged, row, letters, side, board)
                }
            },
            Self::SizeDisagrees { size, side } => say!(look, boggle_size_disagrees, size, side),
            Self::NoWordsGiven => say!(look, boggle_no_words_given),
            Self::TooManyWords { limit } => say!(look, boggle_too_many_words, limit),
            Self::BlockedBoard => say!(look, boggle_board_blocked),
            Self::TooLike(Guarded::Daily) => say!(look, boggle_daily_board),
            Self::TooLike(Guarded::RankedRound) => say!(look, boggle_ranked_board),
            Self::NoResult => say!(look, boggle_no_result),
            Self::NotOfThatRound => say!(look, boggle_not_of_that_round),
            Self::ResetInRound => say!(look, boggle_reset_in_round),
            Self::NotYoursToReset => say!(look, boggle_not_yours_to_reset),
        }
    }
}
