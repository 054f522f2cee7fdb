//! The gateway going down in mid-round.

use crate::{standin::*, *};

#[tokio::test]
async fn after_failed_reconnects_the_session_resumes_and_the_time_is_given_back() {
    let (discord, bot, channel) = connected(GHOST_WORDS).await;
    let card = channel
        .slash("ann", &format!("{GHOST_START} seconds:4"))
        .answer()
        .await;
    discord.state().gateway_down = true;
    discord.state().drop_gateway();
    channel.say("ann", "ghost");
    channel.sees("Paused").await;
    health_becomes(&bot, 503, "gateway: down\ndatabase: ok\n").await;
    pause(3.0).await;
    discord.state().gateway_down = false;

    let resumed = channel.sees("**ghost** +2").await;
    assert!(!resumed.text.contains("again"), "{}", resumed.text);
    until(|| {
        channel
            .history()
            .iter()
            .any(|shown| ends_at(shown) >= ends_at(&card).map(|at| at + 5))
    })
    .await;
    channel.sees("Players 2, computer").await;
    assert_eq!(discord.state().identifies_used, 1);
    for line in ["lost the gateway", "the gateway is back"] {
        assert_eq!(bot.log().matches(line).count(), 1);
    }
    for metric in [
        "wordfiend_gateway_losses_total",
        "wordfiend_gateway_recoveries_total",
    ] {
        assert_eq!(bot.metric(metric).await, 1.0);
    }
}

#[tokio::test]
async fn a_connection_that_dies_in_silence_ends_no_round_and_resumes_at_its_own_address() {
    let (discord, bot, channel) = connected(GHOST_WORDS).await;
    channel
        .slash("ann", &format!("{GHOST_START} seconds:3"))
        .answer()
        .await;
    discord.state().silence_gateway();
    channel.say("ann", "ghost");
    channel.sees("Players 2, computer").await;
    assert!(bot.log().contains("a heartbeat got no answer"));
    assert_eq!(discord.state().resumed_at, ["/resume/"]);
}

#[tokio::test]
async fn a_dead_connection_that_is_reset_at_the_deadline_loses_no_guess() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    pause(1.5).await;
    channel
        .slash("ann", &format!("{GHOST_START} seconds:2"))
        .answer()
        .await;
    discord.state().resets_silenced = true;
    discord.state().silence_gateway();
    channel.say("ann", "ghost");
    channel.sees("Players 2, computer").await;
}

#[tokio::test]
async fn a_kill_in_an_outage_gives_back_the_outage_too() {
    let (discord, mut bot, channel) = connected(GHOST_WORDS).await;
    let before = ends_at(&channel.slash("ann", GHOST_START).answer().await).unwrap();
    discord.state().gateway_down = true;
    discord.state().drop_gateway();
    pause(4.0).await;
    bot.kill().await;
    discord.state().gateway_down = false;
    bot.start().await;
    until(|| channel.messages().last().and_then(ends_at) >= Some(before + 4)).await;
}
