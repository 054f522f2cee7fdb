//! Standings, settings, privacy, and what an owner relies on.

use serde_json::json;

use crate::{standin::*, *};

async fn win_hangman(channel: &Channel, name: &str) {
    channel
        .slash(name, "/hangman start length:4 lives:3")
        .answer()
        .await;
    for letter in ["e", "o", "c", "g"] {
        channel.say(name, letter);
    }
    channel
        .slash(name, "/guess text:good")
        .privately("is the word")
        .await;
}

#[tokio::test]
async fn a_win_shows_in_this_servers_standings_only() {
    let (discord, _bot, channel) = connected(NINE).await;
    win_hangman(&channel, "ann").await;
    channel
        .slash("ann", "/leaderboard")
        .publicly("**#1 ann: 1 word**")
        .await;
    channel
        .slash("bob", "/leaderboard game:hangman period:week")
        .publicly("Not ranked yet: bob")
        .await;
    let anns = format!("/profile player:{}", user_id("ann"));
    channel
        .slash("bob", &anns)
        .publicly("**ann** · streak: 1 day\n\n**Hangman**: 1 round, 1 win")
        .await;

    let mut elsewhere = discord.channel(21);
    elsewhere.server = Some(SERVER + 1);
    assert!(
        !elsewhere
            .slash("bob", "/leaderboard")
            .publicly("Nobody")
            .await
            .text
            .contains("ann")
    );
    elsewhere
        .slash("bob", &anns)
        .privately("no round here")
        .await;
}

#[tokio::test]
async fn settings_choose_the_channels_and_switch_reactions_off_in_mid_round() {
    let (discord, _bot, channel) = hangman().await;
    let settings = discord
        .state()
        .commands
        .iter()
        .find(|command| command["name"] == "settings")
        .cloned();
    assert_eq!(settings.unwrap()["default_member_permissions"], "32");
    channel
        .slash("ann", "/settings allow:12")
        .privately("Manage Server")
        .await;
    channel
        .slash("admin", "/settings allow:12 reactions:false")
        .privately("only in <#12>")
        .await;
    channel.say("ann", "e");
    channel.sees("Guessed: e\n").await;
    channel.say("ann", "o");
    channel.sees("Guessed: e o\n").await;
    assert!(discord.calls("/reactions/").is_empty());

    let (mut allowed, mut refused) = (discord.channel(31), discord.channel(32));
    (allowed.parent, refused.parent) = (Some(12), Some(11));
    allowed
        .slash("ann", "/hangman start")
        .publicly("hangman")
        .await;
    refused
        .slash("ann", "/hangman start")
        .privately("Try <#12>")
        .await;
    channel
        .slash("admin", "/settings everywhere:true")
        .privately("every channel")
        .await;
    refused
        .slash("ann", "/hangman start")
        .publicly("hangman")
        .await;
}

async fn erase(channel: &Channel, name: &str) {
    let policy = channel
        .slash(name, "/privacy")
        .privately("Chat is never stored")
        .await;
    let question = channel
        .press(name, &policy, "Delete my data")
        .privately("cannot be undone")
        .await;
    channel
        .press(name, &question, "Yes, delete everything")
        .privately("deleted")
        .await;
}

const TRACES_OF_ZELDA: &str = "SELECT (SELECT COUNT(*) FROM results WHERE name = 'zelda')
    + (SELECT COUNT(*) FROM sessions
       WHERE state LIKE '%zelda%' OR state LIKE '%weather%' OR direct = 1)";

#[tokio::test]
async fn privacy_deletes_results_dms_and_the_name_on_a_running_round() {
    let (discord, bot, channel) = connected(NINE).await;
    let mut dm = discord.channel(21);
    dm.server = None;
    win_hangman(&channel, "zelda").await;
    win_hangman(&dm, "zelda").await;
    channel.slash("zelda", "/hangman start").answer().await;
    channel.say("bob", "lovely weather");
    channel.slash("zelda", "/guess text:e").answer().await;
    counts(&bot, TRACES_OF_ZELDA, 4).await;

    erase(&channel, "zelda").await;
    counts(&bot, TRACES_OF_ZELDA, 0).await;
    channel.sees("someone: **e** is a miss").await;
    channel
        .slash("bob", "/guess text:o")
        .privately("twice")
        .await;
    channel
        .slash("zelda", "/profile")
        .privately("no round here")
        .await;
    assert!(!bot.log().contains("weather") && !bot.log().contains("zelda"));
}

#[tokio::test]
async fn a_removal_is_noted_even_if_it_came_while_the_bot_was_away() {
    const REMOVED: &str = "SELECT COUNT(removed_at) FROM servers";
    let (discord, mut bot, mut channel) = connected(NINE).await;
    channel.server = Some(SERVER + 1);
    win_hangman(&channel, "ann").await;
    channel.dispatch("GUILD_DELETE", json!({"id": (SERVER + 1).to_string()}));
    counts(&bot, REMOVED, 1).await;
    for (servers, removed) in [(vec![SERVER + 1], 0), (vec![], 1)] {
        bot.kill().await;
        discord.state().other_servers = servers;
        bot.start().await;
        counts(&bot, REMOVED, removed).await;
    }
    bot.kill().await;
    execute(
        &bot,
        "UPDATE servers SET removed_at = removed_at - 30 * 86400000",
    )
    .await;
    bot.start().await;
    counts(&bot, "SELECT COUNT(*) FROM results", 0).await;
}

