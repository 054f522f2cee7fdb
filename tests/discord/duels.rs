//! Duels and races, as Discord carries them.

use crate::{standin::*, *};

const OPEN_DUELS: &str = "SELECT COUNT(*) FROM duels WHERE is_open = 1";
const POSTED: &str = "SELECT COUNT(*) FROM duels WHERE is_result_posted = 1";

async fn restart(bot: &mut Bot) {
    bot.kill().await;
    bot.start().await;
}

async fn invite(channel: &Channel) -> Shown {
    channel
        .slash(
            "ann",
            &format!("/duel game:boggle opponent:{}", user_id("bob")),
        )
        .publicly("challenges")
        .await
}

fn results(channel: &Channel) -> usize {
    channel
        .messages()
        .iter()
        .filter(|shown| shown.text.contains("Head to head"))
        .count()
}

#[tokio::test]
async fn a_duel_survives_a_kill_at_each_step_and_no_public_write_gives_anything_away() {
    for presence in [Presence::Member, Presence::Visitor] {
        let (discord, mut bot, mut channel) = connected("").await;
        channel.presence = presence;
        let invitation = invite(&channel).await;
        for (name, count) in [("ann", 1), ("bob", 3)] {
            restart(&mut bot).await;
            let card = channel
                .press(name, &invitation, "Play")
                .privately("Boggle duel")
                .await;
            channel.sees(&format!("{name} has started")).await;
            restart(&mut bot).await;
            let (words, form) = (words_on(&card), channel.press(name, &card, "Guess"));
            let card = channel
                .fill_in(name, &form, &words[..count].join(" "))
                .await
                .privately("+")
                .await;
            restart(&mut bot).await;
            discord.expire_tokens();
            let question = channel
                .press(name, &card, "Done")
                .privately("one try")
                .await;
            for public in channel.history().iter().filter(|shown| !shown.private) {
                assert!(
                    !public.text.contains("## ") && !public.text.contains("alone"),
                    "{public:?}"
                );
                assert!(
                    !public.text.contains("point\n") && !public.text.contains("points\n"),
                    "{public:?}"
                );
            }
            channel.press(name, &question, "Yes, finish").answer().await;
        }
        channel.sees("bob wins").await;
        counts(&bot, POSTED, 1).await;
        restart(&mut bot).await;
        channel
            .press("cy", &invitation, "Play")
            .privately("bob wins")
            .await;
        channel.sees("Both have played").await;
        assert_eq!(
            (results(&channel), &discord.state().pings[..]),
            (1, &[user_id("bob")][..])
        );
    }
}

#[tokio::test]
async fn the_sweep_posts_a_result_by_the_channel_or_else_at_the_next_press() {
    for presence in [Presence::Member, Presence::Visitor] {
        let (_discord, mut bot, mut channel) = connected("").await;
        channel.presence = presence;
        let invitation = channel
            .slash("ann", "/duel game:hangman")
            .publicly("whoever")
            .await;
        for name in ["ann", "bob"] {
            channel
                .press(name, &invitation, "Play")
                .privately("Hangman duel")
                .await;
        }
        bot.kill().await;
        execute(
            &bot,
            "UPDATE duels SET due_at = 1, state = json_set(state, '$.closes_at', 1)",
        )
        .await;
        bot.start().await;
        counts(&bot, OPEN_DUELS, 0).await;
        if presence == Presence::Visitor {
            counts(&bot, "SELECT COUNT(due_at) FROM duels", 0).await;
            assert_eq!(results(&channel), 0);
            channel
                .press("ann", &invitation, "Play")
                .privately("Here comes")
                .await;
        }
        channel.sees("a draw").await;
        channel.sees("Both have played").await;
        assert_eq!(results(&channel), 1);
    }
}

#[tokio::test]
async fn a_race_of_three_outlives_a_kill_and_counts_for_the_standings() {
    let (_discord, mut bot, channel) = connected("").await;
    channel
        .slash("ann", "/match start game:boggle style:race rounds:2")
        .answer()
        .await;
    for round in ["Match 1/2", "Match 2/2"] {
        let public = channel.sees(round).await;
        // More than a chunk of attempts, so that one is changed in its own row.
        for number in 0..20 {
            channel
                .press(&format!("player{number}"), &public, "Play")
                .privately("race")
                .await;
        }
        let words = words_on(&channel.press("player0", &public, "Play").answer().await);
        for (number, word) in words.iter().take(3).enumerate() {
            for name in (number..3).map(|number| format!("player{number}")) {
                channel
                    .slash(&name, &format!("/guess text:{word}"))
                    .privately("+")
                    .await;
            }
        }
        restart(&mut bot).await;
        channel
            .slash("player0", &format!("/guess text:{}", words[0]))
            .privately("found already")
            .await;
        channel.slash("ann", "/boggle done").answer().await;
    }
    channel.sees("final scores").await;
    channel
        .slash("cy", "/leaderboard game:matches")
        .publicly("#1 player2: 2 points\n#2 player1: 1 point\n")
        .await;
    channel
        .slash("player2", "/profile")
        .publicly("won 1 of 1")
        .await;
}
