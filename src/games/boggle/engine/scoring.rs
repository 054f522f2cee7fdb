//! What a word is worth.

use serde::{Deserialize, Serialize};

/// A table of points by the length of a word. Qu counts as two letters.
///
/// ```
/// use wordfiend::boggle::Scoring;
///
/// let lengths = [3, 4, 5, 6, 7, 8, 9];
/// assert_eq!(lengths.map(|n| Scoring::Length.points(n)), [1, 1, 2, 3, 4, 5, 6]);
/// assert_eq!(lengths.map(|n| Scoring::Classic.points(n)), [1, 1, 2, 3, 5, 11, 11]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scoring {
    /// 1 point, plus 1 for each letter past the fourth.
    #[default]
    Length,
    /// 1 point for up to four letters, then 2, 3 and 5, and 11 for eight or more.
    Classic,
}

impl Scoring {
    /// The points for a word of this many letters, if it is long enough to count.
    pub fn points(self, length: usize) -> u32 {
        let past_fourth = length.saturating_sub(4);
        match self {
            Self::Length => u32::try_from(past_fourth + 1).unwrap_or(u32::MAX),
            Self::Classic => *[1, 2, 3, 5].get(past_fourth).unwrap_or(&11),
        }
    }
}
