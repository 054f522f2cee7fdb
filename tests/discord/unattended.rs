//! Autoplay and scheduled matches, over kills.

use std::time::Duration;

use tokio::time::sleep;

use crate::{standin::*, *};

#[tokio::test]
async fn autoplay_sleeps_over_a_kill_and_a_message_with_no_text_wakes_it() {
    let (discord, mut bot, channel) = connected("").await;
    let settings = "/settings seconds:1 autoplay:11 autoplay-game:boggle";
    discord
        .channel(12)
        .slash("admin", settings)
        .privately("Autoplay 1: <#11> · Boggle")
        .await;
    channel.sees("Taking a break").await;
    sleep(Duration::from_secs(1)).await;
    bot.kill().await;
    bot.start().await;
    sleep(Duration::from_secs(2)).await;
    assert_eq!(channel.messages().len(), 2);
    channel.say("ann", "");
    until(|| channel.messages().len() == 4).await;
    for line in ["/settings deny:11", "/settings allow:11"] {
        discord.channel(12).slash("admin", line).answer().await;
    }
    until(|| channel.messages().len() == 6).await;
}

#[tokio::test]
async fn a_scheduled_match_starts_once_over_kills() {
    let (_discord, mut bot, channel) = connected("").await;
    let completed = channel
        .complete("admin", "/match schedule game:boggle when:friday 8pm")
        .callback()
        .await;
    assert!(
        completed["data"]["choices"][0]["name"]
            .as_str()
            .unwrap()
            .ends_with("20:00 (UTC)"),
        "{completed}"
    );
    channel
        .slash("admin", "/match schedule when:in 2 seconds game:boggle")
        .publicly("Boggle match")
        .await;
    bot.kill().await;
    bot.start().await;
    channel.sees("Match 1/3").await;
    bot.kill().await;
    bot.start().await;
    sleep(Duration::from_secs(3)).await;
    assert_eq!(channel.messages().len(), 2);
    channel
        .slash("ann", "/match upcoming")
        .privately("No match is scheduled")
        .await;
}

#[tokio::test]
async fn a_deleted_thread_takes_its_events_along() {
    let (discord, _bot, channel) = connected("").await;
    let mut thread = discord.channel(12);
    thread.parent = Some(channel.id);
    thread
        .slash("admin", "/match schedule when:in 2 hours game:boggle")
        .publicly("Boggle match")
        .await;
    channel.dispatch(
        "THREAD_DELETE",
        serde_json::json!({"id": "12", "guild_id": SERVER.to_string(), "type": 11}),
    );
    sleep(Duration::from_secs(2)).await;
    channel
        .slash("ann", "/match upcoming")
        .privately("No match is scheduled")
        .await;
}
