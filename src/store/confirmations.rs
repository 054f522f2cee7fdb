//! The questions that have been answered, so that a Yes acts once.

use crate::store::Result;
use sqlx::AnyConnection;

use super::error::Error;
use crate::{ids::MessageId, time::Millis};

/// Belongs in the transaction that acts on the Yes. A command that was typed has no question.
pub(crate) async fn take(
    on: &mut AnyConnection,
    question: Option<MessageId>,
    now: Millis,
) -> Result<()> {
    let Some(question) = question else {
        return Ok(());
    };
    let sql =
        "INSERT INTO confirmations (message, confirmed_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    let noted = sqlx::query(sql)
        .bind(question.0)
        .bind(now)
        .execute(on)
        .await?;
    (noted.rows_affected() == 1)
        .then_some(())
        .ok_or(Error::AlreadyConfirmed)
}
