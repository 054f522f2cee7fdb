//! Boggle's verdicts on a guess.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{Viewer, say},
    play::{GameVerdict, Mark},
};

/// The most words that one message may hold.
pub(crate) const MAX_WORDS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Scored {
        points: u32,
    },
    TooShort {
        minimum: usize,
    },
    NotAWord,
    NotOnBoard,
    AlreadyFound,
    /// The player's words look like a solver's, so none of them counts.
    Pasted,
    /// This verdict and the next are for messages that are not played.
    TypedInSecret,
    TooMany,
    /// A hint, which gives the first letters of a word of this length.
    Hint {
        length: usize,
    },
}

impl GameVerdict for Verdict {
    fn mark(self) -> Mark {
        match self {
            Self::Scored { .. } => Mark::Hit,
            Self::TooShort { .. } | Self::NotAWord | Self::NotOnBoard | Self::Pasted => Mark::Miss,
            Self::AlreadyFound => Mark::Repeat,
            Self::Hint { .. } | Self::TypedInSecret | Self::TooMany => Mark::Hint,
        }
    }

    fn counts(self) -> bool {
        matches!(self, Self::Scored { .. } | Self::Pasted)
    }

    fn voids_guesses(self) -> bool {
        self == Self::Pasted
    }

    fn explain(self, guess: &str, viewer: Viewer) -> String {
        match self {
            Self::Scored { points } => say!(viewer, boggle_scored, guess, points),
            Self::TooShort { minimum } => say!(viewer, boggle_too_short, guess, minimum),
            Self::NotAWord => say!(viewer, boggle_not_a_word, guess),
            Self::NotOnBoard => say!(viewer, boggle_not_on_board, guess),
            Self::AlreadyFound => say!(viewer, boggle_already_found, guess),
            Self::Pasted => say!(viewer, boggle_pasted),
            Self::TypedInSecret => say!(viewer, boggle_typed_in_secret),
            Self::TooMany => say!(viewer, boggle_too_many_typed, limit = MAX_WORDS),
            Self::Hint { length } => say!(viewer, boggle_hint, guess, length),
        }
    }
}
