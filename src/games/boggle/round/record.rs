//! What is recorded of a round of Boggle, and how those records read.

use std::cmp::Reverse;

use super::{Game, Score, Totals, hauls::Haul};
use crate::{
    cards::{
        Look, Page, fit,
        markup::{bold, computer, italic, link, name, tenths},
        say,
    },
    play::{Best, Career, Credit, Frame, History, Outcome, Record, Share, Sum, Taker},
};

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Unranked {
    TypedBoard,
    ExtraTime,
    /// Only in a round that an earlier release stored.
    Hint,
}

impl Unranked {
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let reasons = [
            (game.options.board.is_some(), Self::TypedBoard),
            (game.options.has_extra_time(), Self::ExtraTime),
            (!game.hinted.is_empty(), Self::Hint),
        ];
        reasons
            .into_iter()
            .find_map(|(holds, reason)| holds.then_some(reason))
    }

    /// What a card says of ranking, if anything.
    pub(crate) fn note(why: Option<Self>, had_long_break: bool, look: Look) -> Option<String> {
        let note = why.map(|why| say!(look, boggle_unranked, why = <&str>::from(why)));
        note.or_else(|| had_long_break.then(|| say!(look, card_long_break)))
            .map(|note| italic(&note))
    }
}

pub(crate) fn record(game: &Game, frame: &Frame) -> Record {
    let outcome = game.outcome();
    let share = |(seat, haul): (usize, Haul)| {
        let had_hint = game.hints.iter().any(|&(asker, _)| asker == seat);
        let late = game
            .finds
            .iter()
            .filter(|find| find.is_late && find.seat == seat && haul.words.contains(&find.word));
        let late_points: u32 = late.map(|find| game.points(Some(seat), &find.word)).sum();
        Some(Share {
            player: frame.players.get(seat)?.clone(),
            has_won: outcome == Outcome::Won,
            sum: haul.sum(),
            credit: if had_hint {
                Credit::Unranked
            } else {
                Credit::Points((haul.points - late_points).into())
            },
            word_points: haul
                .words
                .first()
                .map_or(0, |word| game.points(Some(seat), word)),
            word: haul.words.into_iter().next().unwrap_or_default(),
        })
    };
    let shares = game.hauls().into_iter().filter_map(share).collect();
    let computer = game.computer.as_ref();
    Record {
        hints: (game.hinted.len() + game.hints.len()) as u32,
        computer: computer.map(|turn| turn.haul.sum()).unwrap_or_default(),
        ..Record::new(outcome, Unranked::of(game).is_none(), shares)
    }
}

pub(crate) fn stats(history: &History, is_final: bool, look: Look) -> Page {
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
    let side = |name: String, rounds, sum| entry(&name, totals(rounds, sum), look);
    let mut lines = vec![
        played + "\n",
        side(
            bold(&say!(look, boggle_stats_together)),
            history.rounds,
            history.together,
        ),
        side(computer(look), history.contests, history.computer) + "\n",
    ];
    let mut players: Vec<&Taker> = history.players.iter().collect();
    players.sort_by_key(|taker| (Reverse(taker.sum.points), taker.id));
    let players = players.into_iter().map(|taker| {
        let rounds = say!(look, count_rounds, rounds = taker.rounds);
        let name = format!("{} ({rounds})", bold(&name(&taker.latest_name, look)));
        entry(&name, totals(taker.rounds, taker.sum), look)
    });
    lines.push(fit::first_of(
        history.player_count,
        players,
        "\n",
        fit::room_beside(&lines),
        look,
    ));
    Page::titled(title, lines.join("\n").trim_end().to_owned())
}

pub(crate) fn career(career: &Career, look: Look) -> Vec<String> {
    let totals = totals(career.rounds, career.sum);
    let (points, words) = (
        tenths(totals.average_points(), look),
        tenths(totals.average_words(), look),
    );
    let best_round = say!(look, count_points, points = career.best_round);
    let mut lines = vec![
        say!(look, boggle_career_average, points, words),
        say!(look, boggle_career_best_round, points = best_round),
    ];
    if let Some(Best {
        word,
        language,
        figure: points,
    }) = &career.best_word
    {
        let points = say!(look, count_points, points);
        lines.push(say!(
            look,
            boggle_career_best_word,
            word = link(word, *language),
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
        average_points = tenths(totals.average_points(), look),
        average_words = tenths(totals.average_words(), look),
    )
}
