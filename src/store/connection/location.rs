//! Where the database is.

use std::{
    fmt,
    fs::{self, DirBuilder, File, OpenOptions},
    io,
    path::{Path, PathBuf},
    str::FromStr,
};

use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Location {
    Memory,
    File(PathBuf),
    /// The URL may hold a password, so it is never shown.
    Postgres(String),
}

impl Location {
    /// Creates any SQLite file, readable by its owner alone, and returns the URL to connect to.
    pub(crate) fn prepare(&self) -> io::Result<String> {
        match self {
            Self::Memory => Ok("sqlite::memory:".to_owned()),
            Self::Postgres(url) => Ok(url.clone()),
            Self::File(path) => {
                let path = std::path::absolute(path)?;
                create_privately(&path)?;
                let options = SqliteConnectOptions::new()
                    .filename(path)
                    .create_if_missing(true);
                Ok(options.to_url_lossy().into())
            }
        }
    }

    /// The SQLite files that this user may not write. Call it only in a process that is giving up,
    /// since closing a handle releases SQLite's locks.
    pub(crate) fn unwritable(&self) -> Vec<String> {
        let Self::File(path) = self else {
            return Vec::new();
        };
        let is_refused = |file: &PathBuf| {
            let kind = File::options()
                .write(true)
                .open(file)
                .err()
                .map(|error| error.kind());
            matches!(
                kind,
                Some(io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem)
            )
        };
        let files = ["", "-wal", "-shm"].map(|ending| beside(path, ending));
        files
            .iter()
            .filter(|file| is_refused(file))
            .map(|file| file.display().to_string())
            .collect()
    }
}

/// Opens a file for writing. One that it creates is for its owner alone.
pub(crate) fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true);
    options
}

/// Makes the database file private. SQLite gives the files beside it the same mode.
fn create_privately(database: &Path) -> io::Result<()> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    folders.mode(0o700);
    folders
        .recursive(true)
        .create(database.parent().unwrap_or(database))?;
    if !database.exists() {
        private_file().create(true).open(database)?;
    }
    #[cfg(unix)]
    for file in ["", "-wal", "-shm", "-lock"].map(|ending| beside(database, ending)) {
        if let Some(found) = fs::metadata(&file).ok().filter(|found| found.is_file()) {
            // Only the file's owner can change its mode, and another user may still be able to
            // play.
            let _ = fs::set_permissions(
                file,
                PermissionsExt::from_mode(found.permissions().mode() & 0o700),
            );
        }
    }
    Ok(())
}

pub(crate) fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(ending);
    name.into()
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
