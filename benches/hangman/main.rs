//! Measures the hangman solver: `cargo bench --bench hangman -- path/to/enable1.txt`. With no file,
//! it measures each built-in language instead.

mod languages;
mod players;
mod timings;

use std::{env, process::ExitCode, time::Instant};

use players::{Cheat, Guesser};
use timings::{Timings, timed};
use wordfiend::{hangman::measure::Game, words::Dictionary};

/// Each length, with its par on ENABLE.
const PARS: [(usize, u32); 12] = [
    (3, 17),
    (4, 16),
    (5, 15),
    (6, 12),
    (7, 11),
    (8, 8),
    (9, 6),
    (10, 5),
    (11, 6),
    (12, 4),
    (13, 4),
    (14, 3),
];
const RANDOM_GUESSERS_ON_ENABLE: u64 = 100;
const RANDOM_GUESSERS_ON_BUILT_IN: u64 = 10;

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let Some(path) = env::args_os().skip(1).find(|arg| arg != "--bench") else {
        languages::run();
        return ExitCode::SUCCESS;
    };
    let enable = match Dictionary::from_file(path) {
        Ok(loaded) => loaded.dictionary,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    let openings = Game::openings(&enable, false);
    let table = PARS.iter().filter_map(|&(length, par)| {
        let opening = openings.iter().find(|game| game.length() == length)?;
        Some((opening, par))
    });
    let table: Vec<_> = table.collect();
    if table.len() < PARS.len() || !time_pars(&table) {
        eprintln!("the pars differ from those of ENABLE");
        return ExitCode::FAILURE;
    }
    time_built_in_moves();
    if !play_matches(&table) {
        eprintln!("a guesser beat par against the perfect cheat, or hints cost more than par");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Returns whether every par is the expected one.
fn time_pars(table: &[(&Game, u32)]) -> bool {
    println!("Par on ENABLE");
    println!("length  par  expected  seconds");
    let (mut all_agree, start) = (true, Instant::now());
    for &(opening, expected) in table {
        let (par, time) = timed(|| opening.exact_par());
        let (length, seconds) = (opening.length(), time.as_secs_f64());
        println!("{length:6} {par:4} {expected:9} {seconds:8.3}");
        all_agree &= par == expected;
    }
    println!("in all {:23.3}", start.elapsed().as_secs_f64());
    all_agree
}

fn time_built_in_moves() {
    println!("\nMoves on the built-in words, at every length");
    let dictionary = Dictionary::built_in();
    for (pool, common_only) in [("common", true), ("all", false)] {
        let openings = Game::openings(&dictionary, common_only);
        println!("{pool:30}{}", Timings::HEADING);
        for cheat in [Cheat::Perfect, Cheat::Evil] {
            let first = time_first_moves(&openings, cheat);
            println!("  {:28}{first}", format!("{cheat:?}, each first guess"));
            let games = time_games(&openings, cheat);
            println!("  {:28}{games}", format!("{cheat:?}, whole games"));
        }
        let short = &openings[..openings.partition_point(|game| game.length() <= 8)];
        let games = time_games(short, Cheat::Perfect);
        println!("  {:28}{games}", "Perfect, up to 8 letters");
        let (hints, costs) = time_reviews(&openings);
        println!("  {:28}{hints}", "Par and hint");
        println!("  {:28}{costs}", "Cost of a guess");
    }
}

fn time_first_moves(openings: &[Game], cheat: Cheat) -> Timings {
    let mut timings = Timings::default();
    for opening in openings {
        for letter in opening.unguessed() {
            let mut game = opening.clone();
            timings.record(|| cheat.answer(&mut game, letter));
        }
    }
    timings
}

fn time_games(openings: &[Game], cheat: Cheat) -> Timings {
    let mut timings = Timings::default();
    for opening in openings {
        for guesser in Guesser::random(RANDOM_GUESSERS_ON_BUILT_IN).chain([Guesser::Frequent]) {
            guesser.play(opening, |game, letter| {
                timings.record(|| cheat.answer(game, letter));
            });
        }
    }
    timings
}

/// The two searches that a review makes at each turn, over two games at each length.
fn time_reviews(openings: &[Game]) -> (Timings, Timings) {
    let (mut hints, mut costs) = (Timings::default(), Timings::default());
    for opening in openings {
        for guesser in Guesser::random(1).chain([Guesser::Frequent]) {
            guesser.play(opening, |game, letter| {
                hints.record(|| game.hint().1);
                costs.record(|| game.appraise(letter));
                game.answer_greedily(letter);
            });
        }
    }
    (hints, costs)
}

/// Returns whether the perfect cheat always forced par, and hints never cost more.
fn play_matches(table: &[(&Game, u32)]) -> bool {
    println!("\nMisses on ENABLE, by guesser ({RANDOM_GUESSERS_ON_ENABLE} random ones)");
    println!("length  par  cheat    hints  frequent  random: fewest   mean  below par");
    let mut sound = true;
    for &(opening, par) in table {
        for cheat in [Cheat::Perfect, Cheat::Evil] {
            let misses = |guesser: Guesser| guesser.misses(opening, cheat);
            let (hints, frequent) = (misses(Guesser::Hinted), misses(Guesser::Frequent));
            let random: Vec<u32> = Guesser::random(RANDOM_GUESSERS_ON_ENABLE)
                .map(misses)
                .collect();
            let fewest = random.iter().copied().min().unwrap_or(0);
            let mean = f64::from(random.iter().sum::<u32>()) / random.len() as f64;
            let below = random.iter().filter(|&&misses| misses < par).count();
            let (length, name) = (opening.length(), format!("{cheat:?}"));
            print!("{length:6} {par:4}  {name:7} {hints:6} {frequent:9} ");
            println!("{fewest:15} {mean:6.1} {below:10}");
            sound &= hints <= par;
            sound &= cheat == Cheat::Evil || hints.min(frequent).min(fewest) >= par;
        }
    }
    sound
}
