//! Reading the time that somebody has typed for an event.

mod error;
#[cfg(test)]
mod tests;
mod vocabulary;

use jiff::{Timestamp, ToSpan, ZonedDateTime, civil::Time};

use self::{
    error::{MOST_DAYS_AHEAD, WhenError},
    vocabulary::{Day, Vocabulary},
};
use crate::{
    cards::{UserError, Viewer, say},
    settings::Settings,
    time::{DAY, Millis},
    words::fold,
};

/// Discord's limit on a suggestion.
const LONGEST: usize = 100;
const CLOCKS: [&str; 10] = [
    "%H:%M", "%H.%M", "%H:%Mh", "%Hh%M", "%Hh", "%Hu%M", "%Hu", "%I:%M%p", "%I.%M%p", "%I%p",
];
const EXAMPLES: [&str; 3] = ["in 30 minutes", "20:00", "friday 20:00"];

/// The moment that a text means, in the server's time zone.
pub(super) fn read(
    text: &str,
    settings: &Settings,
    viewer: Viewer,
) -> Result<ZonedDateTime, WhenError> {
    let now = Timestamp::from_millisecond(viewer.wall_time())
        .unwrap_or_default()
        .to_zoned_datetime(settings.calendar().zone().clone());
    if text.chars().count() > LONGEST {
        return Err(WhenError::Unreadable);
    }
    let (vocabulary, text) = (
        Vocabulary::of(settings, viewer),
        fold(text).replace(',', " ").replace('’', "'"),
    );
    let words = Vec::from_iter(text.split_whitespace());
    let at = match words.split_first() {
        Some((first, rest)) if vocabulary.means_from_now(first) => now
            .checked_add(
                vocabulary
                    .span(&vocabulary.without_fillers(rest))
                    .ok_or(WhenError::Unreadable)?,
            )
            .map_err(|_| WhenError::TooFar)?,
        // In German, "12:30 am Freitag" is at noon.
        _ if vocabulary.is_filler("am")
            && words
                .windows(3)
                .any(|three| three[0].starts_with("12") && three[1] == "am") =>
        {
            return Err(WhenError::MorningOrEvening);
        }
        _ => {
            let mut words = vocabulary.without_fillers(&words);
            // As in "à 20 heures". Without a day or a filler, "20 hours" may be a length of time.
            if text.split_whitespace().count() > 2 {
                words.retain(|word| vocabulary.unit(word) != Some("hours"));
            }
            day_and_time(&words, &vocabulary, &now)?
        }
    };
    match millis(&at) - millis(&now) {
        ..=0 => Err(WhenError::Past),
        ahead if ahead > MOST_DAYS_AHEAD * DAY => Err(WhenError::TooFar),
        _ => Ok(at),
    }
}

pub(super) fn millis(at: &ZonedDateTime) -> Millis {
    at.timestamp().as_millisecond()
}

/// With no date, it is the next time that the clock, and any weekday, comes round.
fn day_and_time(
    words: &[&str],
    vocabulary: &Vocabulary,
    now: &ZonedDateTime,
) -> Result<ZonedDateTime, WhenError> {
    let (day, time) = match (time_of_day(&words.concat()), words) {
        (Ok(time), _) => (None, time),
        (Err(error), [] | [_])
            if words
                .first()
                .is_none_or(|word| vocabulary.day(word).is_err()) =>
        {
            return Err(error);
        }
        (_, [day, time @ ..]) => match (vocabulary.day(day), words.split_last()) {
            (Ok(_), _) if time.is_empty() => return Err(WhenError::NoTimeOfDay),
            (Ok(day), _) => (Some(day), time_of_day(&time.concat())?),
            (Err(error), Some((day, time))) => (
                Some(vocabulary.day(day).map_err(|_| error)?),
                time_of_day(&time.concat())?,
            ),
            (Err(error), None) => return Err(error),
        },
        (Err(error), []) => return Err(error),
    };
    let in_days = |days: i64| now.date().saturating_add(days.days());
    let mut to_come = (0..=7)
        .map(in_days)
        .filter(|date| date.to_datetime(time) > now.datetime());
    let date = match day {
        Some(Day::On(date)) => Some(date),
        Some(Day::InDays(days)) => Some(in_days(days)),
        Some(Day::Next(weekday)) => to_come.find(|date| date.weekday() == weekday),
        None => to_come.next(),
    };
    let at = now
        .time_zone()
        .to_ambiguous_zoned_datetime(date.ok_or(WhenError::TooFar)?.to_datetime(time));
    let error = if at.is_ambiguous() {
        WhenError::ClocksChange
    } else {
        WhenError::TooFar
    };
    at.unambiguous().map_err(|_| error)
}

fn time_of_day(text: &str) -> Result<Time, WhenError> {
    match text.parse::<i8>() {
        Ok(1..=12) => Err(WhenError::MorningOrEvening),
        Ok(hour) => Time::new(hour, 0, 0, 0).map_err(|_| WhenError::Unreadable),
        Err(_) => CLOCKS
            .iter()
            .find_map(|clock| Time::strptime(clock, text).ok())
            .ok_or(WhenError::Unreadable),
    }
}

/// What `when:` completes to, as labels and values: the moment that was understood, or why none was.
pub(in crate::features) fn times_like(
    typed: &str,
    settings: &Settings,
    viewer: Viewer,
) -> Vec<(String, String)> {
    let suggest = |text: &str| {
        let label = match read(text, settings, viewer) {
            Ok(at) => {
                let weekdays = say!(viewer, when_weekdays);
                let weekday = weekdays
                    .split_whitespace()
                    .nth(at.weekday().to_monday_zero_offset() as usize)
                    .unwrap_or_default();
                format!(
                    "{text} → {weekday} {} ({})",
                    at.strftime("%Y-%m-%d %H:%M"),
                    settings.calendar().name()
                )
            }
            Err(error) => error.explain(viewer).replace('`', ""),
        };
        (
            label.chars().take(LONGEST).collect(),
            text.chars().take(LONGEST).collect(),
        )
    };
    match typed.trim() {
        "" => EXAMPLES.map(suggest).into(),
        typed => vec![suggest(typed)],
    }
}
