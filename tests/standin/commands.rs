//! A slash command's data, as Discord would send it for a line of text.

use serde_json::{Value, json};

use super::{APPLICATION, user_id};

pub fn data_of(line: &str, registered: &[Value]) -> Value {
    let mut parts = Vec::<String>::new();
    for word in line.trim_start_matches('/').split(' ') {
        let begins_option = word.contains(':') && word.starts_with(char::is_alphabetic);
        match parts
            .last_mut()
            .filter(|last| last.contains(':') && !begins_option)
        {
            Some(option) => option.extend([" ", word]),
            None => parts.push(word.to_owned()),
        }
    }
    let mut data = fill(
        registered,
        &Vec::from_iter(parts.iter().map(String::as_str)),
    );
    data["id"] = APPLICATION.to_string().into();
    data["resolved"] = resolve(&data);
    data
}

/// What the IDs among a command's options stand for. Channel 4 is a category, 5 a thread of 6, and
/// 7 a forum.
fn resolve(command: &Value) -> Value {
    let options = command["options"][0]["options"]
        .as_array()
        .or(command["options"].as_array());
    let mut resolved = json!({});
    for option in options.into_iter().flatten() {
        match (option["type"].as_u64(), option["value"].as_str()) {
            (Some(6), Some(id)) => {
                let known = ["ann", "bob", "troll"]
                    .into_iter()
                    .find(|name| user_id(name).to_string() == id);
                let name = known.map_or(format!("user_{id}"), str::to_owned);
                resolved["users"][id] = json!({"id": id, "username": name});
            }
            (Some(7), Some(id)) => {
                let kind = [("4", 4), ("5", 11), ("7", 15)]
                    .iter()
                    .find(|known| known.0 == id)
                    .map_or(0, |known| known.1);
                resolved["channels"][id] = json!({"id": id, "type": kind, "parent_id": "6"});
            }
            _ => {}
        }
    }
    resolved
}

/// The command's data, with each value given the type that its option was registered with.
fn fill(declared: &[Value], words: &[&str]) -> Value {
    let find = |list: &[Value], name: &str| {
        list.iter()
            .find(|entry| entry["name"] == name)
            .expect(name)
            .clone()
    };
    let command = find(declared, words[0]);
    let children = command["options"].as_array().cloned().unwrap_or_default();
    let option = |word: &&str| {
        let (name, text) = word.split_once(':').unwrap();
        let kind = find(&children, name)["type"].clone();
        let value = if kind == 4 || kind == 5 {
            text.parse().unwrap()
        } else {
            json!(text)
        };
        json!({"name": name, "type": kind, "value": value})
    };
    let options: Vec<Value> = match words.get(1) {
        Some(next) if !next.contains(':') => vec![fill(&children, &words[1..])],
        _ => words[1..].iter().map(option).collect(),
    };
    json!({"name": words[0], "type": 1, "options": options})
}
