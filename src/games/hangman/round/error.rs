//! The errors of hangman's commands and guesses.

use crate::{
    cards::{UserError, Viewer, say},
    words::lists::EntryError,
};

#[derive(Debug, PartialEq)]
pub(crate) enum RoundError {
    NoSuchLength {
        available: Vec<usize>,
    },
    /// The text is not one letter or word. Holds the first and last letters of the alphabet.
    NotOneGuess([char; 2]),
    DoesNotFit,
    NoCheating,
    CannotSet(EntryError),
    ClueHoldsWord,
    ClueHidesBlockedWord,
    AlreadyShared,
}

impl UserError for RoundError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::NoSuchLength { available } => {
                say!(
                    viewer,
                    hangman_no_such_length,
                    lengths = ranges(available, viewer)
                )
            }
            Self::NotOneGuess([first, last]) => say!(
                viewer,
                hangman_not_one_guess,
                first = first.to_string(),
                last = last.to_string()
            ),
            Self::DoesNotFit => say!(viewer, hangman_does_not_fit),
            Self::CannotSet(cause) => {
                say!(viewer, hangman_cannot_set, cause = cause.explain(viewer))
            }
            Self::ClueHoldsWord => say!(viewer, hangman_clue_holds_word),
            Self::ClueHidesBlockedWord => say!(viewer, hangman_clue_blocked),
            Self::AlreadyShared => say!(viewer, already_shared),
            Self::NoCheating => say!(viewer, hangman_no_cheating),
        }
    }
}

/// Formats sorted numbers as ranges, as in "2 to 5, 8".
fn ranges(numbers: &[usize], viewer: Viewer) -> String {
    let run = |run: &[usize]| match *run {
        [first, _, .., last] => vec![say!(viewer, range, first, last)],
        _ => run.iter().map(usize::to_string).collect(),
    };
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(run);
    runs.collect::<Vec<_>>().join(", ")
}
