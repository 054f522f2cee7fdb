//! The errors of Boggle's commands.

use super::Grid;
use crate::{
    cards::{UserError, Viewer, markup::quote, say},
    games::boggle::engine::{GridError, shown},
    play::ProtectedBoard,
};

#[derive(Debug, PartialEq)]
pub(crate) enum RoundError {
    BadBoard {
        error: GridError,
        /// The first and last letters of the alphabet.
        ends: [char; 2],
        /// The board that the letters make if their separators are ignored.
        squared: Option<Grid>,
    },
    SizeDisagrees {
        size: usize,
        side: usize,
    },
    ThemeAndBoard,
    TooFewThemeWords {
        least: usize,
        side: usize,
        shortest: usize,
    },
    NoWordsGiven,
    TooManyWords {
        limit: usize,
    },
    BlockedBoard,
    TooLike(ProtectedBoard),
    NoResult,
    NotOfThatRound,
    ResetInRound,
    NotYoursToReset,
}

impl UserError for RoundError {
    fn explain(&self, viewer: Viewer) -> String {
        match *self {
            Self::BadBoard {
                error,
                ends,
                ref squared,
            } => match error {
                GridError::NotALetter(stray) => {
                    let [first, last] = ends.map(|end| end.to_uppercase().to_string());
                    say!(
                        viewer,
                        boggle_board_stray,
                        character = quote(&shown(stray)),
                        first,
                        last
                    )
                }
                GridError::NotSquare { letters, tiles } if letters == tiles => {
                    say!(viewer, boggle_board_not_square, letters)
                }
                GridError::NotSquare { letters, tiles } => {
                    say!(viewer, boggle_board_not_square_with_qu, letters, tiles)
                }
                GridError::Ragged { row, letters, side } => {
                    let board = squared.as_ref().map(Grid::to_string);
                    say!(viewer, boggle_board_ragged, row, letters, side, board)
                }
            },
            Self::SizeDisagrees { size, side } => say!(viewer, boggle_size_disagrees, size, side),
            Self::ThemeAndBoard => say!(viewer, boggle_theme_and_board),
            Self::TooFewThemeWords {
                least,
                side,
                shortest,
            } => say!(viewer, boggle_too_few_theme_words, least, side, shortest),
            Self::NoWordsGiven => say!(viewer, boggle_no_words_given),
            Self::TooManyWords { limit } => say!(viewer, boggle_too_many_words, limit),
            Self::BlockedBoard => say!(viewer, boggle_board_blocked),
            Self::TooLike(ProtectedBoard::Puzzle) => say!(viewer, boggle_puzzle_board),
            Self::TooLike(ProtectedBoard::BeingPlayed) => say!(viewer, boggle_ranked_board),
            Self::NoResult => say!(viewer, boggle_no_result),
            Self::NotOfThatRound => say!(viewer, boggle_not_of_that_round),
            Self::ResetInRound => say!(viewer, boggle_reset_in_round),
            Self::NotYoursToReset => say!(viewer, boggle_not_yours_to_reset),
        }
    }
}
