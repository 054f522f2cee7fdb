//! What Boggle refuses.

use super::{GridError, grid::shown};
use crate::play::{Look, Mistake, markup::quote, say};

#[derive(Debug, PartialEq)]
pub(super) enum Slip {
    /// With the first and last letters of the alphabet.
    BadBoard(GridError, [char; 2]),
    SizeDisagrees {
        size: usize,
        side: usize,
    },
    NoWordsGiven,
    TooManyWords {
        limit: usize,
    },
    DailyBoard,
    NoResult,
    NotOfThatRound,
    ResetInRound,
    NotYoursToReset,
}

impl Mistake for Slip {
    fn explain(&self, look: Look) -> String {
        match *self {
            Self::BadBoard(GridError::NotALetter(stray), ends) => {
                let [first, last] = ends.map(|end| end.to_uppercase().to_string());
                say!(
                    look,
                    boggle_board_stray,
                    character = quote(&shown(stray)),
                    first,
                    last
                )
            }
            Self::BadBoard(GridError::NotSquare { letters, tiles }, _) if letters == tiles => {
                say!(look, boggle_board_not_square, letters)
            }
            Self::BadBoard(GridError::NotSquare { letters, tiles }, _) => {
                say!(look, boggle_board_not_square_with_qu, letters, tiles)
            }
            Self::SizeDisagrees { size, side } => say!(look, boggle_size_disagrees, size, side),
            Self::NoWordsGiven => say!(look, boggle_no_words_given),
            Self::TooManyWords { limit } => say!(look, boggle_too_many_words, limit),
            Self::DailyBoard => say!(look, boggle_daily_board),
            Self::NoResult => say!(look, boggle_no_result),
            Self::NotOfThatRound => say!(look, boggle_not_of_that_round),
            Self::ResetInRound => say!(look, boggle_reset_in_round),
            Self::NotYoursToReset => say!(look, boggle_not_yours_to_reset),
        }
    }
}
