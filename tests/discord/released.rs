//! What earlier releases stored, registered and put on cards. Their own binaries wrote the fixtures.

use serde_json::Value;

use crate::{standin::*, *};

const FIXTURE_SERVER: u64 = 800_000_000_000_000_001;
const FIRST_SCHEMA: &[u8] = include_bytes!("../fixtures/schema-1.db");
const SECOND_SCHEMA: &[u8] = include_bytes!("../fixtures/schema-2.db");
const FIFTH_SCHEMA: &[u8] = include_bytes!("../fixtures/schema-5.db");

async fn upgraded<const N: usize>(database: &[u8], ids: [u64; N]) -> (Discord, Bot, [Channel; N]) {
    let words = format!("{NINE} ghost rhldgthniphsojmn nmjoshpinhtgd");
    upgraded_with(&words, database, ids).await
}

async fn upgraded_with<const N: usize>(
    words: &str,
    database: &[u8],
    ids: [u64; N],
) -> (Discord, Bot, [Channel; N]) {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, words);
    std::fs::write(bot.path("games.db"), database).unwrap();
    discord.state().other_servers = vec![FIXTURE_SERVER];
    let channels = ids.map(|id| {
        let mut channel = discord.channel(id);
        channel.server = Some(FIXTURE_SERVER);
        channel
    });
    bot.start().await;
    (discord, bot, channels)
}

#[tokio::test]
async fn a_database_of_the_first_schema_opens_whole() {
    let (_discord, _bot, [finished, hangman, boggle, unposted]) =
        upgraded(FIRST_SCHEMA, [11, 12, 13, 14]).await;
    finished
        .slash("cy", "/hangman stats")
        .publicly("**3 games**: 2 wins, 1 loss")
        .await;
    finished
        .slash("cy", "/boggle stats")
        .publicly("**bob** (2 rounds): 18 points, 10 words")
        .await;
    finished
        .slash("cy", "/hangman review")
        .privately("I began with **9** words")
        .await;
    let ranks = finished
        .slash("cy", "/leaderboard")
        .publicly("#1 bob: 18 points\n#2 ann: 6 points")
        .await;
    assert!(ranks.text.contains("#1 ann: 1 word"));
    finished
        .slash("cy", "/profile player:700000000006385262")
        .publicly("at par")
        .await;
    assert!(
        hangman
            .sees("`- o o -`")
            .await
            .text
            .contains("**4 lives** · 2 words left")
    );
    hangman
        .slash("cy", "/guess text:c")
        .privately("is a miss")
        .await;
    boggle.sees("bob (2): **ghost** +2").await;
    boggle
        .slash("cy", "/guess text:nmjoshpinhtgd")
        .privately("+6")
        .await;
    unposted.sees("Players 2, computer 23").await;
}

#[tokio::test]
async fn the_second_schema_keeps_its_results_and_settings() {
    let (_discord, _bot, [finished, denied]) = upgraded(SECOND_SCHEMA, [11, 99]).await;
    for (line, expected) in [
        ("/hangman stats", "**4 games**: 2 wins, 2 losses"),
        ("/boggle stats", "2 rounds played"),
        ("/hangman review", "I dodged *deal*"),
        ("/boggle words", "**nmjoshpinhtgd**"),
        ("/leaderboard", "#1 ann: 1 word"),
        ("/profile player:700000000006385262", "at par"),
        ("/settings", "but <#99>"),
        ("/settings", "Reactions to guesses: **off**"),
    ] {
        let answer = finished.slash("admin", line).answer().await;
        assert!(answer.text.contains(expected), "{line}: {}", answer.text);
    }
    let start = denied.slash("cy", "/boggle start");
    start.privately("switched off").await;
}

#[tokio::test]
async fn the_second_schemas_running_rounds_go_on() {
    let (_discord, _bot, [evil, perfect, fair, boggle, secret, rolled, mut dm]) =
        upgraded(SECOND_SCHEMA, [21, 22, 23, 24, 25, 26, 41]).await;
    dm.server = None;
    for (channel, card, guess, verdict) in [
        (evil, "`- o o -`", "c", "is a miss"),
        (perfect, "Perfect hangman", "ally", "tried already"),
        (fair, "Fair hangman", "e", "Only ann is playing"),
        (boggle, "bob (2)", "ghost", "found already"),
        (secret, "Secret Boggle", "ghost", "+2"),
        (
            rolled,
            "easy computer · classic",
            "ghost",
            "Only ann is playing",
        ),
        (dm, "**4 lives**", "o", "twice"),
    ] {
        channel.sees(card).await;
        let answer = channel.slash("cy", &format!("/guess text:{guess}"));
        answer.privately(verdict).await;
    }
}

#[tokio::test]
async fn the_second_schemas_unposted_rounds_are_posted_and_not_counted_again() {
    let (_discord, bot, channels) = upgraded(SECOND_SCHEMA, [31, 32, 33, 34, 35, 36, 37, 38]).await;
    let endings = [
        "You win!",
        "You gave up.",
        "was stopped",
        "Players 2, computer 23",
        "Cancelled out: ghost",
        "A new round replaced",
        "Nobody was guessing",
        "could not go on",
    ];
    for (channel, ending) in channels.iter().zip(endings) {
        channel.sees(ending).await;
    }
    counts(&bot, "SELECT COUNT(*) FROM rounds", 12).await;
}

#[tokio::test]
async fn the_second_schemas_pending_erasure_is_carried_out() {
    let (_discord, bot, [channel]) = upgraded(SECOND_SCHEMA, [27]).await;
    channel.sees("someone: **e**").await;
    let traces = "SELECT COUNT(*) FROM sessions WHERE state LIKE '%zelda%'";
    counts(&bot, traces, 0).await;
}

