//! Reading `DATABASE_URL`. No message repeats a part that could be a password.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use sqlx::{postgres::PgConnectOptions, sqlite::SqliteConnectOptions};
use url::Url;

use super::location::Location;

/// The URL parameters that sqlx reads. It would ignore any other, even one that asks for
/// encryption.
const POSTGRES_PARAMETERS: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert ssl-cert \
    sslkey ssl-key statement-cache-capacity host hostaddr port dbname user password application_name options";

impl FromStr for Location {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let url = url.trim();
        match url.split_once("://") {
            Some(("sqlite", written)) if !written.is_empty() => {
                sqlite_file(url, written.as_ref()).map(Self::File)
            }
            Some(("postgres" | "postgresql", _)) => {
                check_postgres(url).map(|()| Self::Postgres(url.to_owned()))
            }
            _ => Err("expected sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE".into()),
        }
    }
}

/// The file that an SQLite URL names. `written` is all that follows the scheme.
fn sqlite_file(url: &str, written: &Path) -> Result<PathBuf, String> {
    let parameters = url.split_once('?').map(|(_, parameters)| parameters);
    if parameters.is_some_and(|parameters| parameters != "mode=rwc") || written == ":memory:" {
        return Err("expected the path of a file, with no parameter but ?mode=rwc".into());
    }
    let options = SqliteConnectOptions::from_str(url).map_err(|error| error.to_string())?;
    let path = with_home(options.get_filename())?;
    // Starting on an empty database would look like the loss of every result.
    if path != written && written.is_file() {
        return Err(format!(
            "it means {}, but the games are in a file that is literally named ./{}; stop the bot, and move that file and its -wal file",
            path.display(),
            written.display()
        ));
    }
    Ok(path)
}

fn with_home(path: &Path) -> Result<PathBuf, &'static str> {
    if !path.to_string_lossy().starts_with('~') {
        return Ok(path.to_owned());
    }
    let (rest, folders) = (path.strip_prefix("~").ok(), directories::BaseDirs::new());
    let path = rest
        .zip(folders)
        .map(|(rest, folders)| folders.home_dir().join(rest));
    path.ok_or("the home folder after ~ is not known; write the whole path")
}

fn check_postgres(url: &str) -> Result<(), String> {
    // One of these signs ends the host early, and leaves the password's @ in a later part.
    let is_whole = |url: &Url| {
        url.fragment().is_none()
            && !url.path().contains('@')
            && url.query_pairs().all(|(name, _)| !name.contains('@'))
    };
    let parsed = Url::parse(url).ok().filter(is_whole).ok_or(
        "it is no URL of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE; \
         in a password, percent-encode # as %23, / as %2F, ? as %3F and % as %25",
    )?;
    let is_known = |name: &str| {
        name.starts_with("options[") || POSTGRES_PARAMETERS.split(' ').any(|known| known == name)
    };
    if !parsed.query_pairs().all(|(name, _)| is_known(&name)) {
        return Err("it has a parameter that would be ignored; for encryption write sslmode=verify-full or \
            sslmode=require. The others are sslrootcert, sslcert, sslkey, host, hostaddr, port, dbname, user, \
            password, application_name and options".into());
    }
    PgConnectOptions::from_str(url).map(drop).map_err(|_| {
        "a parameter has a bad value; sslmode is one of verify-full, verify-ca, require, prefer, allow and disable".into()
    })
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_postgres_url_is_read_whole_or_refused_without_its_password() {
        for (rest, advice) in [
            ("s3cret%23@host/games?sslmode=require", None),
            ("s3c@ret@host:5433/games?application_name=a@b", None),
            ("s3cret#pot@host/games", Some("%23")),
            ("12#s3cret@host/games", Some("%23")),
            ("12/s3cret@host/games", Some("%2F")),
            ("12?s3cret@host/games", Some("%3F")),
            ("s3cret@host/games?ssl=true", Some("sslmode=require")),
            ("s3cret@host/games?sslmod=require", Some("sslmode=require")),
            ("s3cret@host/games?sslmode=required", Some("is one of")),
        ] {
            let refusal = format!("postgres://ann:{rest}").parse::<Location>().err();
            assert_eq!(refusal.is_some(), advice.is_some(), "{rest}");
            if let Some((refusal, advice)) = refusal.zip(advice) {
                assert!(
                    refusal.contains(advice) && !refusal.contains("s3cret"),
                    "{refusal}"
                );
            }
        }
    }
}
