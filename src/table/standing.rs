//! How players compare, and the calendar that they are compared by. Days are UTC days.

use jiff::{ToSpan, civil::date};

use crate::{
    games::GameKind,
    play::{Career, DAY, Home, Millis, Player},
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
#[strum(serialize_all = "snake_case")]
pub(crate) enum Period {
    Week,
    Month,
    #[default]
    All,
}

impl Period {
    /// Counted from 1970-01-01. A week begins on Monday.
    pub(crate) fn first_day(self, at: Millis) -> i64 {
        let day = at / DAY;
        let date = date(1970, 1, 1).saturating_add(day.days());
        match self {
            Self::Week => day - i64::from(date.weekday().to_monday_zero_offset()),
            Self::Month => day - i64::from(date.day() - 1),
            Self::All => 0,
        }
    }
}

/// Which standings to read.
#[derive(Clone, Copy)]
pub(crate) struct Contest {
    pub(crate) home: Home,
    pub(crate) game: GameKind,
    pub(crate) period: Period,
    pub(crate) at: Millis,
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
pub(crate) fn streak(days: &[i64], now: Millis) -> usize {
    let latest_run = days.chunk_by(|later, earlier| later - 1 == *earlier).next();
    latest_run
        .filter(|run| run[0] >= now / DAY - 1)
        .map_or(0, <[i64]>::len)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_begin_on_monday_and_on_the_first() {
        let leap_day_2028 = 21_243;
        let firsts =
            |at| [Period::Week, Period::Month, Period::All].map(|period| period.first_day(at));
        assert_eq!(firsts((leap_day_2028 + 1) * DAY - 1), [21_242, 21_215, 0]);
        assert_eq!(firsts((leap_day_2028 + 1) * DAY), [21_242, 21_244, 0]);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [10, 9, 8, 6];
        assert_eq!(
            [10, 11, 12].map(|today| streak(&days, today * DAY)),
            [3, 3, 0]
        );
        assert_eq!(streak(&[], DAY), 0);
    }
}
