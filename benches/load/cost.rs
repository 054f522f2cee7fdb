//! What one guess costs at the start of a round of Boggle, and near its end.

use std::time::Duration;

use tokio::time::{MissedTickBehavior, interval};
use wordfiend::{boggle::Solver, words::Dictionary};

use crate::{GUESSES, figure, reaches, set_up, start_rounds};

/// It has over 2,000 words.
const BOARD: &str = "rscls/deiae/gntrp/iaeso/lmidc";
const CHANNELS: u64 = 10;
/// So that guesses seldom share a commit, and no channel passes its limit.
const GAP: Duration = Duration::from_millis(3);
const MEASURED: usize = 200;
const FOUND: usize = 1900;

pub async fn run() {
    let words = Solver::new(&Dictionary::built_in()).words(&BOARD.parse().unwrap(), 4);
    for players in [4, 1000] {
        let (discord, mut bot) = set_up().await;
        bot.start().await;
        let channels = Vec::from_iter((1..=CHANNELS).map(|id| discord.channel(id)));
        start_rounds(&channels, BOARD).await;
        let mut clock = interval(GAP);
        clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        for found in [
            0..MEASURED,
            MEASURED..FOUND - MEASURED,
            FOUND - MEASURED..FOUND,
        ] {
            let (bytes, micros) = spent(bot.pid());
            for turn in found.clone() {
                for channel in &channels {
                    clock.tick().await;
                    channel.say(&format!("player{}", turn % players), &words[turn]);
                }
            }
            reaches(&bot, GUESSES, found.end * channels.len()).await;
            let (after, guesses) = (spent(bot.pid()), (found.len() * channels.len()) as f64);
            println!(
                "  {players} players, words {found:?}: {:.0} bytes and {:.0} µs a guess",
                (after.0 - bytes) / guesses,
                (after.1 - micros) / guesses,
            );
        }
    }
}

/// The bytes that the process has written to files and sockets, and its microseconds of CPU.
fn spent(pid: u32) -> (f64, f64) {
    const MICROS_A_TICK: f64 = 10_000.0;
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let user_and_system = stat.split(' ').skip(13).take(2);
    let ticks: f64 = user_and_system
        .map(|ticks| ticks.parse::<f64>().unwrap())
        .sum();
    (figure(pid, "io", "wchar"), ticks * MICROS_A_TICK)
}
