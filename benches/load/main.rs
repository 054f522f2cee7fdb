//! The release binary under load, against the stand-in for Discord. Needs Linux, for `/proc`.
//!
//! `cargo bench --bench load -- SCENARIO...`. With `TEST_POSTGRES_URL` set it runs on PostgreSQL.

mod commands;
mod cost;
mod crowds;
mod delay;
mod fairness;
mod faults;
mod pipe;
mod race;
mod scale;
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/standin/mod.rs"]
mod standin;
mod start;

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use sqlx::AnyPool;
use standin::{Bot, Channel, Discord, Shown};
use wordfiend::{
    boggle::{Grid, Solver},
    words::Dictionary,
};

const RICH_BOARD: &str = "pers/latg/sine/ters";
const GUESSES: &str = "wordfiend_guesses_total";
const SCENARIOS: &str = "start commands delay race morning events guess-cost throughput live-rounds short-rounds fairness faults";

#[tokio::main]
async fn main() -> ExitCode {
    let asked: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let asked = if asked.is_empty() {
        SCENARIOS.to_owned()
    } else {
        asked.join(" ")
    };
    for scenario in asked.split(' ') {
        println!("\n{scenario}");
        match scenario {
            "start" => start::run(),
            "delay" => delay::run().await,
            "race" => race::run().await,
            "guess-cost" => cost::run().await,
            "throughput" => scale::throughput().await,
            "fairness" => fairness::run().await,
            "live-rounds" => scale::live_rounds().await,
            "short-rounds" => scale::short_rounds().await,
            "commands" => commands::run().await,
            "morning" => crowds::morning().await,
            "events" => crowds::events().await,
            "faults" => faults::run().await,
            _ => {
                eprintln!("the scenarios are: {SCENARIOS}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

/// A bot with the built-in words and its monitor on, not yet started.
async fn set_up() -> (Discord, Bot) {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, "");
    bot.flags.push("--listen=0".into());
    if std::env::var_os("TEST_POSTGRES_URL").is_some() {
        bot.environment
            .push(("DATABASE_URL", standin::new_postgres_database().await));
    }
    (discord, bot)
}

async fn start_rounds(channels: &[Channel], board: &str) {
    let start = format!("/boggle start board:{board} seconds:1800");
    for batch in channels.chunks(50) {
        let starts = batch
            .iter()
            .map(|channel| channel.slash("host", &start).publicly("Boggle"));
        join_all(starts).await;
    }
}

async fn database(bot: &Bot) -> AnyPool {
    sqlx::any::install_default_drivers();
    AnyPool::connect(bot.database_url()).await.unwrap()
}

/// Words of the rich board, long enough never to be mistaken for a card's own wording.
fn rich_words() -> Vec<String> {
    Solver::new(&Dictionary::built_in()).words(&RICH_BOARD.parse().unwrap(), 7)
}

fn grid_on(card: &Shown) -> Option<Grid> {
    let rows = card
        .text
        .lines()
        .filter_map(|line| line.strip_prefix("## `")?.strip_suffix('`'));
    Vec::from_iter(rows).join("/").parse().ok()
}

async fn reaches(bot: &Bot, metric: &str, value: usize) {
    let began = Instant::now();
    while bot.metric(metric).await < value as f64 {
        assert!(
            began.elapsed().as_secs() < 60,
            "{metric} never reached {value}"
        );
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

/// From one of a process's files in `/proc`.
fn figure(pid: u32, file: &str, field: &str) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap();
    let line = text.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

fn megabytes(pid: u32, field: &str) -> f64 {
    figure(pid, "status", field) * 1024.0 / 1e6
}

fn percentiles<const N: usize>(mut times: Vec<Duration>, percents: [usize; N]) -> [Duration; N] {
    times.sort();
    percents.map(|percent| times[(times.len() - 1) * percent / 100])
}
