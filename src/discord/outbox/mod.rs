//! A channel's screen on Discord. It takes changes at once, and writes them as the limits allow.

mod card;
mod pending;
mod reactions;
mod writer;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use self::{card::Need, pending::Pending, reactions::Reactions, writer::Writer};
use super::rest::Rest;
use crate::{
    bot::{News, Report, Reporter, Screen},
    mistake::Mistake,
    place::{MessageId, Place, RoundId},
    session::{Mark, Round},
};

pub(super) struct Outbox {
    pub(super) place: Place,
    pending: Mutex<Pending>,
    changed: Notify,
    reactions: Arc<Reactions>,
    /// Weak, since the channel waits for the writer to drop the last strong one.
    reporter: tokio::sync::mpsc::WeakUnboundedSender<Report>,
}

impl Outbox {
    pub(super) fn open(rest: Arc<Rest>, place: Place, reporter: Reporter) -> Arc<Self> {
        let outbox = Arc::new(Self {
            place,
            pending: Mutex::default(),
            changed: Notify::new(),
            reactions: Reactions::new(rest.clone(), place.channel),
            reporter: reporter.downgrade(),
        });
        let writer = Writer::new(rest, outbox.clone());
        tokio::spawn(async move {
            writer.run().await;
            drop(reporter);
        });
        outbox
    }

    /// The answer to a start command has become this message, or has failed. Both the gateway and
    /// the answer's own task say so, and the first is believed.
    pub(super) fn adopt(&self, round: RoundId, message: Option<MessageId>) {
        self.change(|pending| {
            let Some(card) = pending.card(round).filter(|card| card.being_posted) else {
                return;
            };
            (card.being_posted, card.message) = (false, message);
            match message {
                Some(message) => self.report(Report::Placed(round, message)),
                None => card.raise(Need::Write),
            }
        });
    }

    pub(super) fn message_posted(&self, message: MessageId) {
        self.pending().message_posted(message);
    }

    pub(super) fn message_deleted(&self, message: MessageId) {
        self.change(|pending| pending.message_deleted(message));
    }

    /// The channel cannot be written to, so its round ends.
    pub(super) fn give_up(&self) {
        self.change(|pending| pending.cards.clear());
        self.report(Report::Unreachable);
    }

    fn report(&self, report: Report) {
        if let Some(reporter) = self.reporter.upgrade() {
            let _ = reporter.send(report);
        }
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Pending)) {
        change(&mut self.pending());
        self.changed.notify_one();
    }
}

impl Screen for Outbox {
    fn show(&self, round: Arc<Round>, news: News) {
        if matches!(news, News::Started | News::Resumed) {
            self.reactions.permit(round.abilities.react);
        }
        self.change(|pending| pending.update(round, news));
    }

    fn react(&self, message: MessageId, mark: Mark) {
        self.reactions.offer(message, mark);
    }

    fn say(&self, mistake: Mistake) {
        self.change(|pending| pending.remark = Some(mistake));
    }

    fn close(&self) {
        self.change(|pending| pending.closed = true);
    }
}
