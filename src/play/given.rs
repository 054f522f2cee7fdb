//! The options given with a command, checked against its declaration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Choices, Kind, Opt, Spec, calendar::zone_named};
use crate::{
    cards::{Look, Mistake, Refusal, markup, say, text},
    words::{Code, fold},
};

const SOLO: Choices<bool> = Choices {
    names: &["anyone", "me"],
    values: &[false, true],
};

/// This and the next are the options that every game's start has.
pub(crate) const PLAYERS: Opt =
    Opt::optional("players", Kind::Choice(SOLO.names), &text::option_players);

pub(crate) const LANGUAGE: Opt = Opt::optional("language", Kind::Language, &text::option_language);

/// What a start was given, beyond the game's own options.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Terms {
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
    pub(crate) fn check(spec: &Spec, pairs: Vec<(String, String)>) -> Result<Self, Refusal> {
        let mut values = BTreeMap::new();
        for (typed, text) in pairs {
            let Some(option) = spec.options.iter().find(|option| option.name == typed) else {
                let known = spec.options.iter().map(|option| option.name).collect();
                return Err(BadOption::Unknown { typed, known }.into());
            };
            let Opt { name, kind, .. } = *option;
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
    pub(crate) fn adopt<'a>(&mut self, other: &Self, options: impl IntoIterator<Item = &'a Opt>) {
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
        Self::start_line(path, Vec::new(), Terms { solo, language })
    }

    /// The line that gives a start command these options.
    pub(crate) fn start_line(
        path: &str,
        options: Vec<(&str, Option<String>)>,
        terms: Terms,
    ) -> String {
        let players = (PLAYERS.name, SOLO.name_unless_default(&terms.solo));
        let language = (LANGUAGE.name, terms.language.map(String::from));
        let options = options.into_iter().chain([players, language]);
        let given = options.filter_map(|(name, value)| Some(format!(" {name}:{}", value?)));
        given.fold(path.to_owned(), |line, option| line + &option)
    }
}

fn read(kind: Kind, text: &str) -> Option<Value> {
    match kind {
        Kind::Text { max } => (text.chars().count() <= max).then(|| Value::Text(text.to_owned())),
        Kind::Number { min, max } => {
            let number: u32 = fold(text).parse().ok()?;
            (min..=max)
                .contains(&number)
                .then_some(Value::Number(number.into()))
        }
        Kind::User | Kind::Channel => text.parse().ok().map(Value::Number),
        Kind::TimeZone => zone_named(text).map(Value::Text),
        Kind::Language => text
            .parse::<Code>()
            .ok()
            .map(|code| Value::Text(code.into())),
        Kind::Flag => match fold(text).as_str() {
            "true" | "yes" | "on" => Some(Value::Flag(true)),
            "false" | "no" | "off" => Some(Value::Flag(false)),
            _ => None,
        },
        Kind::Choice(names) => Some(fold(text))
            .filter(|name| names.contains(&name.as_str()))
            .map(Value::Text),
    }
}

/// For a code that is well formed, but of no language that the bot has.
pub(crate) fn unknown_language() -> Refusal {
    BadOption::Value(LANGUAGE.name, Kind::Language).into()
}

#[derive(Debug)]
enum BadOption {
    Unknown {
        typed: String,
        known: Vec<&'static str>,
    },
    Repeated(&'static str),
    Missing(&'static str),
    Value(&'static str, Kind),
}

impl Mistake for BadOption {
    fn explain(&self, look: Look) -> String {
        match *self {
            Self::Unknown { ref known, .. } if known.is_empty() => say!(look, option_none_taken),
            Self::Unknown {
                ref typed,
                ref known,
            } => {
                let typed = markup::unblocked(typed, look.wording.language);
                let (typed, known) = (markup::quote(&typed), known.join(", "));
                say!(look, option_unknown, typed, known)
            }
            Self::Repeated(name) => say!(look, option_repeated, name),
            Self::Missing(name) => say!(look, option_missing, name),
            Self::Value(name, kind) => match kind {
                Kind::Text { max } => say!(look, option_too_long, name, max),
                Kind::Number { min, max } => say!(look, option_not_a_number, name, min, max),
                Kind::User => say!(look, option_not_an_id, name),
                Kind::Channel => say!(look, option_not_a_channel, name),
                Kind::TimeZone => say!(look, option_not_a_zone, name),
                Kind::Language => say!(look, language_unknown, known = look.languages.listed()),
                Kind::Flag => say!(look, option_not_a_flag, name),
                Kind::Choice(names) => {
                    say!(look, option_not_a_choice, name, known = names.join(", "))
                }
            },
        }
    }
}
