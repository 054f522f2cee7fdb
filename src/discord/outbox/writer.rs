//! The task that writes a channel's cards, one request at a time and a second apart.

use std::{sync::Arc, time::Duration};

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use tokio::{
    sync::SemaphorePermit,
    time::{Instant, sleep, sleep_until, timeout},
};

use super::{
    Outbox,
    card::{Card, Need, Search},
    pending::{Job, Wait},
    remedy::Remedy,
    way::{Stray, Way},
};
use crate::{
    discord::rest::{ErrorKind, RequestError},
    play::RoundId,
};

/// From the answer to one write to the start of the next, so that no delay can bunch them.
const GAP: Duration = Duration::from_secs(1);
const BACK_OFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_max_delay(Duration::from_secs(240))
    .without_max_times();
/// How often a card that is out of reach is looked at again.
const LOOK_AGAIN: Duration = Duration::from_secs(3600);

struct Writer<'a> {
    outbox: &'a Outbox,
    /// When a card may next be written.
    due: Instant,
    /// While requests fail in a way that may pass.
    failing: Option<Box<ExponentialBackoff>>,
}

pub(super) async fn run(outbox: Arc<Outbox>) {
    let mut writer = Writer {
        outbox: &outbox,
        due: Instant::now(),
        failing: None,
    };
    while let Some((job, lane)) = writer.next_job().await {
        Box::pin(writer.work(job, lane)).await;
    }
}

/// A job that has had a turn at the pacer needs none, and must not wait for one.
type Lane<'a> = Option<SemaphorePermit<'a>>;

impl<'a> Writer<'a> {
    /// A job is taken only after every wait, so that it has the latest state.
    async fn next_job(&self) -> Option<(Job, Lane<'a>)> {
        let (outbox, mut has_turn) = (self.outbox, false);
        let pacer = &outbox.post.app.rest.pacer;
        loop {
            if !self.is_done() {
                sleep_until(self.due).await;
            }
            let wait = {
                let lane = match has_turn {
                    true => None,
                    false => outbox.post.lanes.acquire().await.ok(),
                };
                let pending = &mut *outbox.pending.lock();
                let job = pending.take_job(&outbox.post, has_turn);
                outbox.report_progress(pending);
                match job {
                    Ok(job) => return Some((job, lane)),
                    Err(wait) => wait,
                }
            };
            // A refresh is not worth delaying an exit for: the next start asks for it again.
            let is_pressing = matches!(wait, Wait::ForTurn(need) if need > Need::Refresh);
            if !is_pressing && self.is_closed() {
                return None;
            }
            has_turn = match wait {
                Wait::ForTurn(_) if is_pressing => Box::pin(self.turn_or_token()).await,
                Wait::ForTurn(_) => tokio::select! {
                    () = pacer.background_turn() => true,
                    () = outbox.changed.notified() => false,
                },
                Wait::ForNews => {
                    let _ = timeout(LOOK_AGAIN, outbox.changed.notified()).await;
                    false
                }
            };
        }
    }

    /// Keeps its place in the queue through other news. Returns false if a token has come instead.
    async fn turn_or_token(&self) -> bool {
        let can_edit = || {
            self.outbox
                .pending
                .lock()
                .cards
                .iter()
                .all(|card| card.live_grip().is_some())
        };
        let (could_edit, changed) = (can_edit(), &self.outbox.changed);
        let token = async {
            while could_edit || !can_edit() {
                changed.notified().await;
            }
        };
        tokio::select! {
            () = self.outbox.post.app.rest.pacer.turn() => true,
            () = token => false,
        }
    }

    fn is_closed(&self) -> bool {
        let pending = self.outbox.pending.lock();
        pending.closed && !pending.cards.iter().any(|card| card.being_posted)
    }

    fn is_done(&self) -> bool {
        let pending = self.outbox.pending.lock();
        pending.closed && pending.cards.is_empty() && pending.remark.is_none()
    }

    async fn work(&mut self, job: Job, mut lane: Lane<'_>) {
        let outcome = match job {
            Job::Write(card, way) => self.write(&card, &way, &mut lane).await,
            Job::Search(round) => self.search(round).await,
            Job::Delete(round, stray) => self.delete(round, &stray).await,
            Job::Say(page) => {
                // The next stray message earns the same hint, so a lost one is not retried.
                let said = self.outbox.remark(*page).await;
                Ok(said.unwrap_or_else(RequestError::retry_after).max(GAP))
            }
            Job::GiveUp => return self.outbox.give_up(),
        };
        drop(lane);
        match outcome {
            Ok(wait) => self.due = self.due.max(Instant::now() + wait),
            Err(error) => self.back_off(error).await,
        }
    }

