//! The card of a round that is over.

use super::{
    card::{grid, level, title},
    picture::picture,
};
use crate::{
    cards::{
        Button, Viewer, fit,
        markup::{self, bold, definition, italic, link},
        say,
    },
    games::boggle::{
        engine::Grid,
        round::{ComputerTurn, Game, Progress, RoundOptions, ScoredWords, Unranked},
    },
    play::{GameView, Layout, Outcome, RoundInfo, VerdictStyle},
    words::{Code, Definition, Dictionary, length},
};

pub(crate) const WORDS: &str = "boggle words";
pub(crate) const RESULT: &str = "boggle result";

/// With more players than this, the summary is a podium.
const LISTED_PLAYERS: usize = 3;
/// The most lines on a podium, which ties can crowd.
const PODIUM_LINES: usize = 5;
const FEATURED_WORDS: usize = 5;
const ROOM_FOR_COMPUTER: usize = 400;
const ROOM_FOR_CANCELLED: usize = 100;
/// The room that is kept for the verdicts that no earlier card has shown.
const ROOM_FOR_VERDICTS: usize = 300;
/// The least room that a player's words get, however many players there are.
const ROOM_FOR_WORDS: usize = 40;
/// Roughly the room that a player's line takes before the words.
const ROOM_FOR_NAME: usize = 45;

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
    best: Option<Best>,
    /// The computer's turn, if it took one.
    computer: Option<ComputerTurn>,
    outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
struct Best {
    word: String,
    spelling: String,
    points: u32,
    meaning: Option<Definition>,
    /// The seat that found the word, or `None` for the computer.
    seat: Option<usize>,
}

impl GameView for Summary {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout {
        let mut above = Vec::from_iter(info.cut_short(viewer));
        if self.is_podium() {
            above.extend(self.podium(info, viewer));
            above.push(String::new());
        } else {
            above.extend(self.leader(info, viewer));
        }
        above.extend(self.is_exhausted.then(|| say!(viewer, boggle_every_word)));
        above.push(self.progress.line(viewer));
        above.extend(self.best.iter().flat_map(|best| best.lines(info, viewer)));
        above.push(String::new());
        let mut foot = Vec::from_iter(self.cancelled(viewer));
        foot.extend(
            self.computer
                .iter()
                .filter(|_| info.in_match.is_none())
                .flat_map(|turn| {
                    [
                        computer(turn, info.language, viewer),
                        self.result(turn, viewer),
                    ]
                }),
        );
        foot.extend(self.rank_note(info, viewer));
        let below =
            Vec::from_iter((!viewer.pictures && !self.is_podium()).then(|| grid(&self.grid)));
        if !self.is_podium() {
            let room = fit::room_beside(above.iter().chain(&foot).chain(&below));
            above.extend(self.players(info, room.saturating_sub(ROOM_FOR_VERDICTS), viewer));
        }
        above.extend(foot);
        above.pop_if(|last| last.is_empty());
        let best = self.best.as_ref().map(|best| best.word.as_str());
        Layout {
            title: title(&self.options, info, viewer),
            above,
            verdicts: if self.is_podium() {
                VerdictStyle::FreshOnOneLine
            } else {
                VerdictStyle::Fresh
            },
            below,
            picture: viewer.pictures.then(|| picture(&self.grid, best, viewer)),
            buttons: self.buttons(info, viewer),
            menus: Vec::new(),
        }
    }
}

impl Summary {
    pub(crate) fn of(game: &Game, dictionary: &Dictionary) -> Self {
        let scored_words = game.scored_words();
        let bests = scored_words
            .iter()
            .rev()
            .filter_map(|(seat, scored)| Some((scored.words.first()?, Some(*seat))));
        let best = bests.max_by_key(|(word, seat)| (game.points(*seat, word), length(word)));
        let best = best.or_else(|| Some((game.computer.as_ref()?.common.first()?, None)));
        Self {
            options: game.options.clone(),
            grid: game.grid.clone(),
            best: best.map(|(word, seat)| Best {
                word: word.clone(),
                points: game.points(seat, word),
                spelling: dictionary.spelling(word).to_owned(),
                meaning: dictionary.language().define(word),
                seat,
            }),
            scored_words: scored_words
                .into_iter()
                .map(|(seat, scored)| (seat, scored.spelt(dictionary)))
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
        }
    }

    fn rank_note(&self, info: &RoundInfo, viewer: Viewer) -> Option<String> {
        let names = fit::list(
            self.pasters.iter().map(|&seat| info.name_at(seat, viewer)),
            ", ",
            ROOM_FOR_CANCELLED,
            viewer,
        );
        let pasters = (!names.is_empty()).then(|| italic(&say!(viewer, boggle_suspects, names)));
        pasters
            .into_iter()
            .chain(Unranked::note(self.unranked, self.had_long_break, viewer))
            .reduce(|one, other| one + " " + &other)
    }

    fn is_podium(&self) -> bool {
        self.scored_words.len() > LISTED_PLAYERS
    }

