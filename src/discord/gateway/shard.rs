//! Keeping one shard connected.

use std::{
    collections::HashSet,
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use backon::{BackoffBuilder, ExponentialBuilder};
use serde_json::{from_str, json};
use serenity::{all::GatewayIntents, constants::Opcode};
use tokio::time::{sleep, sleep_until};

use super::{
    Gateway,
    heartbeat::Heartbeat,
    socket::{Disconnect, GatewayPayload, Socket},
};
use crate::{
    bot::{Link, Outage},
    discord::{Error, events::report_undecodable, wire::Ready},
    ids::ServerId,
    play::Home,
    services::now,
    time::{Millis, SECOND},
};

const BACK_OFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_secs(4))
    .with_jitter()
    .without_max_times();
/// A connection that was up for this long starts the back-off afresh.
const STABLE_AFTER: Duration = Duration::from_secs(2);
/// The tries that a shard's first connection gets, about a minute's worth. A reconnect has no limit.
const FIRST_CONNECTION_TRIES: u32 = 14;
/// Every so many tries, a resume goes to the general gateway URL, in case its own is gone for good.
const FALLBACK_URL_EVERY: u32 = 4;
/// After so many resumes in a row that reached Discord and failed, the shard identifies anew.
const MAX_FAILED_RESUMES: u32 = 4;
/// The time allowed from `HELLO` to `READY` or `RESUMED`, including the replay of missed events.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(120);

pub(super) struct Shard {
    gateway: Arc<Gateway>,
    number: u32,
    link: Arc<Link>,
    session: Option<GatewaySession>,
    socket: Option<Socket>,
    has_connected: bool,
    /// Whether the last identify asked for the Message Content intent.
    asked_for_content: bool,
    up_since: Option<Instant>,
    /// When the connection last carried anything, and so when it may have died.
    heard_at: Millis,
}

/// What a shard needs in order to resume after a lost connection.
struct GatewaySession {
    id: String,
    url: String,
    sequence: u64,
    failed_resumes: u32,
}

impl Shard {
    pub(super) fn new(gateway: Arc<Gateway>, number: u32, link: Arc<Link>) -> Self {
        Self {
            gateway,
            number,
            link,
            session: None,
            socket: None,
            has_connected: false,
            asked_for_content: false,
            up_since: None,
            heard_at: now(),
        }
    }

    pub(super) async fn run(mut self) -> Result<(), Error> {
        let closing = self.gateway.closing.clone();
        if let Some(Err(error)) = closing.run_until_cancelled(self.keep_connected()).await {
            return Err(error);
        }
        if let Some(socket) = self.socket {
            socket.close().await;
        }
        Ok(())
    }

    async fn keep_connected(&mut self) -> Result<Infallible, Error> {
        let (mut pauses, mut failures, mut last_cause) = (BACK_OFF.build(), 0, String::new());
        loop {
            let Err(disconnect) = match self.next_url(failures).await? {
                Ok(url) => self.run_connection(&url).await,
                Err(disconnect) => Err(disconnect),
            };
            let cause = disconnect.to_string();
            match self.up_since.take() {
                Some(since) => {
                    self.on_disconnected(&disconnect);
                    if since.elapsed() >= STABLE_AFTER {
                        (pauses, failures) = (BACK_OFF.build(), 0);
                    }
                }
                None if cause != last_cause => {
                    tracing::warn!(shard = self.number, cause, "the gateway was not reached");
                }
                None => {}
            }
            self.prepare_next_try(&disconnect)?;
            if !self.has_connected && failures >= FIRST_CONNECTION_TRIES {
                return Err(Error::NoGateway(cause));
            }
            (self.socket, failures, last_cause) = (None, failures + 1, cause);
            sleep(pauses.next().unwrap_or_default()).await;
        }
    }

    async fn next_url(&self, failures: u32) -> Result<Result<String, Disconnect>, Error> {
        let app = &self.gateway.events.app;
        match &self.session {
            Some(_) if (failures + 1).is_multiple_of(FALLBACK_URL_EVERY) => {
                Ok(Ok(app.gateway.url.clone()))
            }
            Some(session) => Ok(Ok(session.url.clone())),
            None => {
                let limiter = &self.gateway.identify_limiter;
                limiter.turn(app, self.number, failures == 0).await
            }
        }
    }

    /// Drops a gateway session that cannot be resumed, or fails if no new one would do better.
    fn prepare_next_try(&mut self, disconnect: &Disconnect) -> Result<(), Error> {
        match *disconnect {
            Disconnect::Closed(4004) => return Err(Error::WrongToken),
            Disconnect::Closed(4010 | 4011) => return Err(Error::ShardsRefused),
            Disconnect::Closed(4014) if self.asked_for_content => {
                self.gateway.events.on_intent_withdrawn();
                self.session = None;
            }
            Disconnect::Closed(code @ 4012..=4014) => return Err(Error::Closed(code)),
            Disconnect::Closed(4007 | 4009) | Disconnect::Invalidated => self.session = None,
            _ => drop(
                self.session
                    .take_if(|session| session.failed_resumes >= MAX_FAILED_RESUMES),
            ),
        }
        Ok(())
    }