    async fn back_off(&mut self, error: RequestError) {
        let pause = self
            .failing
            .get_or_insert_with(|| Box::new(BACK_OFF.build()))
            .next()
            .unwrap_or(GAP);
        let least = GAP.max(error.retry_after());
        sleep(least).await;
        // News means that Discord may be back, or that the bot is about to exit.
        let _ = timeout(pause.saturating_sub(least), self.outbox.changed.notified()).await;
    }

    /// An error is one to wait out. Success says how long the route must rest.
    async fn write(
        &mut self,
        card: &Card,
        way: &Way,
        lane: &mut Lane<'_>,
    ) -> Result<Duration, RequestError> {
        let (payload, picture) = self.outbox.payload(card, way).await;
        let had_picture = payload.file.is_some();
        let (message, wait) = match self.outbox.write(payload, way).await {
            Ok(written) => written,
            Err(error) => return self.failed(card, way, had_picture, error),
        };
        self.failing = None;
        if let Some(since) = card.waiting_since {
            metrics::histogram!("wordfiend_verdict_delay_seconds").record(since.elapsed());
        }
        self.settle(card.round(), |now| now.written(card, way, message, picture));
        self.due = Instant::now() + GAP.max(wait);
        // The old card goes at once, so that the two are not seen together.
        let stray = self
            .settle(card.round(), |now| now.strays.first().cloned())
            .flatten();
        let Some(stray) = stray.filter(|_| way.posts() && wait.is_zero()) else {
            return Ok(wait);
        };
        if stray.grip.is_none() {
            if self.outbox.pending.lock().is_shut {
                return Ok(wait);
            }
            *lane = None;
            self.outbox.post.app.rest.pacer.turn().await;
        }
        self.delete(card.round(), &stray).await
    }

    fn failed(
        &mut self,
        tried: &Card,
        way: &Way,
        had_picture: bool,
        error: RequestError,
    ) -> Result<Duration, RequestError> {
        tracing::warn!(channel = self.outbox.place.table.0.abs(), %error, "a card was not written");
        let pending = &mut *self.outbox.pending.lock();
        let is_remote = pending.is_remote(tried);
        let Some(card) = pending.card(tried.round()) else {
            return Ok(GAP);
        };
        let remedy = card.mend(tried, way, had_picture, error.kind(), is_remote);
        if matches!(remedy, Remedy::Skip) {
            card.is_final = tried.scene.is_over();
            return Ok(GAP);
        }
        card.raise(tried.need);
        card.waiting_since = tried.waiting_since.or(card.waiting_since);
        pending.is_shut |= matches!(remedy, Remedy::ShutChannel);
        match remedy {
            Remedy::Wait => Err(error),
            // The channel's route has a limit of its own.
            _ if way.token().is_some() && !is_remote => Ok(Duration::ZERO),
            _ => Ok(GAP),
        }
    }

    async fn search(&self, round: RoundId) -> Result<Duration, RequestError> {
        let found = self.outbox.search(round).await;
        let is_shut = found
            .as_ref()
            .is_err_and(|error| error.kind() == ErrorKind::ChannelGone);
        self.outbox.pending.lock().is_shut |= is_shut;
        self.settle(round, |card| {
            let is_transient = found.as_ref().is_err_and(|error| error.is_transient());
            card.search = if is_transient {
                Search::Failed
            } else {
                Search::Needless
            };
            for &message in found.iter().flatten() {
                card.sight(message);
            }
        });
        Ok(found.map_or_else(RequestError::retry_after, |_| Duration::ZERO))
    }

    async fn delete(&self, round: RoundId, stray: &Stray) -> Result<Duration, RequestError> {
        let deleted = self.outbox.delete(stray).await;
        if let Err(error) = deleted
            && error.is_transient()
            && stray.grip.is_none()
        {
            return Err(error);
        }
        self.settle(round, |card| {
            card.strays.retain(|other| other.message != stray.message);
            if deleted.is_err() && stray.grip.is_some() {
                card.add_stray(stray.message, None);
            }
        });
        Ok(deleted.unwrap_or_default())
    }

    /// Changes a card, and does not count that as news.
    fn settle<T>(&self, round: RoundId, change: impl FnOnce(&mut Card) -> T) -> Option<T> {
        let pending = &mut *self.outbox.pending.lock();
        let result = pending.card(round).map(change);
        self.outbox.report_progress(pending);
        result
    }
}
