//! The words of a typed time, which come from the translation files.

use jiff::{
    Span,
    civil::{Date, Weekday},
};

use super::error::WhenError;
use crate::{
    cards::{Viewer, Wording, say},
    settings::Settings,
    words::fold,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Day {
    InDays(i64),
    Next(Weekday),
    On(Date),
}

/// The words that a time can be typed in, folded.
#[derive(Default)]
pub(super) struct Vocabulary {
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
    pub(super) fn of(settings: &Settings, viewer: Viewer) -> Self {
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
    pub(super) fn day(&self, word: &str) -> Result<Day, WhenError> {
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

    pub(super) fn unit(&self, word: &str) -> Option<&'static str> {
        let word = word.trim_end_matches('.');
        let unit = self
            .units
            .iter()
            .find(|(name, _)| word.len() > 2 && name.starts_with(word));
        unit.map(|&(_, unit)| unit)
    }

    pub(super) fn span(&self, words: &[&str]) -> Option<Span> {
        let in_english = words.iter().map(|&word| self.unit(word).unwrap_or(word));
        let mut text = Vec::from_iter(in_english).join(" ");
        // As in "1h30".
        if text.contains('h') && text.ends_with(|c: char| c.is_ascii_digit()) {
            text.push('m');
        }
        text.parse().ok()
    }

    pub(super) fn means_from_now(&self, word: &str) -> bool {
        self.from_now.iter().any(|known| known == word)
    }

    pub(super) fn is_filler(&self, word: &str) -> bool {
        self.fillers.iter().any(|filler| filler == word)
    }

    pub(super) fn without_fillers<'a>(&self, words: &[&'a str]) -> Vec<&'a str> {
        // The German "am Freitag" must not take the morning out of "12:30 am".
        let says_something = |&(at, word): &(usize, &&str)| {
            (*word == "am" && at + 1 == words.len()) || !self.is_filler(word)
        };
        words
            .iter()
            .enumerate()
            .filter(says_something)
            .map(|(_, &word)| word)
            .collect()
    }
}
