//! The task that writes a channel's cards, one request at a time and a second apart.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use serenity::all::{Http, MessageFlags};
use tokio::time::{sleep, timeout};

use super::{
    Outbox,
    card::{Card, Need, Remedy},
};
use crate::{
    bot::Report,
    discord::{
        payload::Payload,
        rest::{Fault, Meaning, Rest, call},
        snowflake,
    },
    mistake::Mistake,
    place::{Abilities, MessageId},
    reply::Reply,
    view,
};

/// From the answer to one write to the start of the next, so that no delay can bunch them.
const GAP: Duration = Duration::from_secs(1);
/// The pauses after a write fails, in seconds. After the last, a card waits for the channel's next
/// change, or for a restart.
const BACK_OFF: [u64; 10] = [1, 1, 2, 4, 8, 15, 30, 60, 120, 240];

pub(super) struct Writer {
    rest: Arc<Rest>,
    http: Http,
    outbox: Arc<Outbox>,
    failures: usize,
}

impl Writer {
    pub(super) fn new(rest: Arc<Rest>, outbox: Arc<Outbox>) -> Self {
        Self {
            http: rest.http(),
            rest,
            outbox,
            failures: 0,
        }
    }

    pub(super) async fn run(mut self) {
        while self.wait_for_turn().await {
            let pause = Box::pin(self.write_next()).await;
            if self.is_done() {
                break;
            }
            sleep(GAP).await;
            // News means that Discord may be back, or that the bot is about to exit.
            if pause > GAP
                && timeout(pause - GAP, self.outbox.changed.notified())
                    .await
                    .is_ok()
            {
                self.failures = 0;
            }
        }
    }

    /// A refresh is not worth delaying an exit for: the next start asks for it again.
    fn is_done(&self) -> bool {
        let pending = self.outbox.pending();
        let being_posted = pending.cards.iter().any(|card| card.being_posted);
        pending.closed && pending.need() <= Need::Refresh && !being_posted
    }

    async fn wait_for_turn(&self) -> bool {
        while !self.is_done() {
            let need = self.outbox.pending().need();
            tokio::select! {
                () = self.rest.pacer.turn(), if need > Need::Refresh => return true,
                () = self.rest.pacer.background_turn(), if need == Need::Refresh => return true,
                () = self.outbox.changed.notified(), if need <= Need::Refresh => {}
            }
        }
        false
    }

    /// Takes the state as it is now, after the wait, and returns the pause to keep.
    async fn write_next(&mut self) -> Duration {
        let card = self.outbox.pending().take_card();
        let Some(card) = card else {
            let remark = self.outbox.pending().remark.take();
            if let Some(mistake) = remark {
                self.say(mistake).await;
            }
            return GAP;
        };
        let move_down =
            self.outbox.pending().should_move_down(&card) && self.rest.pacer.has_spare();

        let editing = card.message.filter(|_| !move_down && !card.moving);
        match self.write(&card, editing).await {
            Ok(message) => {
                self.written(&card, editing, message).await;
                GAP
            }
            Err(fault) => self.failed(&card, editing, fault),
        }
    }

    async fn write(&self, card: &Card, editing: Option<MessageId>) -> Result<MessageId, Fault> {
        let place = self.outbox.place;
        let page = view::card(
            &card.round,
            &card.feed,
            self.rest.look(place, card.abilities),
        );
        let payload = Payload::new(page, card.abilities.embed).await;
        if let Some(message) = editing {
            let (channel, id) = (snowflake(place.channel.0), snowflake(message.0));
            call(
                self.http
                    .edit_message(channel, id, &payload.body, payload.files),
            )
            .await?;
            return Ok(message);
        }
        // The same after a restart, so that Discord itself drops a repeated send.
        let mut nonce = DefaultHasher::new();
        (place.channel, card.round.id, card.message.or(card.lost)).hash(&mut nonce);
        let payload = payload.with("nonce", format!("{:x}", nonce.finish()));
        self.send(payload.with("enforce_nonce", true)).await
    }

    async fn send(&self, payload: Payload) -> Result<MessageId, Fault> {
        let Payload { body, files } =
            payload.with("flags", MessageFlags::SUPPRESS_NOTIFICATIONS.bits());
        let sent = call(self.http.send_message(
            snowflake(self.outbox.place.channel.0),
            files,
            &body,
        ))
        .await?;
        Ok(MessageId(sent.id.into()))
    }

    async fn say(&self, mistake: Mistake) {
        let look = self.rest.look(self.outbox.place, Abilities::ALL);
        for page in view::reply(&Reply::Mistake(mistake), look) {
            // The next stray message earns the same hint, so a lost one is not retried.
            let _ = self.send(Payload::new(page, false).await).await;
        }
    }

    async fn written(&mut self, written: &Card, edited: Option<MessageId>, message: MessageId) {
        self.failures = 0;
        if let Some(since) = written.waiting_since {
            metrics::histogram!("wordfiend_verdict_delay_seconds").record(since.elapsed());
        }
        let id = written.round.id;
        let may_be_stale = edited.is_none() && written.maybe_sent;
        if let Some(card) = self.outbox.pending().card(id) {
            if edited.is_none() {
                (card.message, card.maybe_sent, card.moving) = (Some(message), false, false);
            }
            if may_be_stale {
                card.raise(Need::Write);
            } else {
                card.feed.mark_shown(&written.feed);
            }
        }
        if edited.is_none() {
            self.outbox.report(Report::Placed(id, message));
        }
        if !may_be_stale {
            self.close_if_finished(written);
        }
        if let Some(old) = written.message.filter(|&old| old != message) {
            self.delete(old).await;
        }
    }

    async fn delete(&self, message: MessageId) {
        let (channel, message) = (snowflake(self.outbox.place.channel.0), snowflake(message.0));
        for _ in 0..2 {
            self.rest.pacer.turn().await;
            let deleted = call(self.http.delete_message(channel, message, None)).await;
            if !deleted.is_err_and(|fault| fault.meaning() == Meaning::TryAgain) {
                break;
            }
        }
    }

    fn failed(&mut self, tried: &Card, edited: Option<MessageId>, fault: Fault) -> Duration {
        tracing::warn!(channel = self.outbox.place.channel.0, %fault, "a card was not written");
        let remedy = self
            .outbox
            .pending()
            .card(tried.round.id)
            .map(|card| card.mend(tried, edited.is_none(), fault.meaning()));
        let failures = std::mem::take(&mut self.failures);
        let pause = match (remedy, BACK_OFF.get(failures)) {
            (Some(Remedy::Wait), Some(&seconds)) => {
                self.failures = failures + 1;
                Duration::from_secs(seconds)
            }
            (Some(Remedy::TryAnotherWay), _) => GAP,
            (Some(Remedy::Wait) | None, _) => return GAP,
            (Some(Remedy::Skip), _) => {
                self.close_if_finished(tried);
                return GAP;
            }
            (Some(Remedy::GiveUp), _) => {
                self.outbox.give_up();
                return GAP;
            }
        };
        if let Some(card) = self.outbox.pending().card(tried.round.id) {
            card.raise(tried.need);
            card.waiting_since = tried.waiting_since.or(card.waiting_since);
        }
        pause
    }

    fn close_if_finished(&self, card: &Card) {
        if card.round.ending.is_some() {
            self.outbox
                .pending()
                .cards
                .retain(|other| other.round.id != card.round.id);
            self.outbox.report(Report::Closed(card.round.id));
        }
    }
}
