//! Starting, stopping, and being killed.

use crate::{standin::*, *};

#[tokio::test]
async fn after_a_kill_the_round_goes_on_from_what_players_saw() {
    let (_discord, mut bot, channel) = hangman().await;
    channel.say("ann", "e");
    channel.say("ann", "o");
    let card = channel.sees("`- o o -`").await;
    bot.kill().await;
    bot.start().await;
    channel
        .slash("bob", "/guess text:c")
        .privately("is a miss")
        .await;
    channel
        .slash("bob", "/guess text:g")
        .privately("is in")
        .await;
    let resumed = channel.sees("`g o o -`").await;
    assert!(resumed.message == card.message && resumed.text.contains("**3 lives**"));
}

#[tokio::test]
async fn boggle_gets_its_lost_time_back() {
    let (_discord, mut bot, channel) = connected(GHOST_WORDS).await;
    let before = ends_at(&channel.slash("ann", GHOST_START).answer().await).unwrap();
    bot.kill().await;
    pause(2.0).await;
    bot.start().await;
    until(|| channel.messages().last().and_then(ends_at) >= Some(before + 2)).await;
}

#[tokio::test]
async fn a_summary_that_was_saved_but_not_posted_is_posted_once() {
    for fault in [Fault::Refuse(500, 0), Fault::LoseReply] {
        let (discord, mut bot, channel) = connected(GHOST_WORDS).await;
        channel.slash("ann", GHOST_START).answer().await;
        channel.say("ann", "ghost");
        channel.delete_quietly(&channel.sees("**ghost** +2").await);
        discord.fail("POST /channels", fault, usize::MAX);
        channel.slash("ann", "/boggle done");
        until(|| !discord.calls("POST /channels").is_empty()).await;
        bot.kill().await;
        discord.mend();

        bot.start().await;
        counts(&bot, OPEN_SESSIONS, 0).await;
        channel.sees(", computer ").await;
        assert_eq!(channel.messages().len(), 1);
        channel
            .slash("ann", "/boggle stats")
            .publicly("1 round played")
            .await;
    }
}

#[tokio::test]
async fn a_signal_flushes_the_cards_and_exits() {
    for signal in ["TERM", "INT"] {
        let (_discord, mut bot, channel) = hangman().await;
        channel.say("ann", "e");
        channel.sees_guessed("e").await;
        channel.slash("ann", "/guess text:o").answer().await;
        bot.signal(signal).await;
        assert!(bot.exit_status().await.success());
        assert!(channel.messages()[0].text.contains("`- o o -`"));
    }
}

#[tokio::test]
async fn a_signal_exits_even_if_discord_hangs() {
    let (discord, mut bot, channel) = hangman().await;
    discord.fail("PATCH", Fault::Hang, usize::MAX);
    channel.slash("ann", "/guess text:e").answer().await;
    bot.signal("TERM").await;
    assert!(bot.exit_status().await.success());
    assert!(bot.log().contains("the next start writes them"));
}

#[tokio::test]
async fn a_start_that_cannot_work_fails_with_one_line_and_no_identify() {
    let nobody_listens = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    for (variable, value, line) in [
        ("DISCORD_TOKEN", "wrong".to_owned(), "refused the token"),
        ("DISCORD_TOKEN", String::new(), "there is no token"),
        (
            "HTTPS_PROXY",
            format!("http://{nobody_listens}"),
            "cannot reach Discord",
        ),
    ] {
        let discord = Discord::start().await;
        let mut bot = Bot::new(&discord, NINE);
        bot.environment.push((variable, value));
        bot.spawn("serve");
        assert!(!bot.exit_status().await.success());
        assert!(
            bot.log().contains(line) && bot.log().lines().count() == 1,
            "{}",
            bot.log()
        );
        assert_eq!(discord.state().identifies_used, 0);
    }
}

#[tokio::test]
async fn the_days_last_identifies_are_not_spent() {
    let discord = Discord::start().await;
    discord.state().identifies_used = 950;
    let mut bot = Bot::new(&discord, NINE);
    bot.spawn("serve");
    assert!(!bot.exit_status().await.success());
    assert!(bot.log().contains("only 50") && discord.state().identifies_used == 950);
}

#[tokio::test]
async fn a_card_that_was_posted_just_before_a_kill_is_found_and_not_doubled() {
    let (discord, mut bot, channel) = hangman().await;
    discord.fail("DELETE", Fault::Hang, ALWAYS);
    for text in ["one moment", "let me see", "any ideas?", "not yet", "e"] {
        channel.say("ann", text);
    }
    let moved = channel.sees_guessed("e").await;
    bot.kill().await;
    assert_eq!(channel.messages().len(), 2);
    discord.mend();
    bot.start().await;
    until(|| channel.messages().len() == 1).await;
    channel.slash("ann", "/hangman stop");
    assert_eq!(channel.sees("gave up").await.message, moved.message);
}

#[tokio::test]
async fn a_failed_registration_is_retried_if_it_may_pass_and_never_stops_play() {
    let (discord, mut bot, channel) = hangman().await;
    for (fault, logged) in [
        (Fault::Refuse(400, 50240), "has an Activity"),
        (Fault::Refuse(400, 50035), "the earlier ones still work"),
        (Fault::Refuse(502, 0), "registered the commands"),
    ] {
        bot.kill().await;
        discord.fail("PUT /applications", fault, 1);
        bot.start().await;
        bot.logs(logged, 1).await;
        channel
            .slash("ann", "/hangman hint")
            .privately("best letter")
            .await;
    }
}
