//! Replies and edits, which only Discord has.

use crate::*;

#[tokio::test]
async fn in_hangman_a_reply_to_a_friend_and_an_edit_are_no_guesses() {
    let (_discord, _bot, channel) = hangman().await;
    channel.reply("ann", "k", Some("bob"));
    channel.edit(channel.say("ann", "e"), "x");
    channel.reply("ann", "z", Some("wordfiend"));
    channel.reply("ann", "q", Some("ann"));
    channel.sees_guessed("e q z").await;
}

#[tokio::test]
async fn in_boggle_they_count_only_if_they_score() {
    let (_discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel.slash("ann", GHOST_START).answer().await;
    channel.reply("ann", "zebra", Some("bob"));
    channel.edit(channel.say("ann", "ghsot host"), "ghost host");
    channel.reply("ann", "thin", Some("bob"));
    let card = channel.sees("**3 of 5**").await;
    assert!(
        !card.text.contains("zebra") && !card.text.contains("already"),
        "{}",
        card.text
    );
}
