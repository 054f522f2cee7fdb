//! Times the Boggle solver on one thread, on seeded boards.
//!
//! `cargo bench --bench boggle -- --help` lists the options.

use std::{
    error::Error,
    fs,
    hint::black_box,
    iter,
    path::PathBuf,
    time::{Duration, Instant},
};

use clap::Parser;
use rand::{SeedableRng, rngs::StdRng};
use wordfiend::{
    boggle::{Grid, Scoring, Solver, measure},
    hangman::measure::languages,
    words::Dictionary,
};

const RICH_BOARD: &str = "pers/latg/sine/ters";
const LATENCY_SAMPLES: usize = 2_000;
const SIMULATED_ROUNDS: usize = 2_000;

#[derive(Parser)]
struct Args {
    /// Solve with these words instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// Write each set of boards to a file in this folder
    #[arg(long, value_name = "FOLDER")]
    write_boards: Option<PathBuf>,
    /// Passes over each set of boards; the quickest is reported
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    passes: u32,
    /// Seed for the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let built_in = load_built_in();
    let dictionary = match &args.dictionary {
        Some(path) => Dictionary::from_file(path)?.dictionary,
        None => built_in,
    };
    let rng = &mut StdRng::seed_from_u64(args.seed);
    for (name, boards) in [
        ("rolled-4x4", rolls(4, 50_000, rng)),
        ("rolled-5x5", rolls(5, 15_000, rng)),
        ("rich", vec![RICH_BOARD.parse()?; 5_000]),
    ] {
        if let Some(folder) = &args.write_boards {
            let lines: String = boards.iter().map(|grid| format!("{grid}\n")).collect();
            fs::create_dir_all(folder)?;
            fs::write(folder.join(format!("{name}.txt")), lines)?;
        }
        throughput(name, &boards, &dictionary, args.passes);
    }
    game_latencies(&dictionary, rng);
    computer_levels(&dictionary, rng);
    boards_of_each_language(rng);
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

fn rolls(side: usize, count: usize, rng: &mut StdRng) -> Vec<Grid> {
    (0..count).map(|_| measure::roll(side, rng)).collect()
}

fn load_built_in() -> Dictionary {
    let (loading, dictionary) = timed(Dictionary::built_in);
    let (indexing, _) = timed(|| Solver::new(&dictionary));
    let count = dictionary.len();
    println!("built-in words: {count} loaded in {loading:.1?}, trie built in {indexing:.1?}");
    dictionary
}

/// With classic scores and words of three letters or more, as other solvers are measured.
fn throughput(name: &str, boards: &[Grid], dictionary: &Dictionary, passes: u32) {
    let mut solver = Solver::new(dictionary);
    let mut score = |grid| solver.tally(grid, 3, Scoring::Classic).score;
    let passes = (0..passes).map(|_| timed(|| boards.iter().map(&mut score).sum::<u64>()));
    if let Some((time, total)) = passes.min() {
        let rate = boards.len() as f64 / time.as_secs_f64();
        println!("{name}: {rate:.0} boards/s, total score {total}");
    }
}

fn game_latencies(dictionary: &Dictionary, rng: &mut StdRng) {
    let solve = |grid: &Grid| Solver::new(dictionary).words(grid, 4);
    for side in [4, 5] {
        percentiles(&format!("start of a {side}x{side} round"), || {
            timed(|| solve(&measure::good_board(side, dictionary, rng))).0
        });
        percentiles(&format!("picture of a {side}x{side} board"), || {
            let grid = measure::roll(side, rng);
            timed(|| measure::picture(&grid)).0
        });
    }
    percentiles("computer's turn on a rolled 4x4", || {
        let grid = measure::roll(4, rng);
        timed(|| solve(&grid)).0
    });
}

fn percentiles(name: &str, sample: impl FnMut() -> Duration) {
    let mut times: Vec<Duration> = iter::repeat_with(sample).take(LATENCY_SAMPLES).collect();
    times.sort_unstable();
    let [p50, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("{name}: p50 {p50:.1?}, p99 {p99:.1?}");
}

fn computer_levels(dictionary: &Dictionary, rng: &mut StdRng) {
    for found in [5, 10, 15, 20, 40] {
        let percent = |rounds: usize| 100 * rounds / SIMULATED_ROUNDS;
        let rival = (0..SIMULATED_ROUNDS)
            .filter(|_| measure::players_beat_rival(found, dictionary, rng) == Some(true));
        let rival = percent(rival.count());
        let stars = Vec::from_iter(
            (0..SIMULATED_ROUNDS).filter_map(|_| measure::stars(found, dictionary, rng)),
        );
        let stars = [0, 1, 2, 3]
            .map(|count| percent(stars.iter().filter(|&&stars| stars == count).count()));
        let rounds = iter::repeat_with(|| measure::players_win(found, dictionary, rng));
        let rounds: Vec<[bool; 3]> = rounds.take(SIMULATED_ROUNDS).flatten().collect();
        let [perfect, normal, easy] = [0, 1, 2].map(|level| {
            100.0 * rounds.iter().filter(|wins| wins[level]).count() as f64 / rounds.len() as f64
        });
        println!(
            "players who find {found} words beat \
             perfect {perfect:.0}%, normal {normal:.0}%, easy {easy:.0}%, the rival {rival}%; \
             percentages with 0 to 3 stars: {stars:?}"
        );
    }
}

fn boards_of_each_language(rng: &mut StdRng) {
    for (code, load) in languages() {
        let dictionary = load();
        let board =
            |_| measure::common_words(&measure::good_board(4, &dictionary, rng), &dictionary).len();
        let mut counts = Vec::from_iter((0..1000).map(board));
        counts.sort_unstable();
        println!(
            "{code}: common words on 1,000 4x4 boards: least {}, median {}",
            counts[0], counts[500]
        );
    }
}
