//! Play that comes faster than cards can be written.

use wordfiend::{boggle::Solver, words::Dictionary};

use crate::{standin::*, *};

/// A DM in which the daily Boggle is open, and the words on its board.
async fn daily_in_a_dm() -> (Discord, Bot, Channel, Vec<String>) {
    let (discord, bot, mut dm) = connected("").await;
    dm.server = None;
    let card = dm.slash("ann", "/daily boggle").answer().await;
    let grid = grid_on(&card);
    let words = Solver::new(&Dictionary::built_in()).words(&grid, 4);
    (discord, bot, dm, words)
}

/// Waits until each word's verdict has been shown, and only one card is left.
async fn shows_all_on_one_card(dm: &Channel, words: &[String]) {
    for word in words {
        let verdict = format!("**{word}** +");
        until(|| {
            dm.history()
                .iter()
                .any(|shown| shown.text.contains(&verdict))
        })
        .await;
    }
    pause(1.5).await;
    until(|| dm.messages().len() == 1).await;
}

#[tokio::test]
async fn a_daily_typed_in_a_dm_is_one_card_that_shows_every_verdict() {
    let (discord, _bot, dm, words) = daily_in_a_dm().await;
    for word in &words[..12] {
        dm.say("ann", word);
        pause(0.15).await;
    }
    shows_all_on_one_card(&dm, &words[..12]).await;
    assert_eq!(discord.state().rate_limited, 0);
}

#[tokio::test]
async fn a_daily_card_in_a_dm_is_retried_and_not_doubled() {
    let (discord, _bot, dm, words) = daily_in_a_dm().await;
    discord.fail(SEND, Fault::Refuse(502, 0), 1);
    discord.fail(SEND, Fault::LoseReply, 1);
    discord.fail(EDIT, Fault::Refuse(502, 0), 1);
    for (count, word) in (1..).zip(&words[..2]) {
        dm.say("ann", word);
        shows_all_on_one_card(&dm, &words[..count]).await;
    }
}

#[tokio::test]
async fn a_daily_card_from_before_a_restart_is_replaced() {
    let (_discord, mut bot, dm, words) = daily_in_a_dm().await;
    dm.say("ann", &words[0]);
    shows_all_on_one_card(&dm, &words[..1]).await;
    bot.kill().await;
    bot.start().await;
    dm.say("ann", &words[1]);
    shows_all_on_one_card(&dm, &words[..2]).await;
}

#[tokio::test]
async fn quick_starts_and_stops_leave_no_card_live() {
    let (discord, bot, channel) = connected(NINE).await;
    for _ in 0..25 {
        channel.slash("ann", "/hangman start").answer().await;
        channel.slash("ann", "/hangman stop").answer().await;
    }
    let stopped = std::time::Instant::now();
    let is_live = |card: &Shown| card.body["components"].to_string().contains("\"Guess\"");
    assert!(is_live(&channel.history()[0]));
    until(|| !channel.messages().iter().any(is_live)).await;
    // Through the channel's own route, or a second apart, they would take over 20 s.
    assert!(stopped.elapsed().as_secs() < 15);
    assert_eq!(
        (channel.messages().len(), discord.state().rate_limited),
        (25, 0)
    );
    counts(&bot, OPEN_SESSIONS, 0).await;
}
