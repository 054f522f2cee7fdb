//! A channel's screen on Discord. It takes changes at once, and writes them as the limits allow.

mod card;
mod pending;
mod reactions;
mod remedy;
mod requests;
mod way;
mod writer;

use std::{num::NonZero, sync::Arc};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, Semaphore},
    task::JoinHandle,
};

use self::{
    card::{Card, Need},
    pending::Pending,
    reactions::Reactions,
    way::Grip,
};
use super::{
    Application,
    interaction::SourceMessage,
    rest::{InteractionToken, MAX_CONCURRENT_WRITES},
    wire,
};
use crate::{
    bot::{Link, Reporter, Screen},
    play::{Home, Mark, MessageId, Page, Place, Reply, RoundId},
    table::{Erasure, News, Notice, Report, Scene},
};

/// A move costs a post, a picture and a deletion, where an edit costs one small request.
const MOVES: Quota = Quota::per_second(NonZero::new(10).unwrap());

/// What all outboxes share.
pub(super) struct Post {
    app: Arc<Application>,
    moves: DefaultDirectRateLimiter,
    /// Tokens have no global limit, but thousands of new connections at once would starve the games.
    lanes: Semaphore,
}

impl Post {
    pub(super) fn new(app: Arc<Application>) -> Self {
        Self {
            app,
            moves: RateLimiter::direct(MOVES),
            lanes: Semaphore::new(MAX_CONCURRENT_WRITES),
        }
    }
}

pub(super) struct Outbox {
    pub(super) place: Place,
    post: Arc<Post>,
    link: Arc<Link>,
    pending: Mutex<Pending>,
    changed: Notify,
    reactions: Arc<Reactions>,
    reporter: Reporter,
    writer: Mutex<Option<JoinHandle<()>>>,
}

impl Outbox {
    pub(super) fn open(
        post: Arc<Post>,
        place: Place,
        link: Arc<Link>,
        reporter: Reporter,
    ) -> Arc<Self> {
        let outbox = Arc::new(Self {
            place,
            reactions: Reactions::new(post.app.clone(), place.table),
            post,
            link,
            pending: Mutex::default(),
            changed: Notify::new(),
            reporter,
            writer: Mutex::default(),
        });
        *outbox.writer.lock() = Some(tokio::spawn(writer::run(outbox.clone())));
        outbox
    }

    /// A start command has been answered. If the answer is the round's card, its token is given.
    pub(super) fn answered(&self, round: RoundId, posted: Option<(&Page, Arc<InteractionToken>)>) {
        self.change_card(round, |card| {
            card.being_posted = false;
            match posted {
                Some((page, token)) => {
                    (card.grip, card.picture) = (Some(Grip::original(token)), page.alt_text())
                }
                None => card.raise(Need::Write),
            }
        });
    }

    pub(super) fn scene(&self, round: RoundId) -> Option<Arc<Scene>> {
        self.pending
            .lock()
            .card(round)
            .map(|card| card.scene.clone())
    }

    pub(super) fn sighted(&self, round: RoundId, message: MessageId) {
        self.change_card(round, |card| card.sight(message));
    }

    /// A private message is the card only in a server that forces the bot's answers to be private.
    pub(super) fn is_card(&self, round: RoundId, pressed: SourceMessage) -> bool {
        let mut pending = self.pending.lock();
        pending
            .card(round)
            .is_some_and(|card| !pressed.is_private || card.message == Some(pressed.message))
    }

    /// A button on this message has given a token that can edit it.
    pub(super) fn renew(&self, round: RoundId, message: MessageId, token: Arc<InteractionToken>) {
        self.change(|pending| {
            let is_remote = pending.cards.iter().any(|card| pending.is_remote(card));
            let Some(card) = pending.card(round) else {
                return;
            };
            card.sight(message);
            if is_remote && card.live_grip().is_none() {
                card.move_to(message);
                card.raise(Need::Write);
            }
            let grip = Some(Grip::original(token));
            match card.message == Some(message) {
                true => card.grip = grip,
                false => card.add_stray(message, grip),
            }
        });
    }

    /// Any answered command gives a token through which a card that is out of reach can come back.
    pub(super) fn lend(&self, token: &Arc<InteractionToken>) {
        self.change(|pending| {
            let is_remote = pending.cards.iter().any(|card| pending.is_remote(card));
            pending.newest_hook = Some(token.clone());
            for card in pending.cards.iter_mut().filter(|card| !card.being_posted) {
                card.newest_hook = Some(token.clone());
                if is_remote && card.live_grip().is_none() {
                    card.raise(Need::Write);
                }
            }
        });
    }

    pub(super) fn message_posted(&self, message: &wire::Message) {
        self.pending.lock().message_posted(message.id());
        if let Some(round) = self.post.app.round_shown_by(message) {
            self.sighted(round, message.id());
        }
    }

    pub(super) fn message_deleted(&self, message: MessageId) {
        self.change(|pending| pending.message_deleted(message));
    }

    /// The channel cannot be written to, so its round ends.
    pub(super) fn give_up(&self) {
        self.change(|pending| pending.cards.clear());
        self.reporter.report(Report::Unreachable);
    }

    fn change_card(&self, round: RoundId, change: impl FnOnce(&mut Card)) {
        self.change(|pending| pending.card(round).map_or((), change));
    }

    fn change(&self, change: impl FnOnce(&mut Pending)) {
        let pending = &mut *self.pending.lock();
        change(pending);
        self.report_progress(pending);
        self.changed.notify_one();
    }

    /// A table hears of a new card only once the old one is deleted, so that a restart finds both.
    fn report_progress(&self, pending: &mut Pending) {
        pending.cards.retain_mut(|card| {
            let is_alone = card.strays.is_empty();
            let is_closed = is_alone && card.is_final && card.need == Need::Nothing;
            if is_closed {
                self.reporter.report(Report::Closed(card.round()));
            } else if let Some(message) = card
                .message
                .filter(|_| is_alone && card.reported != card.message)
            {
                card.reported = card.message;
                self.reporter.report(Report::Placed(card.round(), message));
            }
            !is_closed
        });
    }
}

impl Screen for Outbox {
    fn link(&self) -> &Link {
        &self.link
    }

    fn show(&self, scene: Arc<Scene>, news: News) {
        self.change(|pending| {
            if pending.card(scene.frame.id).is_none() {
                self.reactions.permit(scene.abilities.react);
                pending.is_shut = matches!(self.place.home, Home::Visited(_));
            }
            pending.update(scene, news);
        });
    }

    fn notice(&self, notice: Notice) {
        if self
            .pending
            .lock()
            .cards
            .back_mut()
            .is_some_and(|card| card.post(notice))
        {
            self.changed.notify_one();
        }
    }

    fn react(&self, message: MessageId, mark: Mark) {
        self.reactions.offer(message, mark);
    }

    fn say(&self, reply: Reply) {
        self.change(|pending| pending.remark = reply.pages.into_iter().next().map(Box::new));
    }

    fn forget(&self, erasure: Erasure) {
        self.pending
            .lock()
            .cards
            .iter_mut()
            .for_each(|card| card.forget(erasure));
    }

    async fn close(&self) {
        self.change(|pending| pending.closed = true);
        let writer = self.writer.lock().take();
        if let Some(writer) = writer {
            let _ = writer.await;
        }
    }
}
