//! Boggle's round records, and the statistics that are shown from them.

use std::cmp::Reverse;

use super::{Game, scored_words::ScoredWords};
use crate::{
    cards::{
        Card, Viewer, fit,
        markup::{bold, computer, link, short_name, tenths},
        say,
    },
    games::boggle::statistics::{Score, Totals},
    play::{
        Best, Career, Credit, History, Outcome, PlayerResult, PlayerTotals, Record, RoundInfo, Sum,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Unranked {
    TypedBoard,
    Theme,
    ExtraTime,
}

impl Unranked {
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let reasons = [
            (game.options.board.is_some(), Self::TypedBoard),
            (game.theme.is_some(), Self::Theme),
            (game.options.has_extra_time(), Self::ExtraTime),
        ];
        reasons
            .into_iter()
            .find_map(|(holds, reason)| holds.then_some(reason))
    }

    /// The card's note on why the round is not ranked, if it needs one.
    pub(crate) fn note(why: Option<Self>, had_long_break: bool, viewer: Viewer) -> Option<String> {
        let note = why.map(|why| say!(viewer, boggle_unranked, why = <&str>::from(why)));
        note.or_else(|| had_long_break.then(|| say!(viewer, card_long_break)))
    }
}

pub(crate) fn record(game: &Game, info: &RoundInfo) -> Record {
    let outcome = game.outcome();
    let result_for = |(seat, scored): (usize, ScoredWords)| {
        let had_hint = game.hints.iter().any(|&(asker, _)| asker == seat);
        let best = game.best_of(&scored);
        let late = game
            .finds
            .iter()
            .filter(|find| find.is_late && find.seat == seat && scored.words.contains(&find.word));
        let late_points: u32 = late.map(|find| game.points(Some(seat), &find.word)).sum();
        Some(PlayerResult {
            player: info.players.get(seat)?.clone(),
            has_won: outcome == Outcome::Won,
            sum: scored.sum(),
            credit: if had_hint {
                Credit::Unranked
            } else {
                Credit::Points((scored.points - late_points).into())
            },
            word_points: best.map_or(0, |word| game.points(Some(seat), word)),
            word: best.unwrap_or_default().to_owned(),
        })
    };
    let results = game
        .scored_words()
        .into_iter()
        .filter_map(result_for)
        .collect();
    let computer = game.computer.as_ref();
    Record {
        hints: game.hints.len() as u32,
        computer: computer.map(|turn| turn.scored.sum()).unwrap_or_default(),
        ..Record::new(outcome, Unranked::of(game).is_none(), results)
    }
}

pub(crate) fn stats(history: &History, is_final: bool, viewer: Viewer) -> Card {
    let rounds = say!(viewer, count_rounds, rounds = history.rounds);
    let (title, played) = match is_final {
        true => (
            say!(viewer, boggle_stats_final_title),
            say!(viewer, boggle_stats_final, rounds),
        ),
        false => (
            say!(viewer, boggle_stats_title),
            say!(viewer, boggle_stats_played, rounds),
        ),
    };
    if history.rounds == 0 {
        return Card::titled(title, say!(viewer, boggle_stats_none));
    }
    let side = |name: String, rounds, sum| entry(&name, totals(rounds, sum), viewer);
    let mut lines = vec![
        played + "\n",
        side(
            bold(&say!(viewer, boggle_stats_together)),
            history.rounds,
            history.together,
        ),
        side(computer(viewer), history.contests, history.computer) + "\n",
    ];
    let mut players: Vec<&PlayerTotals> = history.players.iter().collect();
    players.sort_by_key(|totals| (Reverse(totals.sum.points), totals.id));
    let players = players.into_iter().map(|player| {
        let rounds = say!(viewer, count_rounds, rounds = player.rounds);
        let name = format!(
            "{} ({rounds})",
            bold(&short_name(&player.latest_name, viewer))
        );
        entry(&name, totals(player.rounds, player.sum), viewer)
    });
    lines.push(fit::first_of(
        history.player_count,
        players,
        "\n",
        fit::room_beside(&lines),
        viewer,
    ));
    Card::titled(title, lines.join("\n").trim_end().to_owned())
}

pub(crate) fn career(career: &Career, viewer: Viewer) -> Vec<String> {
    let totals = totals(career.rounds, career.sum);
    let (points, words) = (
        tenths(totals.average_points(), viewer),
        tenths(totals.average_words(), viewer),
    );
    let best_round = say!(viewer, count_points, points = career.best_round);
    let mut lines = vec![
        say!(viewer, boggle_career_average, points, words),
        say!(viewer, boggle_career_best_round, points = best_round),
    ];
    if let Some(Best {
        word,
        language,
        figure: points,
    }) = &career.best_word
    {
        let points = say!(viewer, count_points, points);
        lines.push(say!(
            viewer,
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

fn entry(name: &str, totals: Totals, viewer: Viewer) -> String {
    say!(
        viewer,
        boggle_stats_entry,
        name,
        points = say!(viewer, count_points, points = totals.score.points),
        words = say!(viewer, count_words, words = totals.score.words),
        average_points = tenths(totals.average_points(), viewer),
        average_words = tenths(totals.average_words(), viewer),
    )
}
