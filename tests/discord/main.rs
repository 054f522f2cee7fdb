//! The real binary, playing against a stand-in for Discord.

mod backlog;
mod catching_up;
mod clocks;
mod community;
mod duels;
mod faults;
mod games;
mod gateway;
mod hosting;
mod languages;
mod lifecycle;
mod moderation;
mod outages;
mod owner;
mod pacing;
mod released;
#[path = "../standin/mod.rs"]
mod standin;
mod storage;
mod tokens;
mod typing;
mod unattended;
mod word_lists;

use sqlx::{AnyPool, Executor};
use standin::{Bot, Channel, Discord};

const NINE: &str = "ally beta cool deal else flew good hope ibex";
/// The fewest words that have a par of 4, and so are ranked.
const FIVE: &str = "bat cat fat hat mat";
const GHOST_WORDS: &str = "ghost host thin zebra hot rhldgthniphsojmn nmjoshpinhtgd";
const ALWAYS: usize = usize::MAX;
const EDIT: &str = "PATCH /channels";
const SEND: &str = "POST /channels";
const GHOST_START: &str = "/boggle start board:RHLDNHTGIPHSNMJO";

async fn connected(words: &str) -> (Discord, Bot, Channel) {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, words);
    bot.flags.push("--listen=0".into());
    bot.start().await;
    let channel = discord.channel(11);
    (discord, bot, channel)
}

/// The nine-word game, with its card posted and no guess made.
async fn hangman() -> (Discord, Bot, Channel) {
    let (discord, bot, channel) = connected(NINE).await;
    channel
        .slash("ann", "/hangman start length:4 lives:5")
        .publicly("`- - - -`")
        .await;
    (discord, bot, channel)
}

/// The same once its token has expired, so that cards take the channel's route.
async fn tokenless_hangman() -> (Discord, Bot, Channel) {
    let (discord, bot, channel) = hangman().await;
    discord.expire_tokens();
    (discord, bot, channel)
}

async fn win_hangman(channel: &Channel, name: &str) {
    channel
        .slash(name, "/hangman start length:4 lives:3")
        .answer()
        .await;
    for letter in ["e", "o", "c", "g"] {
        channel.say(name, letter);
    }
    channel
        .slash(name, "/guess text:good")
        .privately("is the word")
        .await;
}

/// With the words of `FIVE`.
async fn win_ranked(channel: &Channel, name: &str) {
    channel.slash(name, "/hangman start lives:5").answer().await;
    for letter in ["m", "h", "f", "c"] {
        channel.say(name, letter);
    }
    channel
        .slash(name, "/guess text:bat")
        .privately("is the word")
        .await;
}

fn sharded(discord: &Discord, url: &str, words: &str, shard: u32) -> Bot {
    let mut bot = Bot::new(discord, words);
    bot.environment.push(("DATABASE_URL", url.to_owned()));
    bot.flags = vec![format!("--shards={shard}"), "--shard-count=2".into()];
    bot
}

fn grid_on(card: &standin::Shown) -> wordfiend::boggle::Grid {
    let rows = card
        .text
        .lines()
        .filter_map(|line| line.strip_prefix("## `")?.strip_suffix('`'));
    Vec::from_iter(rows)
        .join("/")
        .replace(' ', "")
        .parse()
        .unwrap()
}

fn words_on(card: &standin::Shown) -> Vec<String> {
    wordfiend::boggle::Solver::new(&wordfiend::words::Dictionary::built_in())
        .words(&grid_on(card), 4)
}

/// When the card says that the round ends.
fn ends_at(card: &standin::Shown) -> Option<u64> {
    card.text
        .split_once("<t:")?
        .1
        .split(':')
        .next()?
        .parse()
        .ok()
}

async fn pause(seconds: f64) {
    tokio::time::sleep(std::time::Duration::from_secs_f64(seconds)).await;
}

async fn health_becomes(bot: &Bot, status: u16, text: &str) {
    for _ in 0..800 {
        if bot.monitor("/healthz").await == (status, text.to_owned()) {
            return;
        }
        pause(0.05).await;
    }
    panic!("never {text}");
}

async fn database(bot: &Bot) -> AnyPool {
    sqlx::any::install_default_drivers();
    AnyPool::connect(bot.database_url()).await.unwrap()
}

async fn execute(bot: &Bot, sql: &'static str) {
    database(bot).await.execute(sql).await.unwrap();
}

/// Waits until a query that counts something gives this number.
async fn counts(bot: &Bot, sql: &'static str, expected: i64) {
    let database = database(bot).await;
    let count = async || {
        sqlx::query_scalar::<_, i64>(sql)
            .fetch_one(&database)
            .await
            .unwrap()
    };
    for _ in 0..2000 {
        if count().await == expected {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    assert_eq!(count().await, expected, "{sql}");
}

const OPEN_SESSIONS: &str = "SELECT COUNT(open_round) FROM sessions";
