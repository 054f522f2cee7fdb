//! Hangman's round records, and the statistics that are shown from them.

use super::{Game, options::Mode};
use crate::{
    cards::{
        Card, Viewer,
        markup::{link, tenths},
        say,
    },
    play::{
        Best, Career, Credit, Ending, History, Outcome, Player, PlayerResult, Record, RoundInfo,
        Sum,
    },
};

/// The lowest par of a ranked round. A round with a lower one is won too easily.
pub(super) const LEAST_RANKED_PAR: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Unranked {
    Challenge,
    Theme,
    Match,
    Explained,
    ExtraLives,
    LowPar,
    LongBreak,
}

pub(crate) fn unranked(game: &Game) -> Option<Unranked> {
    let reasons = [
        (game.clue.is_some(), Unranked::Challenge),
        (game.entries.is_some(), Unranked::Theme),
        (game.has_misses_each, Unranked::Match),
        (game.options.explain, Unranked::Explained),
        (game.extra_lives, Unranked::ExtraLives),
        (
            game.par.is_some_and(|par| par < LEAST_RANKED_PAR),
            Unranked::LowPar,
        ),
        (game.had_long_break, Unranked::LongBreak),
    ];
    reasons
        .into_iter()
        .find_map(|(holds, reason)| holds.then_some(reason))
}

pub(crate) fn record(game: &Game, info: &RoundInfo) -> Record {
    let (outcome, credit) = match game.is_won() {
        true => (Outcome::Won, Credit::NewWord),
        false => (Outcome::Lost, Credit::Points(0)),
    };
    let result_for = |player: &Player, credit| PlayerResult {
        player: player.clone(),
        has_won: game.is_won(),
        sum: Sum::default(),
        // An entry is somebody's own text, and no standings need it.
        word: if game.entries.is_some() {
            String::new()
        } else {
            game.word.clone()
        },
        word_points: 0,
        credit,
    };
    // Everyone who guessed gets a result, but only those with a hit can win.
    let earned = |(seat, player): (usize, &Player)| match game.tallies.of(seat) {
        tally if tally.hits + tally.misses == 0 => None,
        tally if tally.hits == 0 => Some(PlayerResult {
            has_won: false,
            ..result_for(player, Credit::Points(0))
        }),
        tally if tally.hints > 0 => Some(result_for(player, Credit::Unranked)),
        _ => Some(result_for(player, credit)),
    };
    let results = match info.ending {
        Some(Ending::GivenUp) => vec![result_for(&info.host, credit)],
        _ => info.players.iter().enumerate().filter_map(earned).collect(),
    };
    Record {
        hints: game.hints,
        misses: game.misses,
        par: game.par.filter(|_| {
            game.options.mode != Mode::Fair && game.entries.is_none() && !game.options.explain
        }),
        ..Record::new(outcome, unranked(game).is_none(), results)
    }
}

pub(crate) fn stats(history: &History, viewer: Viewer) -> Card {
    let title = say!(viewer, hangman_stats_title);
    let History {
        rounds: games,
        wins,
        streak,
        misses,
        hints,
        ..
    } = *history;
    if games == 0 {
        return Card::titled(title, say!(viewer, hangman_stats_none));
    }
    let lines = [
        say!(
            viewer,
            hangman_stats_games,
            games,
            wins,
            losses = games - wins
        ),
        average_misses(misses, games, viewer),
        say!(viewer, hangman_stats_streak, streak),
        say!(viewer, hangman_stats_hints, hints),
    ];
    Card::titled(title, lines.join("\n"))
}

pub(crate) fn career(career: &Career, viewer: Viewer) -> Vec<String> {
    let mut lines = vec![average_misses(career.misses, career.rounds, viewer)];
    if let Some(Best {
        word,
        language,
        figure: over_par,
    }) = &career.best_win
    {
        let result = against_par(*over_par, viewer);
        lines.push(say!(
            viewer,
            hangman_best_game,
            word = link(word, *language),
            result
        ));
    }
    lines
}

pub(crate) fn against_par(over_par: i64, viewer: Viewer) -> String {
    let by = over_par.unsigned_abs();
    match over_par {
        0 => say!(viewer, hangman_at_par),
        1.. => say!(viewer, hangman_over_par, by),
        _ => say!(viewer, hangman_under_par, by),
    }
}

fn average_misses(misses: u64, games: u64, viewer: Viewer) -> String {
    say!(
        viewer,
        hangman_stats_misses,
        average = tenths(misses as f64 / games as f64, viewer)
    )
}
