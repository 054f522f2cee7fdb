//! The interface through which a session shows its output on a front end.

use std::sync::Arc;

use super::Link;
use crate::{
    cards::{Card, Reply},
    ids::MessageId,
    play::Mark,
    session::{CardUpdate, Erasure, Notice, SessionView},
    time::Millis,
};

#[derive(Clone, Copy)]
pub(crate) struct HistoryRequest {
    pub(crate) after: MessageId,
    pub(crate) listening_since: Millis,
    /// The round that was played last is read first.
    pub(crate) active_at: Millis,
}

/// One session's output. Only `close` waits, so a slow screen never holds up a game.
pub(crate) trait Screen: Send + Sync + 'static {
    fn link(&self) -> &Link;
    fn show(&self, view: Arc<SessionView>, update: CardUpdate);
    fn notice(&self, notice: Notice);
    fn react(&self, message: MessageId, mark: Mark);
    /// Answers an ordinary message.
    fn say(&self, reply: Reply);
    /// Posts something that nobody has asked for.
    fn announce(&self, card: Card) {
        self.say(Reply::public(card));
    }
    /// Fetches a page of the channel's history, and passes it to [`super::Bot::catch_up`]. A front
    /// end that misses no message is never asked.
    fn read_history(&self, _: HistoryRequest) {}
    /// Puts the request for history first, since a player or a deadline is waiting for it.
    fn hurry_history(&self) {}
    /// Removes an erased player's name from the cards that have yet to be written.
    fn forget(&self, erasure: Erasure);
    /// Writes the remaining cards. Nothing is shown after this call.
    fn close(&self) -> impl Future<Output = ()> + Send;
}
