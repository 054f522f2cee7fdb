//! Cards that are written through interactions' tokens, and places that only tokens reach.

use crate::{standin::*, *};

const FOLLOW_UP: &str = "POST /webhooks";

fn bury(channel: &Channel) {
    for text in ["one moment", "let me see", "any ideas?", "not yet"] {
        channel.say("bob", text);
    }
}

fn channel_writes(discord: &Discord) -> usize {
    [EDIT, SEND, "DELETE /channels"]
        .iter()
        .map(|route| discord.calls(route).len())
        .sum()
}

/// A private thread, a server that lacks the bot, and a group DM.
fn remote_places(discord: &Discord) -> [Channel; 3] {
    let [mut thread, mut server, mut group] = [21, 22, 23].map(|id| discord.channel(id));
    (thread.parent, thread.kind, thread.presence) = (Some(11), 12, Presence::Outside);
    (server.presence, server.permissions) = (Presence::Visitor, 0);
    (group.presence, group.server, group.kind) = (Presence::Visitor, None, 3);
    [thread, server, group]
}

#[tokio::test]
async fn a_card_moves_down_by_the_channel_and_the_next_round_is_no_reply_to_it() {
    let (discord, _bot, channel) = connected(NINE).await;
    let first = channel
        .slash("ann", "/match start game:hangman seconds:15")
        .answer()
        .await;
    bury(&channel);
    channel.say("ann", "e");
    assert!(channel.sees_guessed("e").await.message > first.message);
    until(|| channel.messages().len() == 1).await;
    channel.sees("Match 2/3").await;
    assert!(discord.calls(FOLLOW_UP).is_empty());
}

#[tokio::test]
async fn cards_stay_where_they_are_once_those_with_no_token_fill_half_of_the_limit() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, NINE);
    bot.environment
        .push(("WORDFIEND_REQUESTS_PER_SECOND", "5".into()));
    bot.start().await;
    let mut moved = Vec::new();
    for channel in (11..15).map(|id| discord.channel(id)) {
        let first = channel.slash("ann", "/hangman start").answer().await;
        bury(&channel);
        channel.say("ann", "e");
        moved.push(channel.sees_guessed("e").await.message != first.message);
    }
    assert_eq!(moved, [true, true, false, false]);
}

#[tokio::test]
async fn after_any_refusal_the_channel_takes_over_until_a_button_renews_the_token() {
    for fault in [
        Fault::Refuse(401, 50027),
        Fault::Refuse(404, 10008),
        Fault::Refuse(404, 0),
        Fault::RateLimit {
            global: false,
            seconds: 60,
        },
    ] {
        let (discord, _bot, channel) = hangman().await;
        discord.fail("PATCH /webhooks", fault, 1);
        channel.say("ann", "e");
        let card = channel.sees_guessed("e").await;
        let form = channel.press("ann", &card, "Guess");
        channel
            .fill_in("ann", &form, "o")
            .await
            .privately("twice")
            .await;
        channel.sees("`- o o -`").await;
        assert_eq!(
            (channel.messages().len(), channel_writes(&discord)),
            (1, 1),
            "{fault:?}"
        );
    }
}

#[tokio::test]
async fn a_follow_up_whose_reply_is_lost_is_not_posted_again() {
    let (discord, _bot, channel) = hangman().await;
    channel.slash("ann", "/hangman hint").answer().await;
    discord.fail(FOLLOW_UP, Fault::LoseReply, 2);
    let first = channel.sees("hangman").await;
    channel.delete_quietly(&first);
    channel.say("ann", "e");
    let second = channel.sees_guessed("e").await;
    channel
        .press("ann", &second, "Hint")
        .privately("best letter")
        .await;
    channel.say("ann", "o");
    assert_eq!(channel.sees("`- o o -`").await.message, second.message);
    pause(1.0).await;
    assert_eq!(
        (channel.messages().len(), discord.calls(FOLLOW_UP).len()),
        (1, 2)
    );
}

#[tokio::test]
async fn whole_games_are_played_where_the_bot_cannot_read_or_post() {
    let (discord, _bot, channel) = connected(NINE).await;
    for place in remote_places(&discord) {
        let card = place
            .slash("ann", "/hangman start length:4 lives:3")
            .publicly("with `/guess`")
            .await;
        for letter in ["e", "o", "c", "g", "e", "e"] {
            let form = place.press("ann", &card, "Guess");
            place
                .fill_in("ann", &form, letter)
                .await
                .privately(&format!("**{letter}**"))
                .await;
        }
        place.slash("ann", "/guess text:d");
        assert_eq!(place.sees("You win").await.message, card.message);
    }
    assert!(discord.calls("/channels").is_empty());
    channel
        .slash("ann", "/profile")
        .publicly("1 round, 1 win")
        .await;
    let mut commands = discord.state().commands.clone().into_iter();
    let guess = commands.find(|command| command["name"] == "guess").unwrap();
    assert_eq!(
        format!("{} {}", guess["integration_types"], guess["contexts"]),
        "[0,1] [0,1,2]"
    );
}

