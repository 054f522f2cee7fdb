//! Discord and the database going wrong in mid-round.

use serde_json::json;

use crate::{standin::*, *};

const ALWAYS: usize = usize::MAX;
const EDIT: &str = "PATCH /channels";
const SEND: &str = "POST /channels";

/// The round must go on through the fault, on one card.
async fn survives(route: &str, fault: Fault, times: usize) {
    let (discord, _bot, channel) = hangman().await;
    discord.fail(route, fault, times);
    channel.say("ann", "e");
    channel.say("ann", "o");
    assert!(
        channel
            .sees("`- o o -`")
            .await
            .text
            .contains("**e** is a miss")
    );
    assert_eq!(channel.messages().len(), 1);
    assert!(discord.calls(route).len() > times);
}

#[tokio::test]
async fn a_route_is_rate_limited() {
    survives(EDIT, Fault::RateLimit { global: false }, 2).await;
}

#[tokio::test]
async fn everything_is_rate_limited() {
    survives(EDIT, Fault::RateLimit { global: true }, 1).await;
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
    let (_discord, _bot, channel) = hangman().await;
    channel.say("ann", "e");
    let card = channel.sees("Guessed: e\n").await;
    channel.delete_quietly(&card);
    channel.dispatch(
        "MESSAGE_DELETE",
        json!({"id": card.message.to_string(), "channel_id": "11"}),
    );
    channel.delete_quietly(&channel.sees("Guessed: e\n").await);
    channel.say("ann", "o");
    channel.sees("`- o o -`").await;
}

#[tokio::test]
async fn a_send_whose_reply_is_lost_leaves_no_second_card() {
    let (discord, _bot, channel) = hangman().await;
    channel.say("ann", "e");
    channel.delete_quietly(&channel.sees("Guessed: e\n").await);
    discord.fail(SEND, Fault::LoseReply, 1);
    channel.say("ann", "o");
    channel.sees("`- o o -`").await;
    channel.say("ann", "g");
    channel.sees("Guessed: e g o").await;
    assert_eq!(
        (channel.messages().len(), discord.calls(SEND).len()),
        (1, 2)
    );
}

#[tokio::test]
async fn a_start_whose_reply_is_lost_leaves_no_second_card() {
    let (discord, _bot, channel) = connected(NINE).await;
    discord.fail("POST /interactions", Fault::LoseReply, 1);
    channel.slash("ann", "/hangman start").answer().await;
    channel.say("ann", "e");
    channel.sees("Guessed: e\n").await;
    assert_eq!(channel.messages().len(), 1);
}

#[tokio::test]
async fn a_card_whose_look_up_fails_is_still_the_only_one() {
    let (discord, _bot, channel) = connected(NINE).await;
    discord.fail("GET /webhooks", Fault::Refuse(500, 0), ALWAYS);
    channel.slash("ann", "/hangman start").answer().await;
    channel.say("ann", "e");
    channel.sees("Guessed: e\n").await;
    assert_eq!(channel.messages().len(), 1);
}

#[tokio::test]
async fn a_card_that_may_not_move_down_is_edited_where_it_is() {
    let (discord, _bot, channel) = hangman().await;
    discord.fail(SEND, Fault::Refuse(403, 50013), ALWAYS);
    for text in ["one moment", "let me see", "any ideas?", "not yet", "e"] {
        channel.say("ann", text);
    }
    channel.sees("Guessed: e\n").await;
    channel.say("ann", "o");
    channel.sees("Guessed: e o\n").await;
    assert!(discord.calls(SEND).len() <= 1);
}

#[tokio::test]
async fn a_refused_picture_does_not_cost_the_summary() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel.slash("ann", GHOST_START).answer().await;
    discord.fail(EDIT, Fault::Refuse(413, 40005), 1);
    channel.slash("ann", "/boggle done");
    assert_eq!(channel.sees("The computer wins").await.files, 0);
}

#[tokio::test]
async fn a_round_whose_end_cannot_be_saved_says_so_and_ends_later() {
    let (_discord, bot, channel) = connected(GHOST_WORDS).await;
    execute(&bot, "ALTER TABLE rounds RENAME TO broken").await;
    channel
        .slash("ann", &format!("{GHOST_START} seconds:1"))
        .answer()
        .await;
    bot.logs("the database failed", 1).await;
    channel.say("ann", "ghost");
    channel.sees("nothing was saved").await;
    execute(&bot, "ALTER TABLE broken RENAME TO rounds").await;
    channel.sees("The computer wins").await;
}

#[tokio::test]
async fn an_interaction_expires() {
    let (discord, _bot, channel) = connected(NINE).await;
    discord.fail("POST /interactions", Fault::Refuse(404, 10062), ALWAYS);
    channel.slash("ann", "/hangman start");
    channel.sees("`- - - -`").await;
    channel.slash("ann", "/guess text:e");
    channel.sees("Guessed: e\n").await;
    until(|| discord.calls("/callback").len() == 2).await;
}

#[tokio::test]
async fn an_archived_thread_is_reopened_by_a_new_card() {
    let (discord, _bot, channel) = hangman().await;
    discord.fail(EDIT, Fault::Refuse(400, 50083), 1);
    channel.say("ann", "e");
    channel.sees("Guessed: e\n").await;
    until(|| channel.messages().len() == 1).await;
    assert_eq!(discord.calls(SEND).len(), 1);
}

