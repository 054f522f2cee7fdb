//! Where the database is.

use std::{fmt, io, path::PathBuf, str::FromStr};

use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Location {
    Memory,
    File(PathBuf),
    /// The URL may hold a password, so it is never shown.
    Postgres(String),
}

impl Location {
    /// The URL to connect to, once the file's folder exists.
    pub(super) fn prepare(&self) -> io::Result<String> {
        match self {
            Self::Memory => Ok("sqlite::memory:".to_owned()),
            Self::Postgres(url) => Ok(url.clone()),
            Self::File(path) => {
                let path = std::path::absolute(path)?;
                if let Some(folder) = path.parent() {
                    std::fs::create_dir_all(folder)?;
                }
                let options = SqliteConnectOptions::new()
                    .filename(path)
                    .create_if_missing(true);
                Ok(options.to_url_lossy().into())
            }
        }
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.trim().split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::File(path.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.trim().to_owned())),
            _ => Err("expected sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE"),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("memory"),
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(url) => match sqlx::postgres::PgConnectOptions::from_str(url) {
                Ok(options) => write!(
                    f,
                    "PostgreSQL at {}:{}",
                    options.get_host(),
                    options.get_port()
                ),
                Err(_) => f.write_str("PostgreSQL"),
            },
        }
    }
}
