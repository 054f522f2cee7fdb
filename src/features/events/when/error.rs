//! Why a typed time cannot be used.

use crate::cards::{UserError, Viewer, say};

pub(super) const MOST_DAYS_AHEAD: i64 = 90;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::features::events) enum WhenError {
    Unreadable,
    NoTimeOfDay,
    MorningOrEvening,
    DayOrMonthFirst,
    WhichDay,
    /// Summer time begins or ends, so the time comes twice or never.
    ClocksChange,
    Past,
    TooFar,
}

impl UserError for WhenError {
    fn explain(&self, viewer: Viewer) -> String {
        say!(
            viewer,
            when_error,
            why = <&str>::from(self),
            days = MOST_DAYS_AHEAD
        )
    }
}
