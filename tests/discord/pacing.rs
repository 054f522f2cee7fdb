//! How writes are merged, moved and limited.

use crate::{standin::*, *};

#[tokio::test]
async fn a_burst_is_played_in_order_once_each_and_merged() {
    let (discord, _bot, channel) = hangman().await;
    for letter in ["e", "o", "c", "g"] {
        let event = channel.say("ann", letter);
        channel.dispatch("MESSAGE_CREATE", event);
    }
    let card = channel.sees("`g o o -`").await;
    assert!(
        card.text.contains("**3 lives**") && !card.text.contains("already"),
        "{}",
        card.text
    );
    let writes = &channel.history()[1..];
    assert!(writes.len() < 4);
    assert!(
        writes
            .windows(2)
            .all(|pair| (pair[1].at - pair[0].at).as_secs() >= 1)
    );
    assert_eq!(discord.state().rate_limited, 0);
}

#[tokio::test]
async fn a_buried_card_moves_down_silently_on_a_guess_but_not_on_chat() {
    let (_discord, _bot, channel) = hangman().await;
    let first = channel.sees("hangman").await;
    for _ in 0..4 {
        channel.say("bob", "lovely weather");
    }
    channel
        .slash("bob", "/hangman stop")
        .privately("Only ann")
        .await;
    assert_eq!(
        channel
            .history()
            .iter()
            .filter(|shown| !shown.private)
            .count(),
        1
    );

    channel.say("ann", "e");
    let moved = channel.sees_guessed("e").await;
    assert!(moved.message > first.message && moved.body["flags"] == 1 << 12);
    until(|| channel.messages().len() == 1).await;
    channel.say("ann", "o");
    assert_eq!(channel.sees("`- o o -`").await.message, moved.message);
}

#[tokio::test]
async fn private_answers_do_not_bury_the_card() {
    let (discord, _bot, channel) = hangman().await;
    for letter in ["e", "e", "e", "e", "e", "o"] {
        channel
            .slash("ann", &format!("/guess text:{letter}"))
            .answer()
            .await;
    }
    channel.sees("`- o o -`").await;
    assert!(discord.calls(SEND).is_empty() && discord.calls("POST /webhooks").is_empty());
}

#[tokio::test]
async fn a_guess_earns_a_reaction_when_there_is_room() {
    let (discord, _bot, channel) = hangman().await;
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    // A reaction is dropped if anything else waits, so some guesses may go without.
    let repeat = "/reactions/%F0%9F%94%81/";
    for _ in 0..10 {
        if discord.calls(repeat).is_empty() {
            channel.say("ann", "e");
            tokio::time::sleep(std::time::Duration::from_millis(400)).await;
        }
    }
    assert!(!discord.calls(repeat).is_empty());
}

#[tokio::test]
async fn a_flood_is_dropped_and_the_card_says_so_once() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    let quiet = discord.channel(12);
    channel.slash("ann", GHOST_START).answer().await;
    quiet.slash("bob", GHOST_START).answer().await;
    for _ in 0..1500 {
        channel.say("ann", "zebra");
    }
    quiet.say("bob", "ghost");
    quiet.sees("**ghost** +2").await;
    assert_eq!(
        channel
            .sees("I dropped some")
            .await
            .text
            .matches("dropped")
            .count(),
        1
    );
    channel
        .slash("ann", "/guess text:ghost")
        .privately("+2")
        .await;
}

#[tokio::test]
async fn many_channels_stay_under_the_global_limit() {
    let (discord, _bot, _) = connected(NINE).await;
    let channels: Vec<Channel> = (100..220).map(|id| discord.channel(id)).collect();
    for channel in &channels {
        channel.slash("ann", "/hangman start").answer().await;
    }
    discord.expire_tokens();
    let all_guess = async |letter, guessed| {
        for channel in &channels {
            channel.say("ann", letter);
        }
        for channel in &channels {
            channel.sees_guessed(guessed).await;
        }
        (discord.calls(EDIT).len(), discord.state().rate_limited)
    };
    // The first guess opens 120 connections at once, which on a slow machine can bunch the requests.
    let (edits, rate_limited) = all_guess("e", "e").await;
    assert_eq!(edits, 120 + rate_limited);
    assert_eq!(all_guess("o", "e o").await, (edits + 120, rate_limited));
}
