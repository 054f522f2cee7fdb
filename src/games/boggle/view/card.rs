//! The card of a running round.

use std::cmp::Reverse;

use super::picture::picture;
use crate::{
    cards::{Form, Viewer, markup::block, say},
    games::boggle::{
        engine::{Grid, Level, Scoring},
        round::{Game, Progress, RoundOptions, Seat, Unranked},
    },
    play::{GameView, Layout, RoundInfo},
};

pub(crate) const HINT: &str = "boggle hint";
pub(crate) const FOUND: &str = "boggle found";
pub(crate) const DONE: &str = "boggle done";

/// The view of a running round. It holds no word, found or not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LiveView {
    options: RoundOptions,
    grid: Grid,
    min_length: usize,
    common: usize,
    /// How much of the board has been found. `None` in a secret round.
    progress: Option<Progress>,
    /// Each seat's points, or in a secret round its number of words. Every word is worth a point at
    /// least.
    scores: Vec<u32>,
    unranked: Option<Unranked>,
    had_long_break: bool,
}

impl GameView for LiveView {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout {
        let above = [
            Some(self.instructions(viewer)),
            info.solo_note(viewer),
            Some(self.progress(viewer)),
            self.scores(info, viewer),
        ];
        let clock = info
            .clock(viewer)
            .unwrap_or_else(|| say!(viewer, boggle_no_clock));
        let below = [
            Unranked::note(self.unranked, self.had_long_break, viewer),
            Some(clock),
            Some(grid(&self.grid)),
        ];
        Layout {
            title: title(&self.options, info, viewer),
            above: above.into_iter().flatten().collect(),
            below: below.into_iter().flatten().collect(),
            buttons: [
                Some(info.guess_button(viewer)),
                Some(info.button(say!(viewer, boggle_found_so_far), FOUND)),
                info.hint_button(HINT, viewer),
                Some(info.button(say!(viewer, button_done), DONE)),
            ]
            .into_iter()
            .flatten()
            .collect(),
            picture: viewer.pictures.then(|| picture(&self.grid, None, viewer)),
            ..Layout::default()
        }
    }

    fn form(&self, viewer: Viewer) -> Form {
        let board = format!("{}\n{}", say!(viewer, boggle_form_board), grid(&self.grid));
        let mut form = Form::guess(Some(board), viewer);
        for field in &mut form.fields {
            (field.label, field.has_lines) = (say!(viewer, boggle_form_words), true);
        }
        form
    }
}

impl LiveView {
    pub(crate) fn of(game: &Game) -> Self {
        let secret = game.options.secret;
        let score = |seat: &Seat| if secret { seat.words } else { seat.points };
        let progress = game.progress();
        Self {
            options: game.options.clone(),
            grid: game.grid.clone(),
            min_length: game.min_length(),
            common: progress.common,
            progress: (!secret).then_some(progress),
            scores: game.scoreboard().seats.iter().map(score).collect(),
            unranked: Unranked::of(game),
            had_long_break: game.had_long_break,
        }
    }

    fn instructions(&self, viewer: Viewer) -> String {
        let letters = self.min_length;
        if self.options.secret {
            say!(viewer, boggle_how_secret, letters)
        } else if viewer.hears_typing {
            say!(viewer, boggle_how_typing, letters)
        } else {
            say!(viewer, boggle_how_no_typing, letters)
        }
    }

    fn progress(&self, viewer: Viewer) -> String {
        let Some(progress) = &self.progress else {
            return say!(viewer, boggle_board_has, common = self.common);
        };
        Vec::from_iter(
            [progress.line(viewer)]
                .into_iter()
                .chain(progress.lengths(viewer)),
        )
        .join("\n")
    }

    fn scores(&self, info: &RoundInfo, viewer: Viewer) -> Option<String> {
        let mut scores = Vec::from_iter(self.scores.iter().copied().enumerate());
        scores.retain(|&(_, score)| score > 0);
        if !self.options.secret {
            scores.sort_by_key(|&(_, points)| Reverse(points));
        }
        let players = info.figures(scores.iter().copied(), viewer);
        (!scores.is_empty()).then(|| match self.options.secret {
            true => say!(viewer, boggle_word_counts, players),
            false => say!(viewer, card_points, players),
        })
    }
}

pub(crate) fn title(options: &RoundOptions, info: &RoundInfo, viewer: Viewer) -> String {
    let name = match options.secret {
        true => say!(viewer, boggle_secret_name),
        false => say!(viewer, boggle_name),
    };
    let mut parts = vec![name];
    parts.extend(info.in_match.is_none().then(|| {
        say!(
            viewer,
            boggle_opponent,
            level = level(options.computer, viewer)
        )
    }));
    parts.extend((options.scoring == Scoring::Classic).then(|| say!(viewer, boggle_classic)));
    parts.join(" · ")
}

pub(crate) fn level(level: Level, viewer: Viewer) -> String {
    say!(viewer, boggle_level, level = <&str>::from(level))
}

/// The grid as a code block. Qu takes one of the spaces after a tile, so columns stay straight.
pub(crate) fn grid(grid: &Grid) -> String {
    let cell = |tile: &str| match tile {
        "qu" => "Qu ".to_owned(),
        _ => tile.to_uppercase() + "  ",
    };
    rows(grid, grid.tiles().map(cell).collect())
}

pub(crate) fn rows(grid: &Grid, cells: Vec<String>) -> String {
    block(
        cells
            .chunks(grid.side())
            .map(|row| row.concat().trim_end().to_owned()),
    )
}
