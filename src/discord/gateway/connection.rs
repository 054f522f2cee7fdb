//! One connection to the gateway, from its hello to its end.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, from_str, json, value::RawValue};
use serenity::{all::GatewayIntents, constants::Opcode};
use tokio::{
    net::TcpStream,
    time::{sleep_until, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config, tungstenite::Message,
};

use super::{Shard, heartbeat::Heartbeat};
use crate::{discord::events::report_undecodable, time::Millis};

/// The time allowed for connecting, and for each send.
const IO_TIMEOUT: Duration = Duration::from_secs(10);
/// The time allowed from `HELLO` to `READY` or `RESUMED`, including the replay of missed events.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(60);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// What a shard needs in order to resume after a lost connection.
pub(super) struct GatewaySession {
    pub(super) id: String,
    pub(super) url: String,
    pub(super) sequence: u64,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum Disconnect {
    #[error("the connection failed")]
    Failed,
    /// `since` is when the connection last carried anything, and so when it may have died.
    #[error("the connection broke")]
    Broken { since: Millis },
    #[error("a heartbeat got no answer")]
    Silent { since: Millis },
    #[error("Discord closed it with code {0}")]
    Closed(u16),
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord ended the gateway session")]
    Invalidated,
}

#[derive(Deserialize)]
struct GatewayPayload {
    op: Opcode,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    name: Option<String>,
    /// The event's data, left as text since most of it is never read.
    #[serde(rename = "d", default)]
    data: Box<RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u64,
}

impl Shard<'_> {
    /// Connects, and handles events until the connection ends. The socket is dropped with no close
    /// frame, since a clean close would end the gateway session.
    pub(super) async fn run_connection(&mut self, url: &str) -> Disconnect {
        let opened = timeout(IO_TIMEOUT, self.open(url))
            .await
            .unwrap_or(Err(Disconnect::Failed));
        let (socket, mut heartbeat) = match opened {
            Ok(opened) => opened,
            Err(disconnect) => return disconnect,
        };
        match self.listen(socket, &mut heartbeat).await {
            Err(Disconnect::Failed) => Disconnect::Broken {
                since: heartbeat.silent_since(),
            },
            Err(disconnect) => disconnect,
        }
    }

    async fn open(&self, url: &str) -> Result<(Socket, Heartbeat), Disconnect> {
        let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
        let (mut socket, _) = connect_async_with_config(url, None, true)
            .await
            .map_err(|_| Disconnect::Failed)?;
        let hello: Hello =
            from_str(receive(&mut socket).await?.data.get()).map_err(|_| Disconnect::Failed)?;
        let (app, shard) = (
            &self.gateway.events.app,
            [self.number, self.gateway.shards.count],
        );
        let token = app.rest.token.reveal();
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, app.reads_messages());
        let properties =
            json!({"os": std::env::consts::OS, "browser": "wordfiend", "device": "wordfiend"});
        let (op, data) = match &self.session {
            Some(GatewaySession { id, sequence, .. }) => (
                Opcode::Resume,
                json!({"token": token, "session_id": id, "seq": sequence}),
            ),
            None => (
                Opcode::Identify,
                json!({"token": token, "intents": intents, "shard": shard, "properties": properties}),
            ),
        };
        send(&mut socket, op, data).await?;
        Ok((
            socket,
            Heartbeat::new(Duration::from_millis(
                hello.heartbeat_interval.clamp(100, 120_000),
            )),
        ))
    }

    async fn listen(
        &mut self,
        mut socket: Socket,
        heartbeat: &mut Heartbeat,
    ) -> Result<std::convert::Infallible, Disconnect> {
        let up_by = tokio::time::Instant::now() + HANDSHAKE_TIMEOUT;
        loop {
            let dead_at = heartbeat.dead_at();
            tokio::select! {
                biased;
                () = sleep_until(heartbeat.next_due()) => {
                    let sequence = self.session.as_ref().map(|session| session.sequence);
                    heartbeat.on_sent();
                    send(&mut socket, Opcode::Heartbeat, json!(sequence)).await?;
                }
                () = self.link.proof_wanted() => heartbeat.request(),
                payload = receive(&mut socket) => self.handle_payload(payload?, heartbeat)?,
                () = sleep_until(dead_at.unwrap_or(up_by)), if dead_at.is_some() => {
                    return Err(Disconnect::Silent { since: heartbeat.silent_since() });
                }
                () = sleep_until(up_by), if self.up_since.is_none() => return Err(Disconnect::Failed),
            }
        }
    }

    fn handle_payload(
        &mut self,
        GatewayPayload {
            op,
            sequence,
            name,
            data,
        }: GatewayPayload,
        heartbeat: &mut Heartbeat,
    ) -> Result<(), Disconnect> {
        heartbeat.on_received();
        if let (Some(session), Some(sequence)) = (&mut self.session, sequence) {
            session.sequence = sequence;
        }
        match (op, name.as_deref()) {
            (Opcode::Dispatch, Some("READY")) => {
                let ready = from_str(data.get()).inspect_err(|_| report_undecodable("READY"));
                self.on_ready(
                    ready.map_err(|_| Disconnect::Failed)?,
                    sequence.unwrap_or_default(),
                );
                heartbeat.request();
            }
            (Opcode::Dispatch, Some("RESUMED")) => {
                self.on_resumed();
                heartbeat.request();
            }
            (Opcode::Dispatch, Some(name)) => self.gateway.events.dispatch(name, data.get()),
            (Opcode::Heartbeat, _) => heartbeat.request(),
            (Opcode::HeartbeatAck, _) => {
                if let Some(at) = heartbeat.on_ack().filter(|_| self.up_since.is_some()) {
                    self.link.note_heard(at);
                }
            }
            (Opcode::InvalidSession, _) if data.get() != "true" => {
                return Err(Disconnect::Invalidated);
            }
            (Opcode::InvalidSession | Opcode::Reconnect, _) => return Err(Disconnect::Reconnect),
            _ => {}
        }
        Ok(())
    }
}

async fn receive(socket: &mut Socket) -> Result<GatewayPayload, Disconnect> {
    loop {
        match socket.next().await {
            Some(Ok(Message::Text(text))) => match from_str(&text) {
                Ok(payload) => return Ok(payload),
                Err(_) => report_undecodable("unnamed"),
            },
            Some(Ok(Message::Close(Some(close)))) => {
                return Err(Disconnect::Closed(close.code.into()));
            }
            Some(Ok(Message::Close(None)) | Err(_)) | None => return Err(Disconnect::Failed),
            Some(Ok(_)) => {}
        }
    }
}

async fn send(socket: &mut Socket, op: Opcode, data: Value) -> Result<(), Disconnect> {
    let payload = Message::text(json!({"op": op, "d": data}).to_string());
    timeout(IO_TIMEOUT, socket.send(payload))
        .await
        .ok()
        .and_then(Result::ok)
        .ok_or(Disconnect::Failed)
}
