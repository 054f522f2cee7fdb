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
