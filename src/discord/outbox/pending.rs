//! What a channel has yet to write. New states replace old ones, and verdicts add up.

use std::{collections::VecDeque, sync::Arc};

use tokio::time::Instant;

use crate::{
    bot::News,
    mistake::Mistake,
    place::{Abilities, MessageId, RoundId},
    session::{MAX_CLOSING, Round},
    view::Feed,
};

/// With this many messages below it, a card is off a phone's screen.
const BURYING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    Nothing,
    /// Nobody is waiting for this write.
    Refresh,
    Write,
    /// A guess or the round's end, which are worth bringing the card down for.
    Show,
}

#[derive(Clone)]
pub(super) struct Card {
    pub(super) round: Arc<Round>,
    pub(super) feed: Feed,
    pub(super) message: Option<MessageId>,
    pub(super) abilities: Abilities,
    pub(super) need: Need,
    /// Since when a verdict has waited.
    pub(super) waiting_since: Option<Instant>,
    /// The answer to the start command is still on its way, and will be the card.
    pub(super) being_posted: bool,
    /// An earlier send may have arrived, in which case the next one only fetches it.
    pub(super) maybe_sent: bool,
    /// The last write was a send whose fate is unknown.
    pub(super) moving: bool,
    /// A message that can no longer serve as the card. It gives the next send a new nonce.
    pub(super) lost: Option<MessageId>,
    /// Stops a duel with a bot that deletes messages: one repost for each change.
    restored: bool,
}

impl Card {
    fn new(round: Arc<Round>) -> Self {
        Self {
            feed: Feed::default(),
            message: round.card,
            abilities: round.abilities,
            need: Need::Nothing,
            waiting_since: None,
            being_posted: false,
            maybe_sent: false,
            moving: false,
            lost: None,
            restored: false,
            round,
        }
    }

    pub(super) fn raise(&mut self, need: Need) {
        self.need = self.need.max(need);
    }

    pub(super) fn lose_message(&mut self) {
        self.lost = self.message.take().or(self.lost);
    }
}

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
        let Some(card) = self.card(round.id) else {
            return;
        };
        match news {
            News::Started => card.being_posted = true,
            News::Resumed => {
                card.feed.push(round.latest.clone());
                card.maybe_sent = true;
                card.raise(Need::Refresh);
            }
            News::Played(verdicts) => {
                card.feed.push(verdicts);
                card.waiting_since.get_or_insert_with(Instant::now);
                card.restored = false;
                card.raise(Need::Show);
            }
            News::Flooded if card.feed.flooded => {}
            News::Flooded => {
                card.feed.flooded = true;
                card.raise(Need::Write);
            }
        }
        card.round = round;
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
            card.lose_message();
            if !std::mem::replace(&mut card.restored, true) {
                card.raise(Need::Write);
            }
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
        card.need == Need::Show && is_newest && below.count() >= BURYING
    }
}
