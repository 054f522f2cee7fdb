//! Both games from start to finish, as players meet them.

use crate::{standin::*, *};

#[tokio::test]
async fn hangman_is_one_card_from_start_to_win() {
    let (discord, _bot, channel) = hangman().await;
    let elsewhere = discord.channel(12);
    elsewhere.say("bob", "x");
    channel.say("otherbot", "z");
    channel.say("ann", "||É||");
    channel.sees_guessed("e").await;
    channel
        .slash("bob", "/guess text:o")
        .privately("**o** is in twice")
        .await;
    channel
        .slash("bob", "/guess text:lol")
        .privately("doesn't fit")
        .await;
    channel
        .slash("bob", "/hangman hint")
        .privately("the best letter is **c**")
        .await;
    channel
        .slash("bob", "/guess text:cool")
        .privately("isn't the word")
        .await;
    channel
        .slash("bob", "/guess text:Good!")
        .privately("is the word")
        .await;

    let card = channel.sees("You win!").await;
    assert!(card.text.contains("**3 lives**"));
    assert!(card.text.contains("## `g o o d`\n**You win!** bob got"));
    assert_eq!(
        (channel.messages().len(), elsewhere.history().len()),
        (1, 0)
    );
    let review = channel
        .press("bob", &card, "How I cheated")
        .privately("I dodged *deal*")
        .await;
    channel
        .press("bob", &review, "Share")
        .publicly("I dodged *deal*")
        .await;
    channel
        .slash("ann", "/hangman stats")
        .publicly("1 win, 0 losses\nAverage misses: 2.0")
        .await;
    channel
        .press("bob", &card, "Play again")
        .publicly("**5 lives**")
        .await;
}

#[tokio::test]
async fn boggle_ends_with_a_summary_a_picture_and_statistics() {
    let (_discord, _bot, channel) = connected(GHOST_WORDS).await;
    let card = channel
        .slash("ann", GHOST_START)
        .publicly("R  H  L  D")
        .await;
    channel.say("ann", "Ghost");
    channel.say("@everyone", "rhldgthniphsojmn, zebra");
    channel
        .sees(r"\@everyone (13): **rhldgthniphsojmn** +13 ❌ **zebra** isn't on the board")
        .await;
    channel
        .press("bob", &card, "Done")
        .privately("Only ann")
        .await;
    channel
        .slash("ann", "/boggle reset")
        .privately("Finish this round first")
        .await;
    assert_eq!(
        channel.press("ann", &card, "Done").callback().await["type"],
        6
    );

    let summary = channel.sees("Players 15, computer 12. **You win!**").await;
    assert_eq!(summary.files, 1);
    assert!(
        summary.body["attachments"][0]["description"]
            .to_string()
            .contains("traces nmjoshpinhtgd")
    );
    channel
        .press("bob", &summary, "All words")
        .privately("4 letters: host thin")
        .await;
    assert_eq!(
        channel
            .slash("bob", "/boggle show word:THIN")
            .privately("1 point")
            .await
            .files,
        1
    );
    channel
        .slash("bob", "/boggle stats")
        .publicly("🤖 **Computer**: 12 points, 3 words")
        .await;
    channel
        .slash("bob", "/boggle reset")
        .privately("Only people who've played here")
        .await;
    channel
        .slash("ann", "/boggle reset")
        .publicly("**Players together**: 15 points")
        .await;
    channel
        .slash("bob", "/boggle stats")
        .publicly("No rounds yet")
        .await;
    channel
        .press("bob", &summary, "Play again")
        .publicly("**0 of ")
        .await;
}

