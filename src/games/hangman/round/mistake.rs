//! What hangman refuses.

use crate::cards::{Look, Mistake, say};

#[derive(Debug, PartialEq)]
pub(crate) enum Slip {
    NoSuchLength {
        available: Vec<usize>,
    },
    /// With the first and last letters of the alphabet.
    NotOneGuess([char; 2]),
    DoesNotFit,
    NoCheating,
    NotAWordToSet,
    ClueHoldsWord,
    ClueHidesBlockedWord,
    AlreadyShared,
}

impl Mistake for Slip {
    fn explain(&self, look: Look) -> String {
        match self {
            Self::NoSuchLength { available } => {
                say!(
                    look,
                    hangman_no_such_length,
                    lengths = ranges(available, look)
                )
            }
            Self::NotOneGuess([first, last]) => say!(
                look,
                hangman_not_one_guess,
                first = first.to_string(),
                last = last.to_string()
            ),
            Self::DoesNotFit => say!(look, hangman_does_not_fit),
            Self::NotAWordToSet => say!(look, hangman_not_a_word_to_set),
            Self::ClueHoldsWord => say!(look, hangman_clue_holds_word),
            Self::ClueHidesBlockedWord => say!(look, hangman_clue_blocked),
            Self::AlreadyShared => say!(look, already_shared),
            Self::NoCheating => say!(look, hangman_no_cheating),
        }
    }
}

/// Sorted numbers, as in "2 to 5, 8".
fn ranges(numbers: &[usize], look: Look) -> String {
    let run = |run: &[usize]| match *run {
        [first, _, .., last] => vec![say!(look, range, first, last)],
        _ => run.iter().map(usize::to_string).collect(),
    };
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(run);
    runs.collect::<Vec<_>>().join(", ")
}
