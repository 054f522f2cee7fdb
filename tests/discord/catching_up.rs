//! What was typed while the bot was dead, or had lost its gateway session.

use crate::{standin::*, *};

const HISTORY: &str = "GET /channels";

fn has_repeat(channel: &Channel) -> bool {
    channel
        .history()
        .iter()
        .any(|shown| shown.text.contains('🔁'))
}

#[tokio::test]
async fn after_a_kill_it_is_played_once_in_order_and_before_a_newer_guess() {
    let (discord, mut bot, channel) = hangman().await;
    channel.say("ann", "h");
    channel.sees_guessed("h").await;
    bot.kill().await;
    for text in ["e", "any ideas?", "o"] {
        channel.say("ann", text);
    }
    discord.state().latency = std::time::Duration::from_millis(200);
    bot.start().await;
    // Before `o` shows, a whole word would be chat.
    channel.say("ann", "cool");
    channel.sees("cool").await;
    assert!(!has_repeat(&channel));
    assert!(
        channel
            .history()
            .iter()
            .all(|shown| !shown.text.contains("send it again"))
    );
}

#[tokio::test]
async fn after_a_lost_gateway_session_it_is_played_with_no_newer_guess_to_prompt_it() {
    let (discord, _bot, channel) = hangman().await;
    discord.state().invalidate_sessions();
    channel.say("ann", "x");
    assert!(
        !channel
            .sees_guessed("x")
            .await
            .text
            .contains("send it again")
    );
    assert_eq!(discord.state().identifies_used, 2);
}

#[tokio::test]
async fn history_that_is_slow_holds_a_guess_only_briefly_and_outlasts_another_kill() {
    let (discord, mut bot, channel) = hangman().await;
    bot.kill().await;
    channel.say("ann", "x");
    discord.fail(HISTORY, Fault::Hang, ALWAYS);
    bot.start().await;
    channel.say("ann", "z");
    channel.sees_guessed("z").await;
    bot.kill().await;
    channel.say("ann", "q");
    discord.mend();
    bot.start().await;
    channel.sees_guessed("q x z").await;
    assert!(!has_repeat(&channel));
}

#[tokio::test]
async fn a_round_waits_at_its_deadline_for_several_pages_of_history() {
    let (discord, mut bot, channel) = connected(GHOST_WORDS).await;
    channel
        .slash("ann", &format!("{GHOST_START} seconds:2"))
        .answer()
        .await;
    bot.kill().await;
    channel.say("ann", "ghost");
    for _ in 0..250 {
        channel.say("bob", "what a lovely day");
    }
    channel.say("ann", "host");
    discord.fail(HISTORY, Fault::Refuse(502, 0), 3);
    bot.start().await;
    channel.sees("Players 3, computer").await;
}

#[tokio::test]
async fn in_a_dm_a_guess_at_a_daily_is_not_played_again_in_the_round() {
    let (_discord, mut bot, mut dm) = connected("").await;
    dm.server = None;
    dm.slash("ann", "/hangman start").answer().await;
    dm.slash("ann", "/daily hangman").answer().await;
    dm.say("ann", "x");
    dm.sees("**x**").await;
    dm.slash("ann", "/hangman review").answer().await;
    bot.kill().await;
    dm.say("ann", "z");
    bot.start().await;
    dm.sees("**z**").await;
    assert!(!has_repeat(&dm));
}

#[tokio::test]
async fn where_the_history_cannot_be_read_the_card_asks_for_the_guesses_again() {
    let (discord, mut bot, refused) = hangman().await;
    let mut forbidden = discord.channel(12);
    forbidden.permissions &= !READ_HISTORY;
    forbidden.slash("ann", "/hangman start").answer().await;
    bot.kill().await;
    discord.fail("GET /channels/11", Fault::Refuse(403, 50013), ALWAYS);
    bot.start().await;
    for channel in [refused, forbidden] {
        channel.sees("send it again").await;
        channel.say("ann", "e");
        channel.sees_guessed("e").await;
    }
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn after_over_ten_minutes_it_is_too_old_to_play() {
    let (_discord, mut bot, channel) = hangman().await;
    bot.kill().await;
    channel.say("ann", "x");
    bot.set_clock("+11m");
    bot.start().await;
    channel.sees("send it again").await;
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
}
