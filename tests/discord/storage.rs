//! The database going wrong in mid-round.

use sqlx::{Any, Transaction};

use crate::{standin::*, *};

async fn lock(bot: &Bot) -> Transaction<'static, Any> {
    database(bot)
        .await
        .begin_with("BEGIN IMMEDIATE")
        .await
        .unwrap()
}

#[tokio::test]
async fn while_the_disk_is_full_play_is_paused_and_then_every_guess_counts() {
    let (_discord, bot, channel) = connected(GHOST_WORDS).await;
    let before = ends_at(
        &channel
            .slash("ann", &format!("{GHOST_START} seconds:5"))
            .answer()
            .await,
    )
    .unwrap();
    bot.fill_disk(true).await;
    for text in ["ghost", "lovely weather today", "thin"] {
        channel.say("ann", text);
    }
    assert!(!channel.sees("Paused").await.text.contains("ghost"));
    channel
        .slash("ann", "/guess text:host")
        .privately("I did nothing")
        .await;
    health_becomes(&bot, 503, "gateway: ok\ndatabase: down\n").await;
    assert!(bot.metric("wordfiend_database_errors_total").await > 0.0);
    pause(4.0).await;
    bot.fill_disk(false).await;

    until(|| channel.messages().last().and_then(ends_at) >= Some(before + 6)).await;
    channel.sees("Players 3, computer").await;
    assert_eq!(channel.messages().len(), 1);
    health_becomes(&bot, 200, "gateway: ok\ndatabase: ok\n").await;
}

#[tokio::test]
async fn no_guess_vanishes_while_the_database_is_locked() {
    let (_discord, bot, channel) = connected("").await;
    let board = "pers/latg/sine/ters";
    let words = wordfiend::boggle::Solver::new(&wordfiend::words::Dictionary::built_in())
        .words(&board.parse().unwrap(), 4);
    channel
        .slash("ann", &format!("/boggle start board:{board}"))
        .answer()
        .await;
    let lock = lock(&bot).await;
    for word in &words[..250] {
        channel.say("ann", word);
        pause(0.025).await;
    }
    channel.sees("Paused").await;
    lock.rollback().await.unwrap();
    let points: usize = words[..250].iter().map(|word| word.len() - 3).sum();
    assert!(
        !channel
            .sees(&format!("ann ({points})"))
            .await
            .text
            .contains("dropped")
    );
}

#[tokio::test]
async fn what_a_start_is_told_about_a_locked_database_is_true() {
    let (discord, bot, channel) = connected(NINE).await;
    let lock = lock(&bot).await;
    let channels = [channel, discord.channel(12), discord.channel(13)];
    let starts = channels
        .each_ref()
        .map(|channel| channel.slash("ann", "/hangman start"));
    for start in &starts {
        assert_eq!(start.callback().await["type"], 5);
    }
    pause(11.5).await;
    lock.rollback().await.unwrap();
    let mut refused = 0;
    for (channel, start) in channels.iter().zip(starts) {
        let is_refused = start.answer().await.text.contains("nothing");
        let verdict = if is_refused {
            "No round is running"
        } else {
            "is a miss"
        };
        channel
            .slash("ann", "/guess text:e")
            .privately(verdict)
            .await;
        refused += i64::from(is_refused);
    }
    assert!(refused > 0);
    counts(&bot, OPEN_SESSIONS, 3 - refused).await;
}

#[tokio::test]
async fn a_slow_database_does_not_make_a_first_answer_late() {
    let (_discord, bot, channel) = connected(NINE).await;
    let lock = lock(&bot).await;
    let start = channel.slash("ann", "/hangman start");
    assert_eq!(start.callback().await["type"], 5);
    lock.rollback().await.unwrap();
    channel.sees("`- - - -`").await;
    start.privately("Here it comes").await;
}

#[tokio::test]
async fn a_round_whose_end_cannot_be_saved_pauses_and_ends_later() {
    let (_discord, bot, channel) = connected(GHOST_WORDS).await;
    execute(&bot, "ALTER TABLE rounds RENAME TO broken").await;
    channel
        .slash("ann", &format!("{GHOST_START} seconds:1"))
        .answer()
        .await;
    channel.say("ann", "ghost");
    channel.sees("Paused").await;
    health_becomes(&bot, 503, "gateway: ok\ndatabase: down\n").await;
    execute(&bot, "ALTER TABLE broken RENAME TO rounds").await;
    assert!(!channel.sees(", computer ").await.text.contains("Paused"));
}

#[tokio::test]
async fn a_command_that_cannot_be_saved_stops_the_clock() {
    let (_discord, bot, channel) = connected(GHOST_WORDS).await;
    let before = ends_at(&channel.slash("ann", GHOST_START).answer().await).unwrap();
    counts(
        &bot,
        "SELECT COUNT(*) FROM sessions WHERE state LIKE '%\"card\":null%'",
        0,
    )
    .await;
    execute(
        &bot,
        "CREATE TRIGGER full BEFORE UPDATE ON sessions BEGIN SELECT RAISE(FAIL, 'full'); END",
    )
    .await;
    channel
        .slash("ann", "/guess text:ghost")
        .privately("nothing was saved")
        .await;
    channel.sees("Paused").await;
    execute(&bot, "DROP TRIGGER full").await;
    until(|| channel.messages().last().and_then(ends_at) >= Some(before + 2)).await;
}

#[tokio::test]
async fn an_unreadable_round_is_set_aside_and_its_channel_plays_on() {
    let (_discord, mut bot, channel) = hangman().await;
    bot.kill().await;
    execute(&bot, "UPDATE sessions SET state = 'rubbish'").await;
    bot.start().await;
    assert!(bot.log().contains("set_aside channel=11"), "{}", bot.log());
    channel.say("ann", "lovely weather");
    channel
        .slash("ann", "/hangman start")
        .publicly("`- - - -`")
        .await;
    assert_eq!(channel.messages().len(), 2);
    bot.kill().await;
    let (_, report) = bot.run("doctor").await;
    assert!(
        report.contains("rounds set aside: 1, the latest in channel 11"),
        "{report}"
    );
}

#[tokio::test]
async fn unreadable_settings_are_kept_and_start_nothing_until_they_are_set_anew() {
    let (_discord, mut bot, channel) = connected(NINE).await;
    channel.slash("admin", "/settings deny:11").answer().await;
    bot.kill().await;
    execute(&bot, "UPDATE servers SET settings = '[]'").await;
    let (is_well, report) = bot.run("doctor").await;
    assert!(
        !is_well && report.contains(&format!("settings of server {SERVER}")),
        "{report}"
    );
    bot.start().await;
    for line in [
        "/hangman start",
        "/match start game:boggle",
        "/daily hangman",
        "/settings",
    ] {
        channel
            .slash("admin", line)
            .privately("can't read this server's settings")
            .await;
    }
    bot.logs("the settings cannot be read", 1).await;
    counts(
        &bot,
        "SELECT COUNT(*) FROM servers WHERE settings = '[]'",
        1,
    )
    .await;
    channel
        .slash("admin", "/settings everywhere:true")
        .answer()
        .await;
    channel
        .slash("ann", "/hangman start")
        .publicly("- - - -")
        .await;
}
