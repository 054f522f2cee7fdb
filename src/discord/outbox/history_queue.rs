//! The channels that wait for their history to be read, the most recently active first.

use std::collections::{BTreeSet, HashMap};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::{bot::HistoryRequest, ids::SessionKey, play::Place, time::Millis};

#[derive(Default)]
pub(in crate::discord) struct HistoryQueue {
    waiting: Mutex<Waiting>,
    has_grown: Notify,
}

#[derive(Default)]
struct Waiting {
    requests: HashMap<SessionKey, (Place, HistoryRequest)>,
    by_activity: BTreeSet<(Millis, SessionKey)>,
}

impl Waiting {
    fn insert(&mut self, place: Place, request: HistoryRequest) {
        if let Some((_, earlier)) = self.requests.insert(place.session, (place, request)) {
            self.by_activity.remove(&(earlier.active_at, place.session));
        }
        self.by_activity.insert((request.active_at, place.session));
    }
}

impl HistoryQueue {
    pub(in crate::discord) fn push(&self, place: Place, request: HistoryRequest) {
        self.waiting.lock().insert(place, request);
        self.has_grown.notify_one();
    }

    /// Counts a channel as active at this time, if it is still waiting.
    pub(in crate::discord) fn hurry(&self, session: SessionKey, active_at: Millis) {
        let mut waiting = self.waiting.lock();
        if let Some(&(place, request)) = waiting.requests.get(&session) {
            waiting.insert(
                place,
                HistoryRequest {
                    active_at,
                    ..request
                },
            );
        }
    }

    pub(in crate::discord) async fn has_request(&self) {
        while self.waiting.lock().requests.is_empty() {
            self.has_grown.notified().await;
        }
    }

    pub(in crate::discord) fn pop(&self) -> Option<(Place, HistoryRequest)> {
        let mut waiting = self.waiting.lock();
        let (_, session) = waiting.by_activity.pop_last()?;
        let request = waiting.requests.remove(&session);
        if waiting.requests.is_empty() {
            waiting.requests.shrink_to_fit();
        }
        request
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{features::testing::CHANNEL, ids::MessageId};

    #[test]
    fn the_most_recently_active_channel_is_read_first_and_each_only_once() {
        let queue = HistoryQueue::default();
        for (channel, active_at) in [(1, 10), (2, 30), (3, 20)] {
            let place = Place {
                session: SessionKey(channel),
                ..CHANNEL
            };
            queue.push(
                place,
                HistoryRequest {
                    after: MessageId(1),
                    listening_since: 0,
                    active_at,
                },
            );
        }
        queue.hurry(SessionKey(1), 40);
        queue.hurry(SessionKey(4), 50);
        let order = std::iter::from_fn(|| queue.pop()).map(|(place, _)| place.session.0);
        assert_eq!(Vec::from_iter(order), [1, 2, 3]);
    }
}
