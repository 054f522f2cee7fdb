//! How a server's players did at the daily puzzles.

use std::cmp::Reverse;

use crate::{
    cards::{
        Button, Card, Viewer, fit,
        markup::{bold, name},
        say,
    },
    features::daily::{
        card::{describe, play_button, title},
        record::PuzzleId,
    },
    games::GameKind,
    play::{Player, PuzzleScore},
};

const PODIUM: u64 = 3;
/// The most leaderboards that fit in one message, where several languages are played.
const MOST_BOARDS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailyBoard {
    pub(crate) id: PuzzleId,
    /// How many players opened the puzzle here, with a score or not.
    pub(crate) players: u64,
    pub(crate) top: Vec<DailyPlace>,
    pub(crate) own: Option<DailyPlace>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailyPlace {
    pub(crate) rank: u64,
    pub(crate) player: Player,
    pub(crate) score: PuzzleScore,
    pub(crate) streak: i64,
}

pub(crate) fn card(today: i64, boards: &[DailyBoard], viewer: Viewer) -> Card {
    let opened = boards_to_show(boards.iter());
    let room = fit::BODY / opened.len().max(1);
    let mut parts = Vec::from_iter(
        opened
            .iter()
            .map(|board| board.text(board.id.day == today, room, viewer)),
    );
    parts.extend(parts.is_empty().then(|| say!(viewer, daily_results_none)));
    Card {
        buttons: play_buttons(viewer),
        ..Card::titled(say!(viewer, daily_results_title), parts.join("\n\n"))
    }
}

/// The boards that the caller is on and that had the most players, in the order given.
fn boards_to_show<'a>(boards: impl Iterator<Item = &'a DailyBoard>) -> Vec<&'a DailyBoard> {
    let mut boards: Vec<_> = boards.enumerate().collect();
    boards.sort_by_key(|(_, board)| Reverse((board.own.is_some(), board.players)));
    boards.truncate(MOST_BOARDS);
    boards.sort_by_key(|&(order, _)| order);
    boards.into_iter().map(|(_, board)| board).collect()
}

fn play_buttons(viewer: Viewer) -> Vec<Button> {
    GameKind::ALL
        .iter()
        .filter_map(|&game| play_button(game, None, viewer))
        .collect()
}

impl DailyBoard {
    /// The leaderboard as text. An earlier day shows only its podium, and the caller.
    fn text(&self, is_today: bool, room: usize, viewer: Viewer) -> String {
        let entry = |place: &DailyPlace| {
            let (name, score) = (
                name(&place.player.name, viewer),
                describe(self.id.game, place.score, viewer).unwrap_or_default(),
            );
            say!(
                viewer,
                daily_place,
                place = place.rank,
                name,
                score,
                streak = place.streak
            )
        };
        let top: Vec<&DailyPlace> = self
            .top
            .iter()
            .filter(|place| is_today || place.rank <= PODIUM)
            .collect();
        let heading = say!(
            viewer,
            daily_results_heading,
            title = bold(&title(self.id, viewer)),
            today = u8::from(is_today),
            players = self.players
        );
        let own = self
            .own
            .as_ref()
            .filter(|own| !top.contains(own))
            .map(entry);
        let room =
            room.saturating_sub(fit::size(&heading) + own.as_deref().map_or(0, fit::size) + 4);
        let listed =
            (!top.is_empty()).then(|| fit::list(top.into_iter().map(entry), "\n", room, viewer));
        Vec::from_iter([heading].into_iter().chain(listed).chain(own)).join("\n")
    }
}
