//! Kills, gateway outages, database locks and full disks at random moments under load, and then a
//! comparison of the cards with the database.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use sqlx::Executor;
use tokio::time::sleep;

use crate::{
    RICH_BOARD, database, rich_words, set_up,
    standin::{Bot, Channel, Discord, Shown},
};

const FAULTS: usize = 200;
const CHANNELS: u64 = 40;
/// Short, so that many clocks are running out as a fault comes.
const SECONDS: i64 = 6;
const STALL: i64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Kill,
    Outage,
    Lock,
    FullDisk,
}

struct Players {
    channels: Vec<Channel>,
    words: Vec<String>,
    rng: StdRng,
}

impl Players {
    async fn play(&mut self, millis: std::ops::Range<u64>) {
        let until = Instant::now() + Duration::from_millis(self.rng.random_range(millis));
        let start = format!("/boggle start board:{RICH_BOARD} seconds:{SECONDS}");
        while Instant::now() < until {
            let channel = self.channels.choose(&mut self.rng).unwrap();
            match self.rng.random_range(0..100) {
                0..10 => drop(channel.slash("admin", &start)),
                // Each word has its own player, so that the stored results name every word.
                _ => drop(
                    self.words
                        .choose(&mut self.rng)
                        .map(|word| channel.say(word, word)),
                ),
            }
            sleep(Duration::from_millis(2)).await;
        }
    }
}

pub async fn run() {
    let (discord, mut bot) = set_up().await;
    let mut players = Players {
        channels: (1..=CHANNELS).map(|id| discord.channel(id)).collect(),
        words: rich_words()[..60].to_vec(),
        rng: StdRng::seed_from_u64(1),
    };
    bot.start().await;
    let (mut dealt, mut downtimes) = (BTreeMap::<Fault, usize>::new(), Vec::new());
    for _ in 0..FAULTS {
        players.play(0..2500).await;
        let fault = *[Fault::Kill, Fault::Outage, Fault::Lock, Fault::FullDisk]
            .choose(&mut players.rng)
            .unwrap();
        *dealt.entry(fault).or_default() += 1;
        let began = now();
        inflict(fault, &discord, &mut bot, &mut players).await;
        // The clock runs on through a shorter wait for the database, which costs no guess.
        if matches!(fault, Fault::Kill | Fault::Outage) || now() - began > STALL {
            downtimes.push(began..now());
        }
    }
    bot.logs("connected", 1).await;
    sleep(Duration::from_secs(40)).await;
    println!("  {dealt:?}");
    compare(&bot, &players, &downtimes).await;
}

async fn inflict(fault: Fault, discord: &Discord, bot: &mut Bot, players: &mut Players) {
    let lasting = 200..5000;
    match fault {
        Fault::Kill => {
            bot.kill().await;
            players.play(0..1000).await;
            bot.start().await;
        }
        Fault::Outage => {
            discord.state().gateway_down = true;
            discord.state().drop_gateway();
            players.play(lasting).await;
            discord.state().gateway_down = false;
        }
        Fault::Lock => {
            let database = database(bot).await;
            let is_sqlite = bot.database_url().starts_with("sqlite");
            let mut lock = database
                .begin_with(if is_sqlite {
                    "BEGIN IMMEDIATE"
                } else {
                    "BEGIN"
                })
                .await
                .unwrap();
            if !is_sqlite {
                lock.execute("LOCK sessions").await.unwrap();
            }
            players.play(lasting).await;
            lock.rollback().await.unwrap();
            database.close().await;
        }
        Fault::FullDisk => {
            bot.fill_disk(true).await;
            players.play(lasting).await;
            bot.fill_disk(false).await;
        }
    }
}

async fn compare(
    bot: &Bot,
    Players {
        channels, words, ..
    }: &Players,
    downtimes: &[std::ops::Range<i64>],
) {
    let database = database(bot).await;
    let results = sqlx::query_as("SELECT channel, round, word FROM results")
        .fetch_all(&database)
        .await;
    let results: BTreeSet<(i64, i64, String)> = results.unwrap().into_iter().collect();
    let rounds = sqlx::query_as("SELECT channel, round, ended_at FROM rounds")
        .fetch_all(&database)
        .await;
    let rounds: Vec<(i64, i64, i64)> = rounds.unwrap();

    let (mut shown, mut started, mut summaries) = (
        BTreeSet::new(),
        BTreeSet::new(),
        BTreeMap::<_, usize>::new(),
    );
    let mut live = 0;
    for channel in channels {
        for (round, card) in channel
            .history()
            .iter()
            .filter_map(|card| Some((round_of(card)?, card)))
        {
            let scored = words
                .iter()
                .filter(|word| card.text.contains(&format!("**{word}** +")));
            shown.extend(scored.map(|word| (channel.id as i64, round, word.clone())));
            started.insert((channel.id as i64, round));
        }
        for (round, card) in channel
            .messages()
            .iter()
            .filter_map(|card| Some((round_of(card)?, card)))
        {
            match card.body["components"].to_string().contains("boggle done") {
                true => live += 1,
                false => *summaries.entry((channel.id as i64, round)).or_default() += 1,
            }
        }
    }
    let counted: BTreeSet<(i64, i64)> = rounds
        .iter()
        .map(|&(channel, round, _)| (channel, round))
        .collect();
    let lost = shown.difference(&results).count();
    // A round that nobody played has no result.
    let played = BTreeSet::from_iter(shown.iter().map(|&(channel, round, _)| (channel, round)));
    let uncounted = played.difference(&counted).count();
    let unposted = started
        .iter()
        .filter(|round| !summaries.contains_key(round))
        .count();
    let twice = summaries.values().filter(|&&posts| posts > 1).count();
    let standings = sqlx::query_scalar::<_, i64>(
        "SELECT (SELECT CAST(SUM(points) AS BIGINT) FROM rounds) - (SELECT CAST(SUM(points) AS BIGINT) FROM results)",
    );
    let miscounted = standings.fetch_one(&database).await.unwrap();
    let time_to_play = |&(_, began, ended): &(i64, i64, i64)| {
        let overlaps = downtimes
            .iter()
            .map(|down| (down.end.min(ended) - down.start.max(began)).max(0));
        ended - began - overlaps.sum::<i64>()
    };
    let shortest = rounds.iter().map(time_to_play).min().unwrap();
    println!(
        "  {} guesses shown as scored, {lost} of them lost",
        shown.len()
    );
    println!(
        "  {} rounds shown, {uncounted} played but with no result, {unposted} with no summary",
        started.len()
    );
    println!(
        "  {twice} summaries posted twice, {miscounted} points miscounted, {live} cards left live"
    );
    println!("  the least time that a round of {SECONDS} s had between faults: {shortest} ms");
    assert!(
        !shown.is_empty()
            && (lost, uncounted, unposted, twice, miscounted, live) == (0, 0, 0, 0, 0, 0)
    );
}

fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64
}

/// Every card has a button that names its round.
fn round_of(card: &Shown) -> Option<i64> {
    let buttons = card.body["components"][0]["components"].as_array()?;
    buttons.iter().find_map(|button| {
        button["custom_id"]
            .as_str()?
            .split_once('@')?
            .1
            .parse()
            .ok()
    })
}
