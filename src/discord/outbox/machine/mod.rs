//! A channel's outbox as a state machine: [`Machine::handle`] takes an event, and [`Machine::poll`]
//! gives the next request. Time is an argument, and nothing here waits or sends.
//!
//! A card's newest state replaces the last, and its verdicts add up until a write has shown them.

mod channel;
mod completion;
mod content;
mod placement;
mod plan;
mod poll;
mod protocol;
mod recovery;
mod remarks;
#[cfg(test)]
mod tests;
mod timing;
mod tracked;

use std::sync::Arc;

use self::{
    channel::{Access, Closure, LatestMessages},
    content::{CardKey, Content},
    remarks::Remarks,
    timing::{Backoff, Cooldown},
    tracked::{Phase, TrackedCard},
};
pub(in crate::discord) use self::{
    placement::{CardToken, EditHandle},
    protocol::{
        ApiRequest, Completion, Conditions, Event, Next, Permit, PictureUse, Urgency, Write,
        WriteRoute, Written,
    },
    remarks::Remark,
};
use crate::{
    cards::PuzzleUpdate,
    discord::rest::InteractionToken,
    ids::{MessageId, RoundId},
    play::Home,
    session::{CardEvent, CardUpdate, SessionView},
    time::Millis,
};

/// Past this many cards that wait to be written, the oldest is dropped, and stays as it is on Discord.
/// This only bounds memory: it takes hundreds of rounds in a channel whose writes all fail.
const MAX_CARDS: usize = 256;

pub(in crate::discord) struct Machine {
    home: Home,
    lifecycle: Lifecycle,
    /// Oldest first. Of those that show rounds, only the last can be running.
    cards: Vec<TrackedCard>,
    remarks: Remarks,
    access: Access,
    closure: Closure,
    latest_messages: LatestMessages,
    /// For a card that no command asked for, such as that of a match's next round.
    newest_token: Option<Arc<InteractionToken>>,
    /// The tokens from before a restart, until their rounds are shown.
    restored_tokens: Vec<CardToken>,
    cooldown: Cooldown,
    backoff: Backoff,
    reports: Vec<CardEvent>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lifecycle {
    Running,
    Closing,
}

impl Machine {
    pub(super) fn new(home: Home, restored_tokens: Vec<CardToken>) -> Self {
        Self {
            home,
            lifecycle: Lifecycle::Running,
            cards: Vec::new(),
            remarks: Remarks::default(),
            access: Access::default(),
            closure: Closure::default(),
            latest_messages: LatestMessages::default(),
            newest_token: None,
            restored_tokens,
            cooldown: Cooldown::default(),
            backoff: Backoff::default(),
            reports: Vec::new(),
        }
    }

    /// Returns whether the event is news, after which [`Self::poll`] may have a different answer.
    pub(super) fn handle(&mut self, event: Event, now: Millis) -> bool {
        let is_news = self.apply(event, now);
        if is_news {
            self.backoff.on_news();
        }
        self.collect_reports();
        is_news
    }

    /// What the session should be told, oldest first.
    pub(super) fn take_reports(&mut self) -> Vec<CardEvent> {
        std::mem::take(&mut self.reports)
    }

    /// The newest round's token, if it is new and should be saved.
    pub(super) fn take_unsaved_token(&mut self) -> Option<CardToken> {
        self.cards
            .iter_mut()
            .rev()
            .find_map(|card| match card.key() {
                CardKey::Round(round) => Some(card.placement.take_unsaved_token(round)),
                CardKey::Puzzle(_) => None,
            })?
    }

    pub(super) fn view(&self, round: RoundId) -> Option<&Arc<SessionView>> {
        self.cards.iter().find_map(|card| match &card.content {
            Content::Round { view, .. } if view.info.id == round => Some(view),
            _ => None,
        })
    }

    /// The message that is a round's card, if that is known.
    pub(super) fn message(&self, round: RoundId) -> Option<MessageId> {
        let card = self
            .cards
            .iter()
            .find(|card| card.key() == CardKey::Round(round));
        card?.placement.message()
    }

