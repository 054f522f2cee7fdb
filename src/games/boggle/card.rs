//! The card of a running round.

use std::collections::BTreeMap;

use super::{Game, Grid, Scoring, computer::Level, game::hint_letters, options::Options};
use crate::play::{
    Depict, Frame, Layout, Look, fit,
    markup::{block, bold, countdown, typed},
    say,
};

pub(super) const HINT: &str = "boggle hint";
pub(super) const DONE: &str = "boggle done";

/// Longer words are counted together.
const LONG_WORD: usize = 8;
const ROOM_FOR_SCORES: usize = 350;
const ROOM_FOR_HINTS: usize = 120;

/// Holds no word, found or not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Live {
    options: Options,
    grid: Grid,
    min_length: usize,
    /// By length: the words found, unless that is secret, and the words on the board.
    progress: BTreeMap<usize, (usize, usize)>,
    /// Each seat's points, or in a secret round its words.
    scores: Vec<(usize, usize)>,
    /// The first letters and the length of each word, the latest first.
    hints: Vec<(String, usize)>,
}

impl Depict for Live {
    fn layout(&self, frame: &Frame, look: Look) -> Layout {
        let above = [
            Some(self.instructions(look)),
            frame.solo_note(look),
            Some(self.progress(look)),
            self.scores(frame, look),
        ];
        let clock = match frame.ends_at {
            Some(ends_at) => countdown(ends_at, look),
            None => say!(look, boggle_no_clock),
        };
        let below = [self.hints(look), Some(clock), Some(grid(&self.grid))];
        Layout {
            title: title(&self.options, look),
            above: above.into_iter().flatten().collect(),
            below: below.into_iter().flatten().collect(),
            buttons: vec![
                frame.guess_button(look),
                frame.button(say!(look, button_hint), HINT),
                frame.button(say!(look, boggle_button_done), DONE),
            ],
            ..Layout::default()
        }
    }
}

impl Live {
    pub(super) fn of(game: &Game) -> Self {
        let secret = game.options.secret;
        let mut progress = BTreeMap::<usize, (usize, usize)>::new();
        for &(length, words) in &game.word_counts {
            progress.entry(length.min(LONG_WORD)).or_default().1 += words;
        }
        let mut scores = BTreeMap::<usize, usize>::new();
        for find in &game.finds {
            let score = scores.entry(find.seat).or_default();
            if secret {
                *score += 1;
            } else {
                *score += game.points(&find.word) as usize;
                progress
                    .entry(find.word.len().min(LONG_WORD))
                    .or_default()
                    .0 += 1;
            }
        }
        let mut scores = Vec::from_iter(scores);
        if !secret {
            scores.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
        }
        // In a secret round a hint stays, since its going would tell what somebody found.
        let open = game
            .hinted
            .iter()
            .rev()
            .filter(|word| secret || !game.is_found(word));
        Self {
            options: game.options.clone(),
            grid: game.grid.clone(),
            min_length: game.min_length(),
            progress,
            scores,
            hints: open
                .map(|word| (typed(hint_letters(word)), word.len()))
                .collect(),
        }
    }

    fn instructions(&self, look: Look) -> String {
        let letters = self.min_length;
        if self.options.secret {
            say!(look, boggle_how_secret, letters)
        } else if look.hears_typing {
            say!(look, boggle_how_typing, letters)
        } else {
            say!(look, boggle_how_no_typing, letters)
        }
    }

    fn progress(&self, look: Look) -> String {
        let found: usize = self.progress.values().map(|(found, _)| found).sum();
        let total: usize = self.progress.values().map(|(_, words)| words).sum();
        let words = say!(look, count_words, words = total);
        if self.options.secret || total == 0 {
            return say!(look, boggle_board_has, words);
        }
        let group = |(&length, (found, words)): (&usize, &(usize, usize))| {
            let more = if length == LONG_WORD { "+" } else { "" };
            format!("{}: {found}/{words}", bold(&format!("{length}{more}")))
        };
        let groups: Vec<String> = self.progress.iter().map(group).collect();
        format!(
            "{}\n{}",
            say!(look, boggle_progress, found, words),
            groups.join(" · ")
        )
    }

    fn scores(&self, frame: &Frame, look: Look) -> Option<String> {
        let entry = |&(seat, figure): &(usize, usize)| {
            format!(
                "{} {}",
                frame.name_at(seat, look),
                bold(&figure.to_string())
            )
        };
        let players = fit::list(self.scores.iter().map(entry), " · ", ROOM_FOR_SCORES, look);
        (!self.scores.is_empty()).then(|| match self.options.secret {
            true => say!(look, boggle_word_counts, players),
            false => say!(look, boggle_points, players),
        })
    }

    fn hints(&self, look: Look) -> Option<String> {
        let hints = self
            .hints
            .iter()
            .map(|(letters, length)| format!("{letters}… ({length})"));
        let hints = fit::list(hints, ", ", ROOM_FOR_HINTS, look);
        (!hints.is_empty()).then(|| say!(look, boggle_hints, hints))
    }
}

pub(super) fn title(options: &Options, look: Look) -> String {
    let name = match options.secret {
        true => say!(look, boggle_secret_name),
        false => say!(look, boggle_name),
    };
    let mut parts = vec![
        name,
        say!(look, boggle_opponent, level = level(options.computer, look)),
    ];
    parts.extend((options.scoring == Scoring::Classic).then(|| say!(look, boggle_classic)));
    parts.join(" · ")
}

pub(super) fn level(level: Level, look: Look) -> String {
    say!(look, boggle_level, level = <&str>::from(level))
}

/// Qu takes the space that follows other letters, so the columns stay straight.
pub(super) fn grid(grid: &Grid) -> String {
    let cell = |tile: &str| match tile {
        "qu" => "Qu ".to_owned(),
        _ => tile.to_uppercase() + "  ",
    };
    rows(grid, grid.tiles().map(cell).collect())
}

pub(super) fn rows(grid: &Grid, cells: Vec<String>) -> String {
    block(
        cells
            .chunks(grid.side())
            .map(|row| row.concat().trim_end().to_owned()),
    )
}
