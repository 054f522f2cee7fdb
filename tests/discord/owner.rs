//! What an owner relies on: the doctor, the monitor, backups, and refusals to start.

use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt},
};

use serde_json::json;

use crate::{standin::*, *};

#[tokio::test]
async fn doctor_says_what_to_mend_until_all_is_well() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, NINE);
    discord.state().without_message_content = true;
    let (well, report) = bot.run("doctor").await;
    assert!(
        !well && report.contains("FAIL  Message Content") && report.contains("FAIL  commands"),
        "{report}"
    );

    discord.state().without_message_content = false;
    bot.start().await;
    bot.kill().await;
    let (well, report) = bot.run("doctor").await;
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
        let (well, report) = bot.run("doctor").await;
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
    let (_, at_start) = bot.monitor("/metrics").await;
    let documented = include_str!("../../docs/hosting.md").split(['`', '{']);
    for name in documented.filter(|name| name.starts_with("wordfiend_") && name.ends_with("_total"))
    {
        let mut samples = at_start.lines().filter(|line| line.starts_with(name));
        assert!(
            samples.any(|line| line.ends_with(" 0")),
            "{name} in {at_start}"
        );
    }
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

    health_becomes(&bot, 200, "gateway: ok\ndatabase: ok\n").await;
    execute(&bot, "DROP TABLE heartbeats").await;
    health_becomes(&bot, 503, "gateway: ok\ndatabase: down\n").await;
    discord.state().gateway_down = true;
    discord.state().drop_gateway();
    health_becomes(&bot, 503, "gateway: down\ndatabase: down\n").await;
}

#[tokio::test]
async fn a_backup_taken_in_mid_round_restores() {
    let (discord, mut bot, channel) = connected(NINE).await;
    win_hangman(&channel, "ann").await;
    channel.slash("ann", "/hangman start").answer().await;
    channel.slash("ann", "/guess text:e").answer().await;
    let mut owner = sharing(&discord, &bot);
    assert!(owner.run("backup copy.db").await.0);
    let (copied_again, log) = owner.run("backup copy.db").await;
    assert!(!copied_again && log.contains("exists"), "{log}");
    channel.slash("ann", "/guess text:o").answer().await;
    bot.kill().await;

    bot.environment.push((
        "DATABASE_URL",
        format!("sqlite://{}", owner.path("copy.db").display()),
    ));
    bot.start().await;
    channel
        .slash("ann", "/guess text:e")
        .privately("tried already")
        .await;
    channel
        .slash("ann", "/guess text:o")
        .privately("twice")
        .await;
    channel
        .slash("ann", "/profile")
        .publicly("1 round, 1 win")
        .await;
}

/// Another process on the same database.
fn sharing(discord: &Discord, bot: &Bot) -> Bot {
    let mut other = Bot::new(discord, NINE);
    other
        .environment
        .push(("DATABASE_URL", bot.database_url().to_owned()));
    other
}

#[tokio::test]
async fn a_second_bot_on_one_file_is_refused_until_the_first_is_killed() {
    let (discord, mut first, _) = connected(NINE).await;
    let mut second = sharing(&discord, &first);
    let (started, log) = second.run("serve").await;
    assert!(
        !started && log.contains("another wordfiend is serving"),
        "{log}"
    );
    assert_eq!(discord.state().identifies_used, 1);
    first.kill().await;
    second.start().await;
}

#[tokio::test]
async fn a_read_only_database_is_refused_by_the_names_of_its_files() {
    let (_discord, mut bot, _) = hangman().await;
    bot.kill().await;
    if fs::metadata(bot.path("games.db")).unwrap().uid() == 0 {
        bot.launcher = "exec /usr/bin/setpriv --bounding-set=-all --inh-caps=-all".into();
    }
    for names in [&["games.db-wal", "games.db-shm"][..], &["games.db"]] {
        for name in names {
            fs::set_permissions(bot.path(name), fs::Permissions::from_mode(0o444)).unwrap();
        }
        let paths: Vec<String> = names
            .iter()
            .map(|name| bot.path(name).display().to_string())
            .collect();
        for subcommand in ["serve", "doctor"] {
            let (worked, log) = bot.run(subcommand).await;
            assert!(
                !worked && log.contains(&format!("cannot write to {}", paths.join(", "))),
                "{log}"
            );
        }
    }
}

