//! Dailies, matches, challenges and moderation, as a server meets them.

use crate::{standin::*, *};

#[tokio::test]
async fn a_daily_is_one_private_card_that_follows_its_player_and_yields_to_a_round() {
    let (discord, mut bot, channel) = connected("").await;
    let card = channel
        .slash("ann", "/daily boggle")
        .privately("Daily Boggle #")
        .await;
    let words = words_on(&card);
    let form = channel.press("ann", &card, "Guess");
    let edited = channel
        .fill_in("ann", &form, &words[0])
        .await
        .privately(&format!("**{}** +", words[0]))
        .await;
    assert_eq!(
        (edited.message, card.files, edited.files),
        (card.message, 0, 0)
    );

    bot.kill().await;
    bot.start().await;
    let (mut dm, mut visited) = (discord.channel(21), discord.channel(22));
    (dm.server, visited.presence) = (None, Presence::Visitor);
    dm.say("ann", "hello");
    dm.sees("I play word games").await;
    dm.edit(dm.say("ann", "zz"), &words[1]);
    dm.sees(&format!("**{}** +", words[1])).await;
    let card = visited
        .slash("ann", &format!("/guess text:{}", words[0]))
        .privately("found already")
        .await;
    dm.slash("ann", "/hangman start").answer().await;
    dm.say("ann", "e");
    dm.sees_guessed("e").await;

    let question = visited
        .press("ann", &card, "Done")
        .privately("only get one try")
        .await;
    let finished = visited
        .press("ann", &question, "Yes, finish")
        .privately("Streak: 1")
        .await;
    visited
        .press("ann", &finished, "Share")
        .publicly("**ann**: ")
        .await;
    channel
        .slash("bob", "/daily results")
        .publicly("🥇 ann: ")
        .await;
    channel
        .slash("ann", "/guess text:more")
        .privately("No round is running")
        .await;
}

#[tokio::test]
async fn a_daily_hangman_takes_tapped_letters() {
    let (_discord, _bot, channel) = connected("").await;
    let card = channel
        .slash("ann", "/daily hangman")
        .privately("is still great")
        .await;
    let letter = if card.text.contains("q ") { "X" } else { "Q" };
    let next = channel
        .choose("ann", &card, letter)
        .privately(&format!(" **{}** is", letter.to_lowercase()))
        .await;
    assert_eq!(next.message, card.message);
}

#[tokio::test]
async fn the_daily_post_is_neither_skipped_nor_doubled_by_a_restart() {
    for fault in [Fault::Refuse(500, 0), Fault::LoseReply] {
        let (discord, mut bot, channel) = connected("").await;
        discord.fail(SEND, fault, 1);
        channel
            .slash("admin", "/settings daily:11")
            .privately("Daily post: <#11>")
            .await;
        bot.logs("the daily post was not made", 1).await;
        bot.kill().await;
        discord.forget_nonces();
        execute(&bot, "UPDATE servers SET announce_at = announce_at - 60000").await;
        bot.start().await;
        counts(&bot, "SELECT COUNT(*) FROM servers WHERE announced > 0", 1).await;
        assert_eq!(channel.messages().len(), 1);
        channel
            .press(
                "ann",
                &channel.sees("Daily puzzles #").await,
                "Daily Boggle",
            )
            .privately("touching tiles")
            .await;
    }
}

#[tokio::test]
async fn a_daily_post_that_was_refused_is_made_once_its_channel_is_changed() {
    let (discord, bot, channel) = connected("").await;
    discord.fail("POST /channels/12", Fault::Refuse(403, 50013), ALWAYS);
    channel.slash("admin", "/settings daily:12");
    bot.logs("the daily post was not made", 1).await;
    counts(
        &bot,
        "SELECT COUNT(*) FROM servers WHERE announce_at % 86400000 = 0 AND announce_at > 0",
        1,
    )
    .await;
    channel.slash("admin", "/settings daily:11");
    channel.sees("Daily puzzles #").await;
}

#[tokio::test]
async fn a_time_zone_is_completed_as_it_is_typed() {
    let (_discord, _bot, channel) = connected(NINE).await;
    let choices = |answer: serde_json::Value| answer["data"]["choices"].as_array().unwrap().clone();
    assert_eq!(
        choices(
            channel
                .complete("admin", "/settings timezone:new y")
                .callback()
                .await
        )[0]["value"],
        "America/New_York"
    );
    assert_eq!(
        choices(
            channel
                .complete("admin", "/settings timezone:")
                .callback()
                .await
        )
        .len(),
        25
    );
    channel
        .slash("admin", "/settings timezone:Mars")
        .privately("such as Europe/Berlin")
        .await;
}

#[tokio::test]
async fn a_match_goes_on_over_a_kill_and_where_the_bot_only_visits() {
    let (discord, mut bot, channel) = connected("cool").await;
    let mut visited = discord.channel(22);
    visited.presence = Presence::Visitor;
    for place in [&channel, &visited] {
        place
            .slash("ann", "/match start game:hangman rounds:2")
            .publicly("Match 1/2")
            .await;
        place.slash("bob", "/guess text:cool");
        place.sees("#1 bob: 3 points").await;
    }
    // A visitor cannot search the channel for a post that it has not yet noted.
    let with_all_posted = r#"SELECT COUNT(*) FROM sessions WHERE state LIKE '%"match_cards":[]%'"#;
    counts(&bot, with_all_posted, 2).await;
    bot.kill().await;
    bot.start().await;
    visited.slash("ann", "/help");
    for place in [&channel, &visited] {
        place.sees("Match 2/2").await;
        place.slash("ann", "/guess text:cool");
        place
            .sees("First: **bob**, 3 points\n🥇 First: **ann**")
            .await;
        let messages = place.messages();
        assert_eq!(messages.len(), 4, "in {}: {messages:#?}", place.id);
    }
    counts(&bot, OPEN_SESSIONS, 0).await;
}

