//! The card of a running round.

use std::cmp::Reverse;

use super::picture::picture;
use crate::{
    cards::{Form, Look, markup::block, say},
    games::boggle::{
        engine::{Grid, Level, Scoring},
        round::{Game, Options, Progress, Seat, Unranked},
    },
    play::{Depict, Frame, Layout},
};

pub(crate) const HINT: &str = "boggle hint";
pub(crate) const FOUND: &str = "boggle found";
pub(crate) const DONE: &str = "boggle done";

/// Holds no word, found or not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Live {
    options: Options,
    grid: Grid,
    min_length: usize,
    common: usize,
    /// `None` if that is secret.
    progress: Option<Progress>,
    /// Each seat's points, or in a secret round its words. Every word is worth a point at least.
    scores: Vec<u32>,
    unranked: Option<Unranked>,
    had_long_break: bool,
}

impl Depict for Live {
    fn layout(&self, frame: &Frame, look: Look) -> Layout {
        let above = [
            Some(self.instructions(look)),
            frame.solo_note(look),
            Some(self.progress(look)),
            self.scores(frame, look),
        ];
        let clock = frame
            .clock(look)
            .unwrap_or_else(|| say!(look, boggle_no_clock));
        let below = [
            Unranked::note(self.unranked, self.had_long_break, look),
            Some(clock),
            Some(grid(&self.grid)),
        ];
        Layout {
            title: title(&self.options, frame, look),
            above: above.into_iter().flatten().collect(),
            below: below.into_iter().flatten().collect(),
            buttons: [
                Some(frame.guess_button(look)),
                Some(frame.button(say!(look, boggle_found_so_far), FOUND)),
                frame.hint_button(HINT, look),
                Some(frame.button(say!(look, button_done), DONE)),
            ]
            .into_iter()
            .flatten()
            .collect(),
            picture: look.pictures.then(|| picture(&self.grid, None, look)),
            ..Layout::default()
        }
    }

    fn form(&self, look: Look) -> Form {
        let board = grid(&self.grid).trim_matches(['`', '\n']).to_owned();
        let mut form = Form::guess(Some((say!(look, boggle_form_board), board)), look);
        for field in &mut form.fields {
            (field.label, field.has_lines) = (say!(look, boggle_form_words), true);
        }
        form
    }
}

impl Live {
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
        Vec::from_iter(
            [progress.line(look)]
                .into_iter()
                .chain(progress.lengths(look)),
        )
        .join("\n")
    }

    fn scores(&self, frame: &Frame, look: Look) -> Option<String> {
        let mut scores = Vec::from_iter(self.scores.iter().copied().enumerate());
        scores.retain(|&(_, score)| score > 0);
        if !self.options.secret {
            scores.sort_by_key(|&(_, points)| Reverse(points));
        }
        let players = frame.figures(scores.iter().copied(), look);
        (!scores.is_empty()).then(|| match self.options.secret {
            true => say!(look, boggle_word_counts, players),
            false => say!(look, card_points, players),
        })
    }
}

pub(crate) fn title(options: &Options, frame: &Frame, look: Look) -> String {
    let name = match options.secret {
        true => say!(look, boggle_secret_name),
        false => say!(look, boggle_name),
    };
    let mut parts = vec![name];
    parts.extend(
        frame
            .in_match
            .is_none()
            .then(|| say!(look, boggle_opponent, level = level(options.computer, look))),
    );
    parts.extend((options.scoring == Scoring::Classic).then(|| say!(look, boggle_classic)));
    parts.join(" · ")
}

pub(crate) fn level(level: Level, look: Look) -> String {
    say!(look, boggle_level, level = <&str>::from(level))
}

/// Qu takes the space that follows other letters, so the columns stay straight.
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
