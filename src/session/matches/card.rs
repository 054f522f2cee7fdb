//! A match's scores between rounds, and its podium.

use super::{
    Match,
    options::{START_MATCH, STOP_MATCH},
};
use crate::{
    cards::{Button, Viewer, markup::moment, say},
    games::GameChoice,
    play::{Ending, GameView, Layout, Options, RoundInfo},
};

const PLACES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchView {
    game: GameChoice,
    played: u32,
    rounds: u32,
    /// Each seat's score, the best first.
    scores: Vec<(usize, i64)>,
    again: String,
}

impl MatchView {
    pub(crate) fn of(open: &Match) -> Self {
        let mut scores: Vec<(usize, i64)> = open.scores.iter().copied().enumerate().collect();
        scores.sort_by_key(|&(_, score)| -score);
        Self {
            game: open.options.game,
            played: open.played,
            rounds: open.options.rounds(),
            scores,
            again: open.options.line(START_MATCH),
        }
    }
}

impl GameView for MatchView {
    fn layout(&self, info: &RoundInfo, viewer: Viewer) -> Layout {
        let Self { played, rounds, .. } = *self;
        let game = self.game.title(viewer);
        let entry = |&(seat, points): &(usize, i64)| {
            let place = 1 + self
                .scores
                .iter()
                .filter(|(_, other)| *other > points)
                .count();
            let (name, score) = (
                info.name_at(seat, viewer),
                say!(viewer, count_points, points),
            );
            match info.ends_at {
                None if points > 0 => say!(viewer, podium_place, place, name, score),
                _ => say!(viewer, leaderboard_entry, rank = place, name, score),
            }
        };
        let mut above: Vec<String> = self.scores.iter().take(PLACES).map(entry).collect();
        let rest = self.scores.len() - above.len();
        above.extend((rest > 0).then(|| say!(viewer, list_rest, rest)));
        above.extend(self.scores.is_empty().then(|| say!(viewer, match_nobody)));
        let (title, foot, button) = match info.ends_at {
            Some(starts_at) => (
                say!(viewer, match_table_title, game, played, rounds),
                Some(say!(
                    viewer,
                    match_get_ready,
                    round = played + 1,
                    when = moment(starts_at + viewer.skew, viewer)
                )),
                info.button(say!(viewer, match_button_stop), STOP_MATCH),
            ),
            None => (
                say!(viewer, match_final_title, game),
                (info.ending != Some(Ending::PlayedOut)).then(|| {
                    say!(
                        viewer,
                        match_cut_short,
                        played,
                        rounds,
                        idle = u8::from(info.ending == Some(Ending::Idle))
                    )
                }),
                Button::play_again(self.again.clone(), viewer),
            ),
        };
        // The second button names the card, so that a restart can find it.
        let buttons = [button].into_iter().chain(info.ends_at.is_none().then(|| {
            info.button(
                say!(viewer, match_button_leaderboard),
                "leaderboard matches",
            )
        }));
        Layout {
            title,
            above,
            below: foot.into_iter().collect(),
            buttons: buttons.collect(),
            ..Layout::default()
        }
    }
}