#[tokio::test]
async fn a_private_thread_that_the_bot_has_joined_is_told_to_type() {
    let (discord, _bot, _) = connected(NINE).await;
    let [mut thread, ..] = remote_places(&discord);
    thread.presence = Presence::Member;
    thread.slash("ann", "/hangman start").answer().await;
    thread.say("ann", "e");
    assert!(!thread.sees_guessed("e").await.text.contains("/guess"));
}

#[tokio::test]
async fn with_no_token_left_the_next_command_or_button_brings_the_card_back() {
    let (discord, mut bot, _) = connected(NINE).await;
    for place in remote_places(&discord) {
        let first = place.slash("ann", "/hangman start").answer().await;
        discord.expire_tokens();
        place.slash("ann", "/guess text:e").answer().await;
        let second = place.sees_guessed("e").await;
        assert!(second.message > first.message);

        place
            .press("ann", &first, "Hint")
            .privately("best letter")
            .await;
        until(|| place.messages().len() == 1).await;
        bot.kill().await;
        bot.start().await;
        let form = place.press("ann", &second, "Guess");
        place.fill_in("ann", &form, "o").await;
        assert_eq!(place.sees("`- o o -`").await.message, second.message);
    }
    assert_eq!(
        discord.calls("/channels/"),
        discord.calls("/channels/21/"),
        "a visitor has no channel route"
    );
}

#[tokio::test]
async fn a_result_that_had_no_token_comes_with_the_next_command() {
    let (discord, bot, _) = connected(GHOST_WORDS).await;
    let places = remote_places(&discord);
    for place in &places {
        place
            .slash("ann", &format!("{GHOST_START} seconds:2"))
            .answer()
            .await;
        place.slash("ann", "/guess text:zebra").answer().await;
    }
    discord.expire_tokens();
    counts(&bot, "SELECT COUNT(*) FROM rounds", 3).await;
    pause(2.5).await;
    for place in &places {
        assert!(
            place
                .history()
                .iter()
                .all(|shown| !shown.text.contains(", computer "))
        );
        place.slash("bob", "/help");
        place.sees(", computer ").await;
    }
    counts(&bot, OPEN_SESSIONS, 0).await;
}

#[tokio::test]
async fn a_server_with_only_the_commands_plays_as_a_user_install_does() {
    let (discord, _bot, mut channel) = connected(NINE).await;
    (channel.server, channel.presence) = (Some(SERVER + 5), Presence::CommandsOnly);
    channel
        .slash("ann", "/hangman start")
        .publicly("with `/guess`")
        .await;
    discord.expire_tokens();
    channel.slash("ann", "/guess text:e");
    channel.sees_guessed("e").await;
    assert!(discord.calls("/channels").is_empty());
}

#[tokio::test]
async fn an_interaction_with_no_channel_id_and_no_owners_is_the_servers() {
    let (_discord, _bot, mut channel) = connected(NINE).await;
    channel.alter = |event| {
        event.as_object_mut().unwrap().remove("channel_id");
        event["authorizing_integration_owners"] = serde_json::json!({});
    };
    channel.slash("ann", "/hangman start").answer().await;
    channel.say("ann", "e");
    assert!(!channel.sees_guessed("e").await.text.contains("/guess"));
}

#[tokio::test]
async fn a_card_keeps_its_token_over_a_kill_and_the_database_does_not_show_it() {
    let (discord, mut bot, channel) = hangman().await;
    counts(&bot, "SELECT COUNT(*) FROM card_tokens", 1).await;
    bot.kill().await;
    for file in std::fs::read_dir(bot.path("")).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("token-"));
    }
    bot.start().await;
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    assert_eq!(channel_writes(&discord), 0);
}

#[tokio::test]
async fn a_token_that_cannot_be_opened_is_not_used_and_one_that_expires_is_deleted() {
    let (discord, mut bot, channel) = hangman().await;
    counts(&bot, "SELECT COUNT(*) FROM card_tokens", 1).await;
    bot.kill().await;
    execute(&bot, "UPDATE card_tokens SET sealed = '00' || sealed").await;
    bot.start().await;
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    assert!(discord.calls("PATCH /webhooks").is_empty());
    execute(&bot, "UPDATE card_tokens SET expires_at = 1").await;
    counts(&bot, "SELECT COUNT(*) FROM card_tokens", 0).await;
}
