//! How a command is declared. Registration, parsing and completion all read the one declaration.

use crate::cards::Text;

/// The longest command line that a button can hold.
pub(crate) const MAX_LINE: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct CommandSpec {
    /// A command, or a command and its subcommand.
    pub(crate) path: &'static str,
    pub(crate) about: Text,
    pub(crate) options: &'static [OptionSpec],
    /// If not, it is never registered or completed, and only a button leads to it.
    pub(crate) is_listed: bool,
}

impl CommandSpec {
    pub(crate) const fn new(
        path: &'static str,
        about: Text,
        options: &'static [OptionSpec],
    ) -> Self {
        Self {
            path,
            about,
            options,
            is_listed: true,
        }
    }

    pub(crate) const fn behind_button(
        path: &'static str,
        label: Text,
        options: &'static [OptionSpec],
    ) -> Self {
        Self {
            path,
            about: label,
            options,
            is_listed: false,
        }
    }

    pub(crate) fn subcommand_of(&self, group: &str) -> Option<&'static str> {
        self.path.strip_prefix(group)?.strip_prefix(' ')
    }
}

#[derive(Clone, Copy)]
pub(crate) struct OptionSpec {
    pub(crate) name: &'static str,
    pub(crate) about: Text,
    pub(crate) kind: OptionKind,
    pub(crate) required: bool,
}

impl OptionSpec {
    pub(crate) const fn optional(name: &'static str, kind: OptionKind, about: Text) -> Self {
        Self {
            name,
            about,
            kind,
            required: false,
        }
    }

    pub(crate) const fn required(name: &'static str, kind: OptionKind, about: Text) -> Self {
        Self {
            name,
            about,
            kind,
            required: true,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OptionKind {
    Number { min: u32, max: u32 },
    Text { max: usize },
    Flag,
    Choice(&'static [&'static str]),
    User,
    Channel,
    TimeZone,
    Language,
}

/// The names of a choice's values, and what each means.
pub(crate) struct Choices<T: 'static> {
    pub(crate) names: &'static [&'static str],
    pub(crate) values: &'static [T],
}

impl<T: PartialEq> Choices<T> {
    /// `None` for the first value, which is the default and need not be said.
    pub(crate) fn name_unless_default(&self, value: &T) -> Option<String> {
        let mut others = self.names.iter().zip(self.values).skip(1);
        let (name, _) = others.find(|(_, other)| *other == value)?;
        Some((*name).to_owned())
    }
}
