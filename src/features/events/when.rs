//! Reading the time that somebody has typed for an event.

use jiff::{
    Span, Timestamp, ToSpan, ZonedDateTime,
    civil::{Date, Time, Weekday},
};

use crate::{
    cards::{UserError, Viewer, Wording, say},
    settings::Settings,
    time::{DAY, Millis},
    words::fold,
};

const MOST_DAYS_AHEAD: i64 = 90;
/// Discord's limit on a suggestion.
const LONGEST: usize = 100;
const CLOCKS: [&str; 10] = [
    "%H:%M", "%H.%M", "%H:%Mh", "%Hh%M", "%Hh", "%Hu%M", "%Hu", "%I:%M%p", "%I.%M%p", "%I%p",
];
const EXAMPLES: [&str; 3] = ["in 30 minutes", "20:00", "friday 20:00"];

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum WhenError {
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

#[derive(Clone, Copy, PartialEq)]
enum Day {
    InDays(i64),
    Next(Weekday),
    On(Date),
}

/// The words that a time can be typed in, folded.
#[derive(Default)]
struct Vocabulary {
    days: Vec<(String, Day)>,
    /// Such as "in", before a length of time.
    from_now: Vec<String>,
    /// Such as "at", which say nothing.
    fillers: Vec<String>,
    /// Each with the name that jiff knows the unit by.
    units: Vec<(String, &'static str)>,
}

impl Vocabulary {
    /// English, the server's language and the player's own.
    fn of(settings: &Settings, viewer: Viewer) -> Self {
        let mut all = Self::default();
        let words =
            |text: String| Vec::from_iter(fold(&text).split_whitespace().map(str::to_owned));
        for wording in [
            Wording::english(),
            settings.wording(None, viewer.languages),
            viewer.wording,
        ] {
            let viewer = Viewer { wording, ..viewer };
            all.days.extend(
                words(say!(viewer, when_weekdays))
                    .into_iter()
                    .zip(Weekday::Monday.cycle_forward().map(Day::Next)),
            );
            all.days.extend(
                words(say!(viewer, when_today_tomorrow))
                    .into_iter()
                    .zip((0..).map(Day::InDays)),
            );
            all.from_now.extend(words(say!(viewer, when_from_now)));
            all.fillers.extend(words(say!(viewer, when_fillers)));
            all.units.extend(
                words(say!(viewer, when_units))
                    .into_iter()
                    .zip(["minutes", "hours", "days"]),
            );
        }
        all
    }

    /// A day's name can be cut short, to no fewer than two letters.
    fn day(&self, word: &str) -> Result<Day, WhenError> {
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            let has_two_readings = word
                .split(['/', '.', '-'])
                .next()
                .is_some_and(|first| first.len() <= 2)
                && word.contains(['/', '.', '-']);
            let error = if has_two_readings {
                WhenError::DayOrMonthFirst
            } else {
                WhenError::Unreadable
            };
            return Date::strptime("%Y-%m-%d", word)
                .ok()
                .filter(|_| !has_two_readings)
                .map(Day::On)
                .ok_or(error);
        }
        let word = word.trim_end_matches('.');
        let begun = self
            .days
            .iter()
            .filter(|(name, _)| word.len() > 1 && name.starts_with(word));
        // It is weekdays that people cut short: the German "Mo" is Montag, and never morgen.
        let (weekdays, others): (Vec<_>, _) = begun
            .map(|&(_, day)| day)
            .partition(|day| matches!(day, Day::Next(_)));
        let mut days = if weekdays.is_empty() {
            others
        } else {
            weekdays
        }
        .into_iter();
        let day = days.next().ok_or(WhenError::Unreadable)?;
        days.all(|other| other == day)
            .then_some(day)
            .ok_or(WhenError::WhichDay)
    }

    fn unit(&self, word: &str) -> Option<&'static str> {
        let word = word.trim_end_matches('.');
        let unit = self
            .units
            .iter()
            .find(|(name, _)| word.len() > 2 && name.starts_with(word));
        unit.map(|&(_, unit)| unit)
    }

    fn span(&self, words: &[&str]) -> Option<Span> {
        let in_english = words.iter().map(|&word| self.unit(word).unwrap_or(word));
        let mut text = Vec::from_iter(in_english).join(" ");
        // As in "1h30".
        if text.contains('h') && text.ends_with(|c: char| c.is_ascii_digit()) {
            text.push('m');
        }
        text.parse().ok()
    }

    fn without_fillers<'a>(&self, words: &[&'a str]) -> Vec<&'a str> {
        // The German "am Freitag" must not take the morning out of "12:30 am".
        let says_something = |&(at, word): &(usize, &&str)| {
            (*word == "am" && at + 1 == words.len())
                || !self.fillers.iter().any(|filler| filler == word)
        };
        words
            .iter()
            .enumerate()
            .filter(says_something)
            .map(|(_, &word)| word)
            .collect()
    }
}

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
        Some((first, rest)) if vocabulary.from_now.iter().any(|word| word == first) => now
            .checked_add(
                vocabulary
                    .span(&vocabulary.without_fillers(rest))
                    .ok_or(WhenError::Unreadable)?,
            )
            .map_err(|_| WhenError::TooFar)?,
        // In German, "12:30 am Freitag" is at noon.
        _ if vocabulary.fillers.iter().any(|filler| filler == "am")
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