#[tokio::test]
async fn a_member_sets_a_word_for_the_others() {
    let (_discord, _bot, channel) = connected(NINE).await;
    let form = channel.slash("ann", "/hangman challenge");
    channel
        .fill_in_all("ann", &form, &["1984", ""])
        .await
        .privately("no letter")
        .await;
    let card = channel
        .fill_in_all("ann", &form, &[" Ibex ", "a *goat* @everyone, fuck"])
        .await;
    card.publicly(r"Clue from **ann**: a \*goat\* \@everyone\, ••••")
        .await;
    channel
        .slash("ann", "/guess text:i")
        .privately("You set this word")
        .await;
    channel.slash("bob", "/guess text:ibex");
    assert!(channel.sees("bob got").await.text.contains("Not ranked"));
}

#[tokio::test]
async fn a_moderator_deals_with_a_troll_and_a_bar_outlasts_an_erasure() {
    let (_discord, bot, channel) = connected(FIVE).await;
    let (troll, board) = (user_id("troll"), async || {
        channel.slash("bob", "/leaderboard").answer().await
    });
    for name in ["troll", "ann"] {
        win_ranked(&channel, name).await;
    }
    channel
        .slash("ann", "/moderate void")
        .privately("Manage Messages")
        .await;
    channel
        .slash("admin", &format!("/moderate bar player:{troll}"))
        .privately("is barred")
        .await;
    channel
        .slash("troll", "/hangman start")
        .privately("barred you")
        .await;
    assert!(!board().await.text.contains("troll"));
    channel
        .press("bob", &board().await, "This week")
        .privately("#1 ann: 1 word")
        .await;

    let question = channel.slash("admin", "/moderate season").answer().await;
    channel
        .press("admin", &question, "Yes, start a new season")
        .publicly("#1 ann: 1 word")
        .await;
    channel
        .press("admin", &question, "Yes, start a new season")
        .privately("already begun")
        .await;
    assert!(!board().await.text.contains("ann"));
    channel
        .slash("ann", "/profile")
        .publicly("1 round, 1 win")
        .await;
    win_ranked(&channel, "ann").await;
    assert!(board().await.text.contains("#1 ann: 1 word"));
    channel
        .slash("admin", "/moderate void")
        .publicly("out of the standings")
        .await;
    assert!(!board().await.text.contains("ann"));

    channel
        .slash("admin", "/moderate allow word:fuck")
        .privately("can't allow it")
        .await;
    channel
        .slash("admin", "/moderate ban word:Zebra")
        .answer()
        .await;
    channel
        .slash("admin", "/moderate allow word:zebra")
        .answer()
        .await;
    let shown = channel
        .slash("admin", "/moderate show")
        .privately("barred troll")
        .await;
    assert!(
        shown
            .text
            .contains("**Allowed words**\nzebra\n**Banned words**\nnone")
    );
    channel
        .press_id("troll", 1, "privacy delete")
        .privately("deleted")
        .await;
    counts(
        &bot,
        "SELECT COUNT(*) FROM deeds WHERE measure = 'bar' AND subject = ''",
        1,
    )
    .await;
    channel
        .slash("troll", "/daily hangman")
        .privately("barred you")
        .await;
    channel
        .slash("admin", &format!("/moderate unbar player:{troll}"))
        .answer()
        .await;
    channel
        .slash("troll", "/hangman start")
        .publicly("hangman")
        .await;
}

async fn one_daily_is_open_in_two_places(discord: &Discord, bot: &Bot) {
    let (here, mut there) = (discord.channel(11), discord.channel(21));
    there.server = Some(801 << 22);
    let cards = [&here, &there].map(|channel| channel.slash("zelda", "/daily boggle"));
    let words = words_on(&cards[0].answer().await);
    assert_eq!(words_on(&cards[1].answer().await), words);
    let guesses = words[..20].iter().zip([&here, &there].into_iter().cycle());
    let guesses: Vec<_> = guesses
        .map(|(word, channel)| channel.slash("zelda", &format!("/guess text:{word}")))
        .collect();
    for guess in guesses {
        guess.privately("** +").await;
    }
    for channel in [&here, &there] {
        let card = channel.slash("zelda", "/daily boggle").answer().await;
        assert!(
            words[..20].iter().all(|word| card.text.contains(word)),
            "{}",
            card.text
        );
        channel
            .slash("bob", "/daily results")
            .publicly("zelda")
            .await;
    }
    here.press_id("zelda", 1, "privacy delete")
        .privately("deleted")
        .await;
    counts(
        bot,
        "SELECT (SELECT COUNT(*) FROM attempts) + (SELECT COUNT(*) FROM entries)",
        0,
    )
    .await;
}

#[tokio::test]
async fn one_daily_is_open_in_two_servers() {
    let (discord, bot, _) = connected("").await;
    one_daily_is_open_in_two_places(&discord, &bot).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn one_daily_is_open_in_two_processes() {
    let (discord, url) = (Discord::start().await, new_postgres_database().await);
    let [mut first, mut second] = [0, 1].map(|shard| sharded(&discord, &url, "", shard));
    tokio::join!(first.start(), second.start());
    one_daily_is_open_in_two_places(&discord, &first).await;
}
