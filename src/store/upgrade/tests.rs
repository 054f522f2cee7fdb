use std::{
    fmt::Debug,
    fs,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::*;
use crate::play::{Options, Player};

fn fixtures(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(folder)
}

/// Formats 2 and 3 are as released binaries wrote them, with options added in two. A change to a
/// file of format 4 breaks stored data.
fn check_goldens<T: Versioned + Serialize + PartialEq + Debug>(kind: &str, count: usize) {
    let files = Vec::from_iter(
        fs::read_dir(fixtures("format-3").join(kind))
            .unwrap()
            .flatten(),
    );
    assert_eq!(files.len(), count);
    for file in files {
        let upgraded = T::read(3, &fs::read_to_string(file.path()).unwrap()).unwrap();
        let golden =
            fs::read_to_string(fixtures("format-4").join(kind).join(file.file_name())).unwrap();
        assert_eq!(
            serde_json::to_string(&upgraded).unwrap(),
            golden.trim_end(),
            "{file:?}"
        );
        assert_eq!(T::read(FORMAT, &golden).unwrap(), upgraded, "{file:?}");
    }
}

#[test]
fn every_kind_of_value_upgrades_to_its_golden_form_and_is_written_the_same() {
    check_goldens::<Session>("sessions", 17);
    check_goldens::<Attempt>("attempts", 2);
    check_goldens::<Puzzle>("puzzles", 2);
    check_goldens::<Settings>("settings", 2);
}

#[test]
fn a_session_of_format_2_reads_as_its_twin_in_format_3() {
    let files = fs::read_dir(fixtures("format-2")).unwrap().flatten();
    let twins = files.filter_map(|file| {
        let later =
            fs::read_to_string(fixtures("format-3/sessions").join(file.file_name())).ok()?;
        Some((fs::read_to_string(file.path()).unwrap(), later))
    });
    let compared = twins.map(|(earlier, later)| {
        let [earlier, mut later] =
            [(2, earlier), (3, later)].map(|(format, json)| Session::read(format, &json).unwrap());
        // Format 3 stored the line that repeats a round, and for format 2 it is worked out.
        later.again = later
            .again
            .map(|line| line.replace(" board:rhldnhtgiphsnmjo", ""));
        assert_eq!(earlier, later);
    });
    assert_eq!(compared.count(), 15);
}

#[test]
fn settings_and_a_match_keep_their_options() {
    let read = |file| fs::read_to_string(fixtures("format-3").join(file)).unwrap();
    let settings = Settings::read(3, &read("settings/every-option.json")).unwrap();
    assert_eq!(
        settings.games.line("settings"),
        "settings gallows:false computer:easy seconds:90"
    );
    let session =
        serde_json::to_value(Session::read(3, &read("sessions/match-with-options.json")).unwrap())
            .unwrap();
    let options: crate::session::MatchOptions =
        serde_json::from_value(session["running_match"]["options"].clone()).unwrap();
    assert_eq!(
        options.line("match start"),
        "match start game:boggle rounds:2 seconds:20 language:es size:5 secret:true rules:classic"
    );
    let earliest = Settings::read(
        3,
        &fs::read_to_string(fixtures("format-2/settings.json")).unwrap(),
    )
    .unwrap();
    assert!(!earliest.listed.is_empty());
}

#[test]
fn chunks_of_format_3_are_read_and_written_the_same() {
    let items = fs::read_to_string(fixtures("format-3/chunks/players.json")).unwrap();
    let players: Vec<Player> =
        serde_json::from_value(chunk(3, items.parse().unwrap()).unwrap()).unwrap();
    assert_eq!(serde_json::to_string(&players).unwrap(), items.trim_end());
    let finds: Value = fs::read_to_string(fixtures("format-3/chunks/boggle-finds.json"))
        .unwrap()
        .parse()
        .unwrap();
    let mut session = Session::read(
        3,
        &fs::read_to_string(fixtures("format-3/sessions/match-running.json")).unwrap(),
    )
    .unwrap();
    let (_, list) = session
        .chunked_lists()
        .into_iter()
        .find(|(name, _)| *name == "boggle finds")
        .unwrap();
    list.restore(vec![chunk(3, finds.clone()).unwrap()])
        .unwrap();
    assert_eq!(
        list.chunks()[0]
            .to_json()
            .unwrap()
            .parse::<Value>()
            .unwrap(),
        finds
    );
}

#[test]
fn json_of_another_shape_or_of_a_later_format_is_unreadable() {
    for state in [
        "",
        "7",
        "[]",
        "{}",
        r#"{"recent_answers":[],"closing":[{"game":{"hangman":1}}]}"#,
    ] {
        assert!(
            (2..=FORMAT).all(|format| Session::read(format, state).is_err()),
            "{state}"
        );
    }
    let blank = serde_json::to_string(&Session::default()).unwrap();
    assert!(Session::read(FORMAT, &blank).is_ok() && Session::read(FORMAT + 1, &blank).is_err());
}
