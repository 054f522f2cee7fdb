//! A channel's statistics.

use std::cmp::Reverse;

use super::{Page, Style, count, fit};
use crate::{
    boggle::Totals,
    reply::{BoggleStats, HangmanStats},
};

pub(super) fn hangman(stats: &HangmanStats, style: Style) -> Page {
    let title = "Hangman in this channel";
    if stats.games == 0 {
        return Page::titled(
            title,
            format!("No games yet. Try {}.", style.code("/hangman start")),
        );
    }
    let (wins, losses) = (
        count(stats.wins, "win"),
        count(stats.games - stats.wins, "loss"),
    );
    let lines = [
        format!(
            "{}: {wins}, {losses}",
            style.bold(&count(stats.games, "game"))
        ),
        format!(
            "Average misses: {:.1}",
            stats.misses as f64 / stats.games as f64
        ),
        format!("Winning streak: {}", stats.streak),
        format!("Hints taken: {}", stats.hints),
    ];
    Page::titled(title, lines.join("\n"))
}

pub(super) fn boggle(stats: &BoggleStats, reset: bool, style: Style) -> Page {
    let title = if reset {
        "Boggle: final scores"
    } else {
        "Boggle in this channel"
    };
    if stats.together.rounds == 0 {
        return Page::titled(
            title,
            format!("No rounds yet. Try {}.", style.code("/boggle start")),
        );
    }
    let afresh = if reset {
        " The next round starts a new game."
    } else {
        ""
    };
    let mut lines = vec![
        format!(
            "{} played.{afresh}\n",
            count(stats.together.rounds, "round")
        ),
        entry(&style.bold("Players together"), &stats.together),
        entry(&style.bold("Computer"), &stats.computer) + "\n",
    ];
    let mut players: Vec<_> = stats.players.iter().collect();
    players.sort_by_key(|(_, totals)| Reverse(totals.score.points));
    let players = players.into_iter().map(|((_, name), totals)| {
        let name = style.bold(&style.quote(name));
        entry(
            &format!("{name} ({})", count(totals.rounds, "round")),
            totals,
        )
    });
    lines.push(fit::list(players, "\n", fit::room_beside(&lines)));
    Page::titled(title, lines.join("\n").trim_end().to_owned())
}

fn entry(name: &str, totals: &Totals) -> String {
    format!(
        "{name}: {}, {}\naverage {:.1} points, {:.1} words",
        count(totals.score.points, "point"),
        count(totals.score.words, "word"),
        totals.average_points(),
        totals.average_words(),
    )
}
