//! A table's queue of input. Players' input is bounded; the bot's own is never dropped.

use std::{
    collections::VecDeque,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};

use super::{error::BotError, now};
use crate::{
    cards::Reply,
    ids::{ChannelId, UserId},
    play::{Home, Place},
    session::{CardEvent, Input, Session},
    time::Millis,
};

const MESSAGES: Quota =
    Quota::per_second(NonZero::new(50).unwrap()).allow_burst(NonZero::new(200).unwrap());
/// What a busy channel types while its saves are stalled for a minute or two.
const MAX_MESSAGES: usize = 1000;
/// Beyond the messages, so that a flooded round can still be stopped.
const MAX_REQUESTS: usize = 32;

pub(super) struct QueuedInput {
    pub(super) input: Arc<Input>,
    pub(super) place: Place,
    pub(super) at: Millis,
    reply_to: oneshot::Sender<Reply>,
}

impl QueuedInput {
    pub(super) fn new(place: Place, input: Input) -> (Self, oneshot::Receiver<Reply>) {
        let (reply_to, reply) = oneshot::channel();
        (
            Self {
                input: Arc::new(input),
                place,
                at: now(),
                reply_to,
            },
            reply,
        )
    }

    /// Only a request says which channel's settings apply to it.
    pub(super) fn channel(&self) -> Option<ChannelId> {
        match &*self.input {
            Input::Request(request) => Some(request.channel),
            _ => None,
        }
    }

    pub(super) fn needs_table(&self) -> bool {
        !matches!(&*self.input, Input::Request(request) if !request.command.needs_table())
    }

    pub(super) fn is_request(&self) -> bool {
        matches!(*self.input, Input::Request(_))
    }

    /// Only a request is answered in this way, so chat never draws an error.
    pub(super) fn answer(self, answer: Result<Option<Reply>, BotError>) {
        if let Input::Request(request) = &*self.input
            && let Some(reply) = answer.unwrap_or_else(|error| Some(error.reply(request.viewer)))
        {
            let _ = self.reply_to.send(reply);
        }
    }
}

pub(super) struct Inbox {
    pub(super) place: Place,
    queue: Mutex<VecDeque<QueuedInput>>,
    /// The table, while its task waits for input.
    waiting: Mutex<Option<Arc<Session>>>,
    arrived: Notify,
    /// The terminal has none, since it waits for each answer.
    rate: Option<DefaultDirectRateLimiter>,
    pub(super) is_stalled: AtomicBool,
    /// Another process may have changed the stored table.
    pub(super) is_outdated: AtomicBool,
}

impl Inbox {
    pub(super) fn new(place: Place) -> Self {
        Self {
            place,
            queue: Mutex::default(),
            waiting: Mutex::default(),
            arrived: Notify::new(),
            rate: (place != Place::TERMINAL).then(|| RateLimiter::direct(MESSAGES)),
            is_stalled: AtomicBool::new(false),
            is_outdated: AtomicBool::new(false),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.queue.lock().len()
    }

    /// The receiver closes when the input has been dealt with.
    pub(super) fn post(&self, input: Input) -> oneshot::Receiver<Reply> {
        let (letter, done) = QueuedInput::new(self.place, input);
        self.push(letter);
        done
    }

    /// `None` while the table is at work.
    pub(super) fn note_waiting(&self, session: Option<Arc<Session>>) {
        *self.waiting.lock() = session;
    }

    /// Whether the table names this player, or may once its input has been dealt with.
    pub(super) fn may_name(&self, player: UserId) -> bool {
        let (queue, waiting) = (self.queue.lock(), self.waiting.lock());
        self.place.home == Home::Direct(player)
            || !queue.is_empty()
            || waiting.as_ref().is_none_or(|session| session.names(player))
    }

    pub(super) fn post_request(&self, letter: QueuedInput) {
        if self.is_stalled.load(Relaxed) {
            letter.answer(Err(BotError::Paused));
        } else if self.len() >= MAX_MESSAGES + MAX_REQUESTS {
            letter.answer(Err(BotError::Busy));
        } else {
            self.push(letter);
        }
    }

    /// Returns false if the message was dropped.
    pub(super) fn post_message(&self, letter: QueuedInput) -> bool {
        let admitted =
            self.len() < MAX_MESSAGES && self.rate.as_ref().is_none_or(|rate| rate.check().is_ok());
        if admitted {
            self.push(letter);
        }
        admitted
    }

    /// Answers the requests that are waiting, which would otherwise be carried out long after.
    pub(super) fn refuse_requests(&self) {
        let queue = &mut *self.queue.lock();
        let (requests, rest): (VecDeque<_>, _) = queue.drain(..).partition(QueuedInput::is_request);
        *queue = rest;
        requests
            .into_iter()
            .for_each(|request| request.answer(Err(BotError::Paused)));
    }

    pub(super) fn take(&self) -> Option<QueuedInput> {
        let mut queue = self.queue.lock();
        let letter = queue.pop_front();
        if queue.is_empty() {
            queue.shrink_to_fit();
        }
        letter
    }

    pub(super) fn put_back(&self, letter: QueuedInput) {
        self.queue.lock().push_front(letter);
    }

    pub(super) async fn has_mail(&self) {
        while self.len() == 0 {
            self.arrived.notified().await;
        }
    }

    /// Ends when mail comes or the inbox is nudged, and now and then for no reason.
    pub(super) fn stirred(&self) -> impl Future<Output = ()> {
        self.arrived.notified()
    }

    pub(super) fn note_outdated(&self) {
        self.is_outdated.store(true, Relaxed);
        self.nudge();
    }

    pub(super) fn nudge(&self) {
        self.arrived.notify_one();
    }

    fn push(&self, letter: QueuedInput) {
        self.queue.lock().push_back(letter);
        self.nudge();
    }
}

/// A screen's way back to its table.
pub(crate) struct Reporter(Arc<Inbox>);

impl Reporter {
    pub(super) fn new(inbox: Arc<Inbox>) -> Self {
        Self(inbox)
    }

    pub(crate) fn report(&self, report: CardEvent) {
        self.0.post(Input::CardEvent(report));
    }
}
