//! What the benchmark needs beyond the public API. Nothing here is stable.

use rand::{Rng, rngs::StdRng};

use super::{
    Game, Grid, Solver,
    engine::{Dice, Level, shorter_first},
    round::RoundOptions,
    view::draw,
};
use crate::words::{Dictionary, Language};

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

/// The PNG of a running round's card.
pub fn picture(grid: &Grid) -> Option<Vec<u8>> {
    draw(grid, &[])
}

/// Whether players who find this many of a 4x4 board's common words, mostly short ones, beat the
/// perfect, the normal and the easy computer.
pub fn players_win(found: usize, dictionary: &Dictionary, rng: &mut StdRng) -> Option<[bool; 3]> {
    let mut game = Game::deal(RoundOptions::default(), dictionary, false, rng).ok()?;
    let mut words = game.all_words(dictionary);
    words.retain(|word| dictionary.is_common(word));
    shorter_first(&mut words, rng);
    for word in words.iter().take(found) {
        game.judge(0, word, dictionary);
    }
    Some([Level::Perfect, Level::Normal, Level::Easy].map(|level| {
        game.options.computer = level;
        game.players_points() > game.computer_turn(dictionary).scored.points
    }))
}

/// How many common words a board has.
pub fn common_words(grid: &Grid, dictionary: &Dictionary) -> usize {
    Solver::new(dictionary).count_common(grid, 4)
}
