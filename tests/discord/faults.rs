//! Discord's channel routes going wrong in mid-round.

use serde_json::json;

use crate::{standin::*, *};

/// The round must go on through the fault, on one card.
async fn survives(route: &str, fault: Fault, times: usize) {
    let (discord, _bot, channel) = tokenless_hangman().await;
    discord.fail(route, fault, times);
    channel.say("ann", "e");
    channel.say("ann", "o");
    assert!(channel.sees("`- o o -`").await.text.contains("❌ **e**"));
    assert_eq!(channel.messages().len(), 1);
    assert!(discord.calls(route).len() > times);
}

#[tokio::test]
async fn a_route_is_rate_limited() {
    survives(
        EDIT,
        Fault::RateLimit {
            global: false,
            seconds: 1,
        },
        2,
    )
    .await;
}

#[tokio::test]
async fn everything_is_rate_limited() {
    survives(
        EDIT,
        Fault::RateLimit {
            global: true,
            seconds: 1,
        },
        1,
    )
    .await;
}

#[tokio::test]
async fn discord_has_server_errors() {
    survives(EDIT, Fault::Refuse(502, 0), 2).await;
}

#[tokio::test]
async fn a_request_hangs() {
    survives(EDIT, Fault::Hang, 1).await;
}

#[tokio::test]
async fn the_card_is_deleted_with_or_without_an_event() {
    let (_discord, _bot, channel) = tokenless_hangman().await;
    channel.say("ann", "e");
    let card = channel.sees_guessed("e").await;
    channel.delete_quietly(&card);
    channel.dispatch(
        "MESSAGE_DELETE",
        json!({"id": card.message.to_string(), "channel_id": "11"}),
    );
    channel.delete_quietly(&channel.sees_guessed("e").await);
    channel.say("ann", "o");
    channel.sees("`- o o -`").await;
}

#[tokio::test]
async fn a_send_whose_reply_is_lost_leaves_no_second_card() {
    let (discord, _bot, channel) = tokenless_hangman().await;
    channel.say("ann", "e");
    channel.delete_quietly(&channel.sees_guessed("e").await);
    discord.fail(SEND, Fault::LoseReply, 1);
    channel.say("ann", "o");
    channel.sees("`- o o -`").await;
    channel.say("ann", "g");
    channel.sees_guessed("e g o").await;
    assert_eq!(channel.messages().len(), 1);
}

#[tokio::test]
async fn a_start_whose_reply_is_lost_leaves_no_second_card() {
    let (discord, _bot, channel) = connected(NINE).await;
    discord.fail("POST /interactions", Fault::LoseReply, 1);
    channel.slash("ann", "/hangman start").answer().await;
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    assert_eq!(channel.messages().len(), 1);
}

#[tokio::test]
async fn a_card_whose_look_up_fails_is_still_the_only_one() {
    let (discord, _bot, channel) = connected(NINE).await;
    discord.fail("GET /webhooks", Fault::Refuse(500, 0), ALWAYS);
    channel.slash("ann", "/hangman start").answer().await;
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    assert_eq!(channel.messages().len(), 1);
}

#[tokio::test]
async fn a_card_that_may_not_move_down_is_edited_where_it_is() {
    let (discord, _bot, channel) = tokenless_hangman().await;
    discord.fail(SEND, Fault::Refuse(403, 50013), ALWAYS);
    // A reaction would take the spare request that a move needs.
    channel
        .slash("admin", "/settings reactions:false")
        .answer()
        .await;
    discord.expire_tokens();
    for text in ["one moment", "let me see", "any ideas?", "not yet", "e"] {
        channel.say("ann", text);
    }
    channel.sees_guessed("e").await;
    channel.say("ann", "o");
    channel.sees_guessed("e o").await;
    assert_eq!(
        (discord.calls(SEND).len(), channel.messages().len()),
        (1, 1)
    );
}

#[tokio::test]
async fn a_refused_picture_does_not_cost_the_summary() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel.slash("ann", GHOST_START).answer().await;
    discord.expire_tokens();
    discord.fail(EDIT, Fault::Refuse(413, 40005), 1);
    channel.slash("ann", "/boggle done");
    assert_eq!(channel.sees(", computer ").await.files, 0);
}

#[tokio::test]
async fn an_interaction_expires() {
    let (discord, _bot, channel) = connected(NINE).await;
    discord.fail("POST /interactions", Fault::Refuse(404, 10062), ALWAYS);
    channel.slash("ann", "/hangman start");
    channel.sees("`- - - -`").await;
    channel.slash("ann", "/guess text:e");
    channel.sees_guessed("e").await;
    until(|| discord.calls("/callback").len() == 2).await;
}

