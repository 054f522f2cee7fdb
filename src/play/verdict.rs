//! What a game says of a guess.

use crate::cards::Viewer;

/// A ruling, as far as a single emoji can tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(crate) enum Mark {
    Hit,
    Miss,
    Repeat,
    Hint,
    /// For a list of which only a part scored.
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

    /// The guess has been made safe to show.
    fn explain(self, guess: &str, viewer: Viewer) -> String;
}
