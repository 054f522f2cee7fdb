//! A year of play, written straight into a database.

use std::time::SystemTime;

use sqlx::{AnyPool, AssertSqlSafe, Executor};

use crate::{
    database,
    standin::{Bot, SERVER, user_id},
};

const HOSTING: &str = include_str!("../../../src/store/migrations/0002_hosting.sql");
const TOTALS: &str = include_str!("../../../src/store/migrations/0006_totals.sql");
const LISTS: usize = 49;
const LIST_LENGTH: usize = 4000;

/// A million rounds and a million daily attempts in one server, beside 10,000 other servers.
pub async fn fill(bot: &Bot) {
    let database = database(bot).await;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
    for sql in [rounds(now), attempts(now), totals(), servers()] {
        database
            .execute(sqlx::raw_sql(AssertSqlSafe(sql)))
            .await
            .unwrap();
    }
    vacuum(bot, database).await;
}

/// Over a real year, PostgreSQL's autovacuum would have kept up.
async fn vacuum(bot: &Bot, database: AnyPool) {
    if bot.database_url().starts_with("postgres") {
        database.execute("VACUUM ANALYZE").await.unwrap();
    }
    database.close().await;
}

pub fn other_servers() -> Vec<u64> {
    (1..=10_000).map(|number| SERVER + number).collect()
}

/// As many lists as a server can have, less one, and each as long as a list can be.
pub fn full_lists(words: &[String]) -> impl Iterator<Item = String> {
    (0..LISTS).map(|number| {
        let mut text = words[number..].join("\n");
        text.truncate(text[..LIST_LENGTH].rfind('\n').unwrap());
        text
    })
}

fn numbers(count: usize) -> String {
    format!(
        "WITH RECURSIVE numbers (n) AS (
             SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
    )
}

/// Each round has two players, drawn from 20,000. Half are in channel 1, and one player is in 100,000.
fn rounds(now: u128) -> String {
    let (numbers, keen) = (numbers(1_000_000), user_id("keen"));
    let standings = &HOSTING[HOSTING.find("WITH dated").unwrap()..];
    format!(
        "{numbers} INSERT INTO rounds
         SELECT 1 + n % 2 * n / 1000, CASE n / 7 % 2 WHEN 0 THEN 'boggle' ELSE 'hangman' END, n, {SERVER},
                {now} - (1000000 - n) * 31536, 'won', 0, n % 11, 40, 20, 90, 60
         FROM numbers;
         INSERT INTO results
         SELECT channel, game, round,
                CASE WHEN seat = 0 AND round % 10 = 0 THEN {keen}
                     ELSE 1 + 10000 * seat + round * 7919 % 9973 END,
                'player', home, ended_at, 1, 1, round % 41, round % 17, 'word' || round % 4999,
                round % 9, misses, 8, 'en', NULL, NULL
         FROM rounds CROSS JOIN (SELECT 0 AS seat UNION SELECT 1) AS seats;
         {standings}
         DELETE FROM standings WHERE period <> 'all' AND first_day < {now} / 86400000 - 62;"
    )
}

/// 10,000 players have played both dailies for 50 days. The bot adds up the past days' points itself.
fn attempts(now: u128) -> String {
    let (numbers, keen, state) = (numbers(1_000_000), user_id("keen"), "x".repeat(800));
    format!(
        "{numbers} INSERT INTO attempts (player, game, day, language, revision, opened_at, played, state, score, out_of)
         SELECT CASE (n - 1) / 100 WHEN 0 THEN {keen} ELSE (n - 1) / 100 END,
                CASE n % 2 WHEN 0 THEN 'boggle' ELSE 'hangman' END,
                {now} / 86400000 - (n - 1) / 2 % 50, 'en', 1, 0, 1, '{state}', n * 7919 % 997, 40
         FROM numbers;
         INSERT INTO entries (player, game, day, language, home, name, score, out_of, played, is_first, fixed_at)
         SELECT player, game, day, language, {SERVER}, 'player', score, out_of, 1, 1, (day + 1) * 86400000
         FROM attempts;"
    )
}

fn totals() -> String {
    TOTALS[TOTALS.find("INSERT INTO careers").unwrap()..].to_owned()
}

fn servers() -> String {
    let numbers = numbers(other_servers().len());
    format!("{numbers} INSERT INTO servers (server) SELECT {SERVER} + n FROM numbers")
}

/// Waits until the bot has added the points of every past day to the standings.
pub async fn is_added_up(bot: &Bot) {
    let database = database(bot).await;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    let due = || {
        sqlx::query("SELECT 1 FROM entries WHERE points IS NULL AND fixed_at <= $1 LIMIT 1")
            .bind(now)
    };
    while due().fetch_optional(&database).await.unwrap().is_some() {
        tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    }
    vacuum(bot, database).await;
}
