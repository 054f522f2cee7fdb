//! What is recorded of a game of hangman, and how those records read.

use super::{Game, options::Mode};
use crate::play::{
    Career, Credit, Ending, Frame, History, Look, Outcome, Page, Player, Record, Share, Sum,
    markup::{link, tenths},
    say,
};

pub(super) fn record(game: &Game, frame: &Frame) -> Record {
    let (outcome, credit) = match game.is_won() {
        true => (Outcome::Won, Credit::NewWord),
        false => (Outcome::Lost, Credit::Points(0)),
    };
    let share = |player: &Player| Share {
        player: player.clone(),
        sum: Sum::default(),
        word: game.word.clone(),
        word_points: 0,
        credit,
    };
    let shares = match frame.ending {
        Some(Ending::GivenUp) => vec![share(&frame.host)],
        _ => frame.players.iter().map(share).collect(),
    };
    Record {
        hints: game.hints,
        misses: game.misses,
        par: game.par.filter(|_| game.options.mode != Mode::Fair),
        ..Record::new(outcome, game.hints == 0 && !game.extra_lives, shares)
    }
}

pub(super) fn stats(history: &History, look: Look) -> Page {
    let title = say!(look, hangman_stats_title);
    let History {
        rounds: games,
        wins,
        streak,
        misses,
        hints,
        ..
    } = *history;
    if games == 0 {
        return Page::titled(title, say!(look, hangman_stats_none));
    }
    let lines = [
        say!(
            look,
            hangman_stats_games,
            games,
            wins,
            losses = games - wins
        ),
        average_misses(misses, games, look),
        say!(look, hangman_stats_streak, streak),
        say!(look, hangman_stats_hints, hints),
    ];
    Page::titled(title, lines.join("\n"))
}

pub(super) fn career(career: &Career, look: Look) -> Vec<String> {
    let mut lines = vec![average_misses(career.misses, career.rounds, look)];
    if let Some((word, over_par)) = &career.best_win {
        let result = against_par(*over_par, look);
        lines.push(say!(look, hangman_best_game, word = link(word), result));
    }
    lines
}

pub(super) fn against_par(over_par: i64, look: Look) -> String {
    let by = over_par.unsigned_abs();
    match over_par {
        0 => say!(look, hangman_at_par),
        1.. => say!(look, hangman_over_par, by),
        _ => say!(look, hangman_under_par, by),
    }
}

fn average_misses(misses: u64, games: u64, look: Look) -> String {
    say!(
        look,
        hangman_stats_misses,
        average = tenths(misses as f64 / games as f64)
    )
}