#[tokio::test]
async fn doctor_notices_a_full_disk_and_a_damaged_file() {
    let (_discord, mut bot, channel) = connected(NINE).await;
    win_hangman(&channel, "ann").await;
    bot.signal("TERM").await;
    bot.exit_status().await;

    let usual = bot.launcher.clone();
    bot.launcher = format!("ulimit -f 200; {usual}");
    let (well, report) = bot.run("doctor").await;
    assert!(
        !well && report.contains("that the disk has room"),
        "{report}"
    );
    bot.launcher = usual;
    assert!(bot.run("doctor").await.0);

    let mut bytes = fs::read(bot.path("games.db")).unwrap();
    bytes[6 * 4096..8 * 4096].fill(7);
    for damaged in [bytes, vec![7; 8192]] {
        fs::write(bot.path("games.db"), damaged).unwrap();
        let (well, report) = bot.run("doctor").await;
        assert!(!well && report.contains("restore a backup"), "{report}");
    }
}

#[tokio::test]
async fn doctor_notices_what_is_wrong_in_the_portal() {
    let (discord, mut bot, _) = connected(NINE).await;
    bot.kill().await;
    let install = |scopes| json!({"integration_types_config": {"0": {"oauth2_install_params": {"scopes": scopes}}}});
    for (portal, is_well, line) in [
        (
            install(json!(["applications.commands"])),
            false,
            "FAIL  install link",
        ),
        (
            install(json!(["applications.commands", "bot"])),
            true,
            "warn  user installs",
        ),
        (
            json!({"interactions_endpoint_url": "https://example.com"}),
            false,
            "FAIL  interactions",
        ),
    ] {
        discord.state().portal = portal;
        let (well, report) = bot.run("doctor").await;
        assert!(well == is_well && report.contains(line), "{report}");
    }
}

#[tokio::test]
async fn the_database_and_its_backups_are_for_their_owner_alone() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, NINE);
    bot.launcher = "umask 022; exec".into();
    bot.environment
        .push(("DATABASE_URL", "sqlite://new/games.db".into()));
    let mode = |bot: &Bot, name: &str| fs::metadata(bot.path(name)).unwrap().mode() & 0o777;
    let files = ["", "-wal", "-shm", "-lock"].map(|ending| format!("new/games.db{ending}"));
    for _ in 0..2 {
        bot.start().await;
        bot.kill().await;
        assert_eq!(files.each_ref().map(|name| mode(&bot, name)), [0o600; 4]);
        // As an earlier release left them.
        for name in &files {
            fs::set_permissions(bot.path(name), fs::Permissions::from_mode(0o644)).unwrap();
        }
    }
    assert!(bot.run("backup copy.db").await.0);
    assert_eq!([mode(&bot, "new"), mode(&bot, "copy.db")], [0o700, 0o600]);
}

#[tokio::test]
async fn doctor_tries_a_channel_while_the_bot_serves_and_names_each_missing_permission() {
    let (discord, serving, channel) = hangman().await;
    let mut doctor = Bot::new(&discord, NINE);
    doctor
        .environment
        .push(("DATABASE_URL", serving.database_url().to_owned()));
    let (well, report) = doctor.run("doctor --channel 11").await;
    assert!(well, "{report}");
    for step in [
        "gateway", "post", "picture", "edit", "react", "history", "delete",
    ] {
        assert!(report.contains(&format!("ok    {step}:")), "{report}");
    }
    assert!(
        channel
            .history()
            .iter()
            .any(|shown| shown.files == 1 && shown.text.contains("test"))
    );
    channel.say("ann", "e");
    channel.sees_guessed("e").await;

    for (denied, step, permission) in [
        (VIEW_CHANNEL, "post", "View Channel"),
        (SEND_MESSAGES, "post", "Send Messages"),
        (EMBED_LINKS, "embed", "Embed Links"),
        (ATTACH_FILES, "picture", "Attach Files"),
        (ADD_REACTIONS, "react", "Add Reactions"),
        (READ_HISTORY, "history", "Read Message History"),
    ] {
        discord.state().denied = denied;
        let (well, report) = doctor.run("doctor --channel 11").await;
        let failure = report
            .lines()
            .find(|line| line.starts_with(&format!("FAIL  {step}:")));
        assert!(
            !well && failure.is_some_and(|line| line.contains(permission)),
            "{report}"
        );
    }
    assert_eq!(
        (channel.messages().len(), discord.state().identifies_used),
        (1, 1)
    );
}
