//! Hangman's verdicts on a guess.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{Viewer, say},
    play::{GameVerdict, Mark},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Hit {
        times: usize,
    },
    Miss,
    Repeat,
    Solved,
    Struck,
    NeverHad,
    /// Not played: a wrong guess at an answer that could be anything, before any letter shows.
    TooEarly,
    /// Not played, since the round has base forms only.
    Inflection,
    /// Not played, since the word cannot have its letter at this place, counted from 1.
    Misfit {
        place: usize,
        letter: char,
    },
    OutOfTurn,
    SittingOut,
    LeaveLives,
    /// Not played, since the language writes this letter as several.
    WrittenAs {
        letter: char,
    },
    /// Not played, since it is two letters, though people think of it as one.
    Digraph,
    /// A hint, which names a letter.
    Hint {
        exact: bool,
    },
}

impl GameVerdict for Verdict {
    fn mark(self) -> Mark {
        match self {
            Self::Hit { .. } | Self::Solved => Mark::Hit,
            Self::Miss | Self::Struck | Self::NeverHad | Self::TooEarly | Self::Inflection => {
                Mark::Miss
            }
            Self::Repeat => Mark::Repeat,
            Self::OutOfTurn
            | Self::SittingOut
            | Self::LeaveLives
            | Self::Hint { .. }
            | Self::Misfit { .. }
            | Self::WrittenAs { .. }
            | Self::Digraph => Mark::Hint,
        }
    }

    fn counts(self) -> bool {
        matches!(
            self,
            Self::Hit { .. } | Self::Miss | Self::Solved | Self::Struck
        )
    }

    fn needs_no_words(self) -> bool {
        self.counts()
    }

    fn explain(self, guess: &str, viewer: Viewer) -> String {
        match self {
            Self::Hit { times } => say!(viewer, hangman_hit, guess, times),
            Self::Miss => say!(viewer, hangman_miss, guess),
            Self::Repeat => say!(viewer, hangman_repeat, guess),
            Self::Solved => say!(viewer, hangman_solved, guess),
            Self::Struck => say!(viewer, hangman_struck, guess),
            Self::NeverHad => say!(viewer, hangman_never_had, guess),
            Self::TooEarly => say!(viewer, hangman_too_early, guess),
            Self::Misfit { place, letter } => say!(
                viewer,
                hangman_misfit,
                guess,
                place,
                letter = letter.to_string()
            ),
            Self::WrittenAs { letter } => {
                say!(
                    viewer,
                    hangman_written_as,
                    guess,
                    letter = letter.to_string()
                )
            }
            Self::Inflection => say!(viewer, hangman_inflection, guess),
            Self::Digraph => say!(viewer, hangman_digraph, guess),
            Self::OutOfTurn => say!(viewer, hangman_out_of_turn, guess),
            Self::SittingOut => say!(viewer, hangman_sitting_out),
            Self::LeaveLives => say!(viewer, hangman_leave_lives),
            Self::Hint { exact: true } => say!(viewer, hangman_hint, guess),
            Self::Hint { exact: false } => say!(viewer, hangman_hint_inexact, guess),
        }
    }
}
