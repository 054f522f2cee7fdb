//! The card of a running round.

use std::collections::BTreeMap;

use super::{
    Game, Grid, Scoring,
    computer::Level,
    game::hint_letters,
    options::Options,
    picture::picture,
    progress::{LONG_WORD, Progress},
};
use crate::play::{
    Depict, Form, Frame, Layout, Look, fit,
    markup::{block, bold, typed},
    say,
};

pub(super) const HINT: &str = "boggle hint";
pub(super) const FOUND: &str = "boggle found";
pub(super) const DONE: &str = "boggle done";

const ROOM_FOR_SCORES: usize = 350;
const ROOM_FOR_HINTS: usize = 120;

/// Holds no word, found or not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Live {
    options: Options,
    grid: Grid,
    min_length: usize,
    common: usize,
    /// `None` if that is secret.
    progress: Option<Progress>,
    /// Each seat's points, or in a secret round its words.
    scores: Vec<(usize, usize)>,
    /// The first letters and the length of each word, the latest first.
    hints: Vec<(String, usize)>,
}

impl Depict for Live {
    fn layout(&self, frame: &Frame, look: Look) -> Layout {
        let above = [
            self.options
                .ragged
                .filter(|_| self.scores.is_empty())
                .map(|ragged| format!("⚠️ {}", ragged.warning(&self.grid, look))),
            Some(self.instructions(look)),
            frame.solo_note(look),
            Some(self.progress(look)),
            self.scores(frame, look),
        ];
        let clock = frame
            .clock(look)
            .unwrap_or_else(|| say!(look, boggle_no_clock));
        let below = [self.hints(look), Some(clock), Some(grid(&self.grid))];
        Layout {
            title: title(&self.options, look),
            above: above.into_iter().flatten().collect(),
            below: below.into_iter().flatten().collect(),
            buttons: vec![
                frame.guess_button(look),
                frame.button(say!(look, boggle_found_so_far), FOUND),
                frame.button(say!(look, button_hint), HINT),
                frame.button(say!(look, boggle_button_done), DONE),
            ],
            picture: look.pictures.then(|| picture(&self.grid, None, look)),
            ..Layout::default()
        }
    }

    fn form(&self, look: Look) -> Form {
        let board = grid(&self.grid).trim_matches(['`', '\n']).to_owned();
        Form {
            label: say!(look, boggle_form_words),
            has_lines: true,
            reference: Some((say!(look, boggle_form_board), board)),
        }
    }
}

impl Live {
    pub(super) fn of(game: &Game) -> Self {
        let secret = game.options.secret;
        let mut scores = BTreeMap::<usize, usize>::new();
        for find in &game.finds {
            *scores.entry(find.seat).or_default() += if secret {
                1
            } else {
                game.points(&find.word) as usize
            };
        }
        let progress = game.progress();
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
            common: progress.common,
            progress: (!secret).then_some(progress),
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
        let Some(progress) = &self.progress else {
            return say!(look, boggle_board_has, common = self.common);
        };
        let group = |(&length, (found, words)): (&usize, &(usize, usize))| {
            let more = if length == LONG_WORD { "+" } else { "" };
            format!("{}: {found}/{words}", bold(&format!("{length}{more}")))
        };
        let groups: Vec<String> = progress.by_length.iter().map(group).collect();
        let by_length =
            (!groups.is_empty()).then(|| say!(look, boggle_by_length, groups = groups.join(" · ")));
        Vec::from_iter([progress.line(look)].into_iter().chain(by_length)).join("\n")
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
