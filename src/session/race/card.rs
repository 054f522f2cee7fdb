//! A race's public card. Until the race is over it has no letter and no word.

use super::{Race, Racer};
use crate::{
    attempt::Attempt,
    cards::{Viewer, markup::sentence, say},
    games::{AnyGame, AnyView, GameKind},
    play::{FoundWord, GameView, Layout, RoundInfo, Setup},
};

/// The command behind the Play button.
pub(crate) const RACE_PLAY: &str = "race play";
const PLAYERS_LISTED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RaceView {
    game: GameKind,
    /// The best few, and how many there are in all.
    racers: Vec<Racer>,
    players: usize,
    over: Option<Box<Ended>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Ended {
    /// The game's own view, for its board and its last button.
    view: AnyView,
    /// The winner's answer. A cheat may have led others to another.
    answer: Option<String>,
    has_other_answers: bool,
    /// The best word that only one player found, and their seat.
    lone_word: Option<(FoundWord, usize)>,
}

impl RaceView {
    pub(in crate::session) fn of(
        race: &Race,
        game: &AnyGame,
        info: &RoundInfo,
        setup: &Setup,
    ) -> Self {
        let mut racers = race.racers(info);
        let over = info.ending.map(|_| {
            let winner = racers.first().and_then(|racer| race.attempt(racer.seat));
            let puzzle = winner.and_then(Attempt::as_puzzle).or(game.facts().puzzle);
            let found = race.found_words(info, &setup.dictionary).into_iter();
            let lone = found
                .filter(|(word, seats)| word.is_suitable && seats.len() == 1 && racers.len() > 1);
            let answer = puzzle.and_then(|puzzle| puzzle.answer(&setup.dictionary));
            let mut attempts = racers
                .iter()
                .filter_map(|racer| race.attempt(racer.seat)?.as_puzzle());
            Box::new(Ended {
                view: game.view(info, setup),
                has_other_answers: attempts.any(|other| other.answer(&setup.dictionary) != answer),
                answer,
                lone_word: lone
                    .map(|(word, seats)| (word, seats[0]))
                    .max_by_key(|(word, _)| word.points),
            })
        });
        let players = racers.len();
        racers.truncate(PLAYERS_LISTED);
        Self {
            game: game.kind(),
            racers,
            players,
            over,
        }
    }
}

impl GameView for RaceView {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout {
        let (game, is_over) = (self.game.info(), self.over.is_some());
        let line = |racer: &Racer| {
            let score = game.puzzles.map(|puzzles| {
                (puzzles.describe_attempt)(racer.score, racer.is_done || is_over, viewer)
            });
            let name = info.name_at(racer.seat, viewer);
            match is_over && racer.score.counted().is_some() {
                true => say!(viewer, race_place, place = racer.place, name, score),
                false => say!(viewer, verdict_by, name, verdict = score),
            }
        };
        let mut above = Vec::from_iter(self.racers.iter().map(line));
        let rest = self.players - self.racers.len();
        above.extend((rest > 0).then(|| say!(viewer, list_rest, rest)));
        let title = say!(viewer, race_title, game = viewer.wording.say(game.title));

        let Some(ended) = &self.over else {
            let how_to_win = game
                .puzzles
                .map(|puzzles| viewer.wording.say(puzzles.how_to_win));
            above.insert(0, say!(viewer, race_how, how_to_win));
            let buttons = vec![info.button(say!(viewer, button_play_own), RACE_PLAY)];
            return Layout {
                title,
                above,
                below: info.clock(viewer).into_iter().collect(),
                buttons,
                ..Layout::default()
            };
        };
        above.splice(..0, info.cut_short(viewer));
        above.extend(self.racers.is_empty().then(|| say!(viewer, match_nobody)));
        above.extend(
            ended
                .answer
                .as_ref()
                .map(|answer| match ended.has_other_answers {
                    true => say!(viewer, race_winners_answer, answer = sentence(answer)),
                    false => say!(viewer, race_answer, answer = sentence(answer)),
                }),
        );
        above.extend(ended.lone_word.as_ref().map(|(word, seat)| {
            say!(
                viewer,
                race_lone_word,
                word = &word.spelling,
                points = word.points,
                name = info.name_at(*seat, viewer)
            )
        }));
        // A picture would point out a word that this card does not name.
        let Layout {
            below, mut buttons, ..
        } = ended.view.layout(
            info,
            Viewer {
                pictures: false,
                ..viewer
            },
        );
        Layout {
            title,
            above,
            below,
            buttons: buttons.pop().into_iter().collect(),
            ..Layout::default()
        }
    }
}
