//! When a server's days begin. A day is a date, counted from 1970-01-01.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, date},
    tz::{self, TimeZone},
};

use super::{DAY, Millis, SECOND};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Calendar(TimeZone);

impl Calendar {
    pub(crate) const UTC: Self = Self(TimeZone::UTC);

    pub(crate) fn of(zone: Option<&str>) -> Self {
        zone.and_then(|name| TimeZone::get(name).ok())
            .map_or(Self::UTC, Self)
    }

    pub(crate) fn offset(&self, at: Millis) -> Millis {
        let at = Timestamp::from_millisecond(at).unwrap_or_default();
        Millis::from(self.0.to_offset(at).seconds()) * SECOND
    }

    pub(crate) fn day(&self, at: Millis) -> i64 {
        (at + self.offset(at)).div_euclid(DAY)
    }

    pub(crate) fn start_of(&self, day: i64) -> Millis {
        let start = self.0.to_timestamp(Self::date(day).at(0, 0, 0, 0));
        start.map_or(day * DAY, Timestamp::as_millisecond)
    }

    pub(crate) fn date(day: i64) -> Date {
        date(1970, 1, 1).saturating_add(day.clamp(-1_000_000, 1_000_000).days())
    }
}

/// The IANA names that hold this text, those of a city that begins with it first.
pub(crate) fn zones_like(typed: &str) -> Vec<String> {
    let typed = plain(typed);
    let names = tz::db().available().map(|name| name.to_string());
    let mut names: Vec<String> = names.filter(|name| plain(name).contains(&typed)).collect();
    names.sort_by_cached_key(|name| {
        (
            plain(name) != typed,
            !city(name).starts_with(&typed),
            name.clone(),
        )
    });
    names
}

/// Takes a whole name, or a city that is in only one.
pub(super) fn zone_named(typed: &str) -> Option<String> {
    let (like, typed) = (zones_like(typed), plain(typed));
    let cities: Vec<&String> = like.iter().filter(|name| city(name) == typed).collect();
    let only_city = cities.first().copied().filter(|_| cities.len() == 1);
    like.iter()
        .find(|name| plain(name) == typed)
        .or(only_city)
        .cloned()
}

fn plain(name: &str) -> String {
    crate::words::fold(name.trim()).replace(' ', "_")
}

fn city(name: &str) -> String {
    plain(name.rsplit('/').next().unwrap_or(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::MINUTE;

    #[test]
    fn a_day_begins_at_midnight_whatever_summer_time_does() {
        // Berlin's clocks go forward on 2027-03-28, and Santiago's at the midnight of 2027-09-05.
        for (zone, day, hours) in [
            ("Europe/Berlin", 20_905, 23),
            ("Europe/Berlin", 21_122, 25),
            ("America/Santiago", 21_066, 23),
        ] {
            let calendar = Calendar::of(Some(zone));
            let (start, end) = (calendar.start_of(day), calendar.start_of(day + 1));
            assert_eq!(end - start, hours * 60 * MINUTE, "{zone}");
            assert_eq!(
                [start - 1, start, end - 1, end].map(|at| calendar.day(at) - day),
                [-1, 0, 0, 1]
            );
        }
    }

    #[test]
    fn a_zone_is_found_as_people_type_it() {
        for (typed, zone) in [
            (" america/new york", Some("America/New_York")),
            ("São Paulo", Some("America/Sao_Paulo")),
            ("utc", Some("UTC")),
            ("Europe", None),
            ("", None),
        ] {
            assert_eq!(zone_named(typed).as_deref(), zone, "{typed}");
        }
        assert_eq!(zones_like("berl")[0], "Europe/Berlin");
    }
}
