//! Turning values of format 3 into format 4. Format 3 gained fields over time, so any of those may
//! be missing.

use std::ops::Range;

use serde_json::{Map, Value, json};

use crate::ids::MessageId;

/// How many players who have yet to join a round are taken to have seen a hint that it showed to all.
const LATECOMERS: usize = 12;

type Object = Map<String, Value>;

pub(super) fn session(mut old: Value) -> Option<Value> {
    let session = old.as_object_mut()?;
    rename(session, "bulletins", "match_cards");
    fill(session, json!({"match_cards": [], "last_languages": {}}));
    bookmark(session);
    for (name, value) in session {
        match name.as_str() {
            "round" | "closing" => each(value).try_for_each(round)?,
            "running_match" | "match_cards" => each(value).try_for_each(running_match)?,
            "memories" => {
                for (name, memory) in value.as_object_mut()? {
                    if let Some(last) = memory.pointer_mut("/last/1") {
                        game(name, last, None);
                    }
                }
            }
            _ => {}
        }
    }
    Some(old)
}

pub(super) fn puzzle(mut old: Value) -> Option<Value> {
    games_within(old.get_mut("game")?);
    Some(old)
}

pub(super) fn attempt(old: Value) -> Option<Value> {
    let mut attempt = puzzle(old)?;
    // An attempt that does not say when it was opened counts as opened long ago.
    fill(
        attempt.as_object_mut()?,
        json!({"first_opened_at": 0, "used": [], "shared_in": []}),
    );
    Some(attempt)
}

pub(super) fn settings(mut old: Value) -> Option<Value> {
    let settings = old.as_object_mut()?;
    fill(
        settings,
        json!({"only_listed": false, "listed": [], "no_reactions": false, "no_hints": false, "turns": false, "games": {}}),
    );
    let games = settings["games"].as_object()?;
    settings["games"] = json!({
        "hangman": {"gallows": games.get("gallows")},
        "boggle": {"computer": games.get("computer"), "seconds": games.get("seconds")},
    });
    Some(old)
}

/// Upgrades a game that is stored under its name.
pub(super) fn games_within(named: &mut Value) {
    for (name, played) in named.as_object_mut().into_iter().flatten() {
        game(name, played, None);
    }
}

/// Places a running session's bookmark at its last save, so that what was typed during the upgrade
/// is played. Reacting needs leave to read the history, so `react` stands for that.
fn bookmark(session: &mut Object) -> Option<()> {
    let may_read = |running: &&str| {
        let abilities = session.get(*running).map(|running| &running["abilities"]);
        abilities.is_some_and(|abilities| abilities["react"] == true && abilities["hear"] != false)
    };
    ["round", "running_match"].into_iter().find(may_read)?;
    let newest = MessageId::last_at(session.get("saved_at")?.as_i64()?)?;
    let bookmark = json!({"may_read_history": true, "newest": newest, "listening_since": 0});
    session.insert("bookmark".to_owned(), bookmark).map(drop)
}

fn round(round: &mut Object) -> Option<()> {
    let info = round_info(round)?;
    let (id, seats) = (
        info.get("id")?.clone(),
        info.get("players")?.as_array()?.len(),
    );
    let is_in_match = info.get("in_match").is_some_and(Value::is_array);
    if let Some(Value::Object(game)) = round
        .get_mut("game")?
        .get_mut("hangman")
        .filter(|_| is_in_match)
    {
        fill(game, json!({"has_misses_each": true}));
    }
    rename(round, "unheard", "time_away");
    fill(
        round,
        json!({"warns": false, "has_company": false, "has_guesses": false, "started_at": id}),
    );
    each(round.get_mut("latest")?).for_each(|judged| rename(judged, "ruling", "verdict"));
    for (name, played) in round.get_mut("game")?.as_object_mut()? {
        game(name, played, Some(seats));
    }
    Some(())
}

fn running_match(old: &mut Object) -> Option<()> {
    round_info(old)?;
    let (game, options) = (old.remove("game")?, old.remove("options")?);
    let get = |name| options.get(name);
    let size: Option<u64> = get("size").and_then(|size| size.as_str()?.parse().ok());
    let games = json!({
        "hangman": {"length": get("length"), "words": get("words"), "mode": get("mode")},
        "boggle": {"size": size, "secret": get("secret"), "rules": get("rules")},
    });
    let options = json!({"game": game, "rounds": get("rounds"), "seconds": get("seconds"), "language": get("language"), "games": games});
    old.insert("options".into(), options);
    Some(())
}

