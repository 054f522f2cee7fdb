//! What a front end gives each table to speak through.

use std::sync::Arc;

use super::Link;
use crate::{
    cards::Reply,
    ids::MessageId,
    play::Mark,
    session::{CardUpdate, Erasure, Notice, SessionView},
};

/// Only `close` waits, so a slow screen never holds up a game.
pub(crate) trait Screen: Send + Sync + 'static {
    fn link(&self) -> &Link;
    fn show(&self, view: Arc<SessionView>, update: CardUpdate);
    fn notice(&self, notice: Notice);
    fn react(&self, message: MessageId, mark: Mark);
    /// Answers an ordinary message.
    fn say(&self, reply: Reply);
    /// Takes a name off whatever has yet to be written.
    fn forget(&self, erasure: Erasure);
    /// Nothing more will come: writes what is left.
    fn close(&self) -> impl Future<Output = ()> + Send;
}
