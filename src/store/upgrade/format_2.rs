//! Turning a session of format 2 into one of format 3.

use serde_json::{Value, json};

use super::format_3;
use crate::{
    cards::markup::unblocked,
    games::AnyGame,
    play::{CommonOptions, Players},
    words::Language,
};

pub(super) fn session(old: &Value) -> Option<Value> {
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
        let mut game = json!({name: last(name)?[1]});
        format_3::games_within(&mut game);
        let players = (old["again"]["solo"] == true).then_some(Players::Me);
        let game: AnyGame = serde_json::from_value(game).ok()?;
        Some(game.again(CommonOptions {
            players,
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
        // Any number but 0 keeps a seeded session from starting over.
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

/// Upgrades a verdict, and masks blocked words, which format 2 holds unmasked.
fn verdict(old: &Value) -> Option<Value> {
    let guess = unblocked(old["guess"].as_str()?, Language::english());
    Some(json!({"player": old["player"], "guess": guess, "ruling": old["ruling"]}))
}

fn game(name: &str, old: &Value, computer: &Value, recent: &[Value]) -> Option<Value> {
    let mut game = old.as_object()?.clone();
    // These counts have another shape, and a board is counted afresh anyway.
    game.remove("word_counts");
    match name {
        "hangman" => game.insert("left_out".into(), recent.into()),
        _ => game.insert("computer".into(), computer.clone()),
    };
    Some(game.into())
}
