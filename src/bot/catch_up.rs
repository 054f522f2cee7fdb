//! Having a session play what was typed while the bot could not hear.

use std::sync::Arc;

use super::{
    Bot, HistoryRequest, Screen,
    inbox::{Inbox, QueuedInput},
};
use crate::{
    play::Place,
    services::now,
    session::{HistoryRead, Input, Message, Session},
    time::{Millis, SECOND},
};

/// The longest that a player's input waits for the history that comes before it.
const LONGEST_HOLD: Millis = SECOND;

/// A page of a channel's history.
pub(crate) struct History {
    /// The messages that people wrote, oldest first.
    pub(crate) messages: Vec<Message>,
    pub(crate) extent: HistoryRead,
}

impl<S: Screen> Bot<S> {
    /// Queues a page of history ahead of all that the session has heard since. `None` if the history
    /// cannot be read.
    pub(crate) fn catch_up(self: &Arc<Self>, place: Place, history: Option<History>) {
        let Some(entry) = self.sessions.get(&place.session) else {
            return;
        };
        let (messages, last) = match history {
            Some(History { messages, extent }) => (messages, Input::HistoryRead(extent)),
            None => (Vec::new(), Input::HistoryUnreadable),
        };
        let queued = |message| self.queued_message(place, message, now(), &entry.screen).0;
        let mut inputs = Vec::from_iter(messages.into_iter().map(queued));
        inputs.push(QueuedInput::new(place, last).0);
        entry.inbox.post_first(inputs);
    }
}

/// Whether one session is waiting for its channel's history.
#[derive(Default)]
pub(super) struct CatchUp {
    is_reading: bool,
}

impl CatchUp {
    pub(super) fn is_reading(&self) -> bool {
        self.is_reading
    }

    /// Asks for the next page of history, if the session needs one.
    pub(super) fn ask(&mut self, session: &Session, screen: &impl Screen) {
        let listening_since = screen.link().listening_since(now());
        if !self.is_reading
            && let Some((after, listening_since)) =
                session.unread_after(listening_since).zip(listening_since)
        {
            self.is_reading = true;
            let active_at = session.last_guess_at().unwrap_or_else(now);
            screen.read_history(HistoryRequest {
                after,
                listening_since,
                active_at,
            });
        }
    }

    pub(super) fn on_input(&mut self, input: &Input) {
        self.is_reading &= !matches!(input, Input::HistoryRead(_) | Input::HistoryUnreadable);
    }

    /// Until when the next input waits for the history. A command does in any game, since it may end
    /// the round.
    pub(super) fn holds_until(&self, session: &Session, inbox: &Inbox) -> Option<Millis> {
        let until = |next: &QueuedInput| {
            let waits =
                next.is_command() || (next.is_message() && session.keeps_guesses_in_order());
            waits.then_some(next.at + LONGEST_HOLD)
        };
        self.is_reading
            .then(|| inbox.peek(until))?
            .filter(|&until| until > now())
    }
}
