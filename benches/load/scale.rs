//! Memory and throughput, with many rounds at once and with many in a row.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::{
    megabytes, rich_words, set_up,
    standin::{Bot, Channel},
    start_rich_rounds,
};

const LIVE_ROUNDS: u64 = 10_000;
const GUESSES: &str = "wordfiend_guesses_total";
const GUESSES_EACH: usize = 10;
/// Guesses are sent as fast as they are saved, with at most twice this many outstanding.
const WINDOW: usize = 500;

async fn reaches(bot: &Bot, metric: &str, value: usize) {
    let began = Instant::now();
    while bot.metric(metric).await < value as f64 {
        assert!(
            began.elapsed().as_secs() < 60,
            "{metric} never reached {value}"
        );
        sleep(Duration::from_millis(10)).await;
    }
}

/// Sends each word to each channel, and returns how many guesses were saved a second.
async fn guess(bot: &Bot, channels: &[Channel], words: &[String]) -> f64 {
    let (began, before, mut sent) = (Instant::now(), bot.metric(GUESSES).await as usize, 0);
    for (turn, word) in words.iter().enumerate() {
        for batch in channels.chunks(WINDOW) {
            for channel in batch {
                channel.say(&format!("player{}", turn % 4), word);
            }
            reaches(bot, GUESSES, before + sent).await;
            sent += batch.len();
        }
    }
    reaches(bot, GUESSES, before + sent).await;
    sent as f64 / began.elapsed().as_secs_f64()
}

pub async fn live_rounds() {
    let (discord, mut bot) = set_up().await;
    bot.start().await;
    let channels: Vec<Channel> = (1..=LIVE_ROUNDS).map(|id| discord.channel(id)).collect();
    start_rich_rounds(&channels).await;
    let words = rich_words();
    let rate = guess(&bot, &channels, &words[..GUESSES_EACH]).await;
    println!("  guesses saved a second, with every card written through its token: {rate:.0}");
    println!(
        "  peak memory with {LIVE_ROUNDS} rounds: {:.0} MB",
        megabytes(bot.pid(), "VmHWM")
    );

    bot.kill().await;
    let began = Instant::now();
    bot.start().await;
    reaches(&bot, "wordfiend_live_rounds", channels.len()).await;
    let repeat = format!("/guess text:{}", words[GUESSES_EACH - 1]);
    let sample = channels.iter().step_by(500);
    join_all(sample.map(|channel| channel.slash("host", &repeat).privately("found already"))).await;
    println!(
        "  all resumed, and 20 have answered a guess: {:.2?} after the restart",
        began.elapsed()
    );
    println!(
        "  peak memory after the restart: {:.0} MB",
        megabytes(bot.pid(), "VmHWM")
    );
    let rate = guess(&bot, &channels, &words[GUESSES_EACH..2 * GUESSES_EACH]).await;
    println!("  guesses saved a second, with no tokens: {rate:.0}");
}

/// 500 channels play at a time. Each is left for a new one after ten rounds.
pub async fn short_rounds() {
    const AT_ONCE: u64 = 500;
    let (discord, mut bot) = set_up().await;
    discord.state().unlimited = true;
    bot.environment
        .push(("WORDFIEND_REQUESTS_PER_SECOND", "5000".into()));
    bot.start().await;
    let play = async |id: u64| {
        let channel = discord.channel(id);
        for round in 0..10 {
            sleep(Duration::from_millis(if round == 0 {
                2 * (id % AT_ONCE)
            } else {
                1000
            }))
            .await;
            let name = format!("player{id}");
            channel
                .slash(&name, "/hangman start length:5 lives:1")
                .publicly("hangman")
                .await;
            channel.say(&name, "q");
        }
    };
    for wave in 1..=20 {
        join_all((0..AT_ONCE).map(|offset| play(wave * AT_ONCE + offset))).await;
        let rounds = wave * AT_ONCE * 10;
        reaches(&bot, "wordfiend_rounds_total", rounds as usize).await;
        if wave % 2 == 0 {
            let channels = bot.metric("wordfiend_channels").await;
            println!(
                "  {rounds} rounds: {:.0} MB, {channels} channels",
                megabytes(bot.pid(), "VmRSS")
            );
        }
    }
}
