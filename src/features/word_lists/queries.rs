//! A server's stored word lists, and the drafts that could not be saved as they were.

use sqlx::{Any, any::AnyArguments, query::Query};

use crate::{
    features::moderation::log,
    ids::{ServerId, UserId},
    services::CommandContext,
    store::{Result, Store, confirmations, servers},
    time::Millis,
    words::{Code, fold},
};

pub(super) const MAX_LISTS: i64 = 50;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoredList {
    pub(crate) name: String,
    pub(crate) language: Code,
    /// 0 for a list that has yet to be saved.
    pub(crate) revision: Millis,
    pub(crate) entries: i64,
    pub(crate) lines: String,
}

/// Why a list was not saved.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum NotSaved {
    Changed,
    TooManyLists,
    NoEntries,
}

fn stored(
    (name, language, revision, entries, lines): (String, String, Millis, i64, String),
) -> StoredList {
    StoredList {
        name,
        language: language.parse().unwrap_or_default(),
        revision,
        entries,
        lines,
    }
}

pub(super) async fn list(
    store: &Store,
    server: ServerId,
    name: &str,
) -> Result<Option<StoredList>> {
    let sql = "SELECT name, language, revision, entries, lines FROM word_lists WHERE home = $1 AND list = $2";
    let row = sqlx::query_as(sql)
        .bind(server.0)
        .bind(fold(name))
        .fetch_optional(&store.readers)
        .await?;
    Ok(row.map(stored))
}

/// The server's lists, without their lines.
pub(super) async fn lists(store: &Store, server: ServerId) -> Result<Vec<StoredList>> {
    let sql = "SELECT name, language, revision, entries, '' FROM word_lists WHERE home = $1 ORDER BY list";
    let rows = sqlx::query_as(sql)
        .bind(server.0)
        .fetch_all(&store.readers)
        .await?;
    Ok(rows.into_iter().map(stored).collect())
}

/// Saves a list, if it is still at the revision that `list` has.
pub(super) async fn save(
    cx: &CommandContext,
    server: ServerId,
    list: &StoredList,
) -> Result<Option<NotSaved>> {
    let mut transaction = cx.store().pool.begin().await?;
    cx.store().hold_off_saves(&mut transaction).await?;
    // A list that has been deleted meanwhile is made anew, which overwrites nothing.
    let sql = "INSERT INTO word_lists AS old (home, list, name, language, revision, entries, lines)
               VALUES ($1, $2, $3, $4, $5, $6, $7)
               ON CONFLICT (home, list) DO UPDATE SET language = $4, revision = $5, entries = $6, lines = $7
               WHERE old.revision = $8";
    let write = about(sql, server, &list.name)
        .bind(&list.name)
        .bind(list.language.to_string());
    let write = write
        .bind(cx.wall_time().max(list.revision + 1))
        .bind(list.entries)
        .bind(&list.lines)
        .bind(list.revision);
    if write.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(Some(NotSaved::Changed));
    }
    let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM word_lists WHERE home = $1");
    if count.bind(server.0).fetch_one(&mut *transaction).await? > MAX_LISTS {
        return Ok(Some(NotSaved::TooManyLists));
    }
    let draft = about(
        "DELETE FROM word_list_drafts WHERE home = $1 AND list = $2 AND player = $3",
        server,
        &list.name,
    );
    draft
        .bind(cx.player().id.0)
        .execute(&mut *transaction)
        .await?;
    log::add_callers(&mut transaction, server, cx, "edit_list", &list.name).await?;
    transaction.commit().await?;
    Ok(None)
}

/// Deletes a list, if it is still at this revision. Returns whether it was.
pub(super) async fn delete(
    cx: &CommandContext,
    server: ServerId,
    name: &str,
    revision: Millis,
) -> Result<bool> {
    let mut transaction = cx.store().pool.begin().await?;
    cx.store().hold_off_saves(&mut transaction).await?;
    confirmations::take(&mut transaction, cx.request.pressed_message, cx.wall_time()).await?;
    let list = about(
        "DELETE FROM word_lists WHERE home = $1 AND list = $2 AND revision = $3",
        server,
        name,
    );
    if list
        .bind(revision)
        .execute(&mut *transaction)
        .await?
        .rows_affected()
        == 0
    {
        return Ok(false);
    }
    about(
        "DELETE FROM word_list_drafts WHERE home = $1 AND list = $2",
        server,
        name,
    )
    .execute(&mut *transaction)
    .await?;
    log::add_callers(&mut transaction, server, cx, "delete_list", name).await?;
    transaction.commit().await?;
    Ok(true)
}

pub(super) async fn keep_draft(
    cx: &CommandContext,
    server: ServerId,
    name: &str,
    lines: &str,
) -> Result<()> {
    let mut transaction = cx.store().pool.begin().await?;
    servers::know(&mut transaction, server).await?;
    let sql = "INSERT INTO word_list_drafts AS old (home, list, player, typed_at, lines) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (player, home, list) DO UPDATE SET typed_at = $4, lines = $5";
    let write = about(sql, server, name)
        .bind(cx.player().id.0)
        .bind(cx.wall_time());
    // PostgreSQL's text cannot hold a NUL.
    write
        .bind(lines.replace('\0', ""))
        .execute(&mut *transaction)
        .await?;
    Ok(transaction.commit().await?)
}

/// A moderator's draft, and when they typed it.
pub(super) async fn draft(
    store: &Store,
    server: ServerId,
    player: UserId,
    name: &str,
) -> Result<Option<(Millis, String)>> {
    let sql = "SELECT typed_at, lines FROM word_list_drafts WHERE home = $1 AND list = $2 AND player = $3";
    Ok(sqlx::query_as(sql)
        .bind(server.0)
        .bind(fold(name))
        .bind(player.0)
        .fetch_optional(&store.readers)
        .await?)
}

/// Binds the server to `$1`, and the list to `$2`.
fn about(sql: &'static str, server: ServerId, name: &str) -> Query<'static, Any, AnyArguments> {
    sqlx::query(sql).bind(server.0).bind(fold(name))
}
