//! A process that is frozen, and a system clock that jumps.

use crate::{standin::*, *};

async fn with_a_clock_to_set() -> (Discord, Bot, Channel) {
    let discord = Discord::start().await;
    let (mut bot, channel) = (Bot::new(&discord, GHOST_WORDS), discord.channel(11));
    bot.set_clock("+0");
    bot.start().await;
    (discord, bot, channel)
}

#[tokio::test]
async fn a_word_that_is_typed_while_the_process_is_frozen_counts() {
    let (_discord, bot, channel) = connected(GHOST_WORDS).await;
    channel
        .slash("ann", &format!("{GHOST_START} seconds:3"))
        .answer()
        .await;
    bot.signal("STOP").await;
    pause(0.2).await;
    channel.say("ann", "rhldgthniphsojmn ghost");
    pause(5.0).await;
    bot.signal("CONT").await;
    assert!(channel.sees("Players ").await.text.contains("You win!"));
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn a_round_keeps_its_length_when_the_clock_jumps() {
    for (offset, seconds) in [("+3h", 10_800), ("-3h", -10_800)] {
        let (_discord, mut bot, channel) = with_a_clock_to_set().await;
        let first = channel
            .slash("ann", &format!("{GHOST_START} seconds:6"))
            .answer()
            .await;
        bot.set_clock(offset);
        channel.say("ann", "ghost");
        let next = channel.sees("**ghost** +2").await;
        let moved = ends_at(&next).unwrap().cast_signed() - ends_at(&first).unwrap().cast_signed();
        assert!((moved - seconds).abs() <= 2, "{moved}");
        channel.sees("Players 2, computer").await;
    }
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn a_round_keeps_its_length_over_a_restart_with_the_clock_set_back() {
    let (_discord, mut bot, channel) = with_a_clock_to_set().await;
    channel
        .slash("ann", &format!("{GHOST_START} seconds:5"))
        .answer()
        .await;
    channel.slash("ann", "/guess text:ghost").answer().await;
    bot.kill().await;
    bot.set_clock("-3h");
    bot.start().await;
    channel.sees("Players 2, computer").await;
}
