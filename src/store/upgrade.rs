//! Reading a table that an earlier release stored.

use serde_json::{Value, json};

use crate::{
    cards::markup::unblocked, games::AnyGame, play::CommonOptions, session::Session,
    words::Language,
};

/// What this release writes.
pub(super) const FORMAT: i64 = 3;

pub(super) fn read(format: i64, state: &str) -> Option<Session> {
    match format {
        FORMAT => serde_json::from_str(state).ok(),
        2 => serde_json::from_value(from_second(&serde_json::from_str(state).ok()?)?).ok(),
        _ => None,
    }
}

fn from_second(old: &Value) -> Option<Value> {
    let recent = old["recent_answers"].as_array()?;
    // A finished game's own answer is the last of them.
    let before_last = recent.split_last().map_or(&[][..], |(_, before)| before);
    let upgrade = |old: &Value| {
        round(
            old,
            if old["ending"].is_null() {
                recent
            } else {
                before_last
            },
        )
    };
    let last = |name: &str| -> Option<Value> {
        let [id, kept] = old[format!("last_{name}")].as_array()?.as_slice() else {
            return None;
        };
        Some(json!([id, game(name, kept, &Value::Null, before_last)?]))
    };
    let again = || {
        let name = old["again"]["options"].as_object()?.keys().next()?;
        let game: AnyGame = serde_json::from_value(json!({name: last(name)?[1]})).ok()?;
        Some(game.again(CommonOptions {
            solo: old["again"]["solo"] == true,
            language: None,
        }))
    };
    Some(json!({
        "round": if old["round"].is_null() { Value::Null } else { upgrade(&old["round"])? },
        "closing": old["closing"].as_array()?.iter().map(upgrade).collect::<Option<Vec<_>>>()?,
        "memories": {
            "hangman": {"last": last("hangman"), "recent_answers": recent},
            "boggle": {"last": last("boggle"), "reset_after": old["reset_after"]},
        },
        "last_languages": {"hangman": "en", "boggle": "en"},
        "again": again(),
        "newest": old["newest"],
        // Any number but 0 keeps a seeded table from starting over.
        "draws": old["newest"],
        "saved_at": old["saved_at"],
    }))
}

fn round(old: &Value, recent: &[Value]) -> Option<Value> {
    let (name, played) = old["game"].as_object()?.iter().next()?;
    let computer = &old["ending"]["scored"];
    let mut abilities = old["abilities"].as_object()?.clone();
    abilities.insert("hear".into(), true.into());
    Some(json!({
        "frame": {
            "id": old["id"],
            "host": old["host"],
            "solo": old["solo"],
            "players": old["players"],
            "ends_at": old["ends_at"],
            "ending": if computer.is_null() { old["ending"].clone() } else { "played_out".into() },
        },
        "game": {name: game(name, played, computer, recent)?},
        "latest": old["latest"].as_array()?.iter().map(verdict).collect::<Option<Vec<_>>>()?,
        "last_guess_at": old["last_guess_at"],
        "card": old["card"],
        "abilities": abilities,
        "unheard": 0,
    }))
}

/// Blocked words used to be masked only as they were shown.
fn verdict(old: &Value) -> Option<Value> {
    let guess = unblocked(old["guess"].as_str()?, Language::english());
    Some(json!({"player": old["player"], "guess": guess, "ruling": old["ruling"]}))
}

fn game(name: &str, old: &Value, computer: &Value, recent: &[Value]) -> Option<Value> {
    let mut game = old.as_object()?.clone();
    match name {
        "hangman" => game.insert("left_out".into(), recent.into()),
        _ => game.insert("computer".into(), computer.clone()),
    };
    Some(game.into())
}

#[cfg(test)]
mod tests {

    use std::{fs, path::Path};

    use super::*;

    /// `format-2` is as the released binary wrote it. A change to `format-3` breaks stored data.
    #[test]
    fn every_stored_variant_upgrades_to_its_golden_form_and_is_written_the_same() {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let goldens: Vec<_> = fs::read_dir(fixtures.join("format-3/sessions"))
            .unwrap()
            .flatten()
            .collect();
        assert_eq!(goldens.len(), 16);
        for file in goldens {
            let golden = fs::read_to_string(file.path()).unwrap();
            let session = read(FORMAT, &golden).unwrap();
            // A ragged board is refused now, so no game keeps a warning of one.
            let kept = golden.trim_end().replace(r#""ragged":null,"#, "");
            assert_eq!(serde_json::to_string(&session).unwrap(), kept);
            let released = fs::read_to_string(fixtures.join("format-2").join(file.file_name()));
            if let Ok(released) = released {
                assert_eq!(read(2, &released), Some(session), "{file:?}");
            }
        }
    }

    #[test]
    fn settings_keep_what_was_released() {
        let released = include_str!("../../tests/fixtures/format-2/settings.json").trim_end();
        let settings: crate::session::Settings = serde_json::from_str(released).unwrap();
        assert!(
            serde_json::to_string(&settings)
                .unwrap()
                .starts_with(released.trim_end_matches('}'))
        );
    }

    #[test]
    fn json_of_another_shape_is_unreadable() {
        for state in [
            "",
            "7",
            "[]",
            "{}",
            r#"{"recent_answers":[],"closing":[{"game":{"hangman":1}}]}"#,
        ] {
            assert_eq!(
                [read(2, state), read(FORMAT, state)],
                [None, None],
                "{state}"
            );
        }
    }
}