#[cfg(test)]
mod tests {
    use super::*;

    /// It is 18:10 on Wednesday 2027-03-10, in Berlin.
    fn read_in(language: &str, text: &str) -> Result<String, WhenError> {
        let settings = Settings {
            timezone: Some("Europe/Berlin".into()),
            language: language.parse().ok(),
            ..Settings::default()
        };
        let now: Timestamp = "2027-03-10T17:10:00Z".parse().unwrap();
        read(text, &settings, Viewer::discord(now.as_millisecond()))
            .map(|at| at.strftime("%m-%d %H:%M").to_string())
    }

    #[test]
    fn a_time_reads_however_it_is_typed() {
        for (language, texts, expected) in [
            (
                "en",
                "20:00|8pm| 8 PM |8:00pm|20.00|20h|20|at 20:00|today 8pm|wednesday 20:00",
                "03-10 20:00",
            ),
            ("en", "18:00|6pm|tomorrow at 18:00|thu 18:00", "03-11 18:00"),
            (
                "en",
                "friday 20:00|Fri, 8pm|on Friday at 8 pm|8pm friday|2027-03-12 20:00",
                "03-12 20:00",
            ),
            ("en", "wednesday 18:10", "03-17 18:10"),
            ("en", "12am|0:00", "03-11 00:00"),
            ("en", "in 30 minutes|in 30 min|In 30m", "03-10 18:40"),
            (
                "en",
                "in 1 hour and 30 minutes|in 1h30m|in 1h30",
                "03-10 19:40",
            ),
            ("en", "in 1 minute", "03-10 18:11"),
            (
                "de",
                "Freitag um 20 Uhr|friday 20:00|Fr. 20:00",
                "03-12 20:00",
            ),
            ("de", "in 2 Stunden|in 120 Min.", "03-10 20:10"),
            (
                "de",
                "Mo. 20:00|am Montag um 20 Uhr|20:00 am Montag",
                "03-15 20:00",
            ),
            ("de", "12:30 am|morgen 0:30", "03-11 00:30"),
            ("es", "sábado a las 20:00|sabado 20:00", "03-13 20:00"),
            ("es", "mañana 20:00", "03-11 20:00"),
            ("fr", "vendredi à 20h30", "03-12 20:30"),
            ("fr", "à 20 heures", "03-10 20:00"),
            ("fr", "dans 1 heure", "03-10 19:10"),
            ("pt", "sexta-feira às 20h|sexta 20:00", "03-12 20:00"),
            (
                "nl",
                "vrijdag om 20:00|vr 20u|vrijdag 20.00 uur",
                "03-12 20:00",
            ),
            ("nl", "over 2 uur", "03-10 20:10"),
        ] {
            for text in texts.split('|') {
                assert_eq!(read_in(language, text).as_deref(), Ok(expected), "{text}");
            }
        }
    }

    #[test]
    fn a_time_that_cannot_be_used_is_refused_with_the_cause() {
        for (language, texts, expected) in [
            (
                "en",
                "|soon|20 hours|25:00|13pm|in a while|2027-02-30 20:00|friday 20:00 sharp|🙂",
                WhenError::Unreadable,
            ),
            ("en", "friday|2027-03-14", WhenError::NoTimeOfDay),
            ("en", "8|friday 8", WhenError::MorningOrEvening),
            ("de", "12:30 am friday", WhenError::MorningOrEvening),
            (
                "en",
                "03/04 20:00|3.4.2027 20:00|03-04-27 8pm",
                WhenError::DayOrMonthFirst,
            ),
            ("pt", "qu 20:00|to 20:00", WhenError::WhichDay),
            ("en", "2027-03-28 02:30", WhenError::ClocksChange),
            (
                "en",
                "today 9:00|2027-03-09 20:00|in 0 minutes|in -5 minutes",
                WhenError::Past,
            ),
            (
                "en",
                "2027-06-09 20:00|in 91 days|9999-12-31 23:59|in 19000 years",
                WhenError::TooFar,
            ),
        ] {
            for text in texts.split('|') {
                assert_eq!(read_in(language, text), Err(expected), "{text}");
            }
        }
    }
}
