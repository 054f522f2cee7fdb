//! Each built-in language: how long it takes to load, the perfect cheat's replies, and some answers.

use rand::{SeedableRng, rngs::StdRng};
use wordfiend::{
    boggle::Solver,
    hangman::measure::{Game, answers, languages},
};

use crate::{
    players::Cheat,
    time_games,
    timings::{Timings, timed},
};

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
        let rng = &mut StdRng::seed_from_u64(2);
        println!("  answers: {}", answers(&dictionary, 100, rng).join(" "));
    }
}
