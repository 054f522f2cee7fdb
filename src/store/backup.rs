//! The owner's database tools: checks of its health, and backups.

use crate::store::Result;
use std::{fs, io, path::Path};

use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{Store, connection::private_file, error::Error};

/// The size of the trial write: too large to fit in a page that a full disk already has.
const TRIAL_BYTES: usize = 256 << 10;

impl Store {
    /// Checks that the database takes writes, by committing a row and its deletion.
    pub(crate) async fn try_writing(&self) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let insert = "INSERT INTO set_aside (channel, set_aside_at, home, format, state) VALUES (0, 0, 0, 0, $1)";
        sqlx::query(insert)
            .bind("?".repeat(TRIAL_BYTES))
            .execute(&mut *transaction)
            .await?;
        sqlx::query("DELETE FROM set_aside WHERE set_aside_at = 0")
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// Checks the whole of an SQLite file for damage. PostgreSQL has its own tools for this.
    pub(crate) async fn check_integrity(&self) -> Result<()> {
        if self.is_postgres {
            return Ok(());
        }
        let finding: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
            .fetch_one(&self.pool)
            .await?;
        (finding == "ok").then_some(()).ok_or(Error::Damaged)
    }

    /// The channels whose rounds could not be read or played.
    pub(crate) async fn set_aside_channels(&self) -> Result<Vec<i64>> {
        let query = sqlx::query_scalar("SELECT ABS(channel) FROM set_aside ORDER BY set_aside_at");
        Ok(query.fetch_all(&self.pool).await?)
    }
}

/// Copies a database as it is, with no upgrade, while a bot may be using it.
pub(crate) async fn back_up(database: &Path, copy: &Path) -> Result<()> {
    let mut connection =
        SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(database)).await?;
    let name = std::path::absolute(copy)?.into_os_string().into_string();
    let name = name.map_err(|_| io::Error::other("its name is not UTF-8"))?;
    let file = private_file().create_new(true).open(copy)?;
    let copied = async {
        sqlx::query("VACUUM INTO $1")
            .bind(name)
            .execute(&mut connection)
            .await?;
        Ok(file.sync_all()?)
    };
    // Half a copy must not pass for a backup.
    let copied: Result<()> = copied.await.inspect_err(|_| drop(fs::remove_file(copy)));
    copied.and(connection.close().await.map_err(Error::from))
}
