//! Leaderboards and profiles.

use super::{Page, Style, count};
use crate::{
    session::GameKind,
    standing::{Leaderboard, Period, Profile, Standing},
};

pub(super) fn leaderboards(
    period: Period,
    boards: &[Leaderboard],
    caller: &str,
    style: Style,
) -> Page {
    let span = match period {
        Period::Week => "this week",
        Period::Month => "this month",
        Period::All => "all time",
    };
    let mut parts: Vec<String> = boards
        .iter()
        .map(|board| leaderboard(board, caller, style))
        .collect();
    parts.push(
        style.italic("Rounds with a hint, a typed board, or extra time or lives are not ranked."),
    );
    Page::titled(format!("Leaderboard · {span}"), parts.join("\n\n"))
}

fn leaderboard(board: &Leaderboard, caller: &str, style: Style) -> String {
    let (heading, unit) = match board.game {
        GameKind::Boggle => ("Boggle: points", "point"),
        GameKind::Hangman => ("Hangman: different words won", "word"),
    };
    // "1." would start a Discord list, which renumbers shared ranks.
    let entry = |standing: &Standing| {
        let line = format!(
            "#{} {}: {}",
            standing.rank,
            style.quote(&standing.player.name),
            count(standing.score, unit)
        );
        if Some(standing) == board.own.as_ref() {
            style.bold(&line)
        } else {
            line
        }
    };
    let mut lines = vec![style.bold(heading)];
    lines.extend(board.top.iter().map(entry));
    match &board.own {
        Some(own) if board.top.contains(own) => {}
        Some(own) => lines.extend(["…".to_owned(), entry(own)]),
        None if board.top.is_empty() => lines.push("Nobody is ranked yet.".to_owned()),
        None => lines.push(format!("Not ranked yet: {}", style.quote(caller))),
    }
    lines.join("\n")
}

pub(super) fn profile(profile: &Profile, style: Style) -> Page {
    let name = style.bold(&style.quote(&profile.name));
    let mut lines = vec![format!("{name} · streak: {}", count(profile.streak, "day"))];
    let played = |game, rounds, wins| {
        format!(
            "\n{}: {}, {}",
            style.bold(game),
            count(rounds, "round"),
            count(wins, "win")
        )
    };
    let boggle = &profile.boggle;
    if boggle.rounds > 0 {
        lines.push(played("Boggle", boggle.rounds, profile.boggle_wins));
        lines.push(format!(
            "Average: {:.1} points, {:.1} words",
            boggle.average_points(),
            boggle.average_words()
        ));
        lines.push(format!(
            "Best round: {}",
            count(profile.best_round, "point")
        ));
    }
    if let Some((word, points)) = &profile.best_word {
        lines.push(format!(
            "Best word: {}, {}",
            style.link(word),
            count(*points, "point")
        ));
    }
    if profile.hangman_games > 0 {
        lines.push(played(
            "Hangman",
            profile.hangman_games,
            profile.hangman_wins,
        ));
        lines.push(format!(
            "Average misses: {:.1}",
            profile.hangman_misses as f64 / profile.hangman_games as f64
        ));
    }
    if let Some((word, over_par)) = &profile.best_game {
        let result = match over_par {
            0 => "at par".to_owned(),
            1.. => format!("{over_par} over par"),
            _ => format!("{} under par", over_par.unsigned_abs()),
        };
        lines.push(format!("Best game: {}, {result}", style.link(word)));
    }
    Page::titled("Profile", lines.join("\n"))
}
