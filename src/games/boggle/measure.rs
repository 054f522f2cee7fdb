//! What the benchmark needs beyond the public API. Nothing here is stable.

use rand::{Rng, rngs::StdRng};

use super::{
    Game, Grid, Solver,
    engine::{Dice, Level, shorter_first},
    round::{RecentScores, RoundOptions},
    view::draw,
};
use crate::{
    play::Outcome,
    words::{Dictionary, Language},
};

/// One plain roll, 5x5 if `side` is 5 and otherwise 4x4.
pub fn roll(side: usize, rng: &mut impl Rng) -> Grid {
    Dice::of(Language::english(), side, false).roll(rng)
}

/// A board as a round under the default rules would get it.
pub fn good_board(side: usize, dictionary: &Dictionary, rng: &mut impl Rng) -> Grid {
    super::engine::good_board(
        &Dice::of(dictionary.language(), side, false),
        4,
        dictionary,
        rng,
    )
}

/// The PNG of a board.
pub fn picture(grid: &Grid) -> Option<Vec<u8>> {
    draw(grid, &[])
}

/// A 4x4 round in which players have found this many words, mostly short ones, and rare ones only
/// once the common ones have run out.
fn played(found: usize, dictionary: &Dictionary, rng: &mut StdRng) -> Option<Game> {
    let mut game = Game::deal(RoundOptions::default(), dictionary, false, rng).ok()?;
    let mut words = game.all_words(dictionary);
    shorter_first(&mut words, rng);
    words.sort_by_key(|word| !dictionary.is_common(word));
    for word in words.iter().take(found) {
        game.judge(0, word, dictionary);
    }
    Some(game)
}

/// The stars of players who find this many words.
pub fn stars(found: usize, dictionary: &Dictionary, rng: &mut StdRng) -> Option<usize> {
    Some(played(found, dictionary, rng)?.progress().stars())
}

/// Whether players who find this many words in every round beat the rival in their fourth.
pub fn players_beat_rival(found: usize, dictionary: &Dictionary, rng: &mut StdRng) -> Option<bool> {
    let mut scores = RecentScores::default();
    for _ in 0..3 {
        scores.add(&played(found, dictionary, rng)?);
    }
    let mut game = played(found, dictionary, rng)?;
    game.rivals_points = Some(scores.rivals_points(&game, rng));
    game.computer = Some(Box::new(game.computer_turn(dictionary)));
    Some(game.outcome() == Outcome::Won)
}

/// Whether players who find this many words have more points than the perfect, the normal and the
/// easy computer.
pub fn players_win(found: usize, dictionary: &Dictionary, rng: &mut StdRng) -> Option<[bool; 3]> {
    let mut game = played(found, dictionary, rng)?;
    Some([Level::Perfect, Level::Normal, Level::Easy].map(|level| {
        game.options.computer = level;
        game.players_points() > game.computer_turn(dictionary).scored.points
    }))
}

/// A board's common words.
pub fn common_words(grid: &Grid, dictionary: &Dictionary) -> Vec<String> {
    let mut words = Solver::new(dictionary).words(grid, 4);
    words.retain(|word| dictionary.is_common(word));
    words
}
