//! A match's table between rounds, and its podium.

use super::{Match, OPTIONS, START, STOP};
use crate::{
    cards::{Button, Look, markup::moment, say},
    games::GameKind,
    play::{Depict, Ending, Frame, Given, Layout, Terms},
};

const PLACES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::table) struct Standings {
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
        Given::start_line(START, options.collect(), Terms::default())
    }

    pub(in crate::table) fn standings(&self) -> Standings {
        let mut scores: Vec<(usize, i64)> = self.scores.iter().copied().enumerate().collect();
        scores.sort_by_key(|&(_, score)| -score);
        Standings {
            game: self.game,
            played: self.played,
            rounds: self.rounds(),
            scores,
            again: self.line(),
        }
    }
}

impl Depict for Standings {
    fn layout(&self, frame: &Frame, look: Look) -> Layout {
        let Self { played, rounds, .. } = *self;
        let game = look.wording.say(self.game.about().title);
        let entry = |&(seat, points): &(usize, i64)| {
            let place = 1 + self
                .scores
                .iter()
                .filter(|(_, other)| *other > points)
                .count();
            let (name, score) = (frame.name_at(seat, look), say!(look, count_points, points));
            match frame.ends_at {
                Some(_) => say!(look, leaderboard_entry, rank = place, name, score),
                None => say!(look, podium_place, place, name, score),
            }
        };
        let mut above: Vec<String> = self.scores.iter().take(PLACES).map(entry).collect();
        let rest = self.scores.len() - above.len();
        above.extend((rest > 0).then(|| say!(look, list_rest, rest)));
        above.extend(self.scores.is_empty().then(|| say!(look, match_nobody)));
        let (title, foot, button) = match frame.ends_at {
            Some(starts_at) => (
                say!(look, match_table_title, game, played, rounds),
                Some(say!(
                    look,
                    match_get_ready,
                    round = played + 1,
                    when = moment(starts_at + look.skew, look)
                )),
                frame.button(say!(look, match_button_stop), STOP),
            ),
            None => (
                say!(look, match_final_title, game),
                (frame.ending != Some(Ending::PlayedOut)).then(|| {
                    say!(
                        look,
                        match_cut_short,
                        played,
                        rounds,
                        idle = u8::from(frame.ending == Some(Ending::Idle))
                    )
                }),
                Button::play_again(self.again.clone(), look),
            ),
        };
        // The second button names the card, so that a restart can find it.
        let buttons = [button].into_iter().chain(
            frame
                .ends_at
                .is_none()
                .then(|| frame.button(say!(look, match_button_leaderboard), "leaderboard")),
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
