//! Time zones, and when a server's days begin. A day is a number, counted from 1970-01-01.

use std::ops::RangeInclusive;

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, date},
    tz::{self, Offset, TimeZone},
};

use crate::time::{DAY, HOUR, Millis, SECOND};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Calendar(TimeZone);

impl Calendar {
    pub(crate) const UTC: Self = Self(TimeZone::UTC);

    pub(crate) fn of(zone: Option<&str>) -> Self {
        let zone = zone.and_then(|name| {
            offset_in(name)
                .map(TimeZone::fixed)
                .or_else(|| TimeZone::get(name).ok())
        });
        zone.map_or(Self::UTC, Self)
    }

    /// The zone's IANA name, or else its offset, such as `UTC+2`.
    pub(crate) fn name(&self) -> String {
        match self.0.iana_name().filter(|name| !has_reversed_sign(name)) {
            Some(name) => name.to_owned(),
            None => offset_name(self.0.to_offset(Timestamp::UNIX_EPOCH)),
        }
    }

    pub(crate) fn zone(&self) -> &TimeZone {
        &self.0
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

/// The last zone in which a day ends is twelve hours behind UTC, and the first is fourteen ahead.
const LAST_ZONE: Millis = 12 * HOUR;
const FIRST_ZONE: Millis = 14 * HOUR;

/// The days that have begun somewhere, and have yet to end everywhere.
pub(crate) fn open_days(now: Millis) -> RangeInclusive<i64> {
    (now - LAST_ZONE).div_euclid(DAY)..=(now + FIRST_ZONE).div_euclid(DAY)
}

/// The time at which a day has ended in every zone.
pub(crate) fn closes_at(day: i64) -> Millis {
    (day + 1) * DAY + LAST_ZONE
}

/// The zones to suggest for typed text: the offset that it gives, or else the IANA names that
/// contain it. Zones whose city begins with the text come first.
pub(crate) fn zones_like(typed: &str) -> Vec<String> {
    if let Some(offset) = offset_in(typed) {
        return vec![offset_name(offset)];
    }
    let typed = plain(typed);
    let names = tz::db().available().map(|name| name.to_string());
    let mut names: Vec<String> = names
        .filter(|name| plain(name).contains(&typed) && !has_reversed_sign(name))
        .collect();
    names.sort_by_cached_key(|name| {
        (
            plain(name) != typed,
            !city(name).starts_with(&typed),
            name.clone(),
        )
    });
    names
}

/// The name of the zone that a player means by an offset, an IANA name or an unambiguous city.
pub(crate) fn zone_named(typed: &str) -> Option<String> {
    if let Some(offset) = offset_in(typed) {
        return Some(offset_name(offset));
    }
    let (like, typed) = (zones_like(typed), plain(typed));
    let cities: Vec<&String> = like.iter().filter(|name| city(name) == typed).collect();
    let only_city = cities.first().copied().filter(|_| cities.len() == 1);
    like.iter()
        .find(|name| plain(name) == typed)
        .or(only_city)
        .cloned()
}

/// IANA's `Etc/GMT+2` is two hours behind UTC, the opposite of what people mean by it.
fn has_reversed_sign(name: &str) -> bool {
    name.starts_with("Etc/GMT+") || name.starts_with("Etc/GMT-")
}

/// Reads `GMT+2`, `utc -3` or `+05:30`, within the offsets that are in use.
fn offset_in(typed: &str) -> Option<Offset> {
    let typed = crate::words::fold(typed)
        .replace(' ', "")
        .replace(['−', '–'], "-");
    let signed = typed.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, size) = signed.split_at_checked(1)?;
    let padding = if size.split(':').next()?.len() % 2 == 1 {
        "0"
    } else {
        ""
    };
    let zone = jiff::fmt::temporal::DateTimeParser::new()
        .parse_time_zone(format!("{sign}{padding}{size}"));
    let offset = zone.ok()?.to_fixed_offset().ok()?;
    let is_in_use =
        (tz::offset(-12)..=tz::offset(14)).contains(&offset) && offset.seconds() % 900 == 0;
    is_in_use.then_some(offset)
}

fn offset_name(offset: Offset) -> String {
    let (sign, minutes) = (
        if offset.is_negative() { '-' } else { '+' },
        offset.seconds().abs() / 60,
    );
    match (minutes / 60, minutes % 60) {
        (0, 0) => "UTC".to_owned(),
        (hours, 0) => format!("UTC{sign}{hours}"),
        (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
    }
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
    use crate::time::MINUTE;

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
    fn an_offset_means_what_people_mean_by_it() {
        for (typed, name, minutes) in [
            ("GMT+2", "UTC+2", 120),
            ("utc − 3", "UTC-3", -180),
            ("+05:30", "UTC+5:30", 330),
            ("UTC+5:45", "UTC+5:45", 345),
            ("gmt-0", "UTC", 0),
        ] {
            let calendar = Calendar::of(zone_named(typed).as_deref());
            assert_eq!(
                (calendar.name().as_str(), calendar.offset(0)),
                (name, minutes * MINUTE)
            );
            assert_eq!(zones_like(typed), [name]);
        }
        for typed in ["Etc/GMT+2", "UTC+15", "UTC+5.5", "+"] {
            assert_eq!(zone_named(typed), None, "{typed}");
        }
        assert_eq!(Calendar::of(Some("Etc/GMT+2")).name(), "UTC-2");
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
