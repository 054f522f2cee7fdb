//! Verdicts: what a game says of a guess.

use crate::cards::Viewer;

/// The kind of a verdict, which is shown as one emoji.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(crate) enum Mark {
    Hit,
    Miss,
    Repeat,
    Hint,
    /// A list of guesses of which only some scored.
    Mixed,
}

impl Mark {
    pub(crate) fn of_list(marks: impl Iterator<Item = Self> + Clone) -> Option<Self> {
        match (marks.clone().min()?, marks.max()?) {
            (Self::Hit, worst) if worst != Self::Hit => Some(Self::Mixed),
            (best, _) => Some(best),
        }
    }

    pub(crate) fn emoji(self) -> &'static str {
        match self {
            Self::Hit => "✅",
            Self::Miss => "❌",
            Self::Repeat => "🔁",
            Self::Hint => "💡",
            Self::Mixed => "🟨",
        }
    }
}

pub(crate) trait GameVerdict: Copy {
    fn mark(self) -> Mark;

    /// Whether the guess changed the game, and so earns its player a seat.
    fn counts(self) -> bool;

    /// Whether all of the player's guesses have been taken back.
    fn voids_guesses(self) -> bool {
        false
    }

    /// The verdict as text. `guess` must already be safe to show.
    fn explain(self, guess: &str, viewer: Viewer) -> String;

    /// Whether the mark and the guess say it all, on a card that shows the rest.
    fn needs_no_words(self) -> bool {
        false
    }
}

/// Why a player's guess is not played just now, in a game whose players share its lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    OutOfTurn,
    /// The player has used all their own misses.
    SittingOut,
    /// The player has lost half of the lives, and others are playing.
    LeaveLives,
}
