//! Settings: from flags, then the environment, then `config.toml`.

use std::{
    fmt::Display,
    io,
    num::NonZero,
    path::{Path, PathBuf},
    str::FromStr,
};

use crate::{
    app::monitor::Address,
    discord::Token,
    store::{Location, ShardRange, Shards},
    words::{Dictionary, FileError},
};

pub(crate) const HOW_TO_GET_A_TOKEN: &str = "To play on Discord, create an application at \
    https://discord.com/developers/applications, copy the token from its Bot page, and put it in \
    DISCORD_TOKEN or config.toml.";

/// What Discord allows a bot that has not asked for more.
const REQUESTS_PER_SECOND: NonZero<u16> = NonZero::new(50).unwrap();

const DEFAULT_FILE: &str = "config.toml";
const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Debug, clap::Args)]
pub(crate) struct Flags {
    /// Read settings from this file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Play with these words, one a line, instead of the built-in ones
    #[arg(long, global = true, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// Make every random choice repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Run only these of the bot's shards, such as 0-3 [default: all]
    #[arg(
        long,
        global = true,
        value_name = "FIRST-LAST",
        help_heading = "Serving"
    )]
    shards: Option<ShardRange>,
    /// The number of shards in all processes together [default: what Discord recommends]
    #[arg(long, global = true, value_name = "N", help_heading = "Serving")]
    shard_count: Option<NonZero<u16>>,
    /// Serve /healthz and /metrics on this port of loopback, or this address
    #[arg(long, global = true, value_name = "ADDRESS", help_heading = "Serving")]
    listen: Option<Address>,
}

/// No message repeats a value, since a misplaced token would be one.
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

pub(crate) struct Settings {
    pub(crate) token: Option<Token>,
    pub(crate) database: Option<Location>,
    dictionary: Option<PathBuf>,
    pub(crate) seed: Option<u64>,
    pub(crate) plain_q: bool,
    pub(crate) shards: Option<Shards>,
    pub(crate) requests_per_second: NonZero<u16>,
    pub(crate) listen: Option<Address>,
    pub(crate) json_logs: bool,
}

impl Settings {
    pub(crate) fn load(flags: &Flags) -> Result<Self, Error> {
        let mut sources = Sources::open(flags.config.as_deref())?;
        let range = flags.shards.or(sources.take("shards", "WORDFIEND_SHARDS")?);
        let count = flags
            .shard_count
            .or(sources.take("shard_count", "WORDFIEND_SHARD_COUNT")?);
        let settings = Self {
            token: sources.take("token", "DISCORD_TOKEN")?,
            database: sources.take("database_url", "DATABASE_URL")?,
            dictionary: flags
                .dictionary
                .clone()
                .or(sources.take("dictionary", "WORDFIEND_DICTIONARY")?),
            seed: flags.seed.or(sources.take("seed", "WORDFIEND_SEED")?),
            plain_q: sources
                .take("plain_q", "WORDFIEND_PLAIN_Q")?
                .unwrap_or(false),
            shards: Shards::chosen(range, count).map_err(|problem| Error::BadValue {
                name: "shards".into(),
                problem,
            })?,
            requests_per_second: sources
                .take("requests_per_second", "WORDFIEND_REQUESTS_PER_SECOND")?
                .unwrap_or(REQUESTS_PER_SECOND),
            listen: flags.listen.or(sources.take("listen", "WORDFIEND_LISTEN")?),
            json_logs: sources
                .take("json_logs", "WORDFIEND_JSON_LOGS")?
                .unwrap_or(false),
        };
        match sources.table.into_iter().next() {
            Some((key, _)) => Err(Error::UnknownKey {
                path: sources.path,
                key,
            }),
            None => Ok(settings),
        }
    }

    /// Warns on standard error of any entries that it skips.
    pub(crate) fn dictionary(&self) -> Result<Dictionary, FileError> {
        let Some(path) = &self.dictionary else {
            return Ok(Dictionary::built_in());
        };
        let loaded = Dictionary::from_file(path)?;
        match loaded.skipped {
            0 => {}
            1 => eprintln!(
                "warning: skipped 1 entry of {} that is not one word",
                path.display()
            ),
            many => eprintln!(
                "warning: skipped {many} entries of {} that are not one word",
                path.display()
            ),
        }
        Ok(loaded.dictionary)
    }

    /// The database that was asked for, or else a file in the user's data folder.
    pub(crate) fn database(&self) -> Result<Location, Error> {
        let default = || {
            let folders = directories::ProjectDirs::from("", "", "wordfiend")?;
            Some(Location::File(folders.data_dir().join("wordfiend.db")))
        };
        self.database
            .clone()
            .or_else(default)
            .ok_or(Error::NoDataFolder)
    }
}

struct Sources {
    path: PathBuf,
    /// The keys of the file that no setting has taken yet.
    table: toml::Table,
}

impl Sources {
    fn open(asked_for: Option<&Path>) -> Result<Self, Error> {
        let path = asked_for.unwrap_or(DEFAULT_FILE.as_ref()).to_owned();
        let text = match read(&path) {
            Ok(text) => text,
            Err(error) if error.kind() == io::ErrorKind::NotFound && asked_for.is_none() => {
                String::new()
            }
            Err(error) => return Err(Error::Unreadable(path, error)),
        };
        match text.parse() {
            Ok(table) => Ok(Self { path, table }),
            Err(error) => Err(syntax_error(path, &text, &error)),
        }
    }

    /// An empty value counts as not set.
    fn take<T: FromStr<Err: Display>>(
        &mut self,
        key: &str,
        variable: &str,
    ) -> Result<Option<T>, Error> {
        let in_file = format!("{key} in {}", self.path.display());
        let from_file = match self.table.remove(key) {
            None => None,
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
        Ok(parse(&from_environment.to_string_lossy(), variable)?.or(from_file))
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
    let value = Some(text.trim())
        .filter(|text| !text.is_empty())
        .map(str::parse::<T>)
        .transpose();
    value.map_err(|problem| Error::BadValue {
        name: name.to_owned(),
        problem: problem.to_string(),
    })
}

/// The parser's own report would quote the line, which may hold the token.
fn syntax_error(path: PathBuf, text: &str, error: &toml::de::Error) -> Error {
    let before = error
        .span()
        .and_then(|span| text.get(..span.start))
        .unwrap_or_default();
    let index = before.matches('\n').count();
    let key = text
        .lines()
        .nth(index)
        .and_then(|line| line.split_once('='))
        .map(|(key, _)| key.trim());
    let key = key.filter(|key| key.chars().all(|c| c.is_ascii_alphabetic() || c == '_'));
    let key = key.map(|key| format!(", {key}")).unwrap_or_default();
    Error::Syntax {
        path,
        place: format!("line {}{key}", index + 1),
        message: error.message().to_owned(),
    }
}