    /// Connects, and handles events until the connection ends.
    async fn run_connection(&mut self, url: &str) -> Result<Infallible, Disconnect> {
        let (socket, interval) = Socket::open(&self.gateway.events.app, url).await?;
        let (op, greeting) = self.greeting();
        self.socket.insert(socket).send(op, greeting).await?;
        let mut heartbeat = Heartbeat::new(interval);
        let up_by = tokio::time::Instant::now() + HANDSHAKE_TIMEOUT;
        while let Some(socket) = &mut self.socket {
            // Discord may answer no heartbeat until it sends `READY`, and each new try costs an identify.
            let dead_at = heartbeat.dead_at().filter(|_| self.session.is_some());
            tokio::select! {
                biased;
                () = sleep_until(heartbeat.next_due()) => {
                    let sequence = self.session.as_ref().map(|session| session.sequence);
                    heartbeat.on_sent();
                    socket.send(Opcode::Heartbeat, json!(sequence)).await?;
                }
                () = self.link.proof_wanted() => heartbeat.request(),
                payload = socket.receive() => self.handle_payload(payload?, &mut heartbeat)?,
                () = sleep_until(dead_at.unwrap_or(up_by)), if dead_at.is_some() => break,
                () = sleep_until(up_by), if self.up_since.is_none() => break,
            }
        }
        Err(Disconnect::Silent)
    }

    /// The resume or the identify that opens a connection.
    fn greeting(&mut self) -> (Opcode, serde_json::Value) {
        let app = &self.gateway.events.app;
        let token = app.rest.token.reveal();
        if let Some(session) = &mut self.session {
            // It counts as failed until `RESUMED` comes.
            session.failed_resumes += 1;
            let resume = json!({"token": token, "session_id": session.id, "seq": session.sequence});
            return (Opcode::Resume, resume);
        }
        self.asked_for_content = app.reads_messages();
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, self.asked_for_content);
        let identify = json!({
            "token": token,
            "intents": intents,
            "shard": [self.number, self.gateway.shards.count],
            "properties": {"os": std::env::consts::OS, "browser": "wordfiend", "device": "wordfiend"},
        });
        (Opcode::Identify, identify)
    }

    fn handle_payload(
        &mut self,
        payload: GatewayPayload,
        heartbeat: &mut Heartbeat,
    ) -> Result<(), Disconnect> {
        let data = payload.data.get();
        heartbeat.on_received();
        self.heard_at = now();
        if let (Some(session), Some(sequence)) = (&mut self.session, payload.sequence) {
            session.sequence = sequence;
        }
        match (payload.op, payload.name.as_deref()) {
            (Opcode::Dispatch, Some("READY")) => {
                let ready = from_str(data).map_err(|_| {
                    report_undecodable("READY");
                    Disconnect::Broken("READY could not be read".to_owned())
                })?;
                self.on_ready(ready, payload.sequence.unwrap_or_default());
                heartbeat.on_connected();
            }
            (Opcode::Dispatch, Some("RESUMED")) => {
                self.on_connected("resumed");
                heartbeat.on_connected();
            }
            (Opcode::Dispatch, Some(name)) => self.gateway.events.dispatch(name, data),
            (Opcode::Heartbeat, _) => heartbeat.request(),
            (Opcode::HeartbeatAck, _) => {
                if let Some(at) = heartbeat.on_ack().filter(|_| self.up_since.is_some()) {
                    self.link.note_heard(at);
                }
            }
            (Opcode::InvalidSession, _) if data != "true" => return Err(Disconnect::Invalidated),
            (Opcode::InvalidSession | Opcode::Reconnect, _) => return Err(Disconnect::Reconnect),
            _ => {}
        }
        Ok(())
    }

    fn on_disconnected(&self, disconnect: &Disconnect) {
        let since = match disconnect {
            Disconnect::Broken(_) | Disconnect::Silent => self.heard_at,
            _ => now(),
        };
        self.link.cut(Outage::Gateway, since);
        metrics::counter!("wordfiend_gateway_losses_total").increment(1);
        tracing::warn!(shard = self.number, cause = %disconnect, "lost the gateway; clocks stand still until it is back");
    }

    fn on_ready(&mut self, ready: Ready, sequence: u64) {
        let (number, shards) = (self.number, self.gateway.shards);
        let present =
            HashSet::from_iter(ready.guilds.iter().map(|server| ServerId(server.id.into())));
        let is_ours = move |server| shards.shard_of(Home::Server(server)) == number;
        let synced_shards = self.gateway.synced_shards.clone();
        self.gateway
            .events
            .on_servers_listed(present, is_ours, move || {
                synced_shards.send_modify(|synced_shards| synced_shards.extend([number]));
            });
        self.session = Some(GatewaySession {
            id: ready.session_id,
            url: ready.resume_gateway_url,
            sequence,
            failed_resumes: 0,
        });
        self.link.note_gap();
        tracing::info!(shard = number, servers = ready.guilds.len(), "connected");
        self.on_connected("new");
    }

    fn on_connected(&mut self, kind: &'static str) {
        if std::mem::replace(&mut self.has_connected, true) {
            let seconds = (now() - self.link.status().since) / SECOND;
            metrics::counter!("wordfiend_gateway_recoveries_total", "session" => kind).increment(1);
            tracing::info!(
                shard = self.number,
                session = kind,
                seconds,
                "the gateway is back"
            );
        }
        if let Some(session) = &mut self.session {
            session.failed_resumes = 0;
        }
        self.up_since = Some(Instant::now());
        self.link.mend(Outage::Gateway, now());
    }
}
