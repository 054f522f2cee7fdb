//! The map from channel to session. Each channel that is in use has one task, and one inbox.

mod channel;
mod commands;
mod inbox;
mod queries;
mod services;

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub(crate) use self::services::{Services, now, search_threads};
use self::{channel::Channel, inbox::Inbox};
use crate::{
    command::Command,
    mistake::Mistake,
    place::{Abilities, Caller, ChannelId, MessageId, Millis, Place, Player, RoundId, UserId},
    reply::Reply,
    session::{Mark, Round, Session, Verdict},
    store::Erasure,
};

/// Each resumed channel saves, and thousands of saves that wait together take much memory.
const RESUMING_AT_ONCE: usize = 32;

/// A channel's output. No method waits, so a slow screen never holds up a game.
pub(crate) trait Screen: Send + Sync + 'static {
    fn show(&self, round: Arc<Round>, news: News);
    fn react(&self, message: MessageId, mark: Mark);
    /// Answers an ordinary message, in a DM or the terminal.
    fn say(&self, mistake: Mistake);
    /// Nothing more will come: write what is left, and then drop the [`Reporter`].
    fn close(&self);
}

/// Why a card is to be written.
#[derive(Debug)]
pub(crate) enum News {
    /// Whoever gave the command has been handed the first card.
    Started,
    /// The card may be out of date after a restart.
    Resumed,
    /// Also, with no verdicts, the end of a round.
    Played(Vec<Verdict>),
    Flooded,
    /// This player has had their data deleted.
    Forgot(UserId),
}

/// What a screen tells its channel.
#[derive(Debug)]
pub(crate) enum Report {
    Placed(RoundId, MessageId),
    /// The last card of this round needs no more writing.
    Closed(RoundId),
    Unreachable,
}

pub(crate) type Reporter = mpsc::UnboundedSender<Report>;

/// A command, or the press of a button.
#[derive(Debug)]
pub(crate) struct Request {
    pub(crate) caller: Caller,
    pub(crate) command: Command,
    /// The round on whose card the button was.
    pub(crate) round: Option<RoundId>,
    /// The channel that a thread is in.
    pub(crate) parent: Option<ChannelId>,
    pub(crate) abilities: Abilities,
}

/// An ordinary message.
#[derive(Debug)]
pub(crate) struct Typed {
    pub(crate) player: Player,
    pub(crate) text: String,
    pub(crate) message: MessageId,
}

struct Entry<S> {
    inbox: Inbox,
    screen: Arc<S>,
}

type ScreenMaker<S> = Box<dyn Fn(Place, Reporter) -> Arc<S> + Send + Sync>;

pub(crate) struct Bot<S> {
    pub(crate) services: Arc<Services>,
    /// Only synchronous methods touch this, so no guard is ever held across an await.
    channels: DashMap<ChannelId, Entry<S>>,
    make_screen: ScreenMaker<S>,
    resuming: Semaphore,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl<S: Screen> Bot<S> {
    pub(crate) fn new(
        services: Services,
        make_screen: impl Fn(Place, Reporter) -> Arc<S> + Send + Sync + 'static,
    ) -> Arc<Self> {
        Arc::new(Self {
            services: Arc::new(services),
            channels: DashMap::new(),
            make_screen: Box::new(make_screen),
            resuming: Semaphore::new(RESUMING_AT_ONCE),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// Takes up a stored session, and gives its round back the time since `last_alive`.
    pub(crate) fn resume(
        self: &Arc<Self>,
        place: Place,
        mut session: Session,
        last_alive: Millis,
        back_at: Millis,
    ) {
        session.give_back(last_alive, back_at);
        self.channels
            .entry(place.channel)
            .or_insert_with(|| self.open(place, Some(Box::new(session))));
    }

    /// Queues the request at once, so that requests keep their order, and then awaits its reply.
    pub(crate) fn ask(
        self: &Arc<Self>,
        place: Place,
        request: Request,
    ) -> impl Future<Output = Reply> + use<S> {
        let (reply_to, reply) = oneshot::channel();
        if let Command::Query(query) = request.command {
            let bot = self.clone();
            self.tasks.spawn(async move {
                let reply = bot.query(place, request.caller, query).await;
                let _ = reply_to.send(reply.unwrap_or_else(Reply::Mistake));
            });
        } else {
            let entry = self
                .channels
                .entry(place.channel)
                .or_insert_with(|| self.open(place, None));
            entry.inbox.post_request(request, reply_to);
        }
        async { reply.await.unwrap_or(Reply::Mistake(Mistake::Fault)) }
    }

    /// Queues a message. The receiver closes when the message has been dealt with.
    pub(crate) fn hear(self: &Arc<Self>, place: Place, typed: Typed) -> oneshot::Receiver<()> {
        let (done, heard) = oneshot::channel();
        let entry = if place.is_direct() {
            Some(
                self.channels
                    .entry(place.channel)
                    .or_insert_with(|| self.open(place, None)),
            )
        } else {
            self.channels.get_mut(&place.channel)
        };
        if let Some(mut entry) = entry {
            entry.inbox.post_typed(typed, done);
        }
        heard
    }

    pub(crate) fn screen(&self, channel: ChannelId) -> Option<Arc<S>> {
        self.channels
            .get(&channel)
            .map(|entry| entry.screen.clone())
    }

    pub(crate) fn screens(&self, wanted: impl Fn(&S) -> bool) -> Vec<Arc<S>> {
        let entries = self.channels.iter().filter(|entry| wanted(&entry.screen));
        entries.map(|entry| entry.screen.clone()).collect()
    }

    pub(crate) fn forget(&self, erasure: Erasure) {
        self.channels
            .iter()
            .for_each(|entry| entry.inbox.post_erasure(erasure));
    }

    pub(crate) fn measure(&self) {
        let queued: usize = self.channels.iter().map(|entry| entry.inbox.len()).sum();
        metrics::gauge!("wordfiend_queue_depth", "queue" => "inboxes").set(queued as f64);
        metrics::gauge!("wordfiend_channels").set(self.channels.len() as f64);
    }

    /// Lets every channel finish what it has queued, and write its cards.
    pub(crate) async fn shut_down(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn open(self: &Arc<Self>, place: Place, session: Option<Box<Session>>) -> Entry<S> {
        let (inbox, inputs) = Inbox::new(place);
        let (reporter, reports) = mpsc::unbounded_channel();
        let screen = (self.make_screen)(place, reporter);
        let channel = Channel::new(self.services.clone(), place, screen.clone());
        self.tasks
            .spawn(channel.run(self.clone(), session, inputs, reports));
        Entry { inbox, screen }
    }

    /// Under the map's lock, so that no input can slip into an inbox that nobody reads.
    fn retire(&self, channel: ChannelId) -> bool {
        self.channels
            .remove_if(&channel, |_, entry| entry.inbox.len() == 0)
            .is_some()
    }
}
