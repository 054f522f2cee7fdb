//! Connecting to a gateway that is slow, refuses, or sends much.

use std::{fs, time::Duration};

use serde_json::json;

use crate::{standin::*, *};

#[tokio::test]
async fn a_slow_ready_is_waited_for_with_one_identify() {
    let discord = Discord::start().await;
    discord.state().ready_delay = Duration::from_secs(8);
    let mut bot = Bot::new(&discord, NINE);
    bot.start().await;
    discord
        .channel(11)
        .slash("ann", "/hangman start")
        .publicly("hangman")
        .await;
    assert_eq!(discord.state().identifies_used, 1);
}

#[tokio::test]
async fn resumes_that_are_always_closed_give_way_to_an_identify() {
    let (discord, bot, channel) = hangman().await;
    discord.state().resume_close_code = Some(4003);
    discord.state().drop_gateway();
    bot.logs("the gateway is back", 1).await;
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    assert_eq!(discord.state().identifies_used, 2);
}

#[tokio::test]
async fn an_event_of_twenty_megabytes_is_read() {
    let (_discord, bot, channel) = hangman().await;
    channel.dispatch(
        "GUILD_CREATE",
        json!({"id": SERVER.to_string(), "name": "x".repeat(20 << 20)}),
    );
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    assert!(!bot.log().contains("lost the gateway"));
}

#[tokio::test]
async fn the_reserve_of_identifies_is_kept_before_the_first_ready() {
    let discord = Discord::start().await;
    discord.state().identifies_used = 898;
    discord.state().refuses_identify = true;
    let (served, log) = Bot::new(&discord, NINE).run("serve").await;
    assert!(!served && log.contains("only 100"), "{log}");
    assert_eq!(discord.state().identifies_used, 900);
}

#[tokio::test]
async fn shards_identify_together_unless_they_share_a_bucket() {
    let discord = Discord::start().await;
    discord.state().recommended_shards = 4;
    discord.state().max_concurrency = 2;
    let mut bot = Bot::new(&discord, NINE);
    bot.start().await;
    bot.logs("connected", 4).await;
    let identifies = discord.state().identifies.clone();
    for pair in identifies.chunks(2) {
        assert_ne!(pair[0].0 % 2, pair[1].0 % 2, "{identifies:?}");
    }
    assert!(identifies[2].1 - identifies[0].1 > Duration::from_secs(4));
}

#[tokio::test]
async fn when_message_content_is_withdrawn_the_card_points_to_the_command() {
    let (discord, bot, channel) = hangman().await;
    discord.state().without_message_content = true;
    discord.state().close_gateway(4014);
    channel.sees("`/guess`").await;
    bot.logs("the gateway is back", 1).await;
    channel.slash("ann", "/guess text:e");
    channel.sees_guessed("e").await;
    assert!(bot.log().contains("has withdrawn Message Content"));
}

#[tokio::test]
async fn rest_and_the_gateway_trust_the_same_roots_and_name_a_bad_certificate() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, NINE);
    fs::write(bot.path("ca.pem"), &discord.gateway_certificate).unwrap();
    let (served, log) = bot.run("serve").await;
    assert!(
        !served && log.contains("cannot reach Discord (invalid peer certificate"),
        "{log}"
    );

    fs::write(bot.path("ca.pem"), &discord.api_certificate).unwrap();
    bot.spawn("serve");
    bot.logs("invalid peer certificate", 1).await;
    assert_eq!(discord.state().identifies_used, 0);
}

#[tokio::test]
async fn a_signal_closes_the_gateway_cleanly() {
    let (discord, mut bot, _) = hangman().await;
    bot.signal("TERM").await;
    assert!(bot.exit_status().await.success());
    until(|| discord.state().close_codes == [1000]).await;
}
