//! The binary on a pipe: `play`, `solve`, and the settings.

mod settings;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

struct Folder(tempfile::TempDir);

struct Run {
    success: bool,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write(
            "nine.txt",
            "ally\nbeta\ncool\ndeal\nelse\nflew\ngood\nhope\nibex\n",
        );
        folder
    }

    fn with_russian_pack() -> Self {
        let folder = Self::new();
        let pack = folder.0.path().join("packs/ru");
        fs::create_dir_all(&pack).unwrap();
        for file in fs::read_dir(format!("{PACKS}/ru")).unwrap().flatten() {
            fs::copy(file.path(), pack.join(file.file_name())).unwrap();
        }
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    /// `line` is as in a shell: variables, then arguments.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordfiend"));
        command
            .current_dir(&self.0)
            .env_clear()
            .env("HOME", self.0.path());
        for word in line.split_whitespace() {
            match word.split_once('=') {
                Some((name, value)) => command.env(name, value),
                None => command.arg(word),
            };
        }
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str, input: &str) -> Run {
        self.write("input", input);
        let input = fs::File::open(self.0.path().join("input")).unwrap();
        let output = self.command(line).stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            success: output.status.success(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

const PLAY_NINE: &str = "play --dictionary nine.txt";

#[test]
fn a_pipe_gets_each_reply_before_it_sends_the_next_line() {
    let folder = Folder::new();
    let mut child = folder.command(PLAY_NINE).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    for (line, expected) in [
        ("hello", "I play word games"),
        ("/hangman start lives:2", "- - - -"),
        ("É", "1 life"),
        ("||o||", "- o o -"),
        ("t", "Out of lives!"),
        ("/hangman review", "I dodged deal and hope"),
        ("/again", "2 lives"),
    ] {
        writeln!(input, "{line}").unwrap();
        assert!(lines.any(|shown| shown.contains(expected)), "{line}");
    }
    writeln!(input, "/quit").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_pipe_gets_nothing_unasked_no_colour_and_no_file() {
    let folder = Folder::new();
    assert_eq!(folder.run("play", "\n\n").out, "");
    let run = folder.run(
        "",
        "/boggle start board:pers/latg/sine/ters\nplates\n\n/boggle stats\n",
    );
    assert!(run.err.contains("discord.com/developers"));
    assert!(run.out.contains("Players 3, computer") && run.out.contains("1 round played"));
    assert!(!run.out.contains('\x1b') && !folder.0.path().join(".local").exists());
}

#[test]
fn a_pipe_may_send_faster_than_a_channel() {
    let input = format!("/boggle start\n{}", "xyzzy\n".repeat(600));
    assert_eq!(
        Folder::new()
            .run(PLAY_NINE, &input)
            .out
            .matches("Boggle")
            .count(),
        601
    );
}

#[test]
fn input_as_windows_saves_it_plays_the_same_and_an_endless_line_is_refused() {
    let folder = Folder::new();
    // Another dictionary's par reaches the cards whenever its search happens to end.
    let built_in = "play --seed 1";
    let clean = folder.run(built_in, "/hangman start lives:3\ne\no\n");
    let saved = folder.run(built_in, "\u{feff}/HANGMAN start lives:3\r\n\r\n E \r\no");
    assert_eq!(saved.out, clean.out);
    for filler in ["é", " "] {
        let long = folder.run(PLAY_NINE, &format!("e{}x\n/help\n", filler.repeat(100_000)));
        assert!(long.out.starts_with("That is too long") && long.out.contains("How to play"));
    }
}

#[test]
fn a_seed_repeats_every_choice() {
    let folder = Folder::new();
    let input = "/boggle start seconds:0 computer:easy\n/boggle hint\n\n\
                 /hangman start mode:fair\n/hangman stop\n";
    let [first, second, other] =
        [7, 7, 8].map(|seed| folder.run(&format!("play --seed {seed}"), input).out);
    assert_eq!(first, second);
    assert_ne!(first, other);
}

#[test]
fn a_named_database_keeps_the_round() {
    let (folder, line) = (
        Folder::new(),
        format!("DATABASE_URL=sqlite://kept/games.db {PLAY_NINE}"),
    );
    assert!(
        folder
            .run(&line, "/hangman start\ne\n")
            .err
            .contains("kept/games.db")
    );
    assert!(folder.run(&line, "o\n").out.contains("missed e"));
}

#[test]
fn a_word_list_is_unpacked_whole_but_not_without_bound() {
    let folder = Folder::with_russian_pack();
    let solve = || folder.run("solve hangman ___ --words --packs packs --language ru", "");
    let words = folder.0.path().join("packs/ru/words.txt");
    fs::write(
        &words,
        format!("{}\n{}", "я".repeat(64), "64\n".repeat(300_000)),
    )
    .unwrap();
    assert!(solve().err.contains("larger than 32 MiB"));

    fs::remove_file(&words).unwrap();
    let members = ["дом\n", "лес\n"].map(|text| {
        let mut member = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        member.write_all(text.as_bytes()).unwrap();
        member.finish().unwrap()
    });
    fs::write(words.with_extension("txt.gz"), members.concat()).unwrap();
    assert!(solve().out.ends_with("\tдом лес\n"));
}

#[test]
fn an_error_cuts_short_the_input_that_it_quotes() {
    let (folder, long) = (Folder::new(), "x".repeat(100_000));
    fs::create_dir_all(folder.0.path().join("packs/it")).unwrap();
    folder.write("packs/it/pack.toml", &format!("{long} = 1"));
    folder.write("key.toml", &format!("{long} = 1"));
    folder.write("twice.toml", &format!("{long} = 1\n{long} = 2"));
    for line in [
        "@",
        "play --@",
        "solve boggle --@",
        "play --seed @",
        "play --config @",
        "play --config key.toml",
        "play --config twice.toml",
        "play --dictionary @",
        "play --packs packs",
        "doctor --packs packs",
        "DATABASE_URL=sqlite://@ play",
        "solve boggle @",
        "solve hangman @",
    ] {
        let run = folder.run(&line.replace('@', &long), "");
        let said = run.out + &run.err;
        assert!(!run.success && (20..2000).contains(&said.len()), "{line}");
    }
}

#[test]
fn wording_that_fluent_cannot_take_is_named() {
    let folder = Folder::with_russian_pack();
    for (text, cause) in [
        (r#"{"\u000é"}"#, "needs 4 hex digits"),
        (&"{".repeat(1 << 20), "too many brackets"),
    ] {
        folder.write("packs/ru/wording.ftl", &format!("\nyou = {text}\n"));
        let said = folder.run("play --packs packs", "").err;
        assert!(said.contains("line 2: ") && said.contains(cause), "{said}");
    }
}

#[test]
fn every_setting_of_the_example_file_is_accepted() {
    let example =
        include_str!("../../config.example.toml").replace("\"packs\"", &format!("{PACKS:?}"));
    let settings = example
        .lines()
        .filter_map(|line| line.strip_prefix('#'))
        .filter(|line| !line.starts_with(' '));
    let settings: Vec<&str> = settings.collect();
    let folder = Folder::new();
    folder.write("config.toml", &settings.join("\n"));
    let run = folder.run("solve hangman ____ --dictionary nine.txt", "");
    assert!(settings.len() == 12 && run.success, "{}", run.err);
}

#[test]
fn solve_boggle_reports_a_bad_line_and_solves_the_rest() {
    let run = Folder::new().run(
        "solve boggle --words --dictionary nine.txt",
        "goc/dol/xxx\nabc\nxxxxxxxxx\ngoc dolx xx\n",
    );
    assert_eq!(run.out, "goc/dol/xxx\t2\t2\tcool good\nxxxxxxxxx\t0\t0\t\n");
    assert!(!run.success && run.err.contains("line 2"));
    assert!(
        run.err
            .contains("line 4: In that board, row 2 has 4 letters")
    );
}

const PACKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packs");

#[test]
fn the_language_sets_the_words_of_both_solvers_and_how_a_dictionary_is_read() {
    let folder = Folder::new();
    folder.write("mine.txt", "Straße\r\nSCHÖN\nAño\n");
    for (line, input, expected) in [
        (
            "solve boggle --language ES --words --min-length 7",
            "cor/oza/nñu",
            "corazón",
        ),
        (
            "solve boggle --language de --dictionary mine.txt --words",
            "str/ssa/exx",
            "str/ssa/exx\t1\t4\tStraße\n",
        ),
        (
            "solve hangman --language de --dictionary mine.txt --words ___ön",
            "",
            "1\t0\tc\tschön\n",
        ),
        (
            "WORDFIEND_LANGUAGE=es solve hangman --dictionary mine.txt --words _Ñ_",
            "",
            "1\t0\ta\taño\n",
        ),
        (
            "solve hangman --dictionary mine.txt --words ___",
            "",
            "1\t0\ta\tano\n",
        ),
        (
            &format!("solve boggle --packs {PACKS} --language ru --words"),
            "ЯАЮ/БЛО/ДОК",
            "\tблок яблок яблоко\n",
        ),
        (
            &format!("solve hangman --packs {PACKS} --language ru --words _ё_"),
            "",
            "\tлес мёд\n",
        ),
        ("play --language nl", "/hangman start\n", "levens"),
    ] {
        let run = folder.run(line, input);
        assert!(
            run.success && run.out.contains(expected),
            "{line}: {}{}",
            run.out,
            run.err
        );
    }
}

#[test]
fn an_unknown_language_or_a_faulty_pack_is_named() {
    let folder = Folder::new();
    let run = folder.run("play --language it", "");
    assert!(
        !run.success
            && run
                .err
                .contains("there is no language it; choose from en (English), de"),
        "{}",
        run.err
    );
    let run = folder.run("solve hangman --language de --missed Ä h__s", "");
    assert!(!run.success && run.err.contains("which is written ae"));
    let run = folder.run(&format!("doctor --packs {PACKS}"), "");
    assert!(
        run.out.contains("words, 1 blocked") && run.out.contains("warn  wording of ru"),
        "{}",
        run.out
    );
    fs::create_dir_all(folder.0.path().join("packs/it")).unwrap();
    folder.write("packs/it/pack.toml", "name = \"Italiano\"\nletters = 21\n");
    for line in ["doctor --packs packs", "play --packs packs"] {
        let run = folder.run(line, "");
        assert!(
            !run.success
                && (run.out + &run.err).contains("packs/it/pack.toml, line 2: invalid type")
        );
    }
}
