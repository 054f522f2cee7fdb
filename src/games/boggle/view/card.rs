//! The card of a running round.

use std::cmp::Reverse;

use crate::{
    cards::{
        Form, FrontEnd, Viewer,
        markup::{block, large},
        phone, say,
    },
    games::boggle::{
        engine::{Grid, Level, Scoring},
        round::{Game, Progress, RoundOptions, Seat, Unranked},
    },
    play::{GameView, Layout, RoundInfo, ThemeName},
};

pub(crate) const HINT: &str = "boggle hint";
pub(crate) const FOUND: &str = "boggle found";
pub(crate) const DONE: &str = "boggle done";

/// With more scorers than this, the latest verdicts no longer show who is ahead.
const SCORERS_IN_THE_FEED: usize = 3;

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
    theme: Option<(ThemeName, usize)>,
}

impl GameView for LiveView {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout {
        let is_new = self.scores.iter().all(|&score| score == 0);
        let (mut above, mut notes) = (vec![self.progress(viewer)], Vec::new());
        above.extend(self.theme.as_ref().map(|theme| theme_line(theme, viewer)));
        if is_new || self.options.secret || !viewer.hears_typing {
            above.push(self.instructions(viewer));
        }
        above.extend(info.solo_note(viewer));
        match self.options.secret {
            true => above.extend(self.scores(info, viewer)),
            false => notes.extend(self.scores(info, viewer)),
        }
        notes.extend(Unranked::note(self.unranked, self.had_long_break, viewer));
        notes.extend(viewer.spelling_note().filter(|_| is_new));
        let clock = info
            .clock(viewer)
            .or_else(|| (!info.host.is_bot()).then(|| say!(viewer, boggle_no_clock)));
        let bonus = self
            .progress
            .as_ref()
            .and_then(|progress| progress.bonus_words(viewer));
        let buttons = [
            Some(info.guess_button(viewer)),
            Some(info.button(say!(viewer, boggle_button_found), FOUND)),
            info.hint_button(HINT, viewer),
            // Only a moderator can end the bot's own round.
            (!info.host.is_bot()).then(|| info.button(say!(viewer, button_done), DONE)),
        ];
        Layout {
            title: title(&self.options, info, viewer),
            above,
            scores: self
                .progress
                .as_ref()
                .map(|_| self.scores.clone())
                .unwrap_or_default(),
            notes,
            below: vec![
                Vec::from_iter(clock.into_iter().chain(bonus)).join(" · "),
                grid(&self.grid, viewer),
            ],
            buttons: buttons.into_iter().flatten().collect(),
            extra_height: phone::HEADING * self.grid.side().saturating_sub(4) as u32,
            ..Layout::default()
        }
    }

    fn form(&self, viewer: Viewer) -> Form {
        let mut form = Form::guess(Some(grid(&self.grid, viewer)), viewer);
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
            theme: theme_left(game),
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
        match &self.progress {
            Some(progress) => progress.headline_with_goal(viewer),
            None => say!(viewer, boggle_board_has, common = self.common),
        }
    }

    fn scores(&self, info: &RoundInfo, viewer: Viewer) -> Option<String> {
        let mut scores = Vec::from_iter(self.scores.iter().copied().enumerate());
        scores.retain(|&(_, score)| score > 0);
        if self.options.secret {
            let players = info.figures(scores.iter().copied(), viewer);
            return (!scores.is_empty()).then(|| say!(viewer, boggle_word_counts, players));
        }
        let feed_shows = match viewer.front_end {
            FrontEnd::Discord => SCORERS_IN_THE_FEED,
            FrontEnd::Terminal => 0,
        };
        scores.sort_by_key(|&(_, points)| Reverse(points));
        (scores.len() > feed_shows).then(|| {
            say!(
                viewer,
                card_points,
                players = info.figures(scores.iter().copied(), viewer)
            )
        })
    }
}

/// The theme, and how many of its words are left. A secret round does not say which are found.
pub(crate) fn theme_left(game: &Game) -> Option<(ThemeName, usize)> {
    let left = game
        .theme_words()
        .filter(|word| game.options.secret || !game.is_found(word));
    Some((game.theme_name()?.clone(), left.count()))
}

pub(crate) fn theme_line((name, left): &(ThemeName, usize), viewer: Viewer) -> String {
    say!(viewer, boggle_theme_left, theme = name.line(viewer), left)
}

/// The usual computer goes without saying.
pub(crate) fn title(options: &RoundOptions, info: &RoundInfo, viewer: Viewer) -> String {
    let name = match options.secret {
        true => say!(viewer, boggle_secret_name),
        false => say!(viewer, boggle_name),
    };
    let opponent = match options.computer {
        _ if info.in_match.is_some() => None,
        Level::Perfect => None,
        Level::Rival => Some(say!(viewer, boggle_against_rival)),
        computer => Some(say!(
            viewer,
            boggle_opponent,
            level = level(computer, viewer)
        )),
    };
    let rules = (options.scoring == Scoring::Classic).then(|| say!(viewer, boggle_classic));
    Vec::from_iter([name].into_iter().chain(opponent).chain(rules)).join(" · ")
}

pub(crate) fn level(level: Level, viewer: Viewer) -> String {
    say!(viewer, boggle_level, level = <&str>::from(level))
}

/// The grid as large text. Qu takes one of the spaces after a tile, so columns stay straight.
pub(crate) fn grid(grid: &Grid, viewer: Viewer) -> String {
    let cell = |tile: &str| match tile {
        "qu" => "Qu ".to_owned(),
        _ => tile.to_uppercase() + "  ",
    };
    let rows = rows(grid, grid.tiles().map(cell).collect());
    match viewer.front_end {
        FrontEnd::Discord => Vec::from_iter(rows.iter().map(|row| large(row))).join("\n"),
        FrontEnd::Terminal => block(rows),
    }
}

pub(crate) fn rows(grid: &Grid, cells: Vec<String>) -> Vec<String> {
    let rows = cells.chunks(grid.side());
    rows.map(|row| row.concat().trim_end().to_owned()).collect()
}