#[tokio::test]
async fn the_fifth_schema_keeps_its_results_settings_moderation_and_dailies() {
    let (_discord, _bot, [channel]) = upgraded_with("", FIFTH_SCHEMA, [11]).await;
    let bob = format!("/profile player:{}", user_id("bob"));
    for (line, expected) in [
        ("/leaderboard", "#1 bob: 18 points\n#2 ann: 7 points\n"),
        (
            &bob,
            "4 rounds, 4 wins\nAverage: 6.2 points, 3.2 words\nBest round: 7 points\nBest word: [abysses]",
        ),
        (
            "/boggle stats",
            "2 rounds played.\n\n**Players together**: 35 points, 24 words",
        ),
        (
            "/boggle stats",
            "11 points, 9 words\naverage 5.5 points, 4.5 words\n\n**bob** (2 rounds): 11 points",
        ),
        ("/hangman stats", "0 wins, 1 loss\nAverage misses: 14.0"),
        (
            "/moderate show",
            "**Allowed words**\nsgal\n**Banned words**\nplates",
        ),
        ("/moderate show", r"`298849613408` barred troll"),
        ("/settings", "but <#99>"),
        ("/settings", "Europe/Berlin"),
    ] {
        let answer = channel.slash("admin", line).answer().await;
        assert!(answer.text.contains(expected), "{line}: {}", answer.text);
    }
    channel
        .slash("troll", "/boggle start")
        .privately("barred")
        .await;
    let card = channel.press_id("ann", 1, "daily form game:boggle day:20815 language:en");
    card.privately("(2 of 46, and 1 bonus)**\n🔥 Streak: 2")
        .await;
}

#[tokio::test]
async fn the_fifth_schemas_match_chunked_round_and_unposted_round_go_on() {
    let (_discord, bot, [in_match, chunked, unposted]) =
        upgraded_with("", FIFTH_SCHEMA, [21, 22, 23]).await;
    unposted.sees("Players 2, computer").await;
    chunked.sees("player19").await;
    chunked
        .slash("cy", "/guess text:anile")
        .privately("found already")
        .await;
    in_match.sees("Match 2/2").await;
    in_match.slash("ann", "/match stop");
    assert!(
        in_match
            .sees("First: **bob**, 7 points")
            .await
            .text
            .contains("Second: **ann**")
    );
    counts(&bot, "SELECT COUNT(*) FROM rounds", 7).await;
}

#[tokio::test]
async fn every_button_of_a_released_card_works() {
    let (_discord, _bot, [finished, hangman, boggle]) = upgraded(SECOND_SCHEMA, [11, 21, 24]).await;
    let press = |channel: &Channel, custom_id| channel.press_id("admin", 1, custom_id);
    let form = press(&hangman, "guess@1798271169628");
    hangman
        .fill_in("cy", &form, "c")
        .await
        .privately("a miss")
        .await;
    for (channel, custom_id, expected) in [
        (&hangman, "hangman hint@1798271169628", "best letter"),
        (&boggle, "boggle hint@1798271169629", "half points"),
        (&finished, "hangman review@1798271196097", "How I cheated"),
        (&finished, "boggle words@1798271188374", "All words"),
        (&finished, "privacy confirm", "cannot be undone"),
        (&finished, "privacy delete", "deleted"),
    ] {
        press(channel, custom_id).privately(expected).await;
    }
    press(&boggle, "boggle done@1798271169629");
    boggle.sees("Players 2, computer").await;

    for (custom_id, expected) in [
        ("hangman start", "Evil hangman"),
        (
            "hangman start length:4 lives:1 words:all count:true mode:perfect",
            "**1 life** · 9 words left",
        ),
        ("hangman start length:4 mode:fair players:me", "Only admin"),
        ("boggle start", "Boggle\n"),
        ("boggle start computer:normal", "normal computer"),
        (
            "boggle start seconds:60 computer:easy secret:true rules:classic",
            "Secret Boggle · easy computer · classic",
        ),
        (
            "boggle start size:5 seconds:900 computer:easy rules:classic players:me",
            "Only admin",
        ),
    ] {
        press(&finished, custom_id).publicly(expected).await;
        for stop in ["/hangman stop", "/boggle done"] {
            finished.slash("admin", stop).answer().await;
        }
    }
}

/// A command may gain options, choices and places, and be described anew, but loses nothing.
fn assert_kept(released: &Value, now: &Value, path: &str) {
    match released {
        Value::Array(entries) => {
            for entry in entries {
                let same = |other: &&Value| match entry.get("name") {
                    Some(name) => other["name"] == *name,
                    None => *other == entry,
                };
                let (path, mut others) =
                    (format!("{path}/{entry}"), now.as_array().unwrap().iter());
                assert_kept(entry, others.find(same).expect(&path), &path);
            }
        }
        Value::Object(fields) => {
            for (key, value) in fields.iter().filter(|(key, _)| *key != "description") {
                let allows_any = key == "channel_types" && now[key][0].is_null();
                if allows_any {
                    continue;
                }
                assert_kept(value, &now[key], &format!("{path}/{key}"));
            }
        }
        _ => assert_eq!(released, now, "{path}"),
    }
}

#[tokio::test]
async fn every_released_command_is_still_registered() {
    let (discord, _bot, _) = connected(NINE).await;
    until(|| !discord.state().commands.is_empty()).await;
    let released = include_str!("../fixtures/format-2/commands.json");
    let released: Value = serde_json::from_str(released).unwrap();
    assert_eq!(released.as_array().unwrap().len(), 8);
    assert_kept(&released, &discord.state().commands.clone().into(), "");
}
