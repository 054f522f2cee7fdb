//! The rival: a computer that scores about what this channel usually does.

use rand::{Rng, RngExt, SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};

use super::Game;
use crate::{games::boggle::engine::shorter_first, words::Dictionary};

const ROUNDS_REMEMBERED: usize = 5;
/// In a channel that has never played, the rival finds about as many words as one newcomer.
const NEWCOMERS_POINTS: u32 = 7;

/// The players' points in a channel's last rounds, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecentScores(Vec<RecentScore>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct RecentScore {
    points: u32,
    side: usize,
    seconds: Option<u32>,
}

impl RecentScore {
    fn of(game: &Game) -> Self {
        let points = game.players_points();
        Self {
            // A clean sweep would have scored more on a richer board.
            points: match game.progress().is_clean_sweep() {
                true => points + points / 3,
                false => points,
            },
            side: game.grid.side(),
            seconds: game.options.clock(),
        }
    }
}

impl RecentScores {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A round in which nobody scored says nothing of how well the channel plays.
    pub(crate) fn add(&mut self, game: &Game) {
        self.0
            .extend(Some(RecentScore::of(game)).filter(|score| score.points > 0));
        self.0
            .drain(..self.0.len().saturating_sub(ROUNDS_REMEMBERED));
    }

    /// The points that the rival will score in a round that is starting: about the median of the
    /// rounds with the same board size and clock, or else of all.
    pub(crate) fn rivals_points(&self, game: &Game, rng: &mut impl Rng) -> u32 {
        let this = RecentScore::of(game);
        let is_alike =
            |score: &RecentScore| (score.side, score.seconds) == (this.side, this.seconds);
        let any_alike = self.0.iter().any(is_alike);
        let scores = self.0.iter().filter(|score| is_alike(score) || !any_alike);
        let mut points = Vec::from_iter(scores.map(|score| score.points));
        points.sort_unstable();
        let usual = match points.len() {
            0 => NEWCOMERS_POINTS,
            count => points[(count - 1) / 2].midpoint(points[count / 2]),
        };
        // Half a point less on average, since a draw is no win.
        usual.saturating_add_signed(rng.random_range(-2..=1)).max(1)
    }
}

impl Game {
    /// The rival's words, which follow from the board, the seed and its points, and so are fixed at
    /// the start. They count even if a player finds them too.
    pub(super) fn rivals_words(&self, points: u32, dictionary: &Dictionary) -> Vec<String> {
        let mut words = self.all_words(dictionary);
        shorter_first(&mut words, &mut StdRng::seed_from_u64(self.seed.into()));
        words.sort_by_key(|word| !dictionary.is_common(word));
        let mut left = points;
        words.retain(|word| {
            let after = left.checked_sub(self.points(None, word));
            left = after.unwrap_or(left);
            after.is_some()
        });
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        features::testing::{BUILT_IN, TestChannel},
        games::boggle::{measure::players_beat_rival, view::words_on},
    };

    #[test]
    fn channels_of_any_strength_win_about_half_of_their_rounds() {
        let (dictionary, rng) = (Dictionary::built_in(), &mut StdRng::seed_from_u64(1));
        for found in [5, 15, 40] {
            let wins = (0..300).filter(|_| players_beat_rival(found, &dictionary, rng).unwrap());
            let wins = wins.count();
            assert!((120..=180).contains(&wins), "{found} words: {wins} of 300");
        }
    }

    #[test]
    fn the_rival_follows_earlier_rounds_and_never_the_round_in_hand() {
        let (board, mut channel) = ("quits/rean/dlpe/osmt", TestChannel::new(&BUILT_IN));
        let (start, words) = (
            format!("/boggle start board:{board} computer:rival"),
            words_on(board),
        );
        let play = |channel: &mut TestChannel, count: usize| {
            channel.play("ann", &[&start, &words[..count].join(" "), "/boggle done"]);
            channel.finished.last().unwrap().record.computer
        };
        let against_newcomers = play(&mut channel, 20);
        let [idle, busy] = [1, 20].map(|count| play(&mut channel.clone(), count));
        assert!(
            idle == busy && idle.points > 2 * against_newcomers.points,
            "{idle:?} {busy:?}"
        );
    }
}
