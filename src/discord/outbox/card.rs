//! One round's card on Discord, and what to do when writing it fails.

use std::sync::Arc;

use tokio::time::Instant;

use crate::{
    bot::News,
    discord::rest::Meaning,
    place::{Abilities, MessageId},
    session::Round,
    view::Feed,
};

pub(super) enum Remedy {
    Wait,
    TryAnotherWay,
    /// Leave this write out.
    Skip,
    GiveUp,
}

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
    /// The next write must be a send: the message can't be edited, or a send's fate is unknown.
    pub(super) moving: bool,
    /// The bot may no longer send here, but may still edit.
    pub(super) pinned: bool,
    /// The card before it was deleted. It gives the next send a new nonce.
    pub(super) lost: Option<MessageId>,
    /// Stops a duel with a bot that deletes messages: one repost for each change.
    restored: bool,
}

impl Card {
    pub(super) fn new(round: Arc<Round>) -> Self {
        Self {
            feed: Feed::default(),
            message: round.card,
            abilities: round.abilities,
            need: Need::Nothing,
            waiting_since: None,
            being_posted: false,
            maybe_sent: false,
            moving: false,
            pinned: false,
            lost: None,
            restored: false,
            round,
        }
    }

    pub(super) fn raise(&mut self, need: Need) {
        self.need = self.need.max(need);
    }

    pub(super) fn update(&mut self, round: Arc<Round>, news: News) {
        match news {
            News::Started => self.being_posted = true,
            News::Resumed => {
                self.feed.push(round.latest.clone());
                self.maybe_sent = true;
                let players_have_it = round.ending.is_none() && round.card.is_some();
                self.raise(if players_have_it {
                    Need::Refresh
                } else {
                    Need::Write
                });
            }
            News::Played(verdicts) => {
                self.feed.push(verdicts);
                self.waiting_since.get_or_insert_with(Instant::now);
                self.restored = false;
                self.raise(Need::Show);
            }
            News::Flooded if self.feed.flooded => {}
            News::Flooded => {
                self.feed.flooded = true;
                self.raise(Need::Write);
            }
            News::Forgot(user) => {
                self.feed.forget(user);
                self.raise(Need::Write);
            }
        }
        self.round = round;
    }

    pub(super) fn deleted(&mut self) {
        self.lose_message();
        if !std::mem::replace(&mut self.restored, true) {
            self.raise(Need::Write);
        }
    }

    /// Every other way that this offers uses something up, so the tries come to an end.
    pub(super) fn mend(&mut self, tried: &Self, was_send: bool, meaning: Meaning) -> Remedy {
        let had_picture = self.abilities.attach && tried.round.has_summary();
        match meaning {
            Meaning::TryAgain => {
                self.moving |= was_send;
                self.maybe_sent |= was_send;
                return Remedy::Wait;
            }
            Meaning::MessageGone if !was_send => self.lose_message(),
            Meaning::CannotEdit if !was_send => self.moving = true,
            Meaning::Forbidden if was_send && self.message.is_some() && !self.pinned => {
                (self.pinned, self.moving) = (true, false);
            }
            Meaning::Forbidden | Meaning::Final if had_picture => self.abilities.attach = false,
            Meaning::Forbidden if self.abilities.embed => self.abilities.embed = false,
            Meaning::Final | Meaning::AnsweredAlready => {
                // AutoMod may object to a guess, which must then not block the cards after it.
                self.feed.mark_shown(&tried.feed);
                self.feed.drop_earlier();
                return Remedy::Skip;
            }
            _ => return Remedy::GiveUp,
        }
        Remedy::TryAnotherWay
    }

    fn lose_message(&mut self) {
        self.lost = self.message.take().or(self.lost);
    }
}
