//! Commands that read history, with a million rounds and a million daily attempts, all in one server.

use std::time::{Duration, Instant, SystemTime};

use sqlx::{AssertSqlSafe, Executor};

use crate::{
    database, percentiles, set_up,
    standin::{Channel, SERVER, Shown, user_id},
};

const HOSTING: &str = include_str!("../../src/store/migrations/0002_hosting.sql");
const TOTALS: &str = include_str!("../../src/store/migrations/0006_totals.sql");

/// A year of rounds with two players each, drawn from 20,000. Half are in channel 1, and one player
/// is in 100,000. And 10,000 players who have played both dailies for 50 days.
fn history() -> String {
    let (now, keen) = (
        SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis(),
        user_id("keen"),
    );
    let standings = &HOSTING[HOSTING.find("WITH dated").unwrap()..];
    let totals = &TOTALS[TOTALS.find("INSERT INTO careers").unwrap()..];
    let state = "x".repeat(800);
    format!(
        "WITH RECURSIVE numbers (n) AS (
             SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000000)
         INSERT INTO rounds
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
         DELETE FROM standings WHERE period <> 'all' AND first_day < {now} / 86400000 - 31;
         WITH RECURSIVE numbers (n) AS (
             SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < 999999)
         INSERT INTO attempts
         SELECT CASE n / 100 WHEN 0 THEN {keen} ELSE n / 100 END,
                CASE n % 2 WHEN 0 THEN 'boggle' ELSE 'hangman' END,
                {now} / 86400000 - n / 2 % 50, 'en', 1, 0, 1, '{state}', 0, 3
         FROM numbers;
         INSERT INTO entries
         SELECT player, game, day, language, {SERVER}, 'player',
                CASE player WHEN {keen} THEN 0 ELSE 1 + (player * 7919 + day) % 997 END, 40, 0
         FROM attempts;
         {totals}"
    )
}

pub async fn run() {
    let (discord, mut bot) = set_up().await;
    bot.start().await;
    bot.kill().await;
    let database = database(&bot).await;
    database
        .execute(sqlx::raw_sql(AssertSqlSafe(history())))
        .await
        .unwrap();
    if bot.database_url().starts_with("postgres") {
        // Over a real year, autovacuum would have done this.
        database.execute("VACUUM ANALYZE").await.unwrap();
    }
    database.close().await;
    bot.start().await;
    // The bot begins by sweeping out the standings of past weeks.
    tokio::time::sleep(Duration::from_secs(10)).await;
    let channel = discord.channel(1);
    for (name, line, expected) in [
        ("keen", "/leaderboard", "#1 "),
        ("keen", "/leaderboard period:week", "#1 "),
        ("keen", "/leaderboard period:month", "#1 "),
        ("keen", "/leaderboard period:last-week", "#1 "),
        ("keen", "/daily results", "🔥50"),
        ("keen", "/profile player:77", "Best game"),
        ("keen", "/profile", "Best game"),
        ("keen", "/boggle stats", "rounds played"),
        ("keen", "/hangman stats", "games"),
        ("admin", "/moderate void", "out of the standings"),
    ] {
        time(line, 50, expected, async || {
            channel.slash(name, line).answer().await
        })
        .await;
    }
    let clear = format!("moderate cleared {}", user_id("keen"));
    time("/moderate clear", 1, "out of", async || {
        channel.press_id("admin", 1, &clear).answer().await
    })
    .await;
    time("/moderate season", 1, "Final", async || {
        channel
            .press_id("admin", 2, "moderate renewed@0")
            .answer()
            .await
    })
    .await;
    erase_beside_a_round(&channel, &discord.channel(5000)).await;
}

async fn erase_beside_a_round(channel: &Channel, other: &Channel) {
    other.slash("ann", "/boggle start").answer().await;
    time("/privacy", 1, "deleted", async || {
        channel.press_id("keen", 3, "privacy delete").answer().await
    })
    .await;
    time(
        "/guess, while those results are deleted",
        50,
        "zzzz",
        async || other.slash("ann", "/guess text:zzzz").answer().await,
    )
    .await;
}

async fn time(label: &str, calls: usize, expected: &str, call: impl AsyncFn() -> Shown) {
    let mut times = Vec::new();
    for _ in 0..calls {
        let began = Instant::now();
        let answer = call().await;
        assert!(answer.text.contains(expected), "{label}: {}", answer.text);
        times.push(answer.at - began);
    }
    let [median, max] = percentiles(times, [50, 100]);
    println!("  {label}: median {median:.1?}, max {max:.1?}");
}