#[tokio::test]
async fn an_archived_thread_is_reopened_by_a_new_card() {
    let (discord, _bot, channel) = tokenless_hangman().await;
    discord.fail(EDIT, Fault::Refuse(400, 50083), 1);
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    until(|| channel.messages().len() == 1).await;
    assert_eq!(discord.calls(SEND).len(), 1);
}

#[tokio::test]
async fn a_channel_that_refuses_every_write_ends_its_round() {
    for (status, code) in [(404, 10003), (403, 160005), (400, 50083), (403, 50013)] {
        let (discord, bot, channel) = tokenless_hangman().await;
        discord.fail(EDIT, Fault::Refuse(status, code), ALWAYS);
        discord.fail(SEND, Fault::Refuse(status, code), ALWAYS);
        channel.say("ann", "e");
        counts(&bot, OPEN_SESSIONS, 0).await;
        assert!(
            // The third is a try without the picture.
            discord.calls(EDIT).len() + discord.calls(SEND).len() <= 3,
            "{code}"
        );
        channel
            .slash("ann", "/hangman stats")
            .publicly("No games yet")
            .await;
    }
}

#[tokio::test]
async fn a_removal_ends_the_round_but_a_servers_outage_does_not() {
    let (_discord, bot, channel) = hangman().await;
    channel.dispatch(
        "GUILD_DELETE",
        json!({"id": SERVER.to_string(), "unavailable": true}),
    );
    channel
        .slash("ann", "/guess text:e")
        .privately("is a miss")
        .await;
    channel.dispatch("GUILD_DELETE", json!({"id": SERVER.to_string()}));
    counts(&bot, OPEN_SESSIONS, 0).await;
}

#[tokio::test]
async fn reactions_stop_when_forbidden_but_not_when_one_player_has_blocked_the_bot() {
    for (code, tried) in [(50013, 1), (90001, 4)] {
        let (discord, _bot, channel) = hangman().await;
        discord.fail("PUT /channels", Fault::Refuse(403, code), ALWAYS);
        for (letter, guessed) in [("e", "e"), ("o", "e o"), ("t", "e o t"), ("u", "e o t u")] {
            channel.say("ann", letter);
            channel.sees_guessed(guessed).await;
        }
        pause(0.7).await;
        assert_eq!(discord.calls("/reactions/").len(), tried);
    }
}

#[tokio::test]
async fn automod_blocks_one_card_and_not_the_next() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel.slash("ann", GHOST_START).answer().await;
    discord.expire_tokens();
    discord.fail(EDIT, Fault::Refuse(400, 200000), 1);
    channel.say("ann", "zebra");
    until(|| discord.calls(EDIT).len() == 1).await;
    channel.say("ann", "ghost");
    assert!(!channel.sees("**ghost** +2").await.text.contains("zebra"));
    // The first refusal is put down to the picture.
    discord.fail(EDIT, Fault::Refuse(400, 200000), 2);
    channel.slash("ann", "/boggle done");
    channel.sees(", computer ").await;
}

#[tokio::test]
async fn with_no_leave_to_embed_attach_or_react_cards_are_plain_text() {
    let (discord, _bot, mut channel) = connected(GHOST_WORDS).await;
    channel.permissions &= !(1 << 14 | 1 << 15 | 1 << 6);
    channel.slash("ann", GHOST_START).answer().await;
    channel.say("ann", "ghost");
    channel.slash("ann", "/boggle done");
    assert!(
        channel
            .sees(", computer ")
            .await
            .text
            .contains("R  H  L  D")
    );
    assert!(
        channel
            .history()
            .iter()
            .all(|shown| shown.files == 0 && shown.body["embeds"] == json!([]))
    );
    assert!(discord.calls("/reactions/").is_empty());
}

#[tokio::test]
async fn leave_to_embed_and_attach_is_withdrawn_in_mid_round() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel.slash("ann", GHOST_START).answer().await;
    discord.expire_tokens();
    discord.fail(EDIT, Fault::ForbidRich, ALWAYS);
    channel.slash("ann", "/boggle done");
    assert_eq!(channel.sees(", computer ").await.body["embeds"], json!([]));
}

