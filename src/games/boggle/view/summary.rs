//! The card of a round that is over.

use super::{
    card::{grid, level, title},
    picture::picture,
};
use crate::{
    cards::{
        Button, Look, fit,
        markup::{self, bold, definition, italic, link},
        say,
    },
    games::boggle::{
        engine::Grid,
        round::{ComputerTurn, Game, Haul, Options, Progress, Unranked},
    },
    play::{Depict, Frame, Layout, Outcome, Verdicts},
    words::{Code, Definition, Dictionary, length},
};

pub(crate) const WORDS: &str = "boggle words";
pub(crate) const RESULT: &str = "boggle result";

/// With more players than this, the summary is a podium.
const LISTED_PLAYERS: usize = 3;
/// Ties can crowd a podium.
const PODIUM_LINES: usize = 5;
const FEATURED_WORDS: usize = 5;
const ROOM_FOR_COMPUTER: usize = 400;
const ROOM_FOR_CANCELLED: usize = 100;
/// Kept for the verdicts that no earlier card has named.
const ROOM_FOR_FEED: usize = 300;
/// The least that a player's words get, however many players there are.
const ROOM_FOR_WORDS: usize = 40;
/// About what a player's line takes before the words.
const ROOM_FOR_NAME: usize = 45;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    options: Options,
    grid: Grid,
    /// By seat, the best first.
    hauls: Vec<(usize, Haul)>,
    progress: Progress,
    pasters: Vec<usize>,
    unranked: Option<Unranked>,
    had_long_break: bool,
    players_points: u32,
    is_exhausted: bool,
    cancelled: Vec<String>,
    best: Option<Best>,
    /// `None` if it took no turn.
    computer: Option<ComputerTurn>,
    outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
struct Best {
    word: String,
    spelling: String,
    points: u32,
    meaning: Option<Definition>,
    /// `None` for the computer.
    seat: Option<usize>,
}

impl Depict for Summary {
    fn layout(&self, frame: &Frame, look: Look) -> Layout {
        let mut above = Vec::from_iter(frame.cut_short(look));
        if self.is_podium() {
            above.extend(self.podium(frame, look));
            above.push(String::new());
        } else {
            above.extend(self.leader(frame, look));
        }
        above.extend(self.is_exhausted.then(|| say!(look, boggle_every_word)));
        above.push(self.progress.line(look));
        above.extend(self.best.iter().flat_map(|best| best.lines(frame, look)));
        above.push(String::new());
        let mut foot = Vec::from_iter(self.cancelled(look));
        foot.extend(
            self.computer
                .iter()
                .filter(|_| frame.in_match.is_none())
                .flat_map(|turn| {
                    [
                        computer(turn, frame.language, look),
                        self.result(turn, look),
                    ]
                }),
        );
        foot.extend(self.rank_note(frame, look));
        let below = Vec::from_iter((!look.pictures && !self.is_podium()).then(|| grid(&self.grid)));
        if !self.is_podium() {
            let room = fit::room_beside(above.iter().chain(&foot).chain(&below));
            above.extend(self.players(frame, room.saturating_sub(ROOM_FOR_FEED), look));
        }
        above.extend(foot);
        above.pop_if(|last| last.is_empty());
        let best = self.best.as_ref().map(|best| best.word.as_str());
        Layout {
            title: title(&self.options, frame, look),
            above,
            verdicts: if self.is_podium() {
                Verdicts::FreshOnOneLine
            } else {
                Verdicts::Fresh
            },
            below,
            picture: look.pictures.then(|| picture(&self.grid, best, look)),
            buttons: self.buttons(frame, look),
            menus: Vec::new(),
        }
    }
}

