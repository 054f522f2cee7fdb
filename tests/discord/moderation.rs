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
    channel.sees("**0 of 4**").await;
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

#[tokio::test]
async fn every_confirmation_acts_once() {
    let (_discord, bot, channel) = connected(FIVE).await;
    let clear = format!("/moderate clear player:{}", user_id("ann"));
    for (line, yes) in [
        ("/moderate season", "Yes, start a new season"),
        (&clear, "Yes, clear them"),
    ] {
        let question = channel.slash("admin", line).answer().await;
        for press in [(); 3].map(|()| channel.press("admin", &question, yes)) {
            press.answer().await;
        }
    }
    counts(&bot, "SELECT COUNT(*) FROM deeds", 2).await;

    let question = channel.press_id("ann", 1, "privacy confirm").answer().await;
    let erase = || channel.press("ann", &question, "Yes, delete everything");
    erase().privately("deleted").await;
    win_ranked(&channel, "ann").await;
    erase().privately("done already").await;
    channel.slash("ann", "/profile").publicly("1 win").await;
}

#[tokio::test]
async fn an_erased_moderators_actions_stay_in_the_log_with_no_name() {
    let (_discord, _bot, channel) = connected(NINE).await;
    channel
        .slash("admin", "/moderate ban word:cool")
        .answer()
        .await;
    channel
        .press_id("admin", 1, "privacy delete")
        .privately("deleted")
        .await;
    channel
        .slash("admin", "/moderate show")
        .privately("someone banned **cool**")
        .await;
}

#[tokio::test]
async fn an_erased_name_leaves_the_files_without_waiting_for_a_sweep() {
    let (_discord, bot, channel) = connected(FIVE).await;
    win_ranked(&channel, "zebedee").await;
    channel.slash("zebedee", "/hangman start").answer().await;
    let is_on_disk = || {
        let files = ["games.db", "games.db-wal"].map(|name| std::fs::read(bot.path(name)).unwrap());
        files.concat().windows(7).any(|part| part == b"zebedee")
    };
    assert!(is_on_disk());
    channel
        .press_id("zebedee", 1, "privacy delete")
        .privately("deleted")
        .await;
    until(|| !is_on_disk()).await;
}

#[tokio::test]
async fn a_players_new_name_reaches_the_tables_of_results() {
    let (_discord, bot, channel) = connected(FIVE).await;
    win_ranked(&channel, "ann").await;
    for line in ["/profile", "/leaderboard"] {
        execute(&bot, "UPDATE results SET name = 'old'; UPDATE careers SET name = 'old'; UPDATE standings SET name = 'old'").await;
        let answer = channel.slash("ann", line).publicly("ann").await;
        assert!(!answer.text.contains("old"), "{}", answer.text);
    }
    channel
        .slash("bob", "/leaderboard")
        .publicly("#1 ann")
        .await;
}

#[tokio::test]
async fn the_daily_post_goes_only_to_a_channel_that_takes_messages() {
    let (discord, _bot, channel) = connected(NINE).await;
    for thread_or_forum in [5, 7] {
        channel
            .slash("admin", &format!("/settings daily:{thread_or_forum}"))
            .privately("Pick a text channel")
            .await;
    }
    let commands = serde_json::json!(discord.state().commands).to_string();
    assert!(commands.contains(r#""channel_types":[0,5,2,13]"#));
}

#[tokio::test]
async fn the_log_shows_escaped_names_and_keeps_none_that_it_no_longer_shows() {
    let (_discord, bot, channel) = connected(NINE).await;
    for line in ["/moderate bar player:42", "/moderate unbar player:42"] {
        channel.slash("admin", line).answer().await;
    }
    channel
        .slash("admin", "/moderate show")
        .privately(r"admin barred user\_42")
        .await;
    for _ in 0..15 {
        channel
            .slash("admin", "/moderate ban word:cool")
            .answer()
            .await;
    }
    counts(&bot, "SELECT COUNT(*) FROM moderation_names", 1).await;
}
