//! What a channel has yet to write. New states replace old ones, and verdicts add up.

use std::{collections::VecDeque, sync::Arc};

use super::{
    Post,
    card::{Card, Need, Search},
    way::{self, Conditions, Stray, Way},
};
use crate::{
    bot::now,
    discord::rest::InteractionToken,
    play::{DAY, MessageId, Millis, Page, RoundId},
    table::{MAX_CLOSING, News, Scene},
};

/// With this many messages below it, a card is off a phone's screen.
const BURYING: usize = 4;
/// A table keeps as many of a match's tables as of its rounds.
const MAX_CARDS: usize = 2 * MAX_CLOSING;
/// From its start, how long a round's result waits for a token to be shown through.
const KEPT_FOR: Millis = 2 * DAY;

#[derive(Default)]
pub(super) struct Pending {
    /// Oldest first. Only the last can be running.
    pub(super) cards: VecDeque<Card>,
    pub(super) remark: Option<Box<Page>>,
    pub(super) closed: bool,
    /// The channel's own route is refused, or there is none.
    pub(super) is_shut: bool,
    /// Whether a message has come from the channel, which shows that the bot is in it.
    pub(super) is_heard: bool,
    /// For a card that no command asked for, such as a match's next round.
    pub(super) newest_hook: Option<Arc<InteractionToken>>,
    latest_messages: VecDeque<MessageId>,
}

pub(super) enum Job {
    /// With a copy of the card, which from now on counts as written.
    Write(Box<Card>, Way),
    Search(RoundId),
    Delete(RoundId, Stray),
    Say(Box<Page>),
    GiveUp,
}

/// Why there is no job just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wait {
    ForNews,
    ForTurn(Need),
}

impl Pending {
    pub(super) fn card(&mut self, id: RoundId) -> Option<&mut Card> {
        self.cards.iter_mut().find(|card| card.round() == id)
    }

    pub(super) fn update(&mut self, scene: Arc<Scene>, news: News) {
        if self.card(scene.frame.id).is_none() {
            self.cards
                .drain(..self.cards.len().saturating_sub(MAX_CARDS));
            self.cards.reserve_exact(1);
            let token = self.newest_hook.clone().filter(|_| news != News::Started);
            self.cards.push_back(Card::new(scene.clone(), token));
        }
        if let Some(card) = self.card(scene.frame.id) {
            card.update(scene, news);
        }
    }

    /// Whether tokens may be the only way to this card.
    pub(super) fn is_remote(&self, card: &Card) -> bool {
        self.is_shut || !(self.is_heard || card.abilities.hear)
    }

    /// `has_turn` says that one request may be made within the global limit.
    pub(super) fn take_job(&mut self, post: &Post, has_turn: bool) -> Result<Job, Wait> {
        let mut wait = Wait::ForNews;
        for index in 0..self.cards.len() {
            match self.job_for(index, post, has_turn) {
                Ok(job) => return Ok(job),
                Err(Wait::ForNews) => {}
                // A later card does not overtake this one.
                Err(turn) => {
                    wait = turn;
                    break;
                }
            }
        }
        match &self.remark {
            Some(_) if !has_turn => Err(Wait::ForTurn(Need::Write)),
            _ => self.remark.take().map(Job::Say).ok_or(wait),
        }
    }

    fn job_for(&mut self, index: usize, post: &Post, has_turn: bool) -> Result<Job, Wait> {
        let conditions = Conditions {
            has_channel: !self.is_shut,
            is_buried: self.is_buried(index),
            has_spare_turn: post.app.rest.pacer.has_spare_turn(),
            may_move: &|| post.moves.check().is_ok(),
        };
        let card = self
            .cards
            .get_mut(index)
            .filter(|card| !card.being_posted)
            .ok_or(Wait::ForNews)?;
        let turn = |need| has_turn.then_some(()).ok_or(Wait::ForTurn(need));
        for stray in &mut card.strays {
            stray.grip.take_if(|grip| !grip.token.is_live());
        }
        card.strays
            .retain(|stray| stray.grip.is_some() || conditions.has_channel);
        if let Some(stray) = card.strays.first() {
            if stray.grip.is_none() {
                turn(Need::Write)?;
            }
            return Ok(Job::Delete(card.round(), stray.clone()));
        }
        if card.need == Need::Nothing {
            return Err(Wait::ForNews);
        }
        let Some(way) = way::choose(card, &conditions) else {
            if card.abilities.hear {
                return Ok(Job::GiveUp);
            }
            if card.scene.is_over() && now() - card.round().0 > KEPT_FOR {
                (card.need, card.is_final) = (Need::Nothing, true);
            }
            return Err(Wait::ForNews);
        };
        let has_time = way.posts()
            || conditions.is_buried
            || card.scene.is_over()
            || card.need == Need::Refresh;
        if card.search == Search::Due && conditions.has_channel && has_time {
            return turn(card.need).map(|()| Job::Search(card.round()));
        }
        if way.token().is_none() {
            turn(card.need)?;
        }
        let taken = Box::new(card.clone());
        (card.need, card.waiting_since) = (Need::Nothing, None);
        Ok(Job::Write(taken, way))
    }

    pub(super) fn message_posted(&mut self, message: MessageId) {
        (self.is_heard, self.is_shut) = (true, false);
        self.latest_messages.push_back(message);
        self.latest_messages
            .drain(..self.latest_messages.len().saturating_sub(BURYING));
    }

    pub(super) fn message_deleted(&mut self, message: MessageId) {
        self.latest_messages.retain(|&other| other != message);
        let cards = self
            .cards
            .iter_mut()
            .filter(|card| card.message == Some(message));
        cards.for_each(Card::deleted);
    }

    /// An earlier round's card stays where it is, above the newer one.
    fn is_buried(&self, index: usize) -> bool {
        let card = self.cards.get(index).and_then(|card| card.message);
        let below = self
            .latest_messages
            .iter()
            .filter(|&&other| card.is_some_and(|card| other > card));
        index + 1 == self.cards.len() && below.count() >= BURYING
    }
}
