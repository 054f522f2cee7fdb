//! The confirmation prompts that have been answered, so that a Yes button acts only once.

use crate::store::Result;
use sqlx::AnyConnection;

use super::error::Error;
use crate::{ids::MessageId, time::Millis};

/// Marks a prompt as answered, or fails if it was already. Call it in the transaction that acts on
/// the Yes. A typed command has no prompt.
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
