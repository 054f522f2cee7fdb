//! What is recorded of a round of Boggle, and how those records read.

use std::cmp::Reverse;

use super::{Game, Score, Totals, hauls::Haul, options::DEFAULT_SECONDS};
use crate::play::{
    Career, Credit, Frame, History, Look, Page, Record, Share, Sum, Taker, fit,
    markup::{bold, computer, link, name, tenths},
    say,
};

pub(super) fn record(game: &Game, frame: &Frame) -> Record {
    let share = |(seat, haul): (usize, Haul)| {
        Some(Share {
            player: frame.players.get(seat)?.clone(),
            sum: haul.sum(),
            credit: Credit::Points(haul.points.into()),
            word_points: haul.words.first().map_or(0, |word| game.points(word)),
            word: haul.words.into_iter().next().unwrap_or_default(),
        })
    };
    let shares = game.hauls().into_iter().filter_map(share).collect();
    let usual_time = game
        .options
        .clock()
        .is_some_and(|seconds| seconds <= DEFAULT_SECONDS);
    let ranked = usual_time && game.hinted.is_empty() && game.options.board.is_none();
    let computer = game.computer.as_ref();
    Record {
        hints: game.hinted.len() as u32,
        computer: computer.map(|turn| turn.haul.sum()).unwrap_or_default(),
        ..Record::new(game.outcome(), ranked, shares)
    }
}

pub(super) fn stats(history: &History, is_final: bool, look: Look) -> Page {
    let rounds = say!(look, count_rounds, rounds = history.rounds);
    let (title, played) = match is_final {
        true => (
            say!(look, boggle_stats_final_title),
            say!(look, boggle_stats_final, rounds),
        ),
        false => (
            say!(look, boggle_stats_title),
            say!(look, boggle_stats_played, rounds),
        ),
    };
    if history.rounds == 0 {
        return Page::titled(title, say!(look, boggle_stats_none));
    }
    let side = |name: String, sum| entry(&name, totals(history.rounds, sum), look);
    let mut lines = vec![
        played + "\n",
        side(bold(&say!(look, boggle_stats_together)), history.together),
        side(computer(look), history.computer) + "\n",
    ];
    let mut players: Vec<&Taker> = history.players.iter().collect();
    players.sort_by_key(|taker| (Reverse(taker.sum.points), taker.id));
    let players = players.into_iter().map(|taker| {
        let rounds = say!(look, count_rounds, rounds = taker.rounds);
        let name = format!("{} ({rounds})", bold(&name(&taker.latest_name, look)));
        entry(&name, totals(taker.rounds, taker.sum), look)
    });
    lines.push(fit::list(players, "\n", fit::room_beside(&lines), look));
    Page::titled(title, lines.join("\n").trim_end().to_owned())
}

pub(super) fn career(career: &Career, look: Look) -> Vec<String> {
    let totals = totals(career.rounds, career.sum);
    let (points, words) = (
        tenths(totals.average_points()),
        tenths(totals.average_words()),
    );
    let best_round = say!(look, count_points, points = career.best_round);
    let mut lines = vec![
        say!(look, boggle_career_average, points, words),
        say!(look, boggle_career_best_round, points = best_round),
    ];
    if let Some((word, points)) = &career.best_word {
        let points = say!(look, count_points, points);
        lines.push(say!(
            look,
            boggle_career_best_word,
            word = link(word),
            points
        ));
    }
    lines
}

fn totals(rounds: u64, sum: Sum) -> Totals {
    Totals {
        rounds,
        score: Score::new(sum.points, sum.words),
    }
}

fn entry(name: &str, totals: Totals, look: Look) -> String {
    say!(
        look,
        boggle_stats_entry,
        name,
        points = say!(look, count_points, points = totals.score.points),
        words = say!(look, count_words, words = totals.score.words),
        average_points = tenths(totals.average_points()),
        average_words = tenths(totals.average_words()),
    )
}
