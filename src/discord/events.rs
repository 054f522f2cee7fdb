//! Dispatching the gateway's events. They are handled in order, so no handler waits for anything.

use std::{collections::HashSet, sync::Arc};

use backon::{ExponentialBuilder, Retryable};
use hashlink::LruCache;
use parking_lot::Mutex;
use serde_json::{Value, from_str};
use tokio_util::task::TaskTracker;

use super::{
    Application, INTENT_ADVICE,
    duel_cards::DuelTokens,
    interaction::{self, Interaction},
    outbox::{Event, Outbox},
    responder::Responder,
    wire,
};
use crate::{
    bot::Bot,
    features::{events::drop_thread, suggest},
    ids::{ChannelId, MessageId, ServerId, SessionKey},
    play::{Abilities, Home},
    services::now,
    session::Origin,
    store,
};

/// How many events are remembered, so that a repeat of one can be dropped.
const REMEMBERED_EVENTS: usize = 50_000;

pub(super) struct Events {
    pub(super) bot: Arc<Bot<Outbox>>,
    pub(super) app: Arc<Application>,
    /// Answers and writes that an exit should wait for.
    pub(super) tasks: TaskTracker,
    pub(super) duel_tokens: Arc<DuelTokens>,
    seen: Mutex<LruCache<u64, ()>>,
    /// The servers that the bot is a member of. Others can have its commands, and send no messages.
    servers: Mutex<HashSet<ServerId>>,
}

impl Events {
    pub(super) fn new(bot: Arc<Bot<Outbox>>, app: Arc<Application>) -> Self {
        Self {
            bot,
            app,
            tasks: TaskTracker::new(),
            duel_tokens: Arc::default(),
            seen: Mutex::new(LruCache::new(REMEMBERED_EVENTS)),
            servers: Mutex::default(),
        }
    }

    pub(super) fn dispatch(&self, name: &str, data: &str) {
        let decoded = match name {
            // The process that has taken over this shard receives these events too.
            "MESSAGE_CREATE" | "MESSAGE_UPDATE" | "MESSAGE_DELETE" | "INTERACTION_CREATE"
                if self.bot.services.store.is_taken_over() =>
            {
                Ok(())
            }
            "MESSAGE_CREATE" => from_str(data).map(|message| self.on_message(&message)),
            "MESSAGE_UPDATE" if is_a_persons_edit(data) => {
                from_str(data).map(|message| self.forward_to_session(&message, Origin::Edit))
            }
            "INTERACTION_CREATE" => {
                from_str(data).map(|interaction| self.on_interaction(&interaction))
            }
            "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK" => {
                from_str(data).map(|gone| self.on_messages_deleted(gone))
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                from_str(data).map(|gone| self.on_channel_deleted(&gone))
            }
            "GUILD_CREATE" => from_str(data).map(|server| self.on_server_available(server)),
            "GUILD_DELETE" => from_str(data).map(|server| self.on_server_removed(&server)),
            _ => Ok(()),
        };
        if decoded.is_err() {
            report_undecodable(name);
        }
    }

    fn is_new(&self, id: u64) -> bool {
        self.seen.lock().insert(id, ()).is_none()
    }

    fn on_message(&self, message: &wire::Message) {
        if !self.is_new(message.id.get()) {
            return;
        }
        let place = message.author.place(message.channel_id, message.guild_id);
        if let Some(outbox) = self
            .bot
            .screen(place.session)
            .filter(|_| !message.is_private())
        {
            outbox.handle(Event::MessageCreated(message.summary(self.app.info.id)));
        }
        self.forward_to_session(message, Origin::Live);
    }

    fn forward_to_session(&self, message: &wire::Message, origin: Origin) {
        let place = message.author.place(message.channel_id, message.guild_id);
        let viewer = self.app.viewer(place, Abilities::ALL);
        if let Some(typed) = message.typed(self.app.info.id, origin, viewer) {
            self.bot.hear(place, typed);
        }
    }

    fn on_interaction(&self, event: &wire::InteractionCreate) {
        let read = self.is_new(event.id.get()).then(|| {
            interaction::read(event, &self.app, |server| {
                self.servers.lock().contains(&server)
            })
        });
        let Some((target, interaction)) = read.flatten() else {
            return;
        };
        let place = target.place;
        // A request may be what opens the session, and so its outbox.
        let responder = || Responder {
            app: self.app.clone(),
            duel_tokens: self.duel_tokens.clone(),
            target,
            outbox: self.bot.screen(place.session),
        };
        match interaction {
            Interaction::Request(request, command) => {
                let reply = self.bot.ask(place, *request, command);
                self.tasks.spawn(responder().answer(reply))
            }
            Interaction::GuessForm => self.tasks.spawn(responder().open_guess_form()),
            Interaction::Autocomplete(command) => {
                let (services, responder) = (self.bot.services.clone(), responder());
                self.tasks.spawn(async move {
                    let found =
                        suggest(&services, place.home, &command, responder.target.viewer).await;
                    responder
                        .suggest(services.health.watch(found).unwrap_or_default())
                        .await;
                })
            }
        };
    }

