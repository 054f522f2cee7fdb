//! How players compare, and over which days.

use crate::{
    games::GameKind,
    play::{Calendar, Career, Home, Player},
};

/// Its name is as in commands, and in the database.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Period {
    Week,
    LastWeek,
    Month,
    #[default]
    All,
}

impl Period {
    /// Those that a result is added to. Last week's standings are an earlier week's.
    pub(crate) const KEPT: [Self; 3] = [Self::Week, Self::Month, Self::All];

    pub(crate) fn stored_name(self) -> &'static str {
        if self == Self::LastWeek {
            Self::Week.into()
        } else {
            self.into()
        }
    }

    /// A week begins on Monday.
    pub(crate) fn first_day(self, today: i64) -> i64 {
        let date = Calendar::date(today);
        match self {
            Self::Week => today - i64::from(date.weekday().to_monday_zero_offset()),
            Self::LastWeek => Self::Week.first_day(today - 7),
            Self::Month => today - i64::from(date.day() - 1),
            Self::All => 0,
        }
    }
}

/// Which standings to read.
#[derive(Clone, Copy)]
pub(crate) struct StandingsKey {
    pub(crate) home: Home,
    pub(crate) game: GameKind,
    pub(crate) period: Period,
    pub(crate) today: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    /// Equal scores share a rank.
    pub(crate) rank: u64,
    pub(crate) player: Player,
    pub(crate) score: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Leaderboard {
    pub(crate) game: GameKind,
    pub(crate) top: Vec<Standing>,
    pub(crate) own: Option<Standing>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub(crate) name: String,
    pub(crate) streak: usize,
    /// Only of the games that were played.
    pub(crate) careers: Vec<(GameKind, Career)>,
}

/// The run of days, latest first, that reaches today. One that reaches yesterday is still alive.
pub(crate) fn streak(days: &[i64], today: i64) -> usize {
    let latest_run = days.chunk_by(|later, earlier| later - 1 == *earlier).next();
    latest_run
        .filter(|run| run[0] >= today - 1)
        .map_or(0, <[i64]>::len)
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

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [10, 9, 8, 6];
        assert_eq!([10, 11, 12].map(|today| streak(&days, today)), [3, 3, 0]);
        assert_eq!(streak(&[], 1), 0);
    }
}
