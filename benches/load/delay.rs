//! How long a typed word waits until a card names it, with Discord's limits enforced.

use std::time::{Duration, Instant};

use crate::{
    RICH_BOARD, percentiles, rich_words, set_up,
    standin::{Channel, Discord},
    start_rounds,
};

pub const LATENCY: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tokens {
    Live,
    /// The bot is killed and started again, and the typing begins as soon as it has connected.
    AfterRestart,
    Expired,
}

pub async fn run() {
    for (channels, words_a_second, seconds) in [(1, 10, 20), (150, 1, 30), (1500, 1, 60)] {
        measure(channels, words_a_second, seconds, Tokens::Live).await;
    }
    for (channels, seconds) in [(150, 15), (1500, 30)] {
        measure(channels, 1, seconds, Tokens::AfterRestart).await;
    }
    for (channels, seconds) in [(40, 20), (150, 30), (1500, 60)] {
        measure(channels, 1, seconds, Tokens::Expired).await;
    }
}

async fn measure(count: u32, words_a_second: u32, seconds: u32, tokens: Tokens) {
    let (discord, mut bot) = set_up().await;
    discord.state().latency = LATENCY;
    bot.start().await;
    let channels: Vec<Channel> = (0..count)
        .map(|id| discord.channel(u64::from(id) + 1))
        .collect();
    start_rounds(&channels, RICH_BOARD).await;
    tokio::time::sleep(Duration::from_secs(1)).await;
    match tokens {
        Tokens::Live => {}
        Tokens::AfterRestart => {
            bot.kill().await;
            bot.start().await;
        }
        Tokens::Expired => discord.expire_tokens(),
    }

    let settle = match tokens {
        Tokens::Expired => u64::from(count) / 35 + 3,
        Tokens::Live | Tokens::AfterRestart => 5,
    };
    let calls_before = discord.state().calls.len();
    let delays = type_words(
        &discord,
        &channels,
        words_a_second,
        seconds,
        Duration::from_secs(settle),
    )
    .await;
    let state = discord.state();
    let calls = (state.calls.len() - calls_before) as f64 / delays.len() as f64;
    let [median, p95] = percentiles(delays, [50, 95]);
    println!(
        "  {tokens:?}, {count} channels at {words_a_second} a second for {seconds} s: median {median:.2?}, \
         p95 {p95:.2?}, {calls:.2} calls a guess, {} 429s",
        state.rate_limited
    );
}

/// Types in rounds on the rich board, waits for the last cards, and returns each word's delay.
pub async fn type_words(
    discord: &Discord,
    channels: &[Channel],
    words_a_second: u32,
    seconds: u32,
    settle: Duration,
) -> Vec<Duration> {
    let words = rich_words();
    let words = &words[..(words_a_second * seconds) as usize];
    let (began, gap) = (
        Instant::now(),
        Duration::from_secs(1) / (channels.len() as u32 * words_a_second),
    );
    let mut typed = Vec::new();
    for (turn, word) in words.iter().enumerate() {
        for channel in channels {
            tokio::time::sleep_until((began + gap * typed.len() as u32).into()).await;
            typed.push((channel.id, format!("**{word}**"), Instant::now()));
            channel.say(&format!("player{}", turn % 10), word);
        }
    }
    tokio::time::sleep(settle).await;

    let state = discord.state();
    let delay = |(channel, word, at): &(u64, String, Instant)| {
        let card = state.shown[channel]
            .iter()
            .find(|card| card.text.contains(word));
        card.expect("a verdict was never named").at - *at
    };
    typed.iter().map(delay).collect()
}
