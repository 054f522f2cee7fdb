//! The options given with a command, checked against its declaration.

use std::collections::BTreeMap;

use super::spec::{Choices, Kind, Spec};
use crate::{mistake::Mistake, words::fold};

enum Value {
    Number(u32),
    Text(String),
    Flag(bool),
    Choice(usize),
    Id(i64),
}

pub(super) struct Given(BTreeMap<&'static str, Value>);

impl Given {
    pub(super) fn check(spec: &Spec, pairs: Vec<(String, String)>) -> Result<Self, Mistake> {
        let mut values = BTreeMap::new();
        for (typed, text) in pairs {
            let Some(option) = spec.options.iter().find(|option| option.name == typed) else {
                let known = spec.options.iter().map(|option| option.name).collect();
                return Err(Mistake::UnknownOption { typed, known });
            };
            let name = option.name;
            let value = read(option.kind, text.trim())
                .map_err(|expected| Mistake::BadOption { name, expected })?;
            if values.insert(name, value).is_some() {
                return Err(Mistake::RepeatedOption(name));
            }
        }
        let mut required = spec.options.iter().filter(|option| option.required);
        match required.find(|option| !values.contains_key(option.name)) {
            Some(missing) => Err(Mistake::MissingOption(missing.name)),
            None => Ok(Self(values)),
        }
    }

    pub(super) fn number(&self, name: &str) -> Option<u32> {
        let Value::Number(number) = self.0.get(name)? else {
            return None;
        };
        Some(*number)
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        let Value::Text(text) = self.0.get(name)? else {
            return None;
        };
        Some(text)
    }

    pub(super) fn id(&self, name: &str) -> Option<i64> {
        let Value::Id(id) = self.0.get(name)? else {
            return None;
        };
        Some(*id)
    }

    pub(super) fn flag(&self, name: &str) -> Option<bool> {
        let Value::Flag(flag) = self.0.get(name)? else {
            return None;
        };
        Some(*flag)
    }

    pub(super) fn choice<T: Copy>(&self, name: &str, choices: &Choices<T>) -> Option<T> {
        let Value::Choice(index) = self.0.get(name)? else {
            return None;
        };
        choices.values.get(*index).copied()
    }
}

/// The error says what was expected.
fn read(kind: Kind, text: &str) -> Result<Value, String> {
    match kind {
        Kind::Text { max } if text.chars().count() > max => {
            Err(format!("at most {max} characters"))
        }
        Kind::Text { .. } => Ok(Value::Text(text.to_owned())),
        Kind::Number { min, max } => {
            let number = fold(text)
                .parse()
                .ok()
                .filter(|number| (min..=max).contains(number));
            number
                .map(Value::Number)
                .ok_or(format!("a whole number from {min} to {max}"))
        }
        Kind::User | Kind::Channel => text.parse().map(Value::Id).or(Err("a Discord ID".into())),
        Kind::Flag => match fold(text).as_str() {
            "true" | "yes" | "on" => Ok(Value::Flag(true)),
            "false" | "no" | "off" => Ok(Value::Flag(false)),
            _ => Err("true or false".into()),
        },
        Kind::Choice(names) => {
            let index = names.iter().position(|name| *name == fold(text));
            index
                .map(Value::Choice)
                .ok_or(format!("one of {}", names.join(", ")))
        }
    }
}
