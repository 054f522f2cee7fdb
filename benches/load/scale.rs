//! Memory and throughput, with many rounds at once and with many in a row.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::{
    GUESSES, RICH_BOARD, megabytes, reaches, rich_words, set_up,
    standin::{Bot, Channel},
    start_rounds,
};

/// Sends each word to each channel as fast as they are saved, with at most two windows of guesses
/// outstanding. Returns how many were saved a second.
async fn guess(bot: &Bot, channels: &[Channel], words: &[impl AsRef<str>], window: usize) -> f64 {
    let (began, before, mut sent) = (Instant::now(), bot.metric(GUESSES).await as usize, 0);
    for (turn, word) in words.iter().enumerate() {
        for batch in channels.chunks(window) {
            for channel in batch {
                channel.say(&format!("player{}", turn % 4), word.as_ref());
            }
            reaches(bot, GUESSES, before + sent).await;
            sent += batch.len();
        }
    }
    reaches(bot, GUESSES, before + sent).await;
    sent as f64 / began.elapsed().as_secs_f64()
}

/// Once the tokens are deleted, cards are written no faster than the global limit allows.
pub async fn throughput() {
    let (discord, mut bot) = set_up().await;
    discord.state().is_forgetful = true;
    bot.start().await;
    let channels = Vec::from_iter((1..=10_000).map(|id| discord.channel(id)));
    start_rounds(&channels, RICH_BOARD).await;
    let words = rich_words();
    let rate = guess(&bot, &channels, &words[..10], 2500).await;
    println!("  guesses saved a second, with every card written through its token: {rate:.0}");
    bot.kill().await;
    let forget = sqlx::query("DELETE FROM card_tokens");
    forget.execute(&crate::database(&bot).await).await.unwrap();
    bot.start().await;
    reaches(&bot, "wordfiend_live_rounds", channels.len()).await;
    let rate = guess(&bot, &channels, &words[10..30], 2500).await;
    println!("  guesses saved a second, with no tokens: {rate:.0}");
}

pub async fn live_rounds() {
    let words = rich_words();
    let words = Vec::from_iter(words.iter().take(3).map(String::as_str));
    crowd(
        "/boggle start seconds:1800 board:pers/latg/sine/ters",
        &words,
        "found already",
    )
    .await;
    crowd("/hangman start", &["e", "a", "o"], "already").await;
}

async fn crowd(start: &str, guesses: &[&str], to_a_repeat: &str) {
    let (discord, mut bot) = set_up().await;
    discord.state().is_forgetful = true;
    bot.start().await;
    let channels = Vec::from_iter((1..=100_000).map(|id| discord.channel(id)));
    for batch in channels.chunks(200) {
        join_all(
            batch
                .iter()
                .map(|channel| channel.slash("host", start).publicly("")),
        )
        .await;
    }
    guess(&bot, &channels, guesses, 500).await;
    println!("  {start}: peak {:.0} MB", megabytes(bot.pid(), "VmHWM"));

    bot.kill().await;
    let began = Instant::now();
    bot.start().await;
    reaches(&bot, "wordfiend_live_rounds", channels.len()).await;
    let repeat = format!("/guess text:{}", guesses[0]);
    let sample = channels.iter().step_by(channels.len() / 20);
    join_all(sample.map(|channel| channel.slash("host", &repeat).privately(to_a_repeat))).await;
    println!(
        "  after a kill, all are live and 20 have answered in {:.1?}: peak {:.0} MB",
        began.elapsed(),
        megabytes(bot.pid(), "VmHWM")
    );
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
