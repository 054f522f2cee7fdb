//! How far a session has read its channel, so that what was typed while the bot could not hear is
//! played once.
//!
//! The bot hears every message from the start of a gateway session to its end. So each input says
//! since when the bot has been *listening*, and if that time has changed, there is a gap before it.

use serde::{Deserialize, Serialize};

use super::input::{HistoryRead, Message, Origin};
use crate::{ids::MessageId, time::Millis};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    may_read_history: bool,
    /// The last message or command that was played. `None` if the session has lost its place.
    newest: Option<MessageId>,
    /// When the bot began listening without a break up to `newest`.
    listening_since: Millis,
    /// The gaps that live guesses have overtaken, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gaps: Vec<Gap>,
    /// The history has been played up to here, so the gateway's copies of it are dropped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    read_until: Option<MessageId>,
}

/// The messages between two that have been played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Gap {
    after: MessageId,
    before: MessageId,
}

impl Bookmark {
    /// A bookmark with no place yet, for a round or a match that is starting.
    pub(super) fn new(may_read_history: bool) -> Self {
        Self {
            may_read_history,
            ..Self::default()
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn has_place(&self) -> bool {
        self.newest.is_some()
    }

    /// Whether newer guesses have been played before history that is still unread.
    pub(super) fn is_overtaken(&self) -> bool {
        !self.gaps.is_empty()
    }

    /// The message after which the history must be read, if any of it is unread.
    pub(super) fn unread_after(&self, listening_since: Option<Millis>) -> Option<MessageId> {
        self.history_start()
            .filter(|_| self.is_overtaken() || listening_since != Some(self.listening_since))
    }

    pub(super) fn history_start(&self) -> Option<MessageId> {
        self.gaps.first().map(|gap| gap.after).or(self.newest)
    }

    pub(super) fn has_played(&self, message: &Message) -> bool {
        match (message.origin, self.gaps.first()) {
            (Origin::Edit, _) => false,
            (Origin::Live, _) => Some(message.id) <= self.read_until,
            (Origin::History, Some(gap)) => message.id <= gap.after || message.id >= gap.before,
            (Origin::History, None) => self.newest.is_none_or(|newest| message.id <= newest),
        }
    }

    pub(super) fn note_message(&mut self, message: &Message, listening_since: Option<Millis>) {
        match message.origin {
            Origin::Edit => {}
            Origin::Live => self.note_live(message.id, listening_since),
            Origin::History => self.note_read_until(message.id),
        }
    }

    /// Notes a message or a command that has come through the gateway.
    pub(super) fn note_live(&mut self, id: MessageId, listening_since: Option<Millis>) {
        let Some(listening_since) = listening_since.filter(|_| self.may_read_history) else {
            return;
        };
        if let Some(after) = self.newest.filter(|&newest| newest < id)
            && self.listening_since != listening_since
        {
            self.gaps.push(Gap { after, before: id });
        }
        (self.newest, self.listening_since) = (self.newest.max(Some(id)), listening_since);
    }

    /// Notes that a page of the history has been played.
    pub(super) fn note_page(&mut self, page: HistoryRead, listening_since: Option<Millis>) {
        if self.history_start().is_none_or(|start| start < page.after) {
            return;
        }
        self.note_read_until(page.last);
        // A page that was asked for before the last outage may lack what was typed in that.
        let is_complete = page.is_last && Some(page.listening_since) == listening_since;
        if self.is_overtaken() {
            if self
                .gaps
                .first()
                .is_some_and(|gap| is_complete || page.last >= gap.before)
            {
                self.gaps.remove(0);
            }
        } else if is_complete {
            self.listening_since = page.listening_since;
        }
    }

    /// Gives up on all that is unread. The next guess gives the bookmark a new place.
    pub(super) fn lose_place(&mut self) {
        (self.newest, self.gaps) = (None, Vec::new());
    }

    fn note_read_until(&mut self, id: MessageId) {
        match self.gaps.first_mut() {
            Some(gap) => gap.after = gap.after.max(id),
            None if self.newest < Some(id) => (self.newest, self.read_until) = (Some(id), Some(id)),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{cards::Viewer, features::testing::message};

    const PAGE: usize = 3;

    #[derive(Clone, Copy, Debug)]
    enum Event {
        Type,
        Deliver,
        Disconnect,
        Connect,
        Fetch,
        PlayPage,
    }

    #[derive(Default)]
    struct Channel {
        bookmark: Bookmark,
        typed: i64,
        is_connected: bool,
        listening_since: Millis,
        /// Messages that are on their way through the gateway.
        in_flight: VecDeque<i64>,
        fetched: Option<HistoryRead>,
        played: Vec<i64>,
    }

    impl Channel {
        fn hear(&mut self, id: i64, origin: Origin) {
            let message = Message {
                id: MessageId(id),
                origin,
                ..message("ann", "e", Viewer::discord(0))
            };
            if !self.bookmark.has_played(&message) {
                self.bookmark
                    .note_message(&message, Some(self.listening_since));
                self.played.push(id);
            }
        }

        fn apply(&mut self, event: Event) {
            match event {
                Event::Type => {
                    self.typed += 1;
                    self.in_flight
                        .extend(self.is_connected.then_some(self.typed));
                }
                Event::Deliver => self
                    .in_flight
                    .pop_front()
                    .into_iter()
                    .for_each(|id| self.hear(id, Origin::Live)),
                Event::Disconnect => (self.is_connected, self.in_flight) = (false, VecDeque::new()),
                Event::Connect if self.is_connected => {}
                Event::Connect => {
                    (self.is_connected, self.listening_since) = (true, self.listening_since + 1)
                }
                Event::Fetch => {
                    let unread = self.bookmark.unread_after(Some(self.listening_since));
                    self.fetched = self.fetched.or(unread.map(|after| HistoryRead {
                        after,
                        last: MessageId(self.typed.min(after.0 + PAGE as i64)),
                        is_last: self.typed - after.0 < PAGE as i64,
                        listening_since: self.listening_since,
                    }));
                }
                Event::PlayPage => {
                    if let Some(page) = self.fetched.take() {
                        (page.after.0 + 1..=page.last.0)
                            .for_each(|id| self.hear(id, Origin::History));
                        self.bookmark.note_page(page, Some(self.listening_since));
                    }
                }
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 4096,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_message_is_played_exactly_once(
            events in prop::collection::vec(prop::sample::select(vec![
                Event::Type, Event::Type, Event::Type, Event::Deliver, Event::Deliver, Event::Disconnect,
                Event::Connect, Event::Connect, Event::Fetch, Event::PlayPage,
            ]), 0..80),
        ) {
            let mut channel = Channel { bookmark: Bookmark::new(true), is_connected: true, ..Channel::default() };
            channel.bookmark.note_live(MessageId(0), Some(0));
            let settle = [Event::Connect, Event::Deliver, Event::Fetch, Event::PlayPage].repeat(80);
            events.into_iter().chain(settle).for_each(|event| channel.apply(event));
            channel.played.sort();
            prop_assert_eq!(channel.played, Vec::from_iter(1..=channel.typed));
            prop_assert_eq!(channel.bookmark.unread_after(Some(channel.listening_since)), None);
        }
    }
}
