//! The messages that are no card, while they wait to be sent.

use std::collections::VecDeque;

use crate::{
    cards::Card,
    time::{MINUTE, Millis},
};

/// Discord remembers a nonce for a few minutes, so within this time a second try cannot double a post.
const RETRY_FOR: Millis = 2 * MINUTE;
/// More than all of a server's events can have to say at once.
const MAX_ANNOUNCEMENTS: usize = 16;

#[derive(Debug)]
pub(in crate::discord) struct Remark {
    pub(in crate::discord) card: Card,
    /// No two of a channel's are alike, so it serves as a nonce.
    pub(in crate::discord) said_at: Millis,
    is_announcement: bool,
}

#[derive(Default)]
pub(super) struct Remarks {
    /// A hint or an error. A newer one replaces it, so that chat cannot make the bot flood a channel.
    answer: Option<Box<Remark>>,
    /// What the bot says of its own accord, oldest first.
    announcements: VecDeque<Box<Remark>>,
    last_said_at: Millis,
}

impl Remarks {
    pub(super) fn answer(&mut self, card: Option<Card>, now: Millis) {
        self.answer = card.map(|card| self.remark(card, false, now));
    }

    pub(super) fn announce(&mut self, card: Card, now: Millis) {
        if self.announcements.len() < MAX_ANNOUNCEMENTS {
            let remark = self.remark(card, true, now);
            self.announcements.push_back(remark);
        }
    }

    fn remark(&mut self, card: Card, is_announcement: bool, now: Millis) -> Box<Remark> {
        self.last_said_at = now.max(self.last_said_at + 1);
        Box::new(Remark {
            card,
            said_at: self.last_said_at,
            is_announcement,
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.answer.is_none() && self.announcements.is_empty()
    }

    pub(super) fn has_ping(&self) -> bool {
        self.announcements
            .iter()
            .any(|remark| remark.card.ping.is_some())
    }

    pub(super) fn take(&mut self) -> Option<Box<Remark>> {
        self.announcements
            .pop_front()
            .or_else(|| self.answer.take())
    }

    /// An answer is not tried again, since the next such message earns the same one.
    pub(super) fn retry(&mut self, remark: Box<Remark>, now: Millis) {
        if remark.is_announcement && now - remark.said_at < RETRY_FOR {
            self.announcements.push_front(remark);
        }
    }
}
