//! Kills, gateway outages, lost gateway sessions, database locks and full disks at random moments,
//! while players type. The cards and the database are then compared with what was typed.

mod comparison;

use std::{
    collections::BTreeMap,
    ops::Range,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use sqlx::Executor;
use tokio::time::sleep;

use self::comparison::{Counts, EDGE, Guess, compare};
use crate::{
    RICH_BOARD, database, rich_words, set_up,
    standin::{Bot, Channel, Discord},
};

/// Faults last seconds, so several bots take theirs at once, each with a stand-in and a database.
const BOTS: u64 = 12;
const FAULTS_EACH: usize = 100;
const CHANNELS: u64 = 8;
/// Short, so that many clocks are running out as a fault comes.
const SECONDS: i64 = 6;
const STALL: i64 = 3000;
const BETWEEN_MESSAGES: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Kill,
    Outage,
    LostSession,
    Lock,
    FullDisk,
}

struct Players {
    /// Each channel, and how many words have been typed in it. No round gets a word twice.
    channels: Vec<(Channel, usize)>,
    words: Vec<String>,
    typed: Vec<Guess>,
    rng: StdRng,
}

impl Players {
    async fn play(&mut self, millis: Range<u64>) {
        let until = Instant::now() + Duration::from_millis(self.rng.random_range(millis));
        let start = format!("/boggle start board:{RICH_BOARD} seconds:{SECONDS}");
        while Instant::now() < until {
            let (channel, count) = &mut self.channels[self.rng.random_range(0..CHANNELS as usize)];
            if self.rng.random_ratio(1, 6) {
                channel.slash("admin", &start);
            } else {
                // Each word has its own player, so that the stored results name every word.
                let word = self.words[*count % self.words.len()].clone();
                channel.say(&word, &word);
                *count += 1;
                self.typed.push(Guess {
                    channel: channel.id as i64,
                    at: now(),
                    word,
                });
            }
            sleep(BETWEEN_MESSAGES).await;
        }
    }
}

pub async fn run() {
    let runs = join_all((0..BOTS).map(|seed| tokio::spawn(run_one(seed)))).await;
    let (mut total, mut shortest) = (Counts::new(), i64::MAX);
    for (counts, least_time) in runs.into_iter().map(Result::unwrap) {
        counts
            .into_iter()
            .for_each(|(what, count)| *total.entry(what).or_default() += count);
        shortest = shortest.min(least_time);
    }
    total
        .iter()
        .for_each(|(what, count)| println!("  {count} {what}"));
    println!("  the least time that a round of {SECONDS} s had between faults: {shortest} ms");
    assert!(
        total
            .iter()
            .all(|(what, &count)| what.starts_with(comparison::WRONG) == (count == 0))
    );
}

/// Returns what was counted, and the least time that a round had.
async fn run_one(seed: u64) -> (Counts, i64) {
    let (discord, mut bot) = set_up().await;
    let mut players = Players {
        channels: (1..=CHANNELS).map(|id| (discord.channel(id), 0)).collect(),
        words: rich_words(),
        typed: Vec::new(),
        rng: StdRng::seed_from_u64(seed),
    };
    bot.start().await;
    let (mut dealt, mut downtimes) = (BTreeMap::<Fault, usize>::new(), Vec::new());
    for _ in 0..FAULTS_EACH {
        players.play(0..2000).await;
        let faults = [
            Fault::Kill,
            Fault::Outage,
            Fault::LostSession,
            Fault::Lock,
            Fault::FullDisk,
        ];
        let fault = *faults.choose(&mut players.rng).unwrap();
        *dealt.entry(fault).or_default() += 1;
        let began = now();
        inflict(fault, &discord, &mut bot, &mut players).await;
        // The clock runs on through a shorter wait for the database, which costs no guess.
        if !matches!(fault, Fault::Lock | Fault::FullDisk) || now() - began > STALL {
            downtimes.push(began..now());
        }
    }
    sleep(Duration::from_secs(30)).await;
    let channels = Vec::from_iter(players.channels.into_iter().map(|(channel, _)| channel));
    let time_to_play = |time: Range<i64>| {
        let overlaps = downtimes
            .iter()
            .map(|down| (down.end.min(time.end) - down.start.max(time.start)).max(0));
        time.end - time.start - overlaps.sum::<i64>()
    };
    let is_in_time = |since_start| time_to_play(since_start) < SECONDS * 1000 - EDGE;
    let (mut counts, rounds) =
        compare(&bot, &channels, &players.words, &players.typed, is_in_time).await;
    counts.extend(
        dealt
            .into_iter()
            .map(|(fault, count)| (format!("faults: {fault:?}"), count)),
    );
    (counts, rounds.into_iter().map(time_to_play).min().unwrap())
}

async fn inflict(fault: Fault, discord: &Discord, bot: &mut Bot, players: &mut Players) {
    let lasting = 200..4000;
    match fault {
        Fault::Kill => {
            bot.kill().await;
            players.play(0..1000).await;
            bot.spawn("serve");
            while !bot.log().contains("connected") {
                players.play(30..60).await;
            }
        }
        Fault::Outage => {
            discord.state().gateway_down = true;
            discord.state().drop_gateway();
            players.play(lasting).await;
            discord.state().gateway_down = false;
        }
        Fault::LostSession => {
            let identifies = discord.state().identifies_used;
            discord.state().invalidate_sessions();
            while discord.state().identifies_used == identifies {
                players.play(30..60).await;
            }
        }
        Fault::Lock => {
            let database = database(bot).await;
            let is_sqlite = bot.database_url().starts_with("sqlite");
            let begin = if is_sqlite {
                "BEGIN IMMEDIATE"
            } else {
                "BEGIN"
            };
            let mut lock = database.begin_with(begin).await.unwrap();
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

fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64
}