    fn on_messages_deleted(&self, deletion: wire::Deletion) {
        if let Some(outbox) = self.bot.screen(SessionKey(deletion.channel_id.into())) {
            for message in deletion.ids.into_iter().chain(deletion.id) {
                outbox.handle(Event::MessageDeleted(MessageId(message.into())));
            }
        }
    }

    /// Deletes a channel's session, and those of its threads, for which Discord sends no event.
    fn on_channel_deleted(&self, channel: &wire::Channel) {
        let (id, server) = (i64::from(channel.id), channel.guild_id);
        self.spawn_cleanup(async move |bot| {
            bot.delete(SessionKey(id)).await?;
            let Some(server) = server else { return Ok(()) };
            let server = ServerId(server.into());
            drop_thread(&bot.services.store, server, ChannelId(id)).await?;
            bot.forget_channels(server, |anchor| anchor == ChannelId(id))
                .await
        });
    }

    /// Takes a shard's list of its servers, from `READY`. `is_ours` tells that shard's servers from
    /// the rest, and `on_stored` is called once the database agrees with the list.
    pub(super) fn on_servers_listed(
        &self,
        present: HashSet<ServerId>,
        is_ours: impl Fn(ServerId) -> bool + Copy + Send + Sync + 'static,
        on_stored: impl FnOnce() + Clone + Send + Sync + 'static,
    ) {
        let mut servers = self.servers.lock();
        servers.retain(|&server| !is_ours(server));
        servers.extend(&present);
        let is_present = move |server| is_ours(server).then(|| present.contains(&server));
        self.spawn_cleanup(async move |bot| {
            bot.services
                .store
                .sync_server_presence(is_present, now())
                .await?;
            on_stored();
            Ok(())
        });
    }

    pub(super) fn on_intent_withdrawn(&self) {
        if self.app.lose_intent() {
            tracing::error!(
                "Discord has withdrawn Message Content, so cards point to /guess; {INTENT_ADVICE}"
            );
            for outbox in self.bot.screens(|outbox| !outbox.place.is_direct()) {
                outbox.handle(Event::Redraw);
            }
        }
    }

    /// Marks a server as present, and forgets any channels that it deleted while the bot was away.
    fn on_server_available(&self, server: wire::Server) {
        let id = ServerId(server.id.into());
        self.servers.lock().insert(id);
        let listed = server
            .channels
            .filter(|channels| !channels.is_empty() && !server.unavailable);
        let channels = listed.map(|channels| {
            HashSet::<i64>::from_iter(channels.iter().map(|channel| channel.id.into()))
        });
        self.spawn_cleanup(async move |bot| {
            bot.services.store.mark_present(id).await?;
            let Some(channels) = channels else {
                return Ok(());
            };
            // A channel that is newer than all in the list may have been made since.
            let newest = channels.iter().copied().max();
            bot.forget_channels(id, |anchor| {
                Some(anchor.0) < newest && !channels.contains(&anchor.0)
            })
            .await
        });
    }

    /// Ends the rounds of a server that removed the bot. An outage sends the same event, marked as
    /// unavailable.
    fn on_server_removed(&self, server: &wire::Server) {
        if server.unavailable {
            return;
        }
        let id = ServerId(server.id.into());
        self.servers.lock().remove(&id);
        self.spawn_cleanup(async move |bot| bot.services.store.mark_removed(id, now()).await);
        for outbox in self
            .bot
            .screens(|outbox| outbox.place.home == Home::Server(id))
        {
            outbox.handle(Event::Removed);
        }
    }

    /// Runs database work that no player waits for, and retries it until it succeeds.
    fn spawn_cleanup<F>(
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

/// Whether a `MESSAGE_UPDATE` is a person's edit. Other updates, such as a link's preview, may hold
/// only a part of the message.
fn is_a_persons_edit(data: &str) -> bool {
    from_str::<Value>(data).is_ok_and(|update| {
        update["edited_timestamp"].is_string() && update["author"]["bot"] != true
    })
}

/// Logs and counts an unreadable event, by name only, since its data may hold chat or a token.
pub(super) fn report_undecodable(event: &str) {
    metrics::counter!("wordfiend_undecodable_events_total").increment(1);
    tracing::warn!(event, "an event could not be read, and was dropped");
}
