//! A match's table between rounds, and its podium.

use super::{Match, OPTIONS, START, STOP};
use crate::{
    cards::{Button, Viewer, markup::moment, say},
    games::GameKind,
    play::{CommonOptions, Ending, GameView, Given, Layout, RoundInfo},
};

const PLACES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::session) struct MatchView {
    game: GameKind,
    played: u32,
    rounds: u32,
    /// Each seat's score, the best first.
    scores: Vec<(usize, i64)>,
    again: String,
}

impl Match {
    /// Starts the same kind of match again.
    pub(super) fn line(&self) -> String {
        let options = OPTIONS
            .iter()
            .map(|option| (option.name, self.options.typed(option.name)));
        Given::start_line(START, options.collect(), CommonOptions::default())
    }

    pub(in crate::session) fn standings(&self) -> MatchView {
        let mut scores: Vec<(usize, i64)> = self.scores.iter().copied().enumerate().collect();
        scores.sort_by_key(|&(_, score)| -score);
        MatchView {
            game: self.game,
            played: self.played,
            rounds: self.rounds(),
            scores,
            again: self.line(),
        }
    }
}

impl GameView for MatchView {
    fn layout(&self, frame: &RoundInfo, viewer: Viewer) -> Layout {
        let Self { played, rounds, .. } = *self;
        let game = viewer.wording.say(self.game.about().title);
        let entry = |&(seat, points): &(usize, i64)| {
            let place = 1 + self
                .scores
                .iter()
                .filter(|(_, other)| *other > points)
                .count();
            let (name, score) = (
                frame.name_at(seat, viewer),
                say!(viewer, count_points, points),
            );
            match frame.ends_at {
                Some(_) => say!(viewer, leaderboard_entry, rank = place, name, score),
                None => say!(viewer, podium_place, place, name, score),
            }
        };
        let mut above: Vec<String> = self.scores.iter().take(PLACES).map(entry).collect();
        let rest = self.scores.len() - above.len();
        above.extend((rest > 0).then(|| say!(viewer, list_rest, rest)));
        above.extend(self.scores.is_empty().then(|| say!(viewer, match_nobody)));
        let (title, foot, button) = match frame.ends_at {
            Some(starts_at) => (
                say!(viewer, match_table_title, game, played, rounds),
                Some(say!(
                    viewer,
                    match_get_ready,
                    round = played + 1,
                    when = moment(starts_at + viewer.skew, viewer)
                )),
                frame.button(say!(viewer, match_button_stop), STOP),
            ),
            None => (
                say!(viewer, match_final_title, game),
                (frame.ending != Some(Ending::PlayedOut)).then(|| {
                    say!(
                        viewer,
                        match_cut_short,
                        played,
                        rounds,
                        idle = u8::from(frame.ending == Some(Ending::Idle))
                    )
                }),
                Button::play_again(self.again.clone(), viewer),
            ),
        };
        // The second button names the card, so that a restart can find it.
        let buttons = [button].into_iter().chain(
            frame
                .ends_at
                .is_none()
                .then(|| frame.button(say!(viewer, match_button_leaderboard), "leaderboard")),
        );
        Layout {
            title,
            above,
            below: foot.into_iter().collect(),
            buttons: buttons.collect(),
            ..Layout::default()
        }
    }
}
