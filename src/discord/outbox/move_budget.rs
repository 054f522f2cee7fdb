//! Whether a card may move down. A move goes by the channel's route and costs the card its token, so
//! all its later writes count against the global limit.

use hashlink::LinkedHashMap;

use crate::{
    ids::SessionKey,
    time::{Millis, SECOND},
};

/// A card that was written this lately is taken to need its full write a second.
const BUSY_FOR: Millis = 10 * SECOND;

/// Keeps the busy cards that have no token to half of the request limit.
pub(super) struct MoveBudget {
    most_cards: usize,
    /// When each channel's route was last used for a card, oldest first.
    written_at: LinkedHashMap<SessionKey, Millis>,
}

impl MoveBudget {
    pub(super) fn new(requests_a_second: f64) -> Self {
        Self {
            most_cards: ((requests_a_second / 2.0) as usize).max(1),
            written_at: LinkedHashMap::new(),
        }
    }

    /// Counts a write by the channel's route.
    pub(super) fn note_write(&mut self, channel: SessionKey, now: Millis) {
        self.written_at.insert(channel, now);
    }

    pub(super) fn has_room_for(&mut self, channel: SessionKey, now: Millis) -> bool {
        while self
            .written_at
            .front()
            .is_some_and(|(_, &at)| now - at > BUSY_FOR)
        {
            self.written_at.pop_front();
        }
        let others = self.written_at.len() - usize::from(self.written_at.contains_key(&channel));
        others < self.most_cards
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_move_until_those_with_no_token_fill_half_of_the_limit() {
        let mut budget = MoveBudget::new(10.0);
        for channel in (1..=5).map(SessionKey) {
            assert!(budget.has_room_for(channel, 0));
            budget.note_write(channel, 0);
        }
        assert!(budget.has_room_for(SessionKey(5), 0) && !budget.has_room_for(SessionKey(6), 0));
        (1..=4).for_each(|channel| budget.note_write(SessionKey(channel), BUSY_FOR));
        assert!(!budget.has_room_for(SessionKey(6), BUSY_FOR));
        assert!(budget.has_room_for(SessionKey(6), BUSY_FOR + 1));
    }
}
