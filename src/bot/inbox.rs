//! A session's queue of input. Players' input is bounded; the bot's own is never dropped.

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

use crate::{
    ids::{ChannelId, UserId},
    play::{Home, Place},
    services::{AnswerSender, BotError, SessionTurn, now},
    session::{Answer, CardEvent, Input, Session},
    time::Millis,
};

const MESSAGES: Quota =
    Quota::per_second(NonZero::new(50).unwrap()).allow_burst(NonZero::new(200).unwrap());
/// The most messages that can wait: what a busy channel types in a stall of a minute or two.
const MAX_MESSAGES: usize = 1000;
/// Room for commands beyond `MAX_MESSAGES`, so that a flooded round can still be stopped.
const MAX_COMMANDS: usize = 32;

pub(super) struct QueuedInput {
    pub(super) input: Arc<Input>,
    pub(super) place: Place,
    pub(super) at: Millis,
    /// The channel whose settings apply. Only a command has one.
    pub(super) channel: Option<ChannelId>,
    pub(super) waiter: Waiter,
}

pub(super) enum Waiter {
    Answer(AnswerSender),
    /// A feature that gets a turn at the session, once the input has updated the session's clock.
    Turn(oneshot::Sender<Result<SessionTurn, BotError>>),
}

impl QueuedInput {
    pub(super) fn new(
        place: Place,
        input: Input,
    ) -> (Self, oneshot::Receiver<Result<Answer, BotError>>) {
        let (sender, answer) = oneshot::channel();
        (
            Self {
                input: Arc::new(input),
                place,
                at: now(),
                channel: None,
                waiter: Waiter::Answer(sender),
            },
            answer,
        )
    }

    pub(super) fn for_turn(
        place: Place,
        channel: Option<ChannelId>,
    ) -> (Self, oneshot::Receiver<Result<SessionTurn, BotError>>) {
        let (sender, turn) = oneshot::channel();
        (
            Self {
                input: Arc::new(Input::Tick),
                place,
                at: now(),
                channel,
                waiter: Waiter::Turn(sender),
            },
            turn,
        )
    }

    /// Only a command can be refused when the database fails. Anything else waits for it.
    pub(super) fn is_command(&self) -> bool {
        self.channel.is_some()
    }

    pub(super) fn is_message(&self) -> bool {
        !self.is_command()
            && (matches!(*self.input, Input::Message(_)) || matches!(self.waiter, Waiter::Turn(_)))
    }

    pub(super) fn refuse(self, error: BotError) {
        match self.waiter {
            Waiter::Answer(sender) => drop(sender.send(Err(error))),
            Waiter::Turn(sender) => drop(sender.send(Err(error))),
        }
    }
}

#[derive(Default)]
struct Queues {
    /// An input that has been put back, and then the channel's history.
    first: VecDeque<QueuedInput>,
    rest: VecDeque<QueuedInput>,
}

impl Queues {
    fn len(&self) -> usize {
        self.first.len() + self.rest.len()
    }
}

pub(super) struct Inbox {
    pub(super) place: Place,
    queue: Mutex<Queues>,
    /// The session, while its task is idle.
    waiting: Mutex<Option<Arc<Session>>>,
    arrived: Notify,
    /// The rate limit on messages. The terminal has none, since it waits for each answer.
    rate: Option<DefaultDirectRateLimiter>,
    pub(super) is_stalled: AtomicBool,
    /// Another process may have changed the stored session.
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

    /// Queues one of the bot's own inputs. The receiver resolves when it has been handled.
    pub(super) fn post(&self, input: Input) -> oneshot::Receiver<Result<Answer, BotError>> {
        let (queued, done) = QueuedInput::new(self.place, input);
        self.push(queued);
        done
    }

    /// Records the session's state while its task is idle, or `None` while the task is at work.
    pub(super) fn note_waiting(&self, session: Option<Arc<Session>>) {
        *self.waiting.lock() = session;
    }

    /// Whether the session names this player, or may once its input has been dealt with.
    pub(super) fn may_name(&self, player: UserId) -> bool {
        let (queue, waiting) = (self.queue.lock(), self.waiting.lock());
        self.place.home == Home::Direct(player)
            || queue.len() > 0
            || waiting.as_ref().is_none_or(|session| session.names(player))
    }

    pub(super) fn post_command(&self, queued: QueuedInput) {
        if self.is_stalled.load(Relaxed) {
            queued.refuse(BotError::Paused);
        } else if self.len() >= MAX_MESSAGES + MAX_COMMANDS {
            queued.refuse(BotError::Busy);
        } else {
            self.push(queued);
        }
    }

    /// Queues a message. Returns false if it was dropped, by the rate limit or for lack of room.
    pub(super) fn post_message(&self, queued: QueuedInput) -> bool {
        let admitted =
            self.len() < MAX_MESSAGES && self.rate.as_ref().is_none_or(|rate| rate.check().is_ok());
        if admitted {
            self.push(queued);
        }
        admitted
    }

    /// Refuses the queued commands, which would otherwise run long after they were sent.
    pub(super) fn refuse_commands(&self) {
        let Queues { first, rest } = &mut *self.queue.lock();
        for queue in [first, rest] {
            let (commands, others): (VecDeque<_>, _) =
                queue.drain(..).partition(QueuedInput::is_command);
            *queue = others;
            commands
                .into_iter()
                .for_each(|command| command.refuse(BotError::Paused));
        }
    }

    /// Queues inputs ahead of those that are waiting, past every limit.
    pub(super) fn post_first(&self, inputs: Vec<QueuedInput>) {
        self.queue.lock().first.extend(inputs);
        self.nudge();
    }

    /// Looks at the next input, unless that has been put first.
    pub(super) fn peek<T>(&self, look: impl FnOnce(&QueuedInput) -> Option<T>) -> Option<T> {
        let Queues { first, rest } = &*self.queue.lock();
        rest.front().filter(|_| first.is_empty()).and_then(look)
    }

    pub(super) fn take(&self) -> Option<QueuedInput> {
        let mut queue = self.queue.lock();
        let queued = queue.first.pop_front().or_else(|| queue.rest.pop_front());
        if queue.len() == 0 {
            *queue = Queues::default();
        }
        queued
    }

    pub(super) fn put_back(&self, queued: QueuedInput) {
        self.queue.lock().first.push_front(queued);
    }

    pub(super) async fn has_input(&self) {
        while self.len() == 0 {
            self.arrived.notified().await;
        }
    }

    /// Resolves when input arrives or the inbox is nudged. It may also wake spuriously.
    pub(super) fn woken(&self) -> impl Future<Output = ()> {
        self.arrived.notified()
    }

    pub(super) fn note_outdated(&self) {
        self.is_outdated.store(true, Relaxed);
        self.nudge();
    }

    pub(super) fn nudge(&self) {
        self.arrived.notify_one();
    }

    fn push(&self, queued: QueuedInput) {
        self.queue.lock().rest.push_back(queued);
        self.nudge();
    }
}

/// The handle with which a screen reports card events to its session.
pub(crate) struct Reporter(Arc<Inbox>);

impl Reporter {
    pub(super) fn new(inbox: Arc<Inbox>) -> Self {
        Self(inbox)
    }

    pub(crate) fn report(&self, report: CardEvent) {
        self.0.post(Input::CardEvent(report));
    }
}
