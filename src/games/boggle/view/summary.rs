//! The card of a round that is over.

use super::{
    card::{grid, level, title},
    picture::picture,
};
use crate::{
    cards::{
        Button, Tone, Viewer, fit,
        markup::{self, bold, definition, link, small},
        say,
    },
    games::boggle::{
        engine::{Grid, Level},
        round::{ComputerTurn, Game, Progress, RoundOptions, ScoredWords, Unranked},
    },
    play::{GameView, Layout, Mark, Outcome, RoundInfo, ThemeName, VerdictStyle},
    words::{Definition, Dictionary, length},
};

pub(crate) const WORDS: &str = "boggle words";
pub(crate) const RESULT: &str = "boggle result";

/// With more players than this, only the first are listed, and without their words.
const LISTED_PLAYERS: usize = 3;
/// The characters that the players' words share, and those of any other list: a line or two.
const ROOM_FOR_PLAYERS_WORDS: usize = 150;
const ROOM_FOR_A_LIST: usize = 60;
/// A loss is heavy if the computer has this many times the players' points.
const HEAVY_LOSS: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    options: RoundOptions,
    grid: Grid,
    /// Each seat and its scored words, the best first.
    scored_words: Vec<(usize, ScoredWords)>,
    progress: Progress,
    pasters: Vec<usize>,
    unranked: Option<Unranked>,
    had_long_break: bool,
    players_points: u32,
    is_exhausted: bool,
    cancelled: Vec<String>,
    /// The players' best word, and the seat that found it.
    best: Option<(Featured, usize)>,
    best_missed: Option<Featured>,
    /// The computer's turn, if it took one.
    computer: Option<ComputerTurn>,
    outcome: Outcome,
    theme: Option<ThemeName>,
    /// The theme's words on the board, and whether each was found.
    theme_words: Vec<(String, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
struct Featured {
    word: String,
    spelling: String,
    points: u32,
    meaning: Option<Definition>,
}

impl GameView for Summary {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout {
        let headline = [self.progress.headline(viewer)]
            .into_iter()
            .chain(self.progress.bonus_words(viewer));
        let mut above = vec![format!("### {}", Vec::from_iter(headline).join(" · "))];
        above.extend(self.celebration(viewer));
        above.extend(info.cut_short(viewer));
        above.extend(self.theme_line(viewer));
        above.extend(self.best_word(info, viewer));
        above.extend(self.players(info, viewer));
        above.extend(self.computers_turn(viewer));
        above.extend(self.missed_word(info, viewer));
        above.extend(self.suspects(info, viewer));
        let notes = [
            Unranked::note(self.unranked, self.had_long_break, viewer),
            self.cancelled(viewer),
        ];
        let traced = self
            .best_missed
            .as_ref()
            .or(self.best.as_ref().map(|(best, _)| best));
        Layout {
            title: title(&self.options, info, viewer),
            above,
            verdicts: VerdictStyle::Fresh,
            notes: notes.into_iter().flatten().collect(),
            below: Vec::from_iter((!viewer.pictures).then(|| grid(&self.grid, viewer))),
            picture: viewer.pictures.then(|| {
                picture(
                    &self.grid,
                    traced.map(|traced| traced.word.as_str()),
                    viewer,
                )
            }),
            buttons: self.buttons(info, viewer),
            // Nearly every round is lost to the usual computer, so it is the stars that count.
            tone: (self.outcome == Outcome::Lost && self.options.computer == Level::Perfect)
                .then_some(Tone::Neutral),
            ..Layout::default()
        }
    }
}

impl Summary {
    pub(crate) fn of(game: &Game, dictionary: &Dictionary) -> Self {
        let scored_words = game.scored_words();
        let featured = |word: &str, seat: Option<usize>| Featured {
            word: word.to_owned(),
            spelling: game.spellings.of(word, dictionary).to_owned(),
            points: game.points(seat, word),
            meaning: dictionary.language().define(word),
        };
        let bests = scored_words
            .iter()
            .rev()
            .filter_map(|(seat, scored)| Some((game.best_of(scored)?, *seat)));
        let best = bests.max_by_key(|&(word, seat)| (game.points(Some(seat), word), length(word)));
        Self {
            options: game.options.clone(),
            grid: game.grid.clone(),
            best: best.map(|(word, seat)| (featured(word, Some(seat)), seat)),
            best_missed: game
                .best_missed(dictionary)
                .map(|word| featured(&word, None)),
            scored_words: scored_words
                .into_iter()
                .map(|(seat, scored)| (seat, scored.spelt(game, dictionary)))
                .collect(),
            progress: game.progress(),
            pasters: game.pasters.clone(),
            unranked: Unranked::of(game),
            had_long_break: game.had_long_break,
            players_points: game.players_points(),
            is_exhausted: game.is_exhausted(),
            cancelled: dictionary.spellings(game.cancelled()),
            computer: game.computer.as_deref().cloned().map(|turn| ComputerTurn {
                common: dictionary.spellings(&turn.common),
                ..turn
            }),
            outcome: game.outcome(),
            theme: game.theme_name().cloned(),
            theme_words: game
                .theme_words()
                .map(|word| {
                    (
                        game.spellings.of(word, dictionary).to_owned(),
                        game.is_found(word),
                    )
                })
                .collect(),
        }
    }

    fn theme_line(&self, viewer: Viewer) -> Option<String> {
        let theme = self.theme.as_ref()?.line(viewer);
        let [found, missed] = [true, false].map(|wanted| {
            let words = self
                .theme_words
                .iter()
                .filter(|(_, is_found)| *is_found == wanted);
            fit::list(
                Vec::from_iter(words.map(|(word, _)| word.clone())),
                ", ",
                ROOM_FOR_PLAYERS_WORDS,
                viewer,
            )
        });
        let groups = [(Mark::Hit, found), (Mark::Miss, missed)]
            .into_iter()
            .filter(|(_, words)| !words.is_empty());
        Some(groups.fold(theme, |line, (mark, words)| {
            format!("{line} {} {words}", mark.emoji())
        }))
    }

    fn celebration(&self, viewer: Viewer) -> Option<String> {
        match self.is_exhausted {
            true => Some(say!(viewer, boggle_every_word)),
            false => self
                .progress
                .is_clean_sweep()
                .then(|| say!(viewer, boggle_clean_sweep)),
        }
    }

    fn best_word(&self, info: &RoundInfo, viewer: Viewer) -> Option<String> {
        let (best, seat) = self.best.as_ref()?;
        let (word, name) = (
            link(&best.spelling, info.language),
            info.name_at(*seat, viewer),
        );
        Some(say!(
            viewer,
            boggle_best_word,
            word,
            name,
            points = best.points
        ))
    }

    /// The best word that was missed, and its meaning. With none missed, the best word's meaning.
    fn missed_word(&self, info: &RoundInfo, viewer: Viewer) -> Vec<String> {
        let Some(missed) = &self.best_missed else {
            return Vec::new();
        };
        let line = say!(
            viewer,
            boggle_best_missed,
            word = link(&missed.spelling, info.language),
            points = missed.points
        );
        let meaning = missed
            .meaning
            .map(|meaning| small(&definition(meaning, viewer)));
        [line].into_iter().chain(meaning).collect()
    }

    fn is_crowd(&self) -> bool {
        self.scored_words.len() > LISTED_PLAYERS
    }

    fn players(&self, info: &RoundInfo, viewer: Viewer) -> Vec<String> {
        if self.players_points == 0 {
            return vec![say!(viewer, boggle_nobody_scored)];
        }
        let players = self.scored_words.len();
        let line = |(seat, scored): &(usize, ScoredWords)| {
            let place = 1 + self
                .scored_words
                .iter()
                .filter(|(_, other)| other.points > scored.points)
                .count();
            let name = bold(&info.name_at(*seat, viewer));
            let name = match players {
                1 => name,
                _ => say!(viewer, place_and_name, place, name),
            };
            let words = (!self.is_crowd()).then(|| {
                fit::list(
                    scored.words.iter().cloned(),
                    ", ",
                    ROOM_FOR_PLAYERS_WORDS / players,
                    viewer,
                )
            });
            side(name, scored.points, words, viewer)
        };
        let mut lines = Vec::from_iter(self.scored_words.iter().take(LISTED_PLAYERS).map(line));
        if let Some(last) = lines.last_mut().filter(|_| self.is_crowd()) {
            *last += &format!(
                " · {}",
                say!(viewer, list_rest, rest = players - LISTED_PLAYERS)
            );
        }
        lines
    }

    fn computers_turn(&self, viewer: Viewer) -> Vec<String> {
        let Some(turn) = self
            .computer
            .as_ref()
            .filter(|_| !self.is_exhausted || self.options.computer == Level::Rival)
        else {
            return Vec::new();
        };
        let (players, computer, words) = (
            self.players_points,
            turn.scored.points,
            turn.scored.words.len(),
        );
        if self.progress.is_clean_sweep() && self.options.computer != Level::Rival {
            return Vec::from_iter((words > 0).then(|| say!(viewer, boggle_only_rare_left, words)));
        }
        let listed = (!turn.common.is_empty()).then(|| {
            fit::first_of(
                words,
                turn.common.iter().cloned(),
                ", ",
                ROOM_FOR_A_LIST,
                viewer,
            )
        });
        let result = match self.outcome {
            Outcome::Lost if self.options.computer == Level::Perfect => {
                say!(viewer, boggle_totals, players, computer)
            }
            _ if self.progress.is_clean_sweep() => say!(viewer, boggle_totals, players, computer),
            outcome => say!(
                viewer,
                boggle_result,
                players,
                computer,
                outcome = <&str>::from(outcome)
            ),
        };
        vec![
            side(markup::computer(viewer), computer, listed, viewer),
            result,
        ]
    }

    fn suspects(&self, info: &RoundInfo, viewer: Viewer) -> Option<String> {
        let names = self.pasters.iter().map(|&seat| info.name_at(seat, viewer));
        let names = fit::list(names, ", ", ROOM_FOR_A_LIST, viewer);
        (!names.is_empty()).then(|| small(&say!(viewer, boggle_suspects, names)))
    }

    fn cancelled(&self, viewer: Viewer) -> Option<String> {
        let words = fit::list(
            self.cancelled.iter().cloned(),
            ", ",
            ROOM_FOR_A_LIST,
            viewer,
        );
        (!words.is_empty()).then(|| say!(viewer, boggle_cancelled, words))
    }

    fn buttons(&self, info: &RoundInfo, viewer: Viewer) -> Vec<Button> {
        let line = |computer| {
            RoundOptions {
                computer,
                ..self.options.clone()
            }
            .line(self.theme.as_ref(), info.common_options())
        };
        let rematch = self.rematch().map(|computer| {
            let label = match computer {
                Level::Rival => say!(viewer, boggle_rematch_rival),
                _ => say!(viewer, boggle_rematch, level = level(computer, viewer)),
            };
            Button::new(label, line(computer))
        });
        let buttons = [
            Some(Button::play_again(line(self.options.computer), viewer)),
            rematch.filter(Button::fits),
            self.is_crowd()
                .then(|| info.button(say!(viewer, boggle_my_result), RESULT)),
            Some(info.button(say!(viewer, boggle_all_words), WORDS)),
        ];
        buttons.into_iter().flatten().collect()
    }

    /// The computer that would make a closer game.
    fn rematch(&self) -> Option<Level> {
        let (level, points) = (self.options.computer, self.computer.as_ref()?.scored.points);
        match self.outcome {
            _ if level == Level::Rival => None,
            Outcome::Lost if points >= HEAVY_LOSS * self.players_points => Some(Level::Rival),
            Outcome::Lost => level.easier(),
            Outcome::Won => level.harder(),
            Outcome::Drawn | Outcome::Undecided => None,
        }
    }
}

/// A player's or the computer's line: the name, the points and any words.
fn side(name: String, points: u32, words: Option<String>, viewer: Viewer) -> String {
    match words.filter(|words| !words.is_empty()) {
        Some(words) => say!(
            viewer,
            verdict_by,
            name = format!("{name} ({points})"),
            verdict = words
        ),
        None => say!(
            viewer,
            verdict_by,
            name,
            verdict = say!(viewer, count_points, points)
        ),
    }
}
