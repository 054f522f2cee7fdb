//! What a channel has yet to write. New states replace old ones, and verdicts add up.

use std::{collections::VecDeque, sync::Arc};

use super::card::{Card, Need};
use crate::{
    bot::News,
    mistake::Mistake,
    place::{MessageId, RoundId},
    session::{MAX_CLOSING, Round},
};

/// With this many messages below it, a card is off a phone's screen.
const BURYING: usize = 4;

#[derive(Default)]
pub(super) struct Pending {
    /// Oldest first. Only the last can be running.
    pub(super) cards: VecDeque<Card>,
    pub(super) remark: Option<Mistake>,
    pub(super) closed: bool,
    latest_messages: VecDeque<MessageId>,
}

impl Pending {
    pub(super) fn card(&mut self, id: RoundId) -> Option<&mut Card> {
        self.cards.iter_mut().find(|card| card.round.id == id)
    }

    pub(super) fn update(&mut self, round: Arc<Round>, news: News) {
        if self.card(round.id).is_none() {
            self.cards
                .drain(..self.cards.len().saturating_sub(MAX_CLOSING));
            self.cards.push_back(Card::new(round.clone()));
        }
        // A finished card that is still here has run out of retries, or is about to be written.
        let finished = self
            .cards
            .iter_mut()
            .filter(|card| card.round.ending.is_some());
        finished.for_each(|card| card.raise(Need::Write));
        if let Some(card) = self.card(round.id) {
            card.update(round, news);
        }
    }

    /// The most pressing thing that could be written now.
    pub(super) fn need(&self) -> Need {
        let ready = self
            .cards
            .iter()
            .filter(|card| !card.being_posted)
            .map(|card| card.need);
        ready
            .chain(self.remark.as_ref().map(|_| Need::Write))
            .max()
            .unwrap_or(Need::Nothing)
    }

    /// A copy of the oldest card that needs writing, which from now on counts as written.
    pub(super) fn take_card(&mut self) -> Option<Card> {
        let card = self
            .cards
            .iter_mut()
            .find(|card| !card.being_posted && card.need > Need::Nothing)?;
        let taken = card.clone();
        (card.need, card.waiting_since) = (Need::Nothing, None);
        Some(taken)
    }

    pub(super) fn message_posted(&mut self, message: MessageId) {
        self.latest_messages.push_back(message);
        self.latest_messages
            .drain(..self.latest_messages.len().saturating_sub(BURYING));
    }

    pub(super) fn message_deleted(&mut self, message: MessageId) {
        self.latest_messages.retain(|&other| other != message);
        if let Some(card) = self
            .cards
            .iter_mut()
            .find(|card| card.message == Some(message))
        {
            card.deleted();
        }
    }

    /// An earlier round's card stays where it is, above the newer one.
    pub(super) fn should_move_down(&self, card: &Card) -> bool {
        let below = self
            .latest_messages
            .iter()
            .filter(|&&other| Some(other) > card.message);
        let is_newest = self
            .cards
            .back()
            .is_some_and(|last| last.round.id == card.round.id);
        card.need == Need::Show && !card.pinned && is_newest && below.count() >= BURYING
    }
}
