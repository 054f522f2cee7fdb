//! The host's settings, from flags, the environment and files.

use super::*;

#[test]
fn flags_beat_the_environment_which_beats_the_file() {
    let folder = Folder::new();
    folder.write("one.txt", "good");
    folder.write("two.txt", "\u{feff}GOOD\r\ncross-bun\r\ncool\r\n");
    folder.write("config.toml", "\u{feff}dictionary = \"one.txt\"\r\n");
    let candidates = |line: &str| folder.run(&format!("solve hangman ____ {line}"), "");
    assert!(candidates("").out.starts_with("1\t"));
    let from_environment = candidates("WORDFIEND_DICTIONARY=two.txt");
    assert!(
        from_environment.out.starts_with("2\t")
            && from_environment
                .err
                .contains("skipped 1 entry of two.txt that is not one word: “cross-bun”")
    );
    assert!(
        candidates("WORDFIEND_DICTIONARY=two.txt --dictionary nine.txt")
            .out
            .starts_with("9\t")
    );
}

#[test]
fn a_dot_env_file_comes_between_the_environment_and_the_config_and_quotes_come_off() {
    let folder = Folder::new();
    folder.write("one.txt", "good");
    folder.write("two.txt", "good\ncool");
    folder.write("config.toml", "dictionary = 'one.txt'");
    folder.write(
        ".env",
        "\u{feff}# mine\r\nnot ours at all\r\nexport WORDFIEND_DICTIONARY = \"two.txt\"\r\n",
    );
    let candidates = |line: &str| folder.run(&format!("solve hangman ____ {line}"), "");
    assert!(candidates("").out.starts_with("2\t"));
    assert!(
        candidates("WORDFIEND_DICTIONARY='nine.txt'")
            .out
            .starts_with("9\t")
    );
    folder.write(".env", "DISCORD_TOKEN=my s3cret");
    let refusal = candidates("").err;
    assert!(
        refusal.contains("DISCORD_TOKEN in .env") && !refusal.contains("s3cret"),
        "{refusal}"
    );
}

#[test]
fn bad_settings_are_refused_by_name_and_a_token_is_never_repeated() {
    let folder = Folder::new();
    for (config, line, expected) in [
        ("tokn = \"s3cret\"", "", "unknown key \"tokn\""),
        ("seed = -1", "", "bad value for seed in config.toml"),
        ("plain_q = [1]", "", "bad value for plain_q"),
        ("\ntoken = s3cret", "", "line 2, token"),
        ("s3cret", "", "line 1"),
        (
            "",
            "DATABASE_URL=mysql://me:s3cret@host",
            "bad value for DATABASE_URL",
        ),
        ("", "DATABASE_URL=sqlite://nine.txt", "not a database"),
        ("", "--config absent.toml", "absent.toml"),
        ("", "--shards 0-3", "give the shard count too"),
        ("shard_count = 8", "--shards 4-8", "has shards 0 to 7"),
        (r#"dictionary = "C:\Users\s3cret.txt""#, "", "single quotes"),
        (r#"dictionary = "C:\new\table.txt""#, "", "single quotes"),
        (
            "",
            "DATABASE_URL=postgres://me:s3cret#1@127.0.0.1:1/games",
            "%23",
        ),
        (
            "",
            "DATABASE_URL=sqlite://games.db?mode=ro",
            "no parameter but",
        ),
        ("", "WORDFIEND_PLAIN_Q=maybe", "true or false"),
    ] {
        folder.write("config.toml", config);
        let run = folder.run(&format!("play {line}"), "");
        assert!(
            !run.success && run.err.contains(expected) && !run.err.contains("s3cret"),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_switch_is_read_in_any_case() {
    let folder = Folder::new();
    let line = format!("DATABASE_URL=sqlite://games.db {PLAY_NINE}");
    for (value, is_json) in [
        ("TRUE", true),
        ("False", false),
        ("1", true),
        ("off", false),
    ] {
        let run = folder.run(&format!("WORDFIEND_JSON_LOGS={value} {line}"), "");
        assert!(
            run.success && run.err.starts_with('{') == is_json,
            "{value}: {}",
            run.err
        );
    }
}

#[test]
fn an_sqlite_url_names_the_file_that_it_means_and_strands_no_games() {
    let folder = Folder::new();
    let play = |path: &str| folder.run(&format!("DATABASE_URL=sqlite://{path} {PLAY_NINE}"), "");
    for (path, file) in [("one.db?mode=rwc", "one.db"), ("~/two.db", "two.db")] {
        assert!(
            play(path).success && folder.0.path().join(file).is_file(),
            "{path}"
        );
    }
    folder.write("old.db?mode=rwc", "");
    assert!(play("old.db?mode=rwc").err.contains("move that file"));
}

#[test]
fn a_dot_env_file_neither_shortens_a_password_nor_fills_the_memory() {
    let folder = Folder::new();
    let doubling = (0..20).map(|n| format!("V{}=$V{n}$V{n}\n", n + 1));
    for (text, cause) in [
        (
            "DATABASE_URL=postgres://me:s3cret$pot@127.0.0.1:1/games".into(),
            "to keep the $",
        ),
        (
            format!("V0=s3cret\n{}", String::from_iter(doubling)),
            "longer than 64 KiB",
        ),
        (format!("A=s3cret\nB={}", "$A".repeat(1001)), "1000 $ signs"),
    ] {
        folder.write(".env", &text);
        let said = folder.run(PLAY_NINE, "").err;
        assert!(said.contains(cause) && !said.contains("s3cret"), "{said}");
    }
}
