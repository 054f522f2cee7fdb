//! The gateway's WebSocket, as payloads in and out.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, from_str, json, value::RawValue};
use serenity::constants::{Opcode, USER_AGENT};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config,
    tungstenite::{
        ClientRequestBuilder, Message,
        protocol::{CloseFrame, WebSocketConfig, frame::coding::CloseCode},
    },
};

use crate::discord::{Application, events::report_undecodable, rest::root_cause};

/// The time allowed for connecting, and for each send.
const IO_TIMEOUT: Duration = Duration::from_secs(10);
/// The time that Discord gets to answer a close, out of the few seconds that an exit has.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);
/// A large server's `GUILD_CREATE` can pass 16 MiB, and would come again on every connection.
const MAX_EVENT_BYTES: usize = 512 << 20;

/// Why a connection ended, or never began.
#[derive(Debug, thiserror::Error)]
pub(super) enum Disconnect {
    #[error("{0}")]
    NotOpened(String),
    #[error("the connection broke: {0}")]
    Broken(String),
    #[error("a heartbeat got no answer")]
    Silent,
    #[error("Discord closed it with code {0}")]
    Closed(u16),
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord ended the gateway session")]
    Invalidated,
}

#[derive(Deserialize)]
pub(super) struct GatewayPayload {
    pub(super) op: Opcode,
    #[serde(rename = "s")]
    pub(super) sequence: Option<u64>,
    #[serde(rename = "t")]
    pub(super) name: Option<String>,
    /// The event's data, left as text since most of it is never read.
    #[serde(rename = "d", default)]
    pub(super) data: Box<RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u64,
}

/// Dropping it sends no close frame, and so leaves the gateway session to be resumed.
pub(super) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// Connects, and returns the heartbeat interval from Discord's hello.
    pub(super) async fn open(app: &Application, url: &str) -> Result<(Self, Duration), Disconnect> {
        let opened = timeout(IO_TIMEOUT, Self::connect(app, url)).await;
        let opened = opened.unwrap_or_else(|_| Err("timed out".into()));
        opened.map_err(|error| Disconnect::NotOpened(root_cause(&*error)))
    }

    async fn connect(
        app: &Application,
        url: &str,
    ) -> Result<(Self, Duration), Box<dyn std::error::Error + Send + Sync>> {
        let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
        let request = ClientRequestBuilder::new(url.parse()?).with_header("User-Agent", USER_AGENT);
        let config = WebSocketConfig::default()
            .max_message_size(Some(MAX_EVENT_BYTES))
            .max_frame_size(Some(MAX_EVENT_BYTES));
        let tls = Connector::Rustls(app.rest.tls.clone());
        let connecting = connect_async_tls_with_config(request, Some(config), true, Some(tls));
        let mut socket = Self(connecting.await?.0);
        let hello: Hello = from_str(socket.receive().await?.data.get())?;
        let interval = Duration::from_millis(hello.heartbeat_interval.clamp(100, 120_000));
        Ok((socket, interval))
    }

    pub(super) async fn receive(&mut self) -> Result<GatewayPayload, Disconnect> {
        loop {
            match self.0.next().await {
                Some(Ok(Message::Text(text))) => match from_str(&text) {
                    Ok(payload) => return Ok(payload),
                    Err(_) => report_undecodable("unnamed"),
                },
                Some(Ok(Message::Close(Some(close)))) => {
                    return Err(Disconnect::Closed(close.code.into()));
                }
                Some(Ok(Message::Close(None))) | None => {
                    return Err(Disconnect::Broken("closed with no code".to_owned()));
                }
                Some(Err(error)) => return Err(Disconnect::Broken(root_cause(&error))),
                Some(Ok(_)) => {}
            }
        }
    }

    pub(super) async fn send(&mut self, op: Opcode, data: Value) -> Result<(), Disconnect> {
        let payload = Message::text(json!({"op": op, "d": data}).to_string());
        match timeout(IO_TIMEOUT, self.0.send(payload)).await {
            Ok(sent) => sent.map_err(|error| Disconnect::Broken(root_cause(&error))),
            Err(_) => Err(Disconnect::Broken("a send timed out".to_owned())),
        }
    }

    /// Ends the gateway session, so that the bot shows as offline at once.
    pub(super) async fn close(mut self) {
        let frame = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        let closing = async {
            let _ = self.0.close(Some(frame)).await;
            // Dropping a socket with unread events would reset it, and could lose the frame.
            while let Some(Ok(_)) = self.0.next().await {}
        };
        let _ = timeout(CLOSE_TIMEOUT, closing).await;
    }
}
