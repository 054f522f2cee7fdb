//! The morning post.

use std::collections::HashSet;

use super::queries::ClosedPuzzle;
use crate::{
    attempt::Puzzle,
    cards::{
        Button, Card, Ping, Viewer, fit,
        markup::{role_mention, short_name, small},
        say,
    },
    features::daily::{
        buttons::OWN_RESULTS,
        card::{describe, open_button},
        record::{PuzzleId, number},
        results::card::DailyBoard,
    },
    ids::{RoleId, RoundId},
    play::{Player, WordRules},
};

const PODIUM: usize = 3;
/// The characters of the names that share a place: about a line.
const ROOM_FOR_NAMES: usize = 50;

#[derive(Default)]
pub(super) struct Morning {
    pub(super) day: i64,
    pub(super) ping: Option<RoleId>,
    pub(super) rules: WordRules,
    pub(super) streak: i64,
    /// Yesterday's points, the best first.
    pub(super) points: Vec<(Player, i64)>,
    /// Yesterday's leaderboard of each game, in the language that most played.
    pub(super) busiest_boards: Vec<DailyBoard>,
    pub(super) todays: Vec<(PuzzleId, Puzzle)>,
    pub(super) closed: Vec<ClosedPuzzle>,
}

impl Morning {
    /// Its last button names the day, so that a restart can find it.
    pub(super) fn card(&self, viewer: Viewer) -> Card {
        let mut yesterday = self.podium(viewer);
        yesterday.extend(
            self.busiest_boards
                .iter()
                .filter_map(|board| best_score(board, viewer)),
        );
        if !self.points.is_empty() {
            yesterday.insert(
                0,
                say!(viewer, daily_post_yesterday, players = self.points.len()),
            );
        }
        let teasers = self.todays.iter().filter_map(|(id, puzzle)| {
            let teaser = puzzle
                .game
                .facts()
                .puzzle?
                .teaser(&puzzle.setup(viewer.wording.language).dictionary, viewer);
            Some(say!(
                viewer,
                verdict_by,
                name = viewer.wording.say(id.game.info().title),
                verdict = teaser
            ))
        });
        let parts = [
            say!(viewer, daily_post_streak, days = self.streak),
            yesterday.join("\n"),
            Vec::from_iter([say!(viewer, daily_post_today)].into_iter().chain(teasers)).join("\n"),
            self.closed
                .iter()
                .find_map(|closed| self.lesson(closed, viewer))
                .unwrap_or_default(),
        ];
        let mut buttons =
            Vec::from_iter(self.todays.iter().map(|&(id, _)| open_button(id, viewer)));
        buttons.push(
            Button::new(say!(viewer, daily_button_results), OWN_RESULTS)
                .bound_to(RoundId(self.day)),
        );
        let body = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n");
        Card {
            buttons,
            banner: self.ping.map(role_mention).unwrap_or_default(),
            ping: self.ping.map(Ping::Role),
            ..Card::titled(
                say!(viewer, daily_announcement_title, number = number(self.day)),
                body,
            )
        }
    }

    /// A line for each of the first three places, which ties share.
    fn podium(&self, viewer: Viewer) -> Vec<String> {
        let (mut lines, mut ahead) = (Vec::new(), 0);
        for tied in self.points.chunk_by(|one, next| one.1 == next.1) {
            if ahead < PODIUM {
                let name = names(tied.iter().map(|(player, _)| player), viewer);
                lines.push(say!(
                    viewer,
                    race_place,
                    place = ahead + 1,
                    name,
                    score = say!(viewer, count_points, points = tied[0].1)
                ));
            }
            ahead += tied.len();
        }
        lines
    }

    fn lesson(&self, closed: &ClosedPuzzle, viewer: Viewer) -> Option<String> {
        let setup = closed.puzzle.setup(viewer.wording.language);
        let found = closed
            .attempts()
            .filter_map(|attempt| Some(attempt.as_puzzle()?.found_words(&setup.dictionary)));
        let mut passed_over = HashSet::from_iter(found.flatten().map(|word| word.folded));
        passed_over.extend(self.rules.banned.iter().cloned());
        let lesson =
            closed
                .puzzle
                .game
                .facts()
                .puzzle?
                .lesson(&passed_over, &setup.dictionary, viewer)?;
        Some(say!(
            viewer,
            daily_post_lesson,
            number = number(closed.id.day),
            lesson
        ))
    }
}

fn best_score(board: &DailyBoard, viewer: Viewer) -> Option<String> {
    let (game, score) = (
        viewer.wording.say(board.id.game.info().name),
        describe(board.id.game, board.top.first()?.score, viewer)?,
    );
    let names = names(
        board
            .top
            .iter()
            .filter(|place| place.rank == 1)
            .map(|place| &place.player),
        viewer,
    );
    Some(small(&say!(viewer, daily_post_best, game, names, score)))
}

fn names<'a>(players: impl Iterator<Item = &'a Player>, viewer: Viewer) -> String {
    let names = Vec::from_iter(players.map(|player| short_name(&player.name, viewer)));
    fit::list(names, ", ", ROOM_FOR_NAMES, viewer)
}