#[tokio::test]
async fn a_channel_that_refuses_every_write_ends_its_round() {
    for (status, code) in [
        (404, 10003),
        (403, 50001),
        (403, 160005),
        (400, 50083),
        (403, 50013),
    ] {
        let (discord, bot, channel) = hangman().await;
        discord.fail(EDIT, Fault::Refuse(status, code), ALWAYS);
        discord.fail(SEND, Fault::Refuse(status, code), ALWAYS);
        channel.say("ann", "e");
        counts(&bot, OPEN_SESSIONS, 0).await;
        assert!(
            discord.calls(EDIT).len() + discord.calls(SEND).len() <= 2,
            "{code}"
        );
        channel
            .slash("ann", "/hangman stats")
            .publicly("No games yet")
            .await;
    }
}

#[tokio::test]
async fn a_deleted_channel_or_a_removal_ends_the_round_but_an_outage_does_not() {
    let server = SERVER.to_string();
    for (event, data) in [
        (
            "CHANNEL_DELETE",
            json!({"id": "11", "guild_id": server, "type": 0, "name": "games"}),
        ),
        (
            "THREAD_DELETE",
            json!({"id": "11", "guild_id": server, "parent_id": "1", "type": 11}),
        ),
        ("GUILD_DELETE", json!({"id": server})),
    ] {
        let (_discord, bot, channel) = hangman().await;
        channel.dispatch("GUILD_DELETE", json!({"id": server, "unavailable": true}));
        channel
            .slash("ann", "/guess text:e")
            .privately("is a miss")
            .await;
        channel.dispatch(event, data);
        counts(&bot, OPEN_SESSIONS, 0).await;
    }
}

#[tokio::test]
async fn refused_reactions_are_not_tried_again() {
    for code in [50013, 90001] {
        let (discord, _bot, channel) = hangman().await;
        discord.fail("PUT /channels", Fault::Refuse(403, code), ALWAYS);
        for (letter, guessed) in [("e", "e"), ("o", "e o"), ("t", "e o t"), ("u", "e o t u")] {
            channel.say("ann", letter);
            channel.sees(&format!("Guessed: {guessed}\n")).await;
        }
        assert_eq!(discord.calls("/reactions/").len(), 1);
    }
}

#[tokio::test]
async fn automod_blocks_one_card_and_not_the_next() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel.slash("ann", GHOST_START).answer().await;
    discord.fail(EDIT, Fault::Refuse(400, 200000), 1);
    channel.say("ann", "zebra");
    until(|| discord.calls(EDIT).len() == 1).await;
    channel.say("ann", "ghost");
    assert!(!channel.sees("**ghost** +2").await.text.contains("zebra"));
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
            .sees("The computer wins")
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
    discord.fail(EDIT, Fault::ForbidRich, ALWAYS);
    channel.slash("ann", "/boggle done");
    assert_eq!(
        channel.sees("The computer wins").await.body["embeds"],
        json!([])
    );
}

#[tokio::test]
async fn a_start_is_refused_by_the_name_of_the_missing_permission() {
    let (_discord, _bot, mut channel) = connected(NINE).await;
    for (bit, parent, name) in [
        (10, None, "**View Channel**"),
        (11, None, "**Send Messages**"),
        (38, Some(5), "**Send Messages in Threads**"),
    ] {
        (channel.permissions, channel.parent) = (PERMISSIONS & !(1 << bit), parent);
        channel.slash("ann", "/hangman start").privately(name).await;
    }
}

#[tokio::test]
async fn the_gateway_resumes_and_then_identifies_anew() {
    let (discord, bot, channel) = hangman().await;
    discord.state().drop_gateway();
    channel.say("ann", "e");
    channel.sees("Guessed: e\n").await;
    assert_eq!(discord.state().identifies_used, 1);
    discord.state().invalidate_sessions();
    bot.logs("connected", 2).await;
    channel.say("ann", "o");
    assert!(!channel.sees("`- o o -`").await.text.contains("already"));
}

#[tokio::test]
async fn a_guess_that_cannot_be_saved_does_not_count_and_the_player_is_told() {
    let (_discord, bot, channel) = hangman().await;
    let full = "CREATE TRIGGER full BEFORE UPDATE ON sessions
                BEGIN SELECT RAISE(FAIL, 'disk is full'); END";
    execute(&bot, full).await;
    channel.say("ann", "e");
    let card = channel.sees("**e** could not be saved").await;
    assert!(card.text.contains("Lives: **5**") && card.text.contains("nothing yet"));
    channel
        .slash("ann", "/guess text:o")
        .privately("could not be saved")
        .await;
    channel
        .slash("ann", "/hangman stop")
        .privately("nothing was saved")
        .await;
    execute(&bot, "DROP TRIGGER full").await;
    channel.say("ann", "e");
    channel.sees("Lives: **4**").await;
}

#[tokio::test]
async fn a_slow_database_does_not_make_a_first_answer_late() {
    let (_discord, bot, channel) = connected(NINE).await;
    let lock = database(&bot)
        .await
        .begin_with("BEGIN IMMEDIATE")
        .await
        .unwrap();
    let start = channel.slash("ann", "/hangman start");
    assert_eq!(start.callback().await["type"], 5);
    lock.rollback().await.unwrap();
    channel.sees("`- - - -`").await;
    start.privately("Here it comes").await;
}
