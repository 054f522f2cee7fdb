//! The verdicts of live rounds, while the bot has much to do that nobody has just asked for.

use std::time::{Duration, Instant, SystemTime};

use futures_util::future::join_all;
use sqlx::{AssertSqlSafe, Executor};

use crate::{
    RICH_BOARD, database,
    delay::{LATENCY, type_words},
    percentiles, set_up,
    standin::{Bot, Channel, Discord, SERVER},
    start_rounds,
};

const SERVERS: u64 = 10_000;
const EVENTS: u64 = 1000;
const WITH_TOKENS: u64 = 150;
/// These cards share Discord's global limit with the bot's own posts.
const WITHOUT_TOKENS: u64 = 10;
const TYPING: u32 = 60;

/// The morning posts of 10,000 servers in one time zone, each with five players' points to add up.
pub async fn morning() {
    let (discord, mut bot, channels) = set_up_servers(SERVERS).await;
    in_batches(&channels, async |channel| {
        channel
            .slash("admin", &format!("/settings daily:{}", channel.id))
            .answer()
            .await;
        channel.sees("Daily puzzles").await;
    })
    .await;
    let live = restart_with_live_rounds(&discord, &mut bot).await;
    discord.forget_nonces();
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
    let midnight = format!(
        "INSERT INTO entries (player, game, day, language, home, name, score, out_of, played, is_first, fixed_at)
         SELECT server * 5 + seat, 'boggle', announced - 1, 'en', server, 'player', seat, 40, 1, 1, {now} + 5000
         FROM servers CROSS JOIN (SELECT 0 AS seat UNION SELECT 1 UNION SELECT 2 UNION SELECT 3 UNION SELECT 4) AS seats
         WHERE announced > 0;
         UPDATE servers SET announce_at = {now} + 5000, announced = announced - 1, tried = tried - 1 WHERE announced > 0"
    );
    database(&bot)
        .await
        .execute(sqlx::raw_sql(AssertSqlSafe(midnight)))
        .await
        .unwrap();
    tokio::time::sleep(Duration::from_secs(4)).await;
    measure(&discord, &live, &channels, "🥇").await;
}

/// 10,000 channels in which autoplay sleeps, and 1,000 events that are all due at once.
pub async fn events() {
    let (discord, mut bot, channels) = set_up_servers(SERVERS).await;
    in_batches(&channels, async |channel| {
        let line = format!(
            "/settings seconds:1 autoplay-game:boggle autoplay:{}",
            channel.id
        );
        channel.slash("admin", &line).answer().await;
        channel.sees("Taking a break").await;
    })
    .await;
    let stages = Vec::from_iter(channels.iter().take(EVENTS as usize).map(|sleeping| {
        let mut stage = sleeping.clone();
        stage.id += SERVERS;
        stage
    }));
    let due = Instant::now() + Duration::from_secs(30);
    in_batches(&stages, async |stage| {
        let line = format!(
            "/match schedule game:mixed when:in {} seconds",
            (due - Instant::now()).as_secs()
        );
        stage.slash("admin", &line).publicly("Mixed match").await;
    })
    .await;
    let live = restart_with_live_rounds(&discord, &mut bot).await;
    let writes = || {
        channels
            .iter()
            .map(|channel| channel.history().len())
            .sum::<usize>()
    };
    let before = writes();
    tokio::time::sleep_until((due - Duration::from_secs(2)).into()).await;
    measure(&discord, &live, &stages, "Match 1/4").await;
    assert_eq!(writes(), before, "a sleeping channel was written to");
}

/// A bot with no limits, and a channel in each of so many servers.
async fn set_up_servers(count: u64) -> (Discord, Bot, Vec<Channel>) {
    let (discord, mut bot) = set_up().await;
    bot.environment
        .push(("WORDFIEND_REQUESTS_PER_SECOND", "5000".into()));
    discord.state().unlimited = true;
    discord.state().other_servers = (1..=count).map(|number| SERVER + number).collect();
    bot.start().await;
    let channels = (1..=count).map(|number| {
        let mut channel = discord.channel(1000 + number);
        channel.server = Some(SERVER + number);
        channel
    });
    let channels = channels.collect();
    (discord, bot, channels)
}

async fn in_batches(channels: &[Channel], prepare: impl AsyncFn(&Channel)) {
    for batch in channels.chunks(500) {
        join_all(batch.iter().map(|channel| prepare(channel))).await;
    }
}

/// From here on, Discord's limits hold. The first channels' tokens have expired.
async fn restart_with_live_rounds(discord: &Discord, bot: &mut Bot) -> Vec<Channel> {
    tokio::time::sleep(Duration::from_secs(3)).await;
    bot.kill().await;
    bot.environment.pop();
    (discord.state().unlimited, discord.state().latency) = (false, LATENCY);
    bot.start().await;
    let live = Vec::from_iter((1..=WITHOUT_TOKENS + WITH_TOKENS).map(|id| discord.channel(id)));
    let (without, with) = live.split_at(WITHOUT_TOKENS as usize);
    start_rounds(without, RICH_BOARD).await;
    discord.expire_tokens();
    start_rounds(with, RICH_BOARD).await;
    live
}

/// Types in the live rounds, while each of the other channels waits for a post that says `expected`.
async fn measure(discord: &Discord, live: &[Channel], waiting: &[Channel], expected: &str) {
    let began = Instant::now();
    let (without, with) = live.split_at(WITHOUT_TOKENS as usize);
    let settle = Duration::from_secs(5);
    let delays =
        join_all([with, without].map(|channels| type_words(discord, channels, 1, TYPING, settle)))
            .await;
    for (tokens, delays) in ["live", "expired"].into_iter().zip(delays) {
        let [median, p95, max] = percentiles(delays, [50, 95, 100]);
        println!(
            "  verdicts with {tokens} tokens: median {median:.2?}, p95 {p95:.2?}, max {max:.2?}"
        );
    }
    let mut waits = Vec::new();
    for channel in waiting {
        let post = || {
            channel
                .history()
                .into_iter()
                .find(|shown| shown.at > began && shown.text.contains(expected))
        };
        while post().is_none() {
            assert!(began.elapsed().as_secs() < 600, "{:#?}", channel.history());
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        waits.extend(post().map(|post| post.at - began));
    }
    let [median, last] = percentiles(waits, [50, 100]);
    println!(
        "  {} posts: half within {median:.0?}, all within {last:.0?}; {} 429s",
        waiting.len(),
        discord.state().rate_limited
    );
}
