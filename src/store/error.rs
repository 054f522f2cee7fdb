//! How the database can fail.

use std::sync::Arc;

use sqlx::migrate::MigrateError;

use super::connection::Location;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    File(#[from] std::io::Error),
    #[error("{0}")]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(#[from] MigrateError),
    #[error("it was written by a newer wordfiend; upgrade, or restore a backup")]
    TooNew,
    #[error("the file is damaged")]
    Damaged,
    #[error("{0}")]
    Taken(String),
    #[error("{0}")]
    Format(#[from] serde_json::Error),
    #[error("the database did not answer in time")]
    Timeout(#[from] tokio::time::error::Elapsed),
    #[error("another process has changed or deleted the row")]
    Overtaken,
    #[error("the question has been answered already")]
    AlreadyConfirmed,
    /// An error that a whole batch of saves shares.
    #[error(transparent)]
    Shared(Arc<Self>),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Whether it is certain that nothing was written. If not, the write may have landed, or may
    /// yet.
    pub(crate) fn wrote_nothing(&self) -> bool {
        match (self, self.code()) {
            (Self::Shared(error), _) => error.wrote_nothing(),
            // PostgreSQL's classes 08 and 57 end the connection, which can happen during a commit.
            (_, Some(code)) => !code.starts_with("08") && !code.starts_with("57"),
            (Self::Database(sqlx::Error::PoolTimedOut), _) => true,
            _ => false,
        }
    }

    /// The cause, and what the owner can do about it.
    pub(crate) fn advice(&self, location: &Location) -> String {
        const CORRUPT: u32 = 11;
        const NOT_A_DATABASE: u32 = 26;
        let sqlite_code = self
            .code()
            .filter(|_| matches!(location, Location::File(_)));
        let primary = sqlite_code
            .and_then(|code| code.parse::<u32>().ok())
            .map(|code| code & 0xff);
        if matches!(self, Self::Damaged) || matches!(primary, Some(CORRUPT | NOT_A_DATABASE)) {
            return "the file is damaged, or is not a database. Stop the bot, and restore a backup as docs/hosting.md says".into();
        }
        match (self, location.unwritable().as_slice()) {
            (Self::TooNew | Self::Taken(_), _) => self.to_string(),
            (_, []) => format!(
                "{self}. Check DATABASE_URL, that the disk has room, and that this user may write there"
            ),
            (_, paths) => format!(
                "{self}. This user cannot write to {}; change the owner or the mode",
                paths.join(", ")
            ),
        }
    }

    fn code(&self) -> Option<std::borrow::Cow<'_, str>> {
        use MigrateError::{Execute, ExecuteMigration};
        match self {
            Self::Database(error)
            | Self::Migration(Execute(error) | ExecuteMigration(error, _)) => {
                error.as_database_error()?.code()
            }
            _ => None,
        }
    }
}
