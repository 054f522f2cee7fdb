//! Other languages, as Discord carries them.

use serde_json::Value;

use crate::{standin::*, *};

const PACKS: &str = concat!(
    "--packs=",
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/packs"
);

#[tokio::test]
async fn a_round_keeps_its_language_over_a_restart_and_each_player_is_answered_in_their_own() {
    let (_discord, mut bot, mut channel) = connected(NINE).await;
    channel
        .slash("admin", "/settings language:es")
        .privately("Español")
        .await;
    channel
        .slash("ann", "/boggle start board:cor/oza/nñu")
        .answer()
        .await;
    channel.sees("N  Ñ  U").await;
    bot.kill().await;
    bot.start().await;
    channel.say("bob", "Corazon");
    channel.sees("bob (4): **corazón** +4").await;
    for (locale, expected) in [
        ("de", "kenne ich nicht"),
        ("es-419", "no me suena"),
        ("ja", "word I know"),
    ] {
        channel.locale = locale;
        channel
            .slash("cat", "/guess text:zzzz")
            .privately(expected)
            .await;
    }
    channel.slash("ann", "/boggle done").answer().await;
    channel.sees("La mejor").await;
    channel
        .slash("bob", "/profile")
        .publicly("[corazón](<https://es.wiktionary.org/wiki/corazón>)")
        .await;
}

/// What Discord counts of a command: the longest form of each name, description and value.
fn size(entry: &Value) -> usize {
    let longest = |key: &str| {
        let translated = entry[format!("{key}_localizations")]
            .as_object()
            .into_iter()
            .flat_map(|all| all.values());
        translated
            .chain([&entry[key]])
            .filter_map(|text| Some(text.as_str()?.chars().count()))
            .max()
            .unwrap_or(0)
    };
    let below = ["options", "choices"]
        .into_iter()
        .filter_map(|key| entry[key].as_array())
        .flatten();
    ["name", "description", "value"]
        .map(longest)
        .iter()
        .sum::<usize>()
        + below.map(size).sum::<usize>()
}

#[tokio::test]
async fn descriptions_are_localised_and_a_hosts_pack_is_offered() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, NINE);
    bot.flags.push(PACKS.into());
    bot.start().await;
    let commands = Value::from(discord.state().commands.clone());
    let named = |list: &Value, name: &str| {
        list.as_array()
            .unwrap()
            .iter()
            .find(|entry| entry["name"] == name)
            .unwrap()
            .clone()
    };
    let help = &named(&commands, "help")["description_localizations"];
    assert!(
        help.as_object()
            .unwrap()
            .keys()
            .eq(["de", "es-419", "es-ES", "fr", "nl", "pt-BR", "ru"])
    );
    assert_eq!(help["ru"], "Как играть");
    let options = &named(&named(&commands, "hangman")["options"], "start")["options"];
    assert_eq!(
        named(&named(options, "mode")["choices"], "fair")["name_localizations"]["ru"],
        "fair · честно"
    );
    assert_eq!(
        named(&named(options, "language")["choices"], "ru · Русский")["value"],
        "ru"
    );
    assert!(
        commands
            .as_array()
            .unwrap()
            .iter()
            .all(|command| (1..=8000).contains(&size(command)))
    );
}
