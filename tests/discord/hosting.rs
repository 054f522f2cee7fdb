//! Standings, settings, privacy and shards.

use serde_json::json;

use crate::{standin::*, *};

#[tokio::test]
async fn a_win_shows_in_this_servers_standings_only() {
    let (discord, _bot, channel) = connected(FIVE).await;
    win_ranked(&channel, "ann").await;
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
        .privately("finished a round here")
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
    let settings = settings.unwrap();
    assert_eq!(settings["default_member_permissions"], "32");
    assert_eq!(
        [&settings["contexts"], &settings["integration_types"]],
        [&json!([0]); 2]
    );
    // An empty list allows every type of channel.
    assert_eq!(settings["options"][0]["channel_types"], json!([]));
    channel
        .slash("admin", "/settings allow:4")
        .privately("not a category")
        .await;
    channel
        .slash("admin", "/settings deny:5")
        .privately("but <#6>")
        .await;
    channel
        .slash("ann", "/settings allow:12")
        .privately("Manage Server")
        .await;
    channel
        .slash("admin", "/settings allow:12 reactions:false")
        .privately("only <#12>")
        .await;
    channel.say("ann", "e");
    channel.sees_guessed("e").await;
    channel.say("ann", "o");
    channel.sees_guessed("e o").await;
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
    channel.sees("someone: **e**").await;
    channel
        .slash("bob", "/guess text:o")
        .privately("twice")
        .await;
    channel
        .slash("zelda", "/profile")
        .privately("finished a round here")
        .await;
    assert!(!bot.log().contains("weather") && !bot.log().contains("zelda"));
}

#[tokio::test]
async fn a_card_that_waits_to_be_retried_does_not_post_a_deleted_name() {
    let (discord, _bot, channel) = connected(GHOST_WORDS).await;
    channel.slash("ann", GHOST_START).answer().await;
    discord.fail("PATCH", Fault::Refuse(500, 0), ALWAYS);
    channel.say("zelda", "ghost");
    channel.slash("ann", "/boggle done").answer().await;
    erase(&channel, "zelda").await;
    discord.mend();
    channel.sees("someone").await;
    assert!(
        channel
            .history()
            .iter()
            .all(|shown| !shown.text.contains("zelda"))
    );
}

#[tokio::test]
async fn a_deleted_channel_loses_its_table_and_its_threads_and_keeps_its_results() {
    let (discord, bot, channel) = connected(FIVE).await;
    win_ranked(&channel, "ann").await;
    for (id, parent) in [
        (12, None),
        (13, None),
        (21, Some(11)),
        (22, Some(12)),
        (23, Some(13)),
    ] {
        let mut other = discord.channel(id);
        other.parent = parent;
        other.slash("ann", "/hangman start").answer().await;
    }
    let server = SERVER.to_string();
    for (event, data, left) in [
        (
            "THREAD_DELETE",
            json!({"id": "23", "guild_id": server, "parent_id": "13", "type": 11}),
            5,
        ),
        (
            "CHANNEL_DELETE",
            json!({"id": "11", "guild_id": server, "type": 0}),
            3,
        ),
        (
            "GUILD_CREATE",
            json!({"id": server, "channels": [{"id": "13"}]}),
            1,
        ),
    ] {
        channel.dispatch(event, data);
        counts(&bot, "SELECT COUNT(*) FROM sessions", left).await;
    }
    discord
        .channel(13)
        .slash("bob", "/leaderboard")
        .publicly("ann: 1 word")
        .await;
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
    let [mut first, mut second] = [0, 1].map(|shard| sharded(&discord, &url, NINE, shard));
    let (here, mut there) = (discord.channel(11), discord.channel(21));
    there.server = Some(801 << 22);
    discord.state().other_servers = vec![801 << 22];
    tokio::join!(first.start(), second.start());
    for channel in [&here, &there] {
        channel.slash("zelda", "/hangman start").answer().await;
        channel.say("zelda", "e");
        channel.sees_guessed("e").await;
    }

    let (started, log) = sharded(&discord, &url, NINE, 1).run("serve").await;
    assert!(!started && log.contains("is serving shard 1"), "{log}");

    second.kill().await;
    here.slash("bob", "/guess text:o").privately("twice").await;
    second.start().await;
    assert!(second.log().contains("rounds=1"));
    there.slash("bob", "/guess text:o").privately("twice").await;
    there.sees_guessed("e o").await;
    assert_eq!((here.messages().len(), there.messages().len()), (1, 1));

    counts(&first, TRACES_OF_ZELDA, 2).await;
    erase(&here, "zelda").await;
    counts(&first, TRACES_OF_ZELDA, 0).await;
}

#[tokio::test]
async fn nobody_is_sent_to_a_deleted_channel_and_its_deletion_opens_no_other() {
    let (_discord, bot, channel) = connected(NINE).await;
    channel
        .slash("admin", "/settings allow:20 daily:20")
        .answer()
        .await;
    let deleted = serde_json::json!({"id": "20", "type": 0, "guild_id": SERVER.to_string()});
    channel.dispatch("CHANNEL_DELETE", deleted);
    counts(
        &bot,
        "SELECT COUNT(*) FROM servers WHERE settings LIKE '%20%'",
        0,
    )
    .await;
    channel
        .slash("ann", "/hangman start")
        .privately("No channel here allows games")
        .await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_process_plays_nothing_while_another_has_its_shard_and_doctor_names_a_shard_with_none() {
    let (discord, url) = (Discord::start().await, new_postgres_database().await);
    let (mut bot, channel) = (sharded(&discord, &url, NINE, 0), discord.channel(11));
    bot.start().await;
    let (is_well, report) = sharded(&discord, &url, NINE, 0).run("doctor").await;
    assert!(
        !is_well && report.contains("no process serves shard 1,"),
        "{report}"
    );
    channel.slash("ann", "/hangman start").answer().await;

    let mut rival = database(&bot).await.acquire().await.unwrap().detach();
    let take_over = "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_database ON pg_database.oid = database
                     WHERE classid = 22344 AND datname = current_database();
                     SELECT pg_advisory_lock(22344, 0)";
    sqlx::raw_sql(take_over).execute(&mut rival).await.unwrap();
    bot.logs("lost the claim", 1).await;
    pause(1.0).await;
    let writes = channel.history().len();
    channel.say("ann", "z");
    pause(4.0).await;
    assert_eq!(channel.history().len(), writes);

    drop(rival);
    bot.logs("has the claim on the shards again", 1).await;
    channel.say("ann", "e");
    channel.sees_guessed("e z").await;
}
