//! Where the value of a setting comes from, other than a flag.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::builder::{BoolishValueParser, TypedValueParser};

use super::dot_env::DotEnv;
use crate::words::excerpt;

const DEFAULT_FILE: &str = "config.toml";
const DOT_ENV: &str = ".env";
const MAX_FILE_BYTES: u64 = 1 << 20;
const BACKSLASH_ADVICE: &str =
    "a backslash in double quotes starts an escape; put a Windows path in single quotes";

/// A setting that is on or off.
pub(super) struct Switch(pub(super) bool);

impl FromStr for Switch {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed =
            BoolishValueParser::new().parse_ref(&clap::Command::default(), None, text.as_ref());
        parsed.map(Self).map_err(|_| "expected true or false")
    }
}

/// A fault in the settings. No message repeats a value, since it could be a misplaced token.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{}, {place}: {message}", path.display())]
    Syntax {
        path: PathBuf,
        place: String,
        message: String,
    },
    #[error("{} has the unknown key {key:?}; config.example.toml lists the keys", path.display())]
    UnknownKey { path: PathBuf, key: String },
    #[error("bad value for {name}: {problem}")]
    BadValue { name: String, problem: String },
    #[error("there is no data folder for this user; set DATABASE_URL=sqlite://PATH")]
    NoDataFolder,
}

pub(super) struct Sources {
    path: PathBuf,
    /// The keys of the file that no setting has taken yet.
    table: toml::Table,
    dot_env: DotEnv,
}

impl Sources {
    pub(super) fn open(asked_for: Option<&Path>) -> Result<Self, Error> {
        let path = asked_for.unwrap_or(DEFAULT_FILE.as_ref()).to_owned();
        let text = match read(&path) {
            Ok(text) => text,
            Err(error) if error.kind() == io::ErrorKind::NotFound && asked_for.is_none() => {
                String::new()
            }
            Err(error) => return Err(Error::Unreadable(path, error)),
        };
        let table = text
            .parse()
            .map_err(|error| syntax_error(path.clone(), &text, &error))?;
        // A Python environment is often a folder of this name.
        let dot_env = match Path::new(DOT_ENV).is_file() {
            true => read(DOT_ENV.as_ref())
                .and_then(|text| DotEnv::parse(&text))
                .map_err(|error| Error::Unreadable(DOT_ENV.into(), error))?,
            false => DotEnv::default(),
        };
        Ok(Self {
            path,
            table,
            dot_env,
        })
    }

    /// Refuses a key of the file that no setting has taken.
    pub(super) fn finish(self) -> Result<(), Error> {
        match self.table.into_iter().next() {
            Some((key, _)) => Err(Error::UnknownKey {
                path: self.path,
                key: excerpt(&key),
            }),
            None => Ok(()),
        }
    }

    /// Takes a setting's value from the first source that has it. An empty value counts as not set.
    pub(super) fn take<T: FromStr<Err: Display>>(
        &mut self,
        key: &str,
        variable: &str,
    ) -> Result<Option<T>, Error> {
        let in_file = format!("{key} in {}", self.path.display());
        let from_file = match self.table.remove(key) {
            None => None,
            // An escape can make a control character, as the `\n` of "C:\new" does.
            Some(toml::Value::String(text)) if text.trim_end().contains(char::is_control) => {
                return Err(Error::BadValue {
                    name: in_file,
                    problem: BACKSLASH_ADVICE.into(),
                });
            }
            Some(toml::Value::String(text)) => parse(&text, &in_file)?,
            Some(value @ (toml::Value::Integer(_) | toml::Value::Boolean(_))) => {
                parse(&value.to_string(), &in_file)?
            }
            Some(value) => {
                return Err(Error::BadValue {
                    name: in_file,
                    problem: format!("no {} fits here", value.type_str()),
                });
            }
        };
        let from_environment = std::env::var_os(variable).unwrap_or_default();
        match parse(&from_environment.to_string_lossy(), variable)? {
            None => Ok(self.in_dot_env(variable)?.or(from_file)),
            set => Ok(set),
        }
    }

    fn in_dot_env<T: FromStr<Err: Display>>(&self, variable: &str) -> Result<Option<T>, Error> {
        let name = format!("{variable} in {DOT_ENV}");
        match self.dot_env.get(variable) {
            Ok(value) => parse(value.unwrap_or_default(), &name),
            Err(problem) => Err(Error::BadValue { name, problem }),
        }
    }
}

fn read(path: &Path) -> io::Result<String> {
    let text = io::read_to_string(io::Read::take(
        std::fs::File::open(path)?,
        MAX_FILE_BYTES + 1,
    ))?;
    if text.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other("it is larger than 1 MiB"));
    }
    Ok(text)
}

fn parse<T: FromStr<Err: Display>>(text: &str, name: &str) -> Result<Option<T>, Error> {
    // Docker's env files and Windows' `set` keep the quotes that a shell would take off.
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = quotes
        .iter()
        .find_map(|&(open, close)| text.trim().strip_prefix(open)?.strip_suffix(close));
    let value = Some(inside.unwrap_or(text).trim())
        .filter(|text| !text.is_empty())
        .map(str::parse::<T>)
        .transpose();
    value.map_err(|problem| Error::BadValue {
        name: name.to_owned(),
        problem: problem.to_string(),
    })
}

/// Describes a syntax error without quoting its line, which may hold the token.
fn syntax_error(path: PathBuf, text: &str, error: &toml::de::Error) -> Error {
    let before = error
        .span()
        .and_then(|span| text.get(..span.start))
        .unwrap_or_default();
    let index = before.matches('\n').count();
    let line = text.lines().nth(index).unwrap_or_default();
    let has_escape = line
        .split('"')
        .nth(1)
        .is_some_and(|quoted| quoted.contains('\\'));
    let key = line.split_once('=').map(|(key, _)| key.trim());
    let key = key.filter(|key| key.chars().all(|c| c.is_ascii_alphabetic() || c == '_'));
    let key = key
        .map(|key| format!(", {}", excerpt(key)))
        .unwrap_or_default();
    Error::Syntax {
        path,
        place: format!("line {}{key}", index + 1),
        message: if has_escape {
            BACKSLASH_ADVICE
        } else {
            error.message()
        }
        .to_owned(),
    }
}
