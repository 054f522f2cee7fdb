//! Events from the gateway, in the order in which Discord sent them.

use std::{
    collections::{HashSet, VecDeque},
    sync::{Arc, Mutex, PoisonError},
};

use serenity::{
    all::{Context, Event, EventHandler, Interaction, Message, MessageFlags, MessageType, Ready},
    async_trait,
    gateway::CollectorCallback,
};
use tokio::sync::watch;
use tokio_util::task::TaskTracker;

use super::{
    chores::log_failure,
    interaction::{self, Wish},
    outbox::Outbox,
    payload::round_of,
    place_of,
    responder::Responder,
    rest::Rest,
};
use crate::{
    bot::{Bot, Typed, now},
    place::{ChannelId, Home, MessageId, ServerId},
    reply::Reply,
    shards::Shards,
};

/// How many events are remembered, so that a repeat of one can be dropped.
const REMEMBERED: usize = 50_000;

#[derive(Clone)]
pub(super) struct Gateway {
    pub(super) bot: Arc<Bot<Outbox>>,
    rest: Arc<Rest>,
    seen: Arc<Mutex<Seen>>,
    shards: Shards,
    /// Answers and writes that an exit should wait for.
    pub(super) tasks: TaskTracker,
    /// The shards that have been ready, and have taken the roll of their servers.
    ready: watch::Sender<HashSet<u32>>,
}

#[derive(Default)]
struct Seen {
    ids: HashSet<u64>,
    order: VecDeque<u64>,
}

#[async_trait]
impl EventHandler for Gateway {
    /// Serenity gives each event its own task, which would reorder guesses. A collector is called
    /// in order instead. It does not outlive a session, so each new session gets one.
    async fn ready(&self, context: Context, ready: Ready) {
        let gateway = self.clone();
        context
            .shard
            .add_collector(CollectorCallback(Box::new(move |event| {
                gateway.route(event);
                true
            })));
        tracing::info!(
            shard = context.shard_id.0,
            servers = ready.guilds.len(),
            "connected"
        );
        let shard = context.shard_id.0;
        let present: HashSet<ServerId> = ready
            .guilds
            .iter()
            .map(|server| ServerId(server.id.into()))
            .collect();
        let is_present = |server| {
            (self.shards.shard_of(Home::Server(server)) == shard).then(|| present.contains(&server))
        };
        log_failure(self.bot.services.store.take_roll(is_present, now()).await);
        self.ready.send_modify(|ready| ready.extend([shard]));
    }
}

impl Gateway {
    pub(super) fn new(bot: Arc<Bot<Outbox>>, rest: Arc<Rest>, shards: Shards) -> Self {
        Self {
            bot,
            rest,
            seen: Arc::default(),
            shards,
            tasks: TaskTracker::new(),
            ready: watch::Sender::default(),
        }
    }

    pub(super) async fn shards_ready(&self, count: u32) {
        let _ = self
            .ready
            .subscribe()
            .wait_for(|ready| ready.len() >= count as usize)
            .await;
    }

    pub(super) fn measure(&self) {
        self.bot.measure();
        metrics::gauge!("wordfiend_queue_depth", "queue" => "writes")
            .set(self.rest.pacer.waiting() as f64);
    }

    /// Runs on the shard's own task, so it only queues.
    fn route(&self, event: &Event) {
        match event {
            Event::MessageCreate(event) if self.is_new(event.message.id.get()) => {
                self.message(&event.message)
            }
            Event::InteractionCreate(event) if self.is_new(event.interaction.id().get()) => {
                self.interaction(&event.interaction);
            }
            Event::MessageDelete(event) => self.deleted(event.channel_id, &[event.message_id]),
            Event::MessageDeleteBulk(event) => self.deleted(event.channel_id, &event.ids),
            Event::ChannelDelete(event) => self.channel_gone(event.channel.id),
            Event::ThreadDelete(event) => self.channel_gone(event.thread.id),
            Event::GuildCreate(event) => {
                let (store, server) = (
                    self.bot.services.store.clone(),
                    ServerId(event.guild.id.into()),
                );
                self.tasks
                    .spawn(async move { log_failure(store.mark_present(server).await) });
            }
            // An outage also deletes a server, but marks it as unavailable.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.removed_from(ServerId(event.guild.id.into()))
            }
            _ => {}
        }
    }

    fn is_new(&self, id: u64) -> bool {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if !seen.ids.insert(id) {
            return false;
        }
        seen.order.push_back(id);
        if seen.order.len() > REMEMBERED
            && let Some(oldest) = seen.order.pop_front()
        {
            seen.ids.remove(&oldest);
        }
        true
    }

    fn message(&self, message: &Message) {
        let place = place_of(message.channel_id, message.guild_id, &message.author);
        let id = MessageId(message.id.into());
        let is_private = message
            .flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        if let Some(outbox) = self.bot.screen(place.channel).filter(|_| !is_private) {
            outbox.message_posted(id);
            if let Some(round) =
                round_of(message).filter(|_| message.author.id.get() == self.rest.application.get())
            {
                outbox.adopt(round, Some(id));
            }
        }
        let by_a_person = !message.author.bot
            && message.webhook_id.is_none()
            && matches!(
                message.kind,
                MessageType::Regular | MessageType::InlineReply
            );
        if by_a_person && !message.content.is_empty() {
            // Without the Message Content intent, a message that mentions the bot still arrives.
            let text = message
                .content
                .replace(&format!("<@{}>", self.rest.application), " ");
            let nickname = message
                .member
                .as_ref()
                .and_then(|member| member.nick.as_deref());
            let player = interaction::player(&message.author, nickname);
            self.bot.hear(
                place,
                Typed {
                    player,
                    text,
                    message: id,
                },
            );
        }
    }

    fn interaction(&self, interaction: &Interaction) {
        let Some((origin, wish)) = interaction::read(interaction) else {
            return;
        };
        let place = origin.place;
        let responder = Responder::new(self.rest.clone(), origin);
        match wish {
            Wish::Request(request) => {
                let reply = self.bot.ask(place, request);
                self.tasks
                    .spawn(responder.answer(reply, self.bot.screen(place.channel)))
            }
            Wish::Refused(mistake) => self
                .tasks
                .spawn(responder.answer(async { Reply::Mistake(mistake) }, None)),
            Wish::GuessBox { custom_id } => self.tasks.spawn(responder.open_guess_box(custom_id)),
        };
    }

    fn deleted(&self, channel: serenity::all::ChannelId, messages: &[serenity::all::MessageId]) {
        if let Some(outbox) = self.bot.screen(ChannelId(channel.into())) {
            messages
                .iter()
                .for_each(|&message| outbox.message_deleted(MessageId(message.into())));
        }
    }

    fn channel_gone(&self, channel: serenity::all::ChannelId) {
        if let Some(outbox) = self.bot.screen(ChannelId(channel.into())) {
            outbox.give_up();
        }
    }

    fn removed_from(&self, server: ServerId) {
        let store = self.bot.services.store.clone();
        self.tasks
            .spawn(async move { log_failure(store.mark_removed(server, now()).await) });
        for outbox in self
            .bot
            .screens(|outbox| outbox.place.home == Home::Server(server))
        {
            outbox.give_up();
        }
    }
}
