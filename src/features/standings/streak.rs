//! A player's run of days with a finished round.

/// Counts the run that reaches today or yesterday, in days that are listed latest first.
pub(crate) fn days_in_a_row(days: &[i64], today: i64) -> usize {
    let latest_run = days.chunk_by(|later, earlier| later - 1 == *earlier).next();
    latest_run
        .filter(|run| run[0] >= today - 1)
        .map_or(0, <[i64]>::len)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [10, 9, 8, 6];
        assert_eq!(
            [10, 11, 12].map(|today| days_in_a_row(&days, today)),
            [3, 3, 0]
        );
        assert_eq!(days_in_a_row(&[], 1), 0);
    }
}
