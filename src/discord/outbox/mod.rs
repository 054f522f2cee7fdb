//! A channel's screen on Discord. It takes changes at once, and writes them as the limits allow.

mod history_queue;
mod machine;
mod move_budget;
mod reactions;
mod requests;
mod saved_tokens;
mod sealing;
mod task;

use parking_lot::Mutex;
use std::sync::Arc;
use tokio::{
    sync::{Notify, Semaphore},
    task::JoinHandle,
};

pub(super) use self::{history_queue::HistoryQueue, machine::Event, saved_tokens::SavedTokens};
use self::{machine::Machine, move_budget::MoveBudget, reactions::Reactions};
use super::{
    Application,
    interaction::SourceMessage,
    rest::{MAX_CONCURRENT_WRITES, Pacer},
};
use crate::{
    bot::{HistoryRequest, Link, Reporter, Screen},
    cards::{Card, Reply},
    ids::{MessageId, RoundId},
    play::{Mark, Place},
    services::now,
    session::{CardUpdate, Erasure, Notice, SessionView},
};

/// What all outboxes share.
pub(super) struct Shared {
    pub(super) tokens: SavedTokens,
    pub(super) histories: HistoryQueue,
    moves: Mutex<MoveBudget>,
    /// Tokens have no global limit, but thousands of new connections at once would starve the games.
    connections: Semaphore,
}

impl Shared {
    pub(super) fn new(pacer: &Pacer, tokens: SavedTokens) -> Self {
        Self {
            tokens,
            histories: HistoryQueue::default(),
            moves: Mutex::new(MoveBudget::new(pacer.turns_a_second())),
            connections: Semaphore::new(MAX_CONCURRENT_WRITES),
        }
    }
}

pub(super) struct Outbox {
    pub(super) place: Place,
    app: Arc<Application>,
    shared: Arc<Shared>,
    link: Arc<Link>,
    machine: Mutex<Machine>,
    /// Wakes the task after an event.
    update: Notify,
    reactions: Arc<Reactions>,
    reporter: Reporter,
    task: Mutex<Option<JoinHandle<()>>>,
}

impl Outbox {
    pub(super) fn open(
        app: Arc<Application>,
        shared: Arc<Shared>,
        place: Place,
        link: Arc<Link>,
        reporter: Reporter,
    ) -> Arc<Self> {
        let outbox = Arc::new(Self {
            place,
            reactions: Reactions::new(app.clone(), place.session),
            app,
            machine: Mutex::new(Machine::new(place.home, shared.tokens.take(place))),
            shared,
            link,
            update: Notify::new(),
            reporter,
            task: Mutex::default(),
        });
        *outbox.task.lock() = Some(tokio::spawn(task::run(outbox.clone())));
        outbox
    }

    pub(super) fn handle(&self, event: Event) {
        if self.with_machine(|machine| machine.handle(event, now())) {
            self.update.notify_one();
        }
    }

    pub(super) fn view(&self, round: RoundId) -> Option<Arc<SessionView>> {
        self.machine.lock().view(round).cloned()
    }

    /// Whether a pressed message shows a round that is still being written. A private message does
    /// only in a server that forces the bot's responses to be private.
    pub(super) fn is_card(&self, round: RoundId, pressed: SourceMessage) -> bool {
        let machine = self.machine.lock();
        match pressed.is_private {
            true => machine.message(round) == Some(pressed.message),
            false => machine.view(round).is_some(),
        }
    }

    /// Passes on the machine's reports before unlocking it, so that the session gets them in order.
    fn with_machine<T>(&self, call: impl FnOnce(&mut Machine) -> T) -> T {
        let mut machine = self.machine.lock();
        let result = call(&mut machine);
        for report in machine.take_reports() {
            self.reporter.report(report);
        }
        if let Some(token) = machine.take_unsaved_token() {
            self.shared.tokens.save_soon(self.place.session, token);
        }
        result
    }
}

impl Screen for Outbox {
    fn link(&self) -> &Link {
        &self.link
    }

    fn show(&self, view: Arc<SessionView>, update: CardUpdate) {
        if self.view(view.info.id).is_none() {
            self.reactions.set_permitted(view.abilities.react);
        }
        self.handle(Event::Show(view, update));
    }

    fn notice(&self, notice: Notice) {
        self.handle(Event::Notice(notice));
    }

    fn react(&self, message: MessageId, mark: Mark) {
        self.reactions.try_add(message, mark);
    }

    fn say(&self, reply: Reply) {
        self.handle(Event::Say(reply));
    }

    fn announce(&self, card: Card) {
        self.handle(Event::Announce(Box::new(card)));
    }

    fn read_history(&self, request: HistoryRequest) {
        self.shared.histories.push(self.place, request);
    }

    fn hurry_history(&self) {
        self.shared.histories.hurry(self.place.session, now());
    }

    fn forget(&self, erasure: Erasure) {
        self.handle(Event::Forget(erasure));
    }

    async fn close(&self) {
        self.handle(Event::Close);
        let task = self.task.lock().take();
        if let Some(task) = task {
            let _ = task.await;
        }
    }
}
