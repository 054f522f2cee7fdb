//! The card of a round that is over.

use super::{
    Game, Grid,
    card::{grid, level, title},
    computer::Level,
    hauls::{ComputerTurn, Haul},
    options::Options,
    picture::picture,
};
use crate::play::{Button, Depict, Frame, Layout, Look, Outcome, fit, markup::link, say};

pub(super) const WORDS: &str = "boggle words";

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
    cancelled: Vec<String>,
    best: Option<Best>,
    /// `None` if the round was cut short.
    computer: Option<ComputerTurn>,
    outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
struct Best {
    word: String,
    points: u32,
    /// `None` for the computer.
    seat: Option<usize>,
}

impl Depict for Summary {
    fn layout(&self, frame: &Frame, look: Look) -> Layout {
        let (mut above, mut foot) = (Vec::new(), Vec::from_iter(self.cancelled(look)));
        above.extend(frame.cut_short(look));
        if let Some(turn) = &self.computer {
            above.extend([self.leader(frame, look), share(turn, look)]);
            foot.extend([computer(turn, look), self.result(turn, look)]);
        }
        above.extend(self.best.as_ref().map(|best| best.line(frame, look)));
        above.push(String::new());
        let below = Vec::from_iter((!look.pictures).then(|| grid(&self.grid)));
        let room = fit::room_beside(above.iter().chain(&foot).chain(&below));
        above.extend(self.players(frame, room.saturating_sub(ROOM_FOR_FEED), look));
        above.extend(foot);
        let best = self.best.as_ref().map(|best| best.word.as_str());
        Layout {
            title: title(&self.options, look),
            above,
            only_fresh_verdicts: true,
            below,
            picture: look.pictures.then(|| picture(&self.grid, best, look)),
            buttons: self.buttons(frame, look),
        }
    }
}

impl Summary {
    pub(super) fn of(game: &Game) -> Self {
        let hauls = game.hauls();
        let bests = hauls
            .iter()
            .rev()
            .filter_map(|(seat, haul)| Some((haul.words.first()?, Some(*seat))));
        let best = bests.max_by_key(|(word, _)| (game.points(word), word.len()));
        let best = best.or_else(|| Some((game.computer.as_ref()?.common.first()?, None)));
        Self {
            options: game.options.clone(),
            grid: game.grid.clone(),
            best: best.map(|(word, seat)| Best {
                word: word.clone(),
                points: game.points(word),
                seat,
            }),
            hauls,
            cancelled: game.cancelled().into_iter().map(String::from).collect(),
            computer: game.computer.clone(),
            outcome: game.outcome(),
        }
    }

    fn leader(&self, frame: &Frame, look: Look) -> String {
        let Some((seat, top)) = self.hauls.first().filter(|(_, haul)| haul.points > 0) else {
            return say!(look, boggle_nobody_scored);
        };
        let points = say!(look, count_points, points = top.points);
        match self
            .hauls
            .iter()
            .filter(|(_, haul)| haul.points == top.points)
            .count()
        {
            1 => say!(
                look,
                boggle_leader,
                name = frame.name_at(*seat, look),
                points
            ),
            players => say!(look, boggle_leaders, players, points),
        }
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
            side(&frame.name_at(*seat, look), haul, &words, look)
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
        let players: u32 = self.hauls.iter().map(|(_, haul)| haul.points).sum();
        let (computer, outcome) = (turn.haul.points, <&str>::from(self.outcome));
        format!(
            "\n{}",
            say!(look, boggle_result, players, computer, outcome)
        )
    }

    fn buttons(&self, frame: &Frame, look: Look) -> Vec<Button> {
        let mut buttons = vec![Button::play_again(self.options.line(frame.solo), look)];
        if self.options.computer == Level::Perfect {
            let computer = Level::Normal;
            let line = Options {
                computer,
                ..self.options.clone()
            }
            .line(frame.solo);
            buttons.push(Button::new(
                say!(look, boggle_rematch, level = level(computer, look)),
                line,
            ));
        }
        buttons.push(frame.button(say!(look, boggle_all_words), WORDS));
        buttons
    }
}

impl Best {
    fn line(&self, frame: &Frame, look: Look) -> String {
        let (word, points) = (
            link(&self.word),
            say!(look, count_points, points = self.points),
        );
        match self.seat {
            Some(seat) => say!(
                look,
                boggle_best_word,
                word,
                points,
                name = frame.name_at(seat, look)
            ),
            None => say!(look, boggle_computers_best_word, word, points),
        }
    }
}

fn share(turn: &ComputerTurn, look: Look) -> String {
    let (found, common) = (turn.common_found, turn.common_on_board);
    match (100 * found + common / 2).checked_div(common) {
        None => say!(look, boggle_no_common_words),
        Some(0) if found > 0 => say!(look, boggle_tiny_share, found, common),
        Some(percent) => say!(look, boggle_share, percent, found, common),
    }
}

fn side(name: &str, haul: &Haul, listed: &str, look: Look) -> String {
    let points = say!(look, count_points, points = haul.points);
    let words = say!(look, count_words, words = haul.words.len());
    let side = format!("{}\n{listed}", say!(look, boggle_side, name, points, words));
    side.trim_end().to_owned()
}

fn computer(turn: &ComputerTurn, look: Look) -> String {
    let mut featured: Vec<String> = turn
        .common
        .iter()
        .take(FEATURED_WORDS)
        .map(|word| link(word))
        .collect();
    while fit::size(&featured.join(", ")) > ROOM_FOR_COMPUTER {
        featured.pop();
    }
    let rest = turn.haul.words.len().saturating_sub(featured.len());
    if rest > 0 && !featured.is_empty() {
        featured.push(say!(look, list_rest, rest));
    }
    side(
        &say!(look, boggle_computer),
        &turn.haul,
        &featured.join(", "),
        look,
    )
}
