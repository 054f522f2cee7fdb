//! The periods that leaderboards cover.

use crate::play::{Calendar, Home};

/// A leaderboard's period. Commands and the database use the same names for these.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Period {
    Week,
    LastWeek,
    Month,
    LastMonth,
    #[default]
    All,
}

impl Period {
    /// The periods that a result is added to. Last week's and last month's standings are earlier ones of these.
    pub(crate) const KEPT: [Self; 3] = [Self::Week, Self::Month, Self::All];

    pub(crate) fn stored_name(self) -> &'static str {
        match self {
            Self::LastWeek => Self::Week.into(),
            Self::LastMonth => Self::Month.into(),
            _ => self.into(),
        }
    }

    /// The first day of the period. A week begins on Monday.
    pub(crate) fn first_day(self, today: i64) -> i64 {
        let date = Calendar::date(today);
        match self {
            Self::Week => today - i64::from(date.weekday().to_monday_zero_offset()),
            Self::LastWeek => Self::Week.first_day(today - 7),
            Self::Month => today - i64::from(date.day() - 1),
            Self::LastMonth => Self::Month.first_day(Self::Month.first_day(today) - 1),
            Self::All => 0,
        }
    }
}

/// Names one leaderboard.
#[derive(Clone, Copy)]
pub(crate) struct StandingsKey {
    pub(crate) home: Home,
    /// What is ranked: a game's name, or that of another contest. Its column is `game`.
    pub(crate) contest: &'static str,
    pub(crate) period: Period,
    pub(crate) today: i64,
}

/// The points of a day that has not ended, as they stand, in SQL.
pub(crate) struct PointsSoFar {
    /// A query with the columns `player` and `score`.
    pub(crate) rows: String,
    /// The name under which `shown.player` has played that day, if they have.
    pub(crate) name: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_begin_on_monday_and_on_the_first() {
        let leap_day_2028 = 21_243;
        let firsts = |day| {
            [Period::Week, Period::LastWeek, Period::Month, Period::All]
                .map(|period| period.first_day(day))
        };
        assert_eq!(firsts(leap_day_2028), [21_242, 21_235, 21_215, 0]);
        assert_eq!(firsts(leap_day_2028 + 1), [21_242, 21_235, 21_244, 0]);
    }
}