impl Summary {
    pub(crate) fn of(game: &Game, dictionary: &Dictionary) -> Self {
        let hauls = game.hauls();
        let bests = hauls
            .iter()
            .rev()
            .filter_map(|(seat, haul)| Some((haul.words.first()?, Some(*seat))));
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
            hauls: hauls
                .into_iter()
                .map(|(seat, haul)| (seat, haul.spelt(dictionary)))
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

    fn rank_note(&self, frame: &Frame, look: Look) -> Option<String> {
        let names = fit::list(
            self.pasters.iter().map(|&seat| frame.name_at(seat, look)),
            ", ",
            ROOM_FOR_CANCELLED,
            look,
        );
        let pasters = (!names.is_empty()).then(|| italic(&say!(look, boggle_suspects, names)));
        pasters
            .into_iter()
            .chain(Unranked::note(self.unranked, self.had_long_break, look))
            .reduce(|one, other| one + " " + &other)
    }

    fn is_podium(&self) -> bool {
        self.hauls.len() > LISTED_PLAYERS
    }

    /// One who plays alone has no place to take.
    fn leader(&self, frame: &Frame, look: Look) -> Option<String> {
        let Some((_, top)) = self.hauls.first().filter(|(_, haul)| haul.points > 0) else {
            return Some(say!(look, boggle_nobody_scored));
        };
        let leaders = self
            .hauls
            .iter()
            .take_while(|(_, haul)| haul.points == top.points);
        let names: Vec<String> = leaders
            .map(|(seat, _)| bold(&frame.name_at(*seat, look)))
            .collect();
        (self.hauls.len() > 1).then(|| {
            say!(
                look,
                boggle_first_place,
                names = names.join(", "),
                players = names.len()
            )
        })
    }

    fn podium(&self, frame: &Frame, look: Look) -> Vec<String> {
        let place = |haul: &Haul| {
            1 + self
                .hauls
                .iter()
                .filter(|(_, other)| other.points > haul.points)
                .count()
        };
        let placed = self
            .hauls
            .iter()
            .take(PODIUM_LINES)
            .take_while(|(_, haul)| place(haul) <= 3 && haul.points > 0);
        let line = |(seat, haul): &(usize, Haul)| {
            let points = say!(look, count_points, points = haul.points);
            say!(
                look,
                podium_place,
                place = place(haul),
                name = frame.name_at(*seat, look),
                score = points
            )
        };
        let mut lines: Vec<String> = placed.map(line).collect();
        let rest = self.hauls.len() - lines.len();
        lines.extend(match lines.len() {
            0 => Some(say!(look, boggle_nobody_scored)),
            _ => (rest > 0).then(|| say!(look, list_rest, rest)),
        });
        lines
    }

    fn players(&self, frame: &Frame, room: usize, look: Look) -> Option<String> {
        let each = room
            .checked_div(self.hauls.len())?
            .saturating_sub(ROOM_FOR_NAME);
        let entry = |(seat, haul): &(usize, Haul)| {
            let words = fit::list(
                haul.words.iter().cloned(),
                ", ",
                each.max(ROOM_FOR_WORDS),
                look,
            );
            side(&bold(&frame.name_at(*seat, look)), haul, &words, look)
        };
        Some(fit::list(self.hauls.iter().map(entry), "\n", room, look))
    }

    fn cancelled(&self, look: Look) -> Option<String> {
        let words = fit::list(
            self.cancelled.iter().cloned(),
            ", ",
            ROOM_FOR_CANCELLED,
            look,
        );
        (!words.is_empty()).then(|| say!(look, boggle_cancelled, words))
    }

    fn result(&self, turn: &ComputerTurn, look: Look) -> String {
        let players = self.players_points;
        let (computer, outcome) = (turn.haul.points, <&str>::from(self.outcome));
        say!(look, boggle_result, players, computer, outcome)
    }

    fn buttons(&self, frame: &Frame, look: Look) -> Vec<Button> {
        let mut buttons = vec![Button::play_again(self.options.line(frame.terms()), look)];
        let rematch = match self.outcome {
            Outcome::Lost => self.options.computer.easier(),
            Outcome::Won => self.options.computer.harder(),
            Outcome::Drawn | Outcome::Undecided => None,
        };
        if let Some(computer) = rematch {
            let line = Options {
                computer,
                ..self.options.clone()
            }
            .line(frame.terms());
            buttons.push(Button::new(
                say!(look, boggle_rematch, level = level(computer, look)),
                line,
            ));
        }
        buttons.extend(
            self.is_podium()
                .then(|| frame.button(say!(look, boggle_my_result), RESULT)),
        );
        buttons.push(frame.button(say!(look, boggle_all_words), WORDS));
        buttons
    }
}

impl Best {
    fn lines(&self, frame: &Frame, look: Look) -> Vec<String> {
        let (word, points) = (
            link(&self.spelling, frame.language),
            say!(look, count_points, points = self.points),
        );
        let line = match self.seat {
            Some(seat) => say!(
                look,
                boggle_best_word,
                word,
                points,
                name = frame.name_at(seat, look)
            ),
            None => say!(look, boggle_computers_best_word, word, points),
        };
        [line]
            .into_iter()
            .chain(self.meaning.map(|meaning| definition(meaning, look)))
            .collect()
    }
}

fn side(name: &str, haul: &Haul, listed: &str, look: Look) -> String {
    let points = say!(look, count_points, points = haul.points);
    let words = say!(look, count_words, words = haul.words.len());
    let side = format!("{}\n{listed}", say!(look, boggle_side, name, points, words));
    side.trim_end().to_owned()
}

fn computer(turn: &ComputerTurn, language: Code, look: Look) -> String {
    let mut featured: Vec<String> = turn
        .common
        .iter()
        .take(FEATURED_WORDS)
        .map(|word| link(word, language))
        .collect();
    while fit::size(&featured.join(", ")) > ROOM_FOR_COMPUTER {
        featured.pop();
    }
    let rest = turn.haul.words.len().saturating_sub(featured.len());
    if rest > 0 && !featured.is_empty() {
        featured.push(say!(look, list_rest, rest));
    }
    side(
        &markup::computer(look),
        &turn.haul,
        &featured.join(", "),
        look,
    )
}
