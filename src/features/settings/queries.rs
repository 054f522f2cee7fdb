//! Storing a server's settings.

use crate::{
    features::plan_announcement,
    ids::ServerId,
    settings::Settings,
    store::{FORMAT, Result, Store},
    time::Millis,
};

pub(crate) async fn set_settings(
    store: &Store,
    server: ServerId,
    before: &Settings,
    after: &Settings,
    now: Millis,
) -> Result<()> {
    let mut transaction = store.pool.begin().await?;
    let sql = "INSERT INTO servers (server, settings, format) VALUES ($1, $2, $3)
                   ON CONFLICT (server) DO UPDATE SET settings = excluded.settings, format = excluded.format";
    let write = sqlx::query(sql)
        .bind(server.0)
        .bind(serde_json::to_string(after)?)
        .bind(FORMAT);
    write.execute(&mut *transaction).await?;
    plan_announcement(&mut transaction, server, before, after, now).await?;
    Ok(transaction.commit().await?)
}
