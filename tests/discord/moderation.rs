//! What moderators and `/privacy` do to cards, results and files.

use crate::{standin::*, *};

/// Waits until the channel's newest message holds none of these.
async fn shows_none_of(channel: &Channel, texts: &[&str]) {
    let is_clean = |card: &Shown| texts.iter().all(|text| !card.text.contains(text));
    until(|| channel.messages().last().is_some_and(is_clean)).await;
}

#[tokio::test]
async fn a_card_is_drawn_again_at_once_without_what_was_barred_or_banned() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    let challenge = discord.channel(12);
    let form = challenge.slash("troll", "/hangman challenge");
    challenge
        .fill_in_all("troll", &form, &["zebra", "stripes"])
        .await
        .publicly("stripes")
        .await;
    channel.slash("ann", GHOST_START).answer().await;
    channel.say("troll", "ghost");
    channel.say("ann", "thin");
    channel.sees("**thin** +1").await;

    channel.slash(
        "admin",
        &format!("/moderate bar player:{}", user_id("troll")),
    );
    shows_none_of(&channel, &["troll", "ghost"]).await;
    shows_none_of(&challenge, &["troll", "stripes"]).await;
    channel.slash("admin", "/moderate ban word:thin");
    shows_none_of(&channel, &["**thin**"]).await;
    channel.sees("Found **0 of 4**").await;
}

#[tokio::test]
async fn a_round_whose_channel_is_deleted_keeps_its_points() {
    let (_discord, bot, channel) = connected(GHOST_WORDS).await;
    channel.slash("ann", GHOST_START).answer().await;
    channel.slash("ann", "/guess text:ghost").answer().await;
    let deleted = serde_json::json!({"id": "11", "type": 0, "guild_id": SERVER.to_string()});
    channel.dispatch("CHANNEL_DELETE", deleted);
    counts(&bot, "SELECT COUNT(*) FROM sessions", 0).await;
    counts(&bot, "SELECT COUNT(*) FROM results WHERE points = 2", 1).await;
}
