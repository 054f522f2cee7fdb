//! The options given with a command, checked against its declaration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Choices, CommandSpec, OptionKind, OptionSpec, calendar::zone_named};
use crate::{
    cards::{Refusal, UserError, Viewer, markup, say, text},
    words::{Code, fold},
};

const SOLO: Choices<bool> = Choices {
    names: &["anyone", "me"],
    values: &[false, true],
};

/// This and the next are the options that every game's start has.
pub(crate) const PLAYERS: OptionSpec = OptionSpec::optional(
    "players",
    OptionKind::Choice(SOLO.names),
    &text::option_players,
);

pub(crate) const LANGUAGE: OptionSpec =
    OptionSpec::optional("language", OptionKind::Language, &text::option_language);

/// What a start was given, beyond the game's own options.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CommonOptions {
    pub(crate) solo: bool,
    pub(crate) language: Option<Code>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Value {
    /// Also an ID.
    Number(i64),
    /// Also the name of a choice.
    Text(String),
    Flag(bool),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Given(BTreeMap<String, Value>);

impl Given {
    pub(crate) fn check(spec: &CommandSpec, pairs: Vec<(String, String)>) -> Result<Self, Refusal> {
        let mut values = BTreeMap::new();
        for (typed, text) in pairs {
            let Some(option) = spec.options.iter().find(|option| option.name == typed) else {
                let known = spec.options.iter().map(|option| option.name).collect();
                return Err(BadOption::Unknown { typed, known }.into());
            };
            let OptionSpec { name, kind, .. } = *option;
            let value = read(kind, text.trim()).ok_or(BadOption::Value(name, kind))?;
            if values.insert(typed, value).is_some() {
                return Err(BadOption::Repeated(name).into());
            }
        }
        let mut required = spec.options.iter().filter(|option| option.required);
        match required.find(|option| !values.contains_key(option.name)) {
            Some(missing) => Err(BadOption::Missing(missing.name).into()),
            None => Ok(Self(values)),
        }
    }

    pub(crate) fn number(&self, name: &str) -> Option<u32> {
        self.id(name)?.try_into().ok()
    }

    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        let Value::Text(text) = self.0.get(name)? else {
            return None;
        };
        Some(text)
    }

    pub(crate) fn id(&self, name: &str) -> Option<i64> {
        let Value::Number(id) = self.0.get(name)? else {
            return None;
        };
        Some(*id)
    }

    pub(crate) fn flag(&self, name: &str) -> Option<bool> {
        let Value::Flag(flag) = self.0.get(name)? else {
            return None;
        };
        Some(*flag)
    }

    pub(crate) fn choice<T: Copy>(&self, name: &str, choices: &Choices<T>) -> Option<T> {
        let chosen = self.text(name)?;
        choices
            .values
            .get(choices.names.iter().position(|&name| name == chosen)?)
            .copied()
    }

    /// As a player would type it.
    pub(crate) fn typed(&self, name: &str) -> Option<String> {
        Some(match self.0.get(name)? {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => text.clone(),
            Value::Flag(flag) => flag.to_string(),
        })
    }

    /// Takes the values that `other` has for these options, in place of its own.
    pub(crate) fn adopt<'a>(
        &mut self,
        other: &Self,
        options: impl IntoIterator<Item = &'a OptionSpec>,
    ) {
        let values = options
            .into_iter()
            .filter_map(|option| other.0.get_key_value(option.name));
        self.0
            .extend(values.map(|(name, value)| (name.clone(), value.clone())));
    }

    pub(crate) fn or_number(mut self, name: &str, number: u32) -> Self {
        self.0
            .entry(name.to_owned())
            .or_insert(Value::Number(number.into()));
        self
    }

    pub(crate) fn is_solo(&self) -> bool {
        self.choice(PLAYERS.name, &SOLO).unwrap_or_default()
    }

    pub(crate) fn language(&self) -> Option<Code> {
        self.text(LANGUAGE.name)?.parse().ok()
    }

    pub(crate) fn line_in(path: &str, language: Option<Code>) -> String {
        let solo = false;
        Self::start_line(path, Vec::new(), CommonOptions { solo, language })
    }

    /// The line that gives a start command these options.
    pub(crate) fn start_line(
        path: &str,
        options: Vec<(&str, Option<String>)>,
        common_options: CommonOptions,
    ) -> String {
        let players = (PLAYERS.name, SOLO.name_unless_default(&common_options.solo));
        let language = (LANGUAGE.name, common_options.language.map(String::from));
        let options = options.into_iter().chain([players, language]);
        let given = options.filter_map(|(name, value)| Some(format!(" {name}:{}", value?)));
        given.fold(path.to_owned(), |line, option| line + &option)
    }
}

fn read(kind: OptionKind, text: &str) -> Option<Value> {
    match kind {
        OptionKind::Text { max } => {
            (text.chars().count() <= max).then(|| Value::Text(text.to_owned()))
        }
        OptionKind::Number { min, max } => {
            let number: u32 = fold(text).parse().ok()?;
            (min..=max)
                .contains(&number)
                .then_some(Value::Number(number.into()))
        }
        OptionKind::User | OptionKind::Channel => text.parse().ok().map(Value::Number),
        OptionKind::TimeZone => zone_named(text).map(Value::Text),
        OptionKind::Language => text
            .parse::<Code>()
            .ok()
            .map(|code| Value::Text(code.into())),
        OptionKind::Flag => match fold(text).as_str() {
            "true" | "yes" | "on" => Some(Value::Flag(true)),
            "false" | "no" | "off" => Some(Value::Flag(false)),
            _ => None,
        },
        OptionKind::Choice(names) => Some(fold(text))
            .filter(|name| names.contains(&name.as_str()))
            .map(Value::Text),
    }
}

/// For a code that is well formed, but of no language that the bot has.
pub(crate) fn unknown_language() -> Refusal {
    BadOption::Value(LANGUAGE.name, OptionKind::Language).into()
}

#[derive(Debug)]
enum BadOption {
    Unknown {
        typed: String,
        known: Vec<&'static str>,
    },
    Repeated(&'static str),
    Missing(&'static str),
    Value(&'static str, OptionKind),
}

impl UserError for BadOption {
    fn explain(&self, viewer: Viewer) -> String {
        match *self {
            Self::Unknown { ref known, .. } if known.is_empty() => say!(viewer, option_none_taken),
            Self::Unknown {
                ref typed,
                ref known,
            } => {
                let typed = markup::unblocked(typed, viewer.wording.language);
                let (typed, known) = (markup::quote(&typed), known.join(", "));
                say!(viewer, option_unknown, typed, known)
            }
            Self::Repeated(name) => say!(viewer, option_repeated, name),
            Self::Missing(name) => say!(viewer, option_missing, name),
            Self::Value(name, kind) => match kind {
                OptionKind::Text { max } => say!(viewer, option_too_long, name, max),
                OptionKind::Number { min, max } => {
                    say!(viewer, option_not_a_number, name, min, max)
                }
                OptionKind::User => say!(viewer, option_not_an_id, name),
                OptionKind::Channel => say!(viewer, option_not_a_channel, name),
                OptionKind::TimeZone => say!(viewer, option_not_a_zone, name),
                OptionKind::Language => {
                    say!(viewer, language_unknown, known = viewer.languages.listed())
                }
                OptionKind::Flag => say!(viewer, option_not_a_flag, name),
                OptionKind::Choice(names) => {
                    say!(viewer, option_not_a_choice, name, known = names.join(", "))
                }
            },
        }
    }
}
