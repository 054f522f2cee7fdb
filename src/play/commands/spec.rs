//! The declaration of a command, which registration, parsing and completion all read.

use crate::{
    cards::{Languages, Refusal, Text, UserError, Viewer, fit, markup, say},
    play::calendar::zone_named,
    words::{fold, lists::tidy},
};

#[derive(Clone)]
pub(crate) struct CommandSpec {
    /// The command's name, followed by its subcommand's if it has one.
    pub(crate) path: &'static str,
    /// The description. `None` for a command that players are not offered, such as a button's.
    pub(crate) about: Option<Text>,
    pub(crate) options: Vec<OptionSpec>,
}

impl CommandSpec {
    pub(crate) fn listed(path: &'static str, about: Text) -> Self {
        Self {
            path,
            about: Some(about),
            options: Vec::new(),
        }
    }

    pub(crate) fn unlisted(path: &'static str) -> Self {
        Self {
            path,
            about: None,
            options: Vec::new(),
        }
    }

    pub(crate) fn subcommand_of(&self, group: &str) -> Option<&'static str> {
        self.path.strip_prefix(group)?.strip_prefix(' ')
    }

    /// Checks the options that a player gave, as names and values. Returns the value of each
    /// declared option, in order and in its plain form.
    pub(crate) fn check(
        &self,
        given: OptionPairs,
        languages: &Languages,
    ) -> Result<Vec<Option<String>>, OptionError> {
        let mut values = vec![None; self.options.len()];
        for (name, text) in given {
            let Some(index) = self.options.iter().position(|option| option.name == name) else {
                let known = self
                    .options
                    .iter()
                    .map(|option| option.name.clone())
                    .collect();
                return Err(OptionError::Unknown { typed: name, known });
            };
            let kind = self.options[index].kind;
            let Some(value) = kind.read(text.trim(), languages) else {
                return Err(OptionError::Value(name, kind));
            };
            if values[index].replace(value).is_some() {
                return Err(OptionError::Repeated(name));
            }
        }
        match self
            .options
            .iter()
            .zip(&values)
            .find(|(option, value)| option.required && value.is_none())
        {
            Some((missing, _)) => Err(OptionError::Missing(missing.name.clone())),
            None => Ok(values),
        }
    }
}

#[derive(Clone)]
pub(crate) struct OptionSpec {
    pub(crate) name: String,
    pub(crate) about: Text,
    pub(crate) kind: OptionKind,
    pub(crate) required: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OptionKind {
    Number {
        min: u32,
        max: u32,
    },
    Text {
        max: usize,
    },
    Flag,
    Choice(&'static [&'static str]),
    User,
    Role,
    Channel,
    /// A channel for the bot to post in.
    MessageChannel,
    TimeZone,
    /// A time to come, such as `friday 20:00`.
    When,
    Language,
    /// A built-in theme or a word list. In the terminal it may be a file.
    Theme,
    /// The name of one of the server's word lists.
    WordList,
}

/// The longest name of a word list, in UTF-16 units, so that a form's command line has room for it.
pub(crate) const LONGEST_LIST_NAME: usize = 32;

impl OptionKind {
    /// Turns what a player typed into the form that the option's type parses.
    fn read(self, text: &str, languages: &Languages) -> Option<String> {
        match self {
            Self::Text { max } => (text.chars().count() <= max).then(|| text.to_owned()),
            Self::Number { min, max } => {
                let number: u32 = fold(text).parse().ok()?;
                (min..=max).contains(&number).then(|| number.to_string())
            }
            Self::User | Self::Role | Self::Channel | Self::MessageChannel => {
                text.parse::<i64>().ok().map(|id| id.to_string())
            }
            Self::TimeZone => zone_named(text),
            Self::Theme | Self::When => Some(text.to_owned()),
            Self::WordList => Some(list_name(text))
                .filter(|name| (1..=LONGEST_LIST_NAME).contains(&fit::size(name))),
            Self::Language => Some(languages.get(text.parse().ok()?)?.language.code.to_string()),
            Self::Flag => match fold(text).as_str() {
                "true" | "yes" | "on" => Some(true.to_string()),
                "false" | "no" | "off" => Some(false.to_string()),
                _ => None,
            },
            Self::Choice(names) => Some(fold(text)).filter(|name| names.contains(&name.as_str())),
        }
    }
}

/// A word list's name, without the two signs that have a meaning in a button's command line.
pub(crate) fn list_name(typed: &str) -> String {
    tidy(&typed.replace([':', '@'], " "))
}

/// The error for a language that the bot no longer has.
pub(crate) fn unknown_language() -> Refusal {
    OptionError::Value(String::new(), OptionKind::Language).into()
}

#[derive(Debug)]
pub(crate) enum OptionError {
    Unknown { typed: String, known: Vec<String> },
    Repeated(String),
    Missing(String),
    Value(String, OptionKind),
}

impl UserError for OptionError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::Unknown { known, .. } if known.is_empty() => say!(viewer, option_none_taken),
            Self::Unknown { typed, known } => {
                let typed = markup::quote(&markup::unblocked(typed, viewer.wording.language));
                say!(viewer, option_unknown, typed, known = known.join(", "))
            }
            Self::Repeated(name) => say!(viewer, option_repeated, name),
            Self::Missing(name) => say!(viewer, option_missing, name),
            Self::Value(name, kind) => match *kind {
                OptionKind::Text { max } => say!(viewer, option_too_long, name, max),
                OptionKind::Number { min, max } => {
                    say!(viewer, option_not_a_number, name, min, max)
                }
                OptionKind::User | OptionKind::Role => say!(viewer, option_not_an_id, name),
                OptionKind::Channel | OptionKind::MessageChannel => {
                    say!(viewer, option_not_a_channel, name)
                }
                OptionKind::TimeZone => say!(viewer, option_not_a_zone, name),
                OptionKind::When => say!(viewer, when_error, why = "unreadable", days = 0),
                OptionKind::Language => {
                    say!(viewer, language_unknown, known = viewer.languages.listed())
                }
                OptionKind::Theme | OptionKind::WordList => {
                    say!(viewer, option_not_a_name, name, max = LONGEST_LIST_NAME)
                }
                OptionKind::Flag => say!(viewer, option_not_a_flag, name),
                OptionKind::Choice(names) => {
                    say!(viewer, option_not_a_choice, name, known = names.join(", "))
                }
            },
        }
    }
}

/// The options that a player gave, as names and values that have yet to be checked.
pub(crate) type OptionPairs = Vec<(String, String)>;
