//! The two sides of a measured game.

use std::cmp::Reverse;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use wordfiend::hangman::measure::Game;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    Perfect,
    Evil,
}

impl Cheat {
    /// Returns whether the answer was within budget.
    pub fn answer(self, game: &mut Game, letter: char) -> bool {
        match self {
            Self::Perfect => game.answer_perfectly(letter),
            Self::Evil => {
                game.answer_greedily(letter);
                true
            }
        }
    }
}

pub enum Guesser {
    Hinted,
    Frequent,
    Random(Box<StdRng>),
}

impl Guesser {
    pub fn random(count: u64) -> impl Iterator<Item = Self> {
        (0..count).map(|seed| Self::Random(Box::new(StdRng::seed_from_u64(seed))))
    }

    pub fn guess(&mut self, game: &Game) -> Option<char> {
        let letters = game.unguessed();
        match self {
            Self::Hinted => game.hint().0,
            Self::Frequent => letters
                .into_iter()
                .min_by_key(|&l| Reverse(game.frequency(l))),
            Self::Random(rng) => letters.choose(rng).copied(),
        }
    }

    /// Plays until the whole word shows, and returns the misses.
    pub fn play(mut self, opening: &Game, mut answer: impl FnMut(&mut Game, char)) -> u32 {
        let mut game = opening.clone();
        while !game.is_over() {
            let letter = self
                .guess(&game)
                .expect("a blank hides an unguessed letter");
            answer(&mut game, letter);
        }
        game.misses()
    }

    pub fn misses(self, opening: &Game, cheat: Cheat) -> u32 {
        self.play(opening, |game, letter| {
            cheat.answer(game, letter);
        })
    }
}
