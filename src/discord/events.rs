//! What each of the gateway's events means to the bot. They are taken in order, so this only queues.

use std::{collections::HashSet, sync::Arc};

use backon::{ExponentialBuilder, Retryable};
use hashlink::LruCache;
use parking_lot::Mutex;
use serde_json::{Value, from_str};
use tokio_util::task::TaskTracker;

use super::{
    Application,
    interaction::{self, Wish},
    outbox::Outbox,
    responder::Responder,
    wire,
};
use crate::{
    bot::Bot,
    ids::{ChannelId, MessageId, ServerId, SessionKey},
    play::{Abilities, Home, zones_like},
    services::now,
    session::{Audience, Message},
    store,
};

/// How many events are remembered, so that a repeat of one can be dropped.
const REMEMBERED: usize = 50_000;

pub(super) struct Events {
    pub(super) bot: Arc<Bot<Outbox>>,
    pub(super) app: Arc<Application>,
    /// Answers and writes that an exit should wait for.
    pub(super) tasks: TaskTracker,
    seen: Mutex<LruCache<u64, ()>>,
}

impl Events {
    pub(super) fn new(bot: Arc<Bot<Outbox>>, app: Arc<Application>) -> Self {
        Self {
            bot,
            app,
            tasks: TaskTracker::new(),
            seen: Mutex::new(LruCache::new(REMEMBERED)),
        }
    }

    pub(super) fn take(&self, name: &str, data: &str) {
        let taken = match name {
            // The process that has the shard gets them too.
            "MESSAGE_CREATE" | "MESSAGE_UPDATE" | "MESSAGE_DELETE" | "INTERACTION_CREATE"
                if self.bot.services.store.is_taken_over() =>
            {
                Ok(())
            }
            "MESSAGE_CREATE" => from_str(data).map(|message| self.message(&message)),
            "MESSAGE_UPDATE" if is_a_persons_edit(data) => {
                from_str(data).map(|message| self.hear(&message))
            }
            "INTERACTION_CREATE" => {
                from_str(data).map(|interaction| self.interaction(&interaction))
            }
            "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK" => {
                from_str(data).map(|gone| self.messages_deleted(gone))
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                from_str(data).map(|gone| self.channel_deleted(&gone))
            }
            "GUILD_CREATE" => from_str(data).map(|server| self.server_present(server)),
            "GUILD_DELETE" => from_str(data).map(|server| self.server_gone(&server)),
            _ => Ok(()),
        };
        if taken.is_err() {
            note_undecodable(name);
        }
    }

    fn is_new(&self, id: u64) -> bool {
        self.seen.lock().insert(id, ()).is_none()
    }

    fn message(&self, message: &wire::Message) {
        if !self.is_new(message.id.get()) {
            return;
        }
        let place = message.author.place(message.channel_id, message.guild_id);
        if let Some(outbox) = self
            .bot
            .screen(place.session)
            .filter(|_| !message.is_private())
        {
            outbox.message_posted(message);
        }
        self.hear(message);
    }

    fn hear(&self, message: &wire::Message) {
        if !message.is_by_a_person() || message.content.is_empty() {
            return;
        }
        let (bot, place) = (
            self.app.info.id,
            message.author.place(message.channel_id, message.guild_id),
        );
        // Without the Message Content intent, a message that mentions the bot still arrives.
        let text = message
            .content
            .replace(&format!("<@{bot}>"), " ")
            .replace(&format!("<@!{bot}>"), " ");
        let audience = match text == message.content {
            _ if message.edited_timestamp.is_some() => Audience::Aside,
            false => Audience::Bot,
            true if message.replies_to_another(bot.get()) => Audience::Aside,
            true => Audience::Everyone,
        };
        let (player, viewer) = (
            message.author.player(message.member.as_ref()),
            self.app.viewer(place, Abilities::ALL),
        );
        self.bot.hear(
            place,
            Message {
                player,
                text,
                id: message.id(),
                audience,
                viewer,
            },
        );
    }

