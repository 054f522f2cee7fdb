//! Passing a player's command or message to the feature or the session that it is for.

use std::sync::Arc;

use futures_util::{
    FutureExt,
    future::{BoxFuture, OptionFuture},
};
use tokio::{sync::oneshot, task::JoinHandle};

use super::{Bot, inbox::QueuedInput, screen::Screen};
use crate::{
    cards::Reply,
    features,
    features::autoplay::AUTOPLAY_WAKE,
    ids::{ChannelId, ServerId},
    play::{Home, Invocation, Place},
    services::{AllSessions, BotError, CommandContext, CommandError, PlaceInQueue, now, skew},
    session::{Answer, Audience, Input, Message, Removal, Request},
    settings::Settings,
    store,
    time::Millis,
};

type Done = oneshot::Receiver<Result<Answer, BotError>>;

fn speaks_to_the_bot(place: Place, message: &Message) -> bool {
    place.is_direct() || message.audience == Audience::Bot
}

impl<S: Screen> Bot<S> {
    /// Queues a command at once, so that commands keep their order, and then runs it in a task of
    /// its own.
    pub(crate) fn ask(
        self: &Arc<Self>,
        place: Place,
        request: Request,
        invocation: Invocation,
    ) -> impl Future<Output = Reply> + use<S> {
        self.ask_at(place, request, invocation, now())
    }

    pub(super) fn ask_at(
        self: &Arc<Self>,
        place: Place,
        request: Request,
        invocation: Invocation,
        arrived: Millis,
    ) -> impl Future<Output = Reply> + use<S> {
        let (viewer, health) = (request.viewer, self.services.health.clone());
        let running = self.start_command(place, request, invocation, arrived);
        async move {
            let answered = async { running?.await.map_err(|_| BotError::Unknown)? }.await;
            answered.unwrap_or_else(|error| error.reply(&health, viewer))
        }
    }

    fn start_command(
        self: &Arc<Self>,
        place: Place,
        request: Request,
        invocation: Invocation,
        arrived: Millis,
    ) -> Result<JoinHandle<Result<Reply, CommandError>>, CommandError> {
        let (command, values) = features::find(invocation, self.services.languages())?;
        let in_queue = command
            .is_in_order
            .then(|| self.services.player_queues.join(request.caller.player.id));
        let (in_queue, bot) = (in_queue.transpose()?, self.clone());
        let turn = command.needs_session.then(|| {
            let (queued, turn) = QueuedInput::for_turn(place, Some(request.channel));
            self.entry(place).inbox.post_command(QueuedInput {
                at: arrived,
                ..queued
            });
            turn
        });
        Ok(self.tasks.spawn(async move {
            let _in_queue = OptionFuture::from(in_queue.map(PlaceInQueue::reach_front)).await;
            let turn = match turn {
                Some(turn) => Some(turn.await.map_err(|_| BotError::Unknown)??),
                None => None,
            };
            let settings = match &turn {
                Some(turn) => turn.settings.clone(),
                None => {
                    bot.services
                        .settings
                        .get(&bot.services.store, place.home)
                        .await?
                }
            };
            command
                .run(bot.context(place, request, settings, arrived), turn, values)
                .await
        }))
    }

    /// Queues a message. The receiver resolves when the message has been handled.
    pub(crate) fn hear(self: &Arc<Self>, place: Place, message: Message) -> Done {
        self.hear_at(place, message, now())
    }

    pub(super) fn hear_at(
        self: &Arc<Self>,
        place: Place,
        message: Message,
        arrived: Millis,
    ) -> Done {
        let entry = match speaks_to_the_bot(place, &message) {
            _ if self.autoplay_channels.contains(&place.session) => {
                Some(self.entry(place).downgrade())
            }
            // A picture or a sticker, or a message that the bot may not read.
            _ if message.text.is_empty() => None,
            true => Some(self.entry(place).downgrade()),
            // Other messages matter only to a session that is in memory already.
            false => self.sessions.get(&place.session),
        };
        let Some(entry) = entry else {
            return oneshot::channel().1;
        };
        let (queued, done) = self.queued_message(place, message, arrived, &entry.screen);
        entry.post_message(QueuedInput {
            at: arrived,
            ..queued
        });
        done
    }

    /// A message as an input. One that speaks to the bot is a turn, with a task that waits for it.
    pub(super) fn queued_message(
        self: &Arc<Self>,
        place: Place,
        message: Message,
        arrived: Millis,
        screen: &Arc<S>,
    ) -> (QueuedInput, Done) {
        if !speaks_to_the_bot(place, &message) {
            return QueuedInput::new(place, Input::Message(message));
        }
        let ((queued, turn), (finished, done)) =
            (QueuedInput::for_turn(place, None), oneshot::channel());
        let (bot, screen) = (self.clone(), screen.clone());
        self.tasks.spawn(async move {
            if let Ok(Ok(turn)) = turn.await {
                let request = Request::plain(message.player.clone(), place, message.viewer);
                let cx = bot.context(place, request, turn.settings.clone(), arrived);
                features::answer_message(cx, turn, message, |reply| screen.say(reply)).await;
            }
            drop(finished);
        });
        (queued, done)
    }

    fn context(
        self: Arc<Self>,
        place: Place,
        request: Request,
        settings: Arc<Settings>,
        now: Millis,
    ) -> CommandContext {
        let services = self.services.clone();
        CommandContext {
            services,
            sessions: self,
            settings,
            request: Arc::new(request),
            place,
            now,
            skew: skew(),
        }
    }
}

impl<S: Screen> AllSessions for Bot<S> {
    fn remove(&self, server: ServerId, removal: &Removal) {
        for entry in self
            .sessions
            .iter()
            .filter(|entry| entry.inbox.place.home == Home::Server(server))
        {
            entry.inbox.post(Input::Remove(removal.clone()));
        }
    }

    fn start_autoplay(self: Arc<Self>, place: Place) {
        self.autoplay_channels.insert(place.session);
        drop(self.give(place, ChannelId(place.session.0), AUTOPLAY_WAKE));
    }

    fn carry_out_new_erasures(self: Arc<Self>) -> BoxFuture<'static, store::Result<()>> {
        async move { self.learn_erasures().await }.boxed()
    }
}