fn round_info(owner: &mut Object) -> Option<&Object> {
    rename(owner, "frame", "info");
    let info = owner.get_mut("info")?.as_object_mut()?;
    fill(
        info,
        json!({"is_warned": false, "no_hints": false, "language": "en", "names_language": false}),
    );
    Some(info)
}

/// Upgrades a game. One of another shape is left as it is, and then fails to be read.
/// `seats` is `None` for one that is in no round.
fn game(name: &str, old: &mut Value, seats: Option<usize>) {
    let latecomers = seats.map_or(0..0, |seats| seats..seats + LATECOMERS);
    let _ = old.as_object_mut().and_then(|game| match name {
        "hangman" => hangman(game, latecomers),
        _ => boggle(game, latecomers),
    });
}

/// Upgrades a hangman game. The earliest rounds kept no tallies, and showed a hint to everyone, so
/// each of their players is taken to have helped, and to have had any such hint.
fn hangman(game: &mut Object, latecomers: Range<usize>) -> Option<()> {
    fill(game, json!({"tallies": {}, "dealt_moves": 0}));
    fill(
        game.get_mut("options")?.as_object_mut()?,
        json!({"no_gallows": false}),
    );
    let hints = game.get("hints")?.as_u64()?;
    let tallies = game.get_mut("tallies")?.as_object_mut()?;
    let private_hints: u64 = tallies
        .values()
        .filter_map(|tally| tally["hints"].as_u64())
        .sum();
    let hint_was_public = hints > private_hints;
    for seat in (0..latecomers.end).filter(|&seat| hint_was_public || seat < latecomers.start) {
        let blank = json!({"hits": u8::from(seat < latecomers.start), "misses": 0, "hints": 0, "points": 0});
        let tally = tallies
            .entry(seat.to_string())
            .or_insert(blank)
            .as_object_mut()?;
        if hint_was_public {
            tally.insert("hints".into(), 1.into());
        }
    }
    Some(())
}

/// Upgrades a Boggle game. The earliest rounds showed a hint to everyone, so each of their players
/// is taken to have had it.
fn boggle(game: &mut Object, latecomers: Range<usize>) -> Option<()> {
    rename(game, "census", "word_counts");
    rename(game, "is_daily", "is_puzzle");
    each(game.get_mut("computer")?).for_each(|turn| rename(turn, "haul", "scored"));
    fill(
        game,
        json!({"word_counts": {"common": {}, "rare": 0, "words": [0, 0]}, "hints": [], "allowed": [], "banned": [], "is_puzzle": false}),
    );
    fill(
        game.get_mut("options")?.as_object_mut()?,
        json!({"usual_computer": "perfect"}),
    );
    let finders = game
        .get("finds")?
        .as_array()?
        .iter()
        .filter_map(|find| find["seat"].as_u64());
    let seats = finders
        .map(|seat| seat.saturating_add(1))
        .fold(latecomers.end as u64, u64::max);
    let shown_to_all = game.remove("hinted")?;
    let hints = game.get_mut("hints")?.as_array_mut()?;
    for word in shown_to_all.as_array()? {
        hints.extend((0..seats.min(u16::MAX.into())).map(|seat| json!([seat, word])));
    }
    Some(())
}

/// The objects in a list, or else the value itself if it is one.
fn each(value: &mut Value) -> impl Iterator<Item = &mut Object> {
    let values = match value {
        Value::Array(values) => values,
        value => std::slice::from_mut(value),
    };
    values.iter_mut().filter_map(Value::as_object_mut)
}

fn rename(object: &mut Object, old: &str, new: &str) {
    if let Some(value) = object.remove(old) {
        object.insert(new.into(), value);
    }
}

/// Gives these values to the fields that are missing or null.
fn fill(object: &mut Object, defaults: Value) {
    for (name, value) in defaults.as_object().into_iter().flatten() {
        if object.get(name).is_none_or(Value::is_null) {
            object.insert(name.clone(), value.clone());
        }
    }
}
