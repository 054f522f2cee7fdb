//! The interface through which a session shows its output on a front end.

use std::sync::Arc;

use super::Link;
use crate::{
    cards::Reply,
    ids::MessageId,
    play::Mark,
    session::{CardUpdate, Erasure, Notice, SessionView},
};

/// One session's output. Only `close` waits, so a slow screen never holds up a game.
pub(crate) trait Screen: Send + Sync + 'static {
    fn link(&self) -> &Link;
    fn show(&self, view: Arc<SessionView>, update: CardUpdate);
    fn notice(&self, notice: Notice);
    fn react(&self, message: MessageId, mark: Mark);
    /// Answers an ordinary message.
    fn say(&self, reply: Reply);
    /// Removes an erased player's name from the cards that have yet to be written.
    fn forget(&self, erasure: Erasure);
    /// Writes the remaining cards. Nothing is shown after this call.
    fn close(&self) -> impl Future<Output = ()> + Send;
}