    fn apply(&mut self, event: Event, now: Millis) -> bool {
        match event {
            Event::Show(view, update) => self.show(view, update, now),
            Event::Notice(notice) => {
                let newest = self
                    .newest_round()
                    .and_then(|index| self.cards.get_mut(index));
                return newest.is_some_and(|card| card.on_notice(notice, now));
            }
            Event::Redraw => self.cards.iter_mut().for_each(|card| card.redraw(now)),
            Event::Say(reply) => match reply.puzzle {
                Some(update) => self.show_puzzle(update, now),
                None => self.remarks.answer(reply.cards.into_iter().next(), now),
            },
            Event::Announce(card) => self.remarks.announce(*card, now),
            Event::Forget(erasure) => {
                self.cards.iter_mut().for_each(|card| card.forget(erasure));
                return false;
            }
            Event::Close => self.lifecycle = Lifecycle::Closing,
            Event::StartPosted {
                round,
                token,
                picture,
            } => {
                self.closure.on_reached(&mut self.reports);
                self.change_round(round, |card| {
                    card.phase = Phase::Open;
                    card.placement.handle = Some(EditHandle::Original(token));
                    card.placement.picture = picture;
                });
            }
            Event::StartNotPosted(round) => self.change_round(round, |card| {
                card.phase = Phase::Open;
                card.raise(Urgency::Update);
            }),
            Event::CardFound(round, message) => {
                self.change_round(round, |card| card.observe(message))
            }
            Event::CardPressed(round, message, token) => {
                let is_token_only = self.is_token_only();
                self.change_round(round, |card| {
                    card.on_pressed(message, token, is_token_only, now)
                });
            }
            Event::TokenIssued(token) => {
                let is_token_only = self.is_token_only();
                for card in &mut self.cards {
                    card.on_token(token.clone(), is_token_only, now);
                }
                self.newest_token = Some(token);
            }
            Event::MessageCreated(message) => {
                self.access = Access::Confirmed;
                self.latest_messages.push(message.id);
                let card = self
                    .cards
                    .iter_mut()
                    .find(|card| card.content.is_shown_by(&message));
                return card.map(|card| card.observe(message.id)).is_some();
            }
            Event::MessageDeleted(message) => {
                self.latest_messages.remove(message);
                let cards = self.cards.iter_mut();
                cards
                    .filter(|card| card.placement.message() == Some(message))
                    .for_each(TrackedCard::on_deleted);
            }
            Event::Removed => self.give_up(),
            Event::Completed(completion) => {
                self.complete(completion, now);
                return false;
            }
        }
        true
    }

    fn show(&mut self, view: Arc<SessionView>, update: CardUpdate, now: Millis) {
        let round = view.info.id;
        if self.view(round).is_none() {
            // Each round gives the channel's routes another chance.
            self.access = match (self.home, self.access) {
                (Home::Visited(_), _) => Access::Denied,
                (_, Access::Denied | Access::Closed) => Access::Untested,
                (_, access) => access,
            };
            if matches!(self.closure, Closure::ForGood) && view.info.ending.is_none() {
                self.closure = Closure::None;
            }
            let restored = self
                .restored_tokens
                .extract_if(.., |token| token.round == round)
                .next();
            if let Some(restored) = &restored {
                self.newest_token
                    .get_or_insert_with(|| restored.handle.token().clone());
                self.restored_tokens.shrink_to_fit();
            }
            let token = self
                .newest_token
                .clone()
                .filter(|_| update != CardUpdate::Started);
            let mut card = TrackedCard::of_round(view.clone(), token);
            restored
                .into_iter()
                .for_each(|token| card.placement.restore(token));
            self.track(card);
        }
        self.change_round(round, |card| card.on_scene(view, update, now));
    }

    fn show_puzzle(&mut self, update: Box<PuzzleUpdate>, now: Millis) {
        if let Some(card) = self
            .cards
            .iter_mut()
            .find(|card| card.content.is_puzzle(&update.id))
        {
            card.content.merge(*update);
            return card.on_verdict(now);
        }
        let mut number = now;
        while self.card(CardKey::Puzzle(number)).is_some() {
            number += 1;
        }
        let mut card = TrackedCard::of_puzzle(number, update);
        card.on_verdict(now);
        self.track(card);
    }

    fn track(&mut self, card: TrackedCard) {
        if self.cards.len() == MAX_CARDS {
            self.cards.remove(0);
        }
        // Nearly every channel has one card, and there are thousands of channels.
        self.cards.reserve_exact(1);
        self.cards.push(card);
    }

    /// The channel cannot be written to, so its round must end.
    fn give_up(&mut self) {
        self.cards.clear();
        self.closure = Closure::None;
        self.reports.push(CardEvent::Unreachable);
    }

    /// Reports the cards that have moved, and reports and drops those that are done.
    fn collect_reports(&mut self) {
        self.cards.retain_mut(|card| {
            if let CardKey::Round(round) = card.key() {
                let report = match card.is_done() {
                    true => Some(CardEvent::Closed(round)),
                    false => card
                        .placement
                        .take_unreported()
                        .map(|message| CardEvent::Placed(round, message)),
                };
                self.reports.extend(report);
            }
            !card.is_done()
        });
        self.cards.shrink_to_fit();
    }

    fn card(&mut self, key: CardKey) -> Option<&mut TrackedCard> {
        self.cards.iter_mut().find(|card| card.key() == key)
    }

    fn change_round(&mut self, round: RoundId, change: impl FnOnce(&mut TrackedCard)) {
        if let Some(card) = self.card(CardKey::Round(round)) {
            change(card);
        }
    }

    /// The index of the newest round's card.
    fn newest_round(&self) -> Option<usize> {
        self.cards
            .iter()
            .rposition(|card| matches!(card.key(), CardKey::Round(_)))
    }

    /// Whether tokens may be the only way to any of the cards.
    fn is_token_only(&self) -> bool {
        self.cards
            .iter()
            .any(|card| self.access.is_token_only(card.abilities))
    }
}