#[tokio::test]
async fn the_clock_ends_a_round_by_itself() {
    let (_discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel
        .slash("ann", &format!("{GHOST_START} seconds:1"))
        .publicly("Ends <t:")
        .await;
    channel.sees(", computer ").await;
}

#[tokio::test]
async fn a_long_word_list_is_one_message_with_pages() {
    let (_discord, _bot, channel) = connected("").await;
    channel
        .slash("ann", "/boggle start board:pers/latg/sine/ters")
        .answer()
        .await;
    channel
        .slash("ann", "/boggle done")
        .privately("end of the round")
        .await;
    let first = channel
        .slash("ann", "/boggle words")
        .privately("All words (1/")
        .await;
    let second = channel
        .press("ann", &first, "Next")
        .privately("All words (2/")
        .await;
    let back = channel
        .press("ann", &second, "Previous")
        .privately("All words (1/")
        .await;
    assert_eq!([second.message, back.message], [first.message; 2]);
}

#[tokio::test]
async fn the_form_shows_the_board_and_takes_a_list() {
    let (_discord, _bot, channel) = connected(GHOST_WORDS).await;
    let card = channel.slash("ann", GHOST_START).answer().await;
    let form = channel.press("ann", &card, "Guess");
    let boxes = form.callback().await["data"]["components"].clone();
    assert!(boxes[0]["content"].as_str().unwrap().contains("R  H  L  D"));
    assert_eq!(boxes[1]["components"][0]["style"], 2);
    channel.fill_in("ann", &form, "ghost\nhost").await;
    channel.sees("**2 of 5**").await;
    channel
        .press("bob", &card, "Found")
        .privately("ghost, host")
        .await;
}

#[tokio::test]
async fn the_gallows_is_uploaded_only_when_it_changes_or_the_card_moves() {
    let (_discord, _bot, channel) = connected("good\nhood\n").await;
    let card = channel.slash("ann", "/hangman start").answer().await;
    channel.say("ann", "o");
    let hit = channel.sees_guessed("o").await;
    channel.say("ann", "z");
    let missed = channel.sees_guessed("o z").await;
    for text in ["one moment", "let me see", "any ideas?", "not yet", "d"] {
        channel.say("bob", text);
    }
    let moved = channel.sees_guessed("d o z").await;
    assert_ne!(moved.message, card.message);
    assert_eq!(
        [card.files, hit.files, missed.files, moved.files],
        [1, 0, 1, 1]
    );
}

#[tokio::test]
async fn a_podium_gives_each_player_their_own_result() {
    let (_discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel.slash("ann", GHOST_START).answer().await;
    for (name, words) in [
        ("ann", "ghost"),
        ("bob", "host"),
        ("cy", "thin nmjoshpinhtgd"),
        ("dee", "rhldgthniphsojmn"),
    ] {
        channel.say(name, words);
    }
    let summary = channel.sees("every single word").await;
    channel
        .press("cy", &summary, "My result")
        .privately("**#2** of 4, with 11 points from 2 words.\nnmjoshpinhtgd, thin")
        .await;
    channel
        .press("eve", &summary, "My result")
        .privately("didn't score")
        .await;
}

#[tokio::test]
async fn a_letter_can_be_tapped_and_the_figure_switched_off() {
    let (_discord, _bot, channel) = connected(NINE).await;
    channel
        .slash("admin", "/settings gallows:false")
        .privately("**off**")
        .await;
    let card = channel
        .slash("ann", "/hangman start lives:3")
        .publicly("**3 lives**")
        .await;
    channel.choose("bob", &card, "E");
    let card = channel.sees_guessed("e").await;
    assert!(card.body["embeds"][0]["thumbnail"].is_null());
    assert!(!card.body["components"].to_string().contains("guess e"));
    assert_eq!(
        channel
            .history()
            .iter()
            .filter(|shown| shown.private)
            .count(),
        1
    );
}

#[tokio::test]
async fn help_and_a_mention_offer_buttons_that_start_each_game() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    let help = channel.slash("ann", "/help").answer().await;
    channel
        .press("ann", &help, "Play Boggle")
        .publicly("easy computer")
        .await;
    let elsewhere = discord.channel(12);
    elsewhere.say("bob", "<@900> what are you?");
    let greeting = elsewhere.sees("I play word games").await;
    elsewhere
        .press("bob", &greeting, "Play hangman")
        .publicly("hangman")
        .await;
}

#[tokio::test]
async fn a_secret_round_shows_no_word_until_it_ends() {
    let (_discord, _bot, channel) = connected(GHOST_WORDS).await;
    let card = channel
        .slash("ann", &format!("{GHOST_START} secret:true"))
        .answer()
        .await;
    channel.say("ann", "thin");
    channel.sees("typed words don't count").await;
    let form = channel.press("ann", &card, "Guess");
    channel
        .fill_in("ann", &form, "ghost host")
        .await
        .privately("**ghost** +2\n✅ **host** +1")
        .await;
    channel
        .slash("bob", "/guess text:ghost")
        .privately("+2")
        .await;
    channel.sees("ann **2** · bob **1**").await;
    assert!(
        channel
            .history()
            .iter()
            .all(|shown| shown.private || !shown.text.contains("host"))
    );
    channel.slash("ann", "/boggle done");
    channel.sees("Cancelled out: ghost").await;
}

#[tokio::test]
async fn without_message_content_the_card_points_to_other_ways() {
    let discord = Discord::start().await;
    discord.state().without_message_content = true;
    let (mut bot, channel) = (Bot::new(&discord, NINE), discord.channel(11));
    bot.start().await;
    assert!(bot.log().contains("Message Content Intent"));
    assert!(bot.log().contains(&format!("permissions={PERMISSIONS}")));
    let card = channel
        .slash("ann", "/hangman start")
        .publicly("`/guess`")
        .await;
    let form = channel.press("ann", &card, "Guess");
    channel
        .fill_in("ann", &form, "e")
        .await
        .privately("is a miss")
        .await;
    channel.sees_guessed("e").await;
}

#[tokio::test]
async fn a_solo_round_ignores_other_people() {
    let (_discord, _bot, channel) = connected(NINE).await;
    channel
        .slash("ann", "/hangman start players:me")
        .answer()
        .await;
    channel.say("bob", "a");
    channel.say("ann", "e");
    channel
        .slash("bob", "/guess text:b")
        .privately("Only ann is playing")
        .await;
    channel.sees_guessed("e").await;
}

#[tokio::test]
async fn a_dm_hints_at_how_to_start_and_then_plays() {
    let (_discord, _bot, mut dm) = connected(NINE).await;
    (dm.server, dm.permissions) = (None, 0);
    dm.say("ann", "hello?");
    dm.sees("I play word games").await;
    let help = dm
        .slash("ann", "/help")
        .privately("</hangman start:900>")
        .await;
    dm.press("ann", &help, "Credits").privately("SCOWL").await;
    dm.slash("ann", "/hangman start length:5")
        .privately("Choose from 4.")
        .await;
    dm.slash("ann", "/hangman start").answer().await;
    dm.say("ann", "e");
    dm.sees_guessed("e").await;
}

#[tokio::test]
async fn of_two_people_at_one_moment_one_starts_and_one_ends() {
    let (_discord, bot, channel) = connected(GHOST_WORDS).await;
    let (first, second) = (
        channel.slash("ann", GHOST_START),
        channel.slash("bob", "/hangman start"),
    );
    let card = first.publicly("Boggle").await;
    second
        .privately(&format!("https://discord.com/channels/{SERVER}/11"))
        .await;
    counts(
        &bot,
        "SELECT COUNT(*) FROM sessions WHERE state NOT LIKE '%\"card\":null%'",
        1,
    )
    .await;
    channel
        .slash("bob", "/boggle start")
        .privately(&format!("/11/{}", card.message))
        .await;

    let (first, second) = (
        channel.slash("ann", "/boggle done"),
        channel.slash("admin", "/boggle done"),
    );
    first.privately("end of the round").await;
    second.privately("No round is running").await;
    channel
        .slash("ann", "/boggle stats")
        .publicly("1 round played")
        .await;
}

#[tokio::test]
async fn a_button_on_an_old_card_does_not_touch_the_new_round() {
    let (_discord, _bot, channel) = connected(GHOST_WORDS).await;
    let old = channel.slash("ann", GHOST_START).answer().await;
    channel.slash("ann", "/boggle done").answer().await;
    channel.slash("ann", GHOST_START).answer().await;
    channel
        .press("ann", &old, "Done")
        .privately("earlier round")
        .await;
    channel
        .press("ann", &old, "Hint")
        .privately("earlier round")
        .await;
    let form = channel.press("ann", &old, "Guess");
    channel
        .fill_in("ann", &form, "ghost")
        .await
        .privately("earlier round")
        .await;
    channel
        .slash("ann", "/guess text:ghost")
        .privately("+2")
        .await;
}
