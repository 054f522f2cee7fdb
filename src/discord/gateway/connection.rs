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

use super::{Shard, heartbeat::Pulse};
use crate::{discord::events::note_undecodable, play::Millis};

/// For connecting, and for each send.
const PATIENCE: Duration = Duration::from_secs(10);
/// From the hello until the session is up, which takes in a replay.
const HANDSHAKE: Duration = Duration::from_secs(60);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(super) struct Session {
    pub(super) id: String,
    pub(super) url: String,
    pub(super) sequence: u64,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum End {
    #[error("the connection failed")]
    Failed,
    /// It may have been dead since it was last heard from.
    #[error("the connection broke")]
    Broken { since: Millis },
    #[error("a heartbeat got no answer")]
    Silent { since: Millis },
    #[error("Discord closed it with code {0}")]
    Closed(u16),
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord ended the session")]
    Invalidated,
}

#[derive(Deserialize)]
struct Frame {
    op: Opcode,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    name: Option<String>,
    /// Left as text, since most of it is never read.
    #[serde(rename = "d", default)]
    data: Box<RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u64,
}

impl Shard<'_> {
    /// The socket is dropped with no goodbye, since a clean close would end the session.
    pub(super) async fn converse(&mut self, url: &str) -> End {
        let opened = timeout(PATIENCE, self.open(url))
            .await
            .unwrap_or(Err(End::Failed));
        let (socket, mut pulse) = match opened {
            Ok(opened) => opened,
            Err(end) => return end,
        };
        match self.listen(socket, &mut pulse).await {
            Err(End::Failed) => End::Broken {
                since: pulse.silent_since(),
            },
            Err(end) => end,
        }
    }

    async fn open(&self, url: &str) -> Result<(Socket, Pulse), End> {
        let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
        let (mut socket, _) = connect_async_with_config(url, None, true)
            .await
            .map_err(|_| End::Failed)?;
        let hello: Hello =
            from_str(receive(&mut socket).await?.data.get()).map_err(|_| End::Failed)?;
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
            Some(Session { id, sequence, .. }) => (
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
            Pulse::new(Duration::from_millis(
                hello.heartbeat_interval.clamp(100, 120_000),
            )),
        ))
    }

    async fn listen(
        &mut self,
        mut socket: Socket,
        pulse: &mut Pulse,
    ) -> Result<std::convert::Infallible, End> {
        let up_by = tokio::time::Instant::now() + HANDSHAKE;
        loop {
            let dead_at = pulse.dead_at();
            tokio::select! {
                biased;
                () = sleep_until(pulse.next_beat()) => {
                    let sequence = self.session.as_ref().map(|session| session.sequence);
                    pulse.sent();
                    send(&mut socket, Opcode::Heartbeat, json!(sequence)).await?;
                }
                () = self.link.doubted() => pulse.doubt(),
                frame = receive(&mut socket) => self.take(frame?, pulse)?,
                () = sleep_until(dead_at.unwrap_or(up_by)), if dead_at.is_some() => {
                    return Err(End::Silent { since: pulse.silent_since() });
                }
                () = sleep_until(up_by), if self.up_since.is_none() => return Err(End::Failed),
            }
        }
    }

    fn take(
        &mut self,
        Frame {
            op,
            sequence,
            name,
            data,
        }: Frame,
        pulse: &mut Pulse,
    ) -> Result<(), End> {
        pulse.heard();
        if let (Some(session), Some(sequence)) = (&mut self.session, sequence) {
            session.sequence = sequence;
        }
        match (op, name.as_deref()) {
            (Opcode::Dispatch, Some("READY")) => {
                let ready = from_str(data.get()).inspect_err(|_| note_undecodable("READY"));
                self.ready(
                    ready.map_err(|_| End::Failed)?,
                    sequence.unwrap_or_default(),
                );
                pulse.doubt();
            }
            (Opcode::Dispatch, Some("RESUMED")) => {
                self.resumed();
                pulse.doubt();
            }
            (Opcode::Dispatch, Some(name)) => self.gateway.events.take(name, data.get()),
            (Opcode::Heartbeat, _) => pulse.doubt(),
            (Opcode::HeartbeatAck, _) => {
                if let Some(at) = pulse.answered().filter(|_| self.up_since.is_some()) {
                    self.link.note_heard(at);
                }
            }
            (Opcode::InvalidSession, _) if data.get() != "true" => return Err(End::Invalidated),
            (Opcode::InvalidSession | Opcode::Reconnect, _) => return Err(End::Reconnect),
            _ => {}
        }
        Ok(())
    }
}

async fn receive(socket: &mut Socket) -> Result<Frame, End> {
    loop {
        match socket.next().await {
            Some(Ok(Message::Text(text))) => match from_str(&text) {
                Ok(frame) => return Ok(frame),
                Err(_) => note_undecodable("unnamed"),
            },
            Some(Ok(Message::Close(Some(close)))) => return Err(End::Closed(close.code.into())),
            Some(Ok(Message::Close(None)) | Err(_)) | None => return Err(End::Failed),
            Some(Ok(_)) => {}
        }
    }
}

async fn send(socket: &mut Socket, op: Opcode, data: Value) -> Result<(), End> {
    let frame = Message::text(json!({"op": op, "d": data}).to_string());
    timeout(PATIENCE, socket.send(frame))
        .await
        .ok()
        .and_then(Result::ok)
        .ok_or(End::Failed)
}
