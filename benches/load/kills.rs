//! `kill -9` at random moments under load, and then a comparison of the cards with the database.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tokio::time::sleep;

use crate::{
    RICH_START, database, rich_words, set_up,
    standin::{Channel, Shown},
};

const KILLS: usize = 100;

pub async fn run() {
    let (discord, mut bot) = set_up().await;
    let channels: Vec<Channel> = (1..=40).map(|id| discord.channel(id)).collect();
    let (words, mut rng) = (&rich_words()[..60], StdRng::seed_from_u64(1));
    bot.start().await;
    for _ in 0..KILLS {
        let kill_at = Instant::now() + Duration::from_millis(rng.random_range(0..2500));
        while Instant::now() < kill_at {
            let channel = channels.choose(&mut rng).unwrap();
            match rng.random_range(0..100) {
                0..10 => drop(channel.slash("admin", RICH_START)),
                10..12 => drop(channel.slash("admin", "/boggle done")),
                // Each word has its own player, so that the stored results name every word.
                _ => drop(words.choose(&mut rng).map(|word| channel.say(word, word))),
            }
            sleep(Duration::from_millis(1)).await;
        }
        bot.kill().await;
        bot.spawn("serve");
    }
    bot.logs("connected", 1).await;
    for channel in &channels {
        channel.slash("admin", "/boggle done").answer().await;
    }
    sleep(Duration::from_secs(20)).await;

    let stored = sqlx::query_as("SELECT channel, round, word FROM results");
    let stored: Vec<(i64, i64, String)> = stored.fetch_all(&database(&bot).await).await.unwrap();
    let (mut shown, mut summaries) = (BTreeSet::new(), BTreeMap::<_, usize>::new());
    let mut counted = 0;
    for channel in &channels {
        for card in channel.history() {
            let Some(round) = round_of(&card) else {
                continue;
            };
            let scored = words
                .iter()
                .filter(|word| card.text.contains(&format!("**{word}** +")));
            shown.extend(scored.map(|word| (channel.id as i64, round, word.clone())));
        }
        for summary in channel
            .messages()
            .iter()
            .filter(|card| card.text.contains("computer wins"))
        {
            *summaries
                .entry((channel.id, round_of(summary)))
                .or_default() += 1;
        }
        let stats = channel
            .slash("admin", "/boggle stats")
            .publicly("played")
            .await
            .text;
        counted += stats
            .split_whitespace()
            .find_map(|word| word.parse::<usize>().ok())
            .unwrap();
    }
    let lost = shown.difference(&stored.into_iter().collect()).count();
    let twice = summaries.values().filter(|&&posts| posts > 1).count();
    println!(
        "  {KILLS} kills: {} guesses shown as scored, {lost} of them lost",
        shown.len()
    );
    println!(
        "  {} rounds with a summary, {counted} counted, {twice} summaries posted twice",
        summaries.len()
    );
    assert!(!shown.is_empty() && lost == 0 && counted == summaries.len());
}

/// Every card has a button that names its round.
fn round_of(card: &Shown) -> Option<i64> {
    let buttons = card.body["components"][0]["components"].as_array()?;
    buttons.last()?["custom_id"]
        .as_str()?
        .split_once('@')?
        .1
        .parse()
        .ok()
}
