//! Each built-in language: how long it takes to load, the perfect cheat's replies, and some answers.

use rand::{SeedableRng, rngs::StdRng};
use wordfiend::{
    boggle::Solver,
    hangman::measure::{Game, answer, languages},
};

use crate::{
    players::Cheat,
    time_games,
    timings::{Timings, timed},
};

/// Roughly from the commonest letter to the rarest, in all six languages.
const GUESSES: &str = "eaiosnrtludcmphgbvfkwzyjqxñ";

pub fn run() {
    for (code, load) in languages() {
        let (dictionary, time) = timed(|| {
            let dictionary = load();
            Solver::new(&dictionary);
            dictionary
        });
        println!(
            "\n{code}: {} words, loaded and indexed in {time:.0?}",
            dictionary.len()
        );
        println!("  {:16}{}", "", Timings::HEADING);
        for (pool, common_only) in [("common", true), ("all", false)] {
            let timings = time_games(&Game::openings(&dictionary, common_only), Cheat::Perfect);
            println!("  {:16}{timings}", format!("perfect, {pool}"));
        }
        let rng = &mut StdRng::seed_from_u64(1);
        let answers = Vec::from_iter((0..100).filter_map(|_| answer(&dictionary, GUESSES, rng)));
        println!("  answers: {}", answers.join(" "));
    }
}