    fn interaction(&self, event: &wire::Interaction) {
        let read = self
            .is_new(event.id.get())
            .then(|| interaction::read(event, &self.app));
        let Some((origin, wish)) = read.flatten() else {
            return;
        };
        let place = origin.place;
        // A request may be what opens the table, and so its outbox.
        let responder = || Responder {
            app: self.app.clone(),
            origin,
            outbox: self.bot.screen(place.session),
        };
        match wish {
            Wish::Request(request, command) => {
                let reply = self.bot.ask(place, *request, command);
                self.tasks.spawn(responder().answer(reply))
            }
            Wish::GuessForm => self.tasks.spawn(responder().open_guess_form()),
            Wish::Zones(typed) => self.tasks.spawn(responder().suggest(zones_like(&typed))),
        };
    }

    fn messages_deleted(&self, deletion: wire::Deletion) {
        if let Some(outbox) = self.bot.screen(SessionKey(deletion.channel_id.into())) {
            for message in deletion.ids.into_iter().chain(deletion.id) {
                outbox.message_deleted(MessageId(message.into()));
            }
        }
    }

    /// Discord sends no event for the threads that go with a channel.
    fn channel_deleted(&self, channel: &wire::Channel) {
        let (id, server) = (i64::from(channel.id), channel.guild_id);
        self.tidy(async move |bot| {
            bot.delete(SessionKey(id)).await?;
            let Some(server) = server else { return Ok(()) };
            bot.forget_channels(ServerId(server.into()), |anchor| anchor == ChannelId(id))
                .await
        });
    }

    /// Also tells of the channels that were deleted while the bot was away.
    fn server_present(&self, server: wire::Server) {
        let id = ServerId(server.id.into());
        let listed = server
            .channels
            .filter(|channels| !channels.is_empty() && !server.unavailable);
        let channels = listed.map(|channels| {
            HashSet::<i64>::from_iter(channels.iter().map(|channel| channel.id.into()))
        });
        self.tidy(async move |bot| {
            bot.services.store.mark_present(id).await?;
            let Some(channels) = channels else {
                return Ok(());
            };
            // One that is newer than all in the list may have been made since.
            let newest = channels.iter().copied().max();
            bot.forget_channels(id, |anchor| {
                Some(anchor.0) < newest && !channels.contains(&anchor.0)
            })
            .await
        });
    }

    /// An outage also deletes a server, but marks it as unavailable.
    fn server_gone(&self, server: &wire::Server) {
        if server.unavailable {
            return;
        }
        let id = ServerId(server.id.into());
        self.tidy(async move |bot| bot.services.store.mark_removed(id, now()).await);
        for outbox in self
            .bot
            .screens(|outbox| outbox.place.home == Home::Server(id))
        {
            outbox.give_up();
        }
    }

    /// For work that no player waits for. It is tried until the database takes it.
    pub(super) fn tidy<F>(
        &self,
        work: impl FnOnce(Arc<Bot<Outbox>>) -> F + Clone + Send + Sync + 'static,
    ) where
        F: Future<Output = store::Result<()>> + Send + 'static,
    {
        let bot = self.bot.clone();
        self.tasks.spawn(async move {
            let attempt = || async {
                let _turn = bot.catching_up().await;
                work.clone()(bot.clone())
                    .await
                    .inspect_err(|error| bot.services.health.note(error))
            };
            attempt
                .retry(ExponentialBuilder::new().without_max_times())
                .await
        });
    }
}

/// Other updates, such as a link's preview, may hold only a part of the message.
fn is_a_persons_edit(data: &str) -> bool {
    from_str::<Value>(data).is_ok_and(|update| {
        update["edited_timestamp"].is_string() && update["author"]["bot"] != true
    })
}

/// By name only, since the event may hold chat or a token.
pub(super) fn note_undecodable(event: &str) {
    metrics::counter!("wordfiend_undecodable_events_total").increment(1);
    tracing::warn!(event, "an event could not be read, and was dropped");
}
