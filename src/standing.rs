//! How players compare, and the calendar that they are compared by. Days are UTC days.

use crate::{
    boggle::Totals,
    place::{DAY, Millis, Player},
    session::GameKind,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Period {
    Week,
    Month,
    #[default]
    All,
}

impl Period {
    pub(crate) const EACH: [Self; 3] = [Self::Week, Self::Month, Self::All];

    /// As in the database.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Week => "week",
            Self::Month => "month",
            Self::All => "all",
        }
    }

    /// Counted from 1970-01-01. A week begins on Monday.
    pub(crate) fn first_day(self, at: Millis) -> i64 {
        let day = at / DAY;
        let date = time::UtcDateTime::UNIX_EPOCH.saturating_add(time::Duration::days(day));
        match self {
            Self::Week => day - i64::from(date.weekday().number_days_from_monday()),
            Self::Month => day - i64::from(date.day() - 1),
            Self::All => 0,
        }
    }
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
    pub(crate) boggle: Totals,
    pub(crate) boggle_wins: u64,
    pub(crate) best_round: u64,
    /// The word, and its points.
    pub(crate) best_word: Option<(String, u64)>,
    pub(crate) hangman_games: u64,
    pub(crate) hangman_wins: u64,
    pub(crate) hangman_misses: u64,
    /// The word, and the misses beyond par.
    pub(crate) best_game: Option<(String, i64)>,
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
        let firsts = |at| Period::EACH.map(|period| period.first_day(at));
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