    /// The line that names the winners, or says that nobody scored. A lone scorer gets none.
    fn leader(&self, info: &RoundInfo, viewer: Viewer) -> Option<String> {
        let Some((_, top)) = self
            .scored_words
            .first()
            .filter(|(_, scored)| scored.points > 0)
        else {
            return Some(say!(viewer, boggle_nobody_scored));
        };
        let leaders = self
            .scored_words
            .iter()
            .take_while(|(_, scored)| scored.points == top.points);
        let names: Vec<String> = leaders
            .map(|(seat, _)| bold(&info.name_at(*seat, viewer)))
            .collect();
        (self.scored_words.len() > 1).then(|| {
            say!(
                viewer,
                boggle_first_place,
                names = names.join(", "),
                players = names.len()
            )
        })
    }

    fn podium(&self, info: &RoundInfo, viewer: Viewer) -> Vec<String> {
        let place = |scored: &ScoredWords| {
            1 + self
                .scored_words
                .iter()
                .filter(|(_, other)| other.points > scored.points)
                .count()
        };
        let placed = self
            .scored_words
            .iter()
            .take(PODIUM_LINES)
            .take_while(|(_, scored)| place(scored) <= 3 && scored.points > 0);
        let line = |(seat, scored): &(usize, ScoredWords)| {
            let points = say!(viewer, count_points, points = scored.points);
            say!(
                viewer,
                podium_place,
                place = place(scored),
                name = info.name_at(*seat, viewer),
                score = points
            )
        };
        let mut lines: Vec<String> = placed.map(line).collect();
        let rest = self.scored_words.len() - lines.len();
        lines.extend(match lines.len() {
            0 => Some(say!(viewer, boggle_nobody_scored)),
            _ => (rest > 0).then(|| say!(viewer, list_rest, rest)),
        });
        lines
    }

    fn players(&self, info: &RoundInfo, room: usize, viewer: Viewer) -> Option<String> {
        let each = room
            .checked_div(self.scored_words.len())?
            .saturating_sub(ROOM_FOR_NAME);
        let entry = |(seat, scored): &(usize, ScoredWords)| {
            let words = fit::list(
                scored.words.iter().cloned(),
                ", ",
                each.max(ROOM_FOR_WORDS),
                viewer,
            );
            side(&bold(&info.name_at(*seat, viewer)), scored, &words, viewer)
        };
        Some(fit::list(
            self.scored_words.iter().map(entry),
            "\n",
            room,
            viewer,
        ))
    }

    fn cancelled(&self, viewer: Viewer) -> Option<String> {
        let words = fit::list(
            self.cancelled.iter().cloned(),
            ", ",
            ROOM_FOR_CANCELLED,
            viewer,
        );
        (!words.is_empty()).then(|| say!(viewer, boggle_cancelled, words))
    }

    fn result(&self, turn: &ComputerTurn, viewer: Viewer) -> String {
        let players = self.players_points;
        let (computer, outcome) = (turn.scored.points, <&str>::from(self.outcome));
        say!(viewer, boggle_result, players, computer, outcome)
    }

    fn buttons(&self, info: &RoundInfo, viewer: Viewer) -> Vec<Button> {
        let mut buttons = vec![Button::play_again(
            self.options.line(info.common_options()),
            viewer,
        )];
        let rematch = match self.outcome {
            Outcome::Lost => self.options.computer.easier(),
            Outcome::Won => self.options.computer.harder(),
            Outcome::Drawn | Outcome::Undecided => None,
        };
        if let Some(computer) = rematch {
            let line = RoundOptions {
                computer,
                ..self.options.clone()
            }
            .line(info.common_options());
            buttons.push(Button::new(
                say!(viewer, boggle_rematch, level = level(computer, viewer)),
                line,
            ));
        }
        buttons.extend(
            self.is_podium()
                .then(|| info.button(say!(viewer, boggle_my_result), RESULT)),
        );
        buttons.push(info.button(say!(viewer, boggle_all_words), WORDS));
        buttons
    }
}

impl Best {
    fn lines(&self, info: &RoundInfo, viewer: Viewer) -> Vec<String> {
        let (word, points) = (
            link(&self.spelling, info.language),
            say!(viewer, count_points, points = self.points),
        );
        let line = match self.seat {
            Some(seat) => say!(
                viewer,
                boggle_best_word,
                word,
                points,
                name = info.name_at(seat, viewer)
            ),
            None => say!(viewer, boggle_computers_best_word, word, points),
        };
        [line]
            .into_iter()
            .chain(self.meaning.map(|meaning| definition(meaning, viewer)))
            .collect()
    }
}

fn side(name: &str, scored: &ScoredWords, listed: &str, viewer: Viewer) -> String {
    let points = say!(viewer, count_points, points = scored.points);
    let words = say!(viewer, count_words, words = scored.words.len());
    let side = format!(
        "{}\n{listed}",
        say!(viewer, boggle_side, name, points, words)
    );
    side.trim_end().to_owned()
}

fn computer(turn: &ComputerTurn, language: Code, viewer: Viewer) -> String {
    let mut featured: Vec<String> = turn
        .common
        .iter()
        .take(FEATURED_WORDS)
        .map(|word| link(word, language))
        .collect();
    while fit::size(&featured.join(", ")) > ROOM_FOR_COMPUTER {
        featured.pop();
    }
    let rest = turn.scored.words.len().saturating_sub(featured.len());
    if rest > 0 && !featured.is_empty() {
        featured.push(say!(viewer, list_rest, rest));
    }
    side(
        &markup::computer(viewer),
        &turn.scored,
        &featured.join(", "),
        viewer,
    )
}
