//! Storing a server's settings.

use crate::{
    features::plan_announcement,
    ids::ServerId,
    settings::Settings,
    store::{Result, Store, servers},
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
    servers::save_settings(&mut transaction, server, after).await?;
    plan_announcement(&mut transaction, server, before, after, now).await?;
    Ok(transaction.commit().await?)
}