#[tokio::test]
async fn a_start_is_refused_by_the_name_of_the_missing_permission() {
    let (_discord, _bot, mut channel) = connected(NINE).await;
    for (bit, kind, parent, name) in [
        (10, 0, None, "**View Channel**"),
        (11, 0, None, "**Send Messages**"),
        (20, 2, None, "**Connect**"),
        (38, 11, Some(5), "**Send Messages in Threads**"),
    ] {
        channel.kind = kind;
        (channel.permissions, channel.parent) = (PERMISSIONS & !(1 << bit), parent);
        channel.slash("ann", "/hangman start").privately(name).await;
    }
}

#[tokio::test]
async fn a_card_over_an_hour_old_is_posted_anew() {
    let (discord, _bot, channel) = connected(NINE).await;
    discord.state().card_age = 7200;
    let old = channel.slash("ann", "/hangman start").answer().await;
    discord.state().card_age = 0;
    discord.expire_tokens();
    channel.say("ann", "e");
    assert!(channel.sees_guessed("e").await.message > old.message);
    until(|| channel.messages().len() == 1).await;
    assert!(discord.calls(EDIT).is_empty());
}

#[tokio::test]
async fn a_card_that_has_had_too_many_edits_is_posted_anew() {
    let (discord, _bot, channel) = tokenless_hangman().await;
    discord.fail(EDIT, Fault::Refuse(429, 30046), ALWAYS);
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    assert_eq!(
        (discord.calls(EDIT).len(), discord.calls(SEND).len()),
        (1, 1)
    );
}

#[tokio::test]
async fn a_long_retry_after_is_kept_to_the_end() {
    let (discord, _bot, channel) = tokenless_hangman().await;
    discord.fail(
        EDIT,
        Fault::RateLimit {
            global: false,
            seconds: 33,
        },
        1,
    );
    let began = std::time::Instant::now();
    channel.say("ann", "e");
    until(|| discord.calls(EDIT).len() == 1).await;
    channel.say("ann", "o");
    assert!((channel.sees("`- o o -`").await.at - began).as_secs() >= 33);
}

#[tokio::test]
async fn a_run_of_401s_halts_the_channel_routes_and_ends_no_round() {
    let (discord, bot, channel) = tokenless_hangman().await;
    discord.fail("P", Fault::Refuse(401, 0), ALWAYS);
    channel.say("ann", "e");
    bot.logs("holds back", 1).await;
    let calls = discord.calls("/channels").len();
    channel.say("ann", "o");
    pause(3.0).await;
    assert_eq!(discord.calls("/channels").len(), calls);
    counts(&bot, OPEN_SESSIONS, 1).await;
}

#[tokio::test]
async fn what_cannot_be_decoded_is_named_and_counted() {
    let (discord, bot, channel) = tokenless_hangman().await;
    channel.dispatch("MESSAGE_CREATE", json!({"content": "my secret"}));
    bot.logs("MESSAGE_CREATE", 1).await;
    assert_eq!(bot.metric("wordfiend_undecodable_events_total").await, 1.0);
    assert!(!bot.log().contains("my secret"));

    channel.delete_quietly(&channel.sees("hangman").await);
    discord.fail(SEND, Fault::Garble, 1);
    channel.say("ann", "e");
    bot.logs("its reply could not be read", 1).await;
    channel.say("ann", "o");
    channel.sees("`- o o -`").await;
    assert!(channel.messages().len() == 1 && !bot.log().contains("no answer"));
}

#[tokio::test]
async fn cloudflare_costs_neither_the_token_nor_the_result() {
    for status in [403, 429] {
        let (discord, bot, channel) = hangman().await;
        discord.fail("PATCH", Fault::Cloudflare(status), 2);
        channel.slash("ann", "/hangman stop");
        channel.sees("was stopped").await;
        assert!(discord.calls(EDIT).is_empty() && bot.log().contains("from Cloudflare"));
    }
}

#[tokio::test]
async fn a_refusal_is_logged_in_discords_words_with_no_token() {
    let (discord, bot, channel) = hangman().await;
    discord.fail("PATCH /webhooks", Fault::Refuse(400, 50035), 1);
    channel.say("ann", "e");
    bot.logs("code 50035: refused /webhooks/900/[token]/messages", 1)
        .await;
}

#[tokio::test]
async fn a_channel_that_is_closed_for_a_while_stops_the_clock_and_ends_nothing() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel
        .slash("ann", &format!("{GHOST_START} seconds:4"))
        .answer()
        .await;
    discord.expire_tokens();
    discord.fail(EDIT, Fault::Refuse(403, 50001), 4);
    channel.say("ann", "ghost");
    channel.sees("**ghost** +2").await;
    channel.say("ann", "host");
    channel.sees("Players 3, computer").await;
}
