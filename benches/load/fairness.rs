//! How long the perfect cheat takes to answer a quiet player, while another keeps it busy.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::{percentiles, set_up, standin::Channel};

const BUSY_CHANNELS: u64 = 20;
/// Rare letters leave the most words, and so the longest searches.
const LETTERS: [&str; 6] = ["q", "j", "z", "x", "v", "e"];

/// Returns how long each answer took.
async fn play(channel: &Channel, name: &str, length: u64, pause: Duration) -> Vec<Duration> {
    let start = format!("/hangman start mode:perfect words:all length:{length}");
    channel.slash(name, &start).publicly("hangman").await;
    let mut times = Vec::new();
    for letter in LETTERS {
        sleep(pause).await;
        let began = Instant::now();
        channel
            .slash(name, &format!("/guess text:{letter}"))
            .answer()
            .await;
        times.push(began.elapsed());
    }
    channel.slash(name, "/hangman stop").answer().await;
    times
}

pub async fn run() {
    let (discord, mut bot) = set_up().await;
    discord.state().unlimited = true;
    bot.start().await;
    let quiet = async |label: &str| {
        let mut times = Vec::new();
        for length in 5..=9 {
            times.extend(
                play(
                    &discord.channel(length),
                    "quiet",
                    length,
                    Duration::from_millis(300),
                )
                .await,
            );
        }
        let [median, slowest] = percentiles(times, [50, 100]);
        println!("  {label}: median {median:.0?}, slowest {slowest:.0?}");
    };
    quiet("alone").await;
    let keep_busy = async |id: u64| {
        loop {
            play(
                &discord.channel(100 + id),
                "busy",
                5 + id % 4,
                Duration::ZERO,
            )
            .await;
        }
    };
    tokio::select! {
        () = quiet("beside a player who never pauses, in 20 channels") => {}
        _ = join_all((0..BUSY_CHANNELS).map(keep_busy)) => {}
    }
}