#[tokio::test]
async fn doctor_says_what_to_mend_until_all_is_well() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, NINE);
    let doctor = async |bot: &mut Bot| {
        bot.spawn("doctor");
        (bot.exit_status().await.success(), bot.log())
    };
    discord.state().without_message_content = true;
    let (well, report) = doctor(&mut bot).await;
    assert!(
        !well && report.contains("FAIL  Message Content") && report.contains("FAIL  commands"),
        "{report}"
    );

    discord.state().without_message_content = false;
    bot.start().await;
    bot.kill().await;
    let (well, report) = doctor(&mut bot).await;
    assert!(
        well && report.contains("9 words") && report.contains("oauth2/authorize"),
        "{report}"
    );

    for (variable, value, failure) in [
        ("DISCORD_TOKEN", "wrong", "FAIL  token"),
        (
            "DATABASE_URL",
            "sqlite://words.txt/games.db",
            "FAIL  database",
        ),
        ("WORDFIEND_DICTIONARY", "absent.txt", "FAIL  dictionary"),
        ("WORDFIEND_SEED", "many", "FAIL  settings"),
    ] {
        bot.environment.push((variable, value.into()));
        let (well, report) = doctor(&mut bot).await;
        assert!(!well && report.contains(failure), "{report}");
        bot.environment.pop();
    }
}

#[tokio::test]
async fn the_monitor_follows_the_gateway_the_database_and_the_games() {
    let discord = Discord::start().await;
    let (mut bot, channel) = (Bot::new(&discord, NINE), discord.channel(11));
    bot.flags = vec!["--listen=0".into()];
    bot.environment.push(("WORDFIEND_JSON_LOGS", "true".into()));
    bot.start().await;
    discord.fail("PATCH", Fault::Refuse(500, 0), 1);
    win_hangman(&channel, "ann").await;
    channel.sees("You win").await;
    counts(&bot, OPEN_SESSIONS, 0).await;
    assert_eq!(bot.metric("wordfiend_guesses_total").await, 5.0);
    assert_eq!(bot.metric("wordfiend_rounds_total").await, 1.0);
    assert!(bot.metric("wordfiend_verdict_delay_seconds_count").await >= 1.0);
    assert!(
        bot.monitor("/metrics")
            .await
            .1
            .contains("wordfiend_queue_depth")
    );
    assert!(
        bot.log()
            .lines()
            .all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
    );

    let health_becomes = async |status, text: &str| {
        for _ in 0..400 {
            if bot.monitor("/healthz").await == (status, text.to_owned()) {
                return;
            }
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
        panic!("never {text}");
    };
    health_becomes(200, "gateway: ok\ndatabase: ok\n").await;
    execute(&bot, "DROP TABLE heartbeats").await;
    health_becomes(503, "gateway: ok\ndatabase: down\n").await;
    discord.state().gateway_down = true;
    discord.state().drop_gateway();
    health_becomes(503, "gateway: down\ndatabase: down\n").await;
}

#[tokio::test]
async fn a_backup_taken_in_mid_round_restores() {
    let (_discord, mut bot, channel) = connected(NINE).await;
    win_hangman(&channel, "ann").await;
    channel.slash("ann", "/hangman start").answer().await;
    channel.slash("ann", "/guess text:e").answer().await;
    let backup = bot.path("backup.db").display().to_string();
    sqlx::query("VACUUM INTO $1")
        .bind(&backup)
        .execute(&database(&bot).await)
        .await
        .unwrap();
    bot.kill().await;

    bot.environment
        .push(("DATABASE_URL", format!("sqlite://{backup}")));
    bot.start().await;
    channel
        .slash("ann", "/guess text:e")
        .privately("tried already")
        .await;
    channel
        .slash("ann", "/leaderboard")
        .publicly("ann: 1 word")
        .await;
}

#[tokio::test]
async fn one_process_runs_as_many_shards_as_discord_recommends() {
    let discord = Discord::start().await;
    discord.state().recommended_shards = 2;
    let (mut bot, mut channel) = (Bot::new(&discord, NINE), discord.channel(11));
    bot.spawn("serve");
    bot.logs("connected", 2).await;
    channel.server = Some(801 << 22);
    win_hangman(&channel, "ann").await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn two_processes_share_one_postgresql_and_one_is_killed() {
    let (discord, url) = (Discord::start().await, new_postgres_database().await);
    let [mut first, mut second] = [0, 1].map(|shard| {
        let mut bot = Bot::new(&discord, NINE);
        bot.environment.push(("DATABASE_URL", url.clone()));
        bot.flags = vec![format!("--shards={shard}"), "--shard-count=2".into()];
        bot
    });
    let (here, mut there) = (discord.channel(11), discord.channel(21));
    there.server = Some(801 << 22);
    discord.state().other_servers = vec![801 << 22];
    tokio::join!(first.start(), second.start());
    for channel in [&here, &there] {
        channel.slash("zelda", "/hangman start").answer().await;
        channel.say("zelda", "e");
        channel.sees("Guessed: e\n").await;
    }

    second.kill().await;
    here.slash("bob", "/guess text:o").privately("twice").await;
    second.start().await;
    assert!(second.log().contains("rounds=1"));
    there.slash("bob", "/guess text:o").privately("twice").await;
    there.sees("Guessed: e o\n").await;
    assert_eq!((here.messages().len(), there.messages().len()), (1, 1));

    counts(&first, TRACES_OF_ZELDA, 2).await;
    erase(&here, "zelda").await;
    counts(&first, TRACES_OF_ZELDA, 0).await;
}
