//! The gateway: one session for each shard, with identify, resume and replay.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        self, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{APPLICATION, Discord, SERVER, State, TOKEN, players::bot_user};

const MESSAGE_CONTENT: u64 = 1 << 15;
const REPLAYABLE: usize = 20_000;

type Socket = mpsc::UnboundedSender<Message>;

pub struct Session {
    socket: Option<Socket>,
    shard_count: u64,
    intents: u64,
    sequence: u64,
    recent: VecDeque<(u64, Message)>,
}

fn text(payload: Value) -> Message {
    Message::Text(payload.to_string().into())
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame {
        code,
        reason: "".into(),
    }))
}

pub async fn upgrade(
    extract::State(discord): extract::State<Discord>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    discord.state().check_user_agent(&headers);
    if discord.state().gateway_down {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    upgrade.on_upgrade(move |socket| talk(discord, socket, uri.path().to_owned()))
}

async fn talk(discord: Discord, mut socket: WebSocket, path: String) {
    let number = {
        let mut state = discord.state();
        state.connections += 1;
        state.connections
    };
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    let _ = sender.send(text(json!({"op": 10, "d": {"heartbeat_interval": 41250}})));
    loop {
        tokio::select! {
            Some(message) = outgoing.recv() => if socket.send(message).await.is_err() { return },
            incoming = socket.recv() => {
                let payload: Value = match incoming {
                    Some(Ok(Message::Text(payload))) => serde_json::from_str(&payload).unwrap(),
                    Some(Ok(Message::Close(Some(frame)))) => return discord.state().close_codes.push(frame.code),
                    _ => return,
                };
                if payload["op"] == 2 {
                    let delay = discord.state().count_identify(&payload["d"]);
                    tokio::time::sleep(delay).await;
                }
                let mut state = discord.state();
                if number > state.silenced {
                    state.receive(&payload, &sender, &path);
                } else if state.resets_silenced {
                    return;
                }
            }
        }
    }
}

impl State {
    fn receive(&mut self, payload: &Value, socket: &Socket, path: &str) {
        let data = &payload["d"];
        let answer = match payload["op"].as_u64() {
            Some(1) => text(json!({"op": 11})),
            Some(2) if !data["token"].as_str().unwrap().ends_with(TOKEN) => close(4004),
            Some(2)
                if self.without_message_content
                    && data["intents"].as_u64().unwrap() & MESSAGE_CONTENT != 0 =>
            {
                close(4014)
            }
            Some(2) if self.refuses_identify => text(json!({"op": 9, "d": false})),
            Some(2) => return self.identify(data, socket),
            Some(6) => match self.resume_close_code {
                Some(code) => close(code),
                None => return self.resume(data, socket, path),
            },
            _ => return,
        };
        let _ = socket.send(answer);
    }

    /// Returns how long the identify must wait for its answer.
    fn count_identify(&mut self, data: &Value) -> Duration {
        self.identifies_used += 1;
        self.identifies
            .push((data["shard"][0].as_u64().unwrap(), Instant::now()));
        self.ready_delay
    }

    fn identify(&mut self, data: &Value, socket: &Socket) {
        let [shard, shard_count] = [0, 1].map(|index| data["shard"][index].as_u64().unwrap());
        let servers = self
            .other_servers
            .iter()
            .chain([&SERVER])
            .filter(|&id| (id >> 22) % shard_count == shard);
        let servers: Vec<Value> = servers
            .map(|id| json!({"id": id.to_string(), "unavailable": true}))
            .collect();
        let mut session = Session {
            socket: Some(socket.clone()),
            shard_count,
            intents: data["intents"].as_u64().unwrap(),
            sequence: 0,
            recent: VecDeque::new(),
        };
        session.send(
            "READY",
            json!({
                "v": 10, "user": bot_user(), "guilds": servers, "session_id": shard.to_string(),
                "resume_gateway_url": format!("{}/resume", self.gateway_url),
                "shard": data["shard"],
                "application": {"id": APPLICATION.to_string(), "flags": 0},
            }),
        );
        self.sessions.insert(shard, session);
    }

    fn resume(&mut self, data: &Value, socket: &Socket, path: &str) {
        let shard = data["session_id"].as_str().unwrap().parse().unwrap();
        let Some(session) = self.sessions.get_mut(&shard) else {
            return drop(socket.send(text(json!({"op": 9, "d": false}))));
        };
        self.resumed_at.push(path.to_owned());
        for (_, missed) in session
            .recent
            .iter()
            .filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64())
        {
            let _ = socket.send(missed.clone());
        }
        session.socket = Some(socket.clone());
        session.send("RESUMED", json!({}));
    }

    /// Adds the bot to a server, unless it is a member already.
    pub fn join(&mut self, server: Option<u64>) {
        if let Some(id) = server.filter(|id| *id != SERVER && !self.other_servers.contains(id)) {
            self.other_servers.push(id);
            self.dispatch(server, "GUILD_CREATE", json!({"id": id.to_string()}));
        }
    }

    /// Sends an event to the shard that has this server, or for a DM to the first.
    pub fn dispatch(&mut self, server: Option<u64>, name: &str, mut data: Value) {
        let serves = |shard: u64, count: u64| server.map_or(0, |id| (id >> 22) % count) == shard;
        let mut sessions = self.sessions.iter_mut();
        if let Some((_, session)) =
            sessions.find(|(shard, session)| serves(**shard, session.shard_count))
        {
            if matches!(name, "MESSAGE_CREATE" | "MESSAGE_UPDATE")
                && server.is_some()
                && session.intents & MESSAGE_CONTENT == 0
            {
                data["content"] = "".into();
            }
            session.send(name, data);
        }
    }

    /// Closes every connection. What happens meanwhile is replayed on a resume.
    pub fn drop_gateway(&mut self) {
        self.close_gateway(4000);
    }

    pub fn close_gateway(&mut self, code: u16) {
        for socket in self
            .sessions
            .values_mut()
            .filter_map(|session| session.socket.take())
        {
            let _ = socket.send(close(code));
        }
    }

    /// As a broken network does, with no sign at either end.
    pub fn silence_gateway(&mut self) {
        self.silenced = self.connections;
        self.sessions
            .values_mut()
            .for_each(|session| session.socket = None);
    }

    pub fn invalidate_sessions(&mut self) {
        for socket in self
            .sessions
            .drain()
            .filter_map(|(_, session)| session.socket)
        {
            let _ = socket.send(text(json!({"op": 9, "d": false})));
        }
    }
}

impl Session {
    fn send(&mut self, name: &str, data: Value) {
        self.sequence += 1;
        let event = text(json!({"op": 0, "t": name, "s": self.sequence, "d": data}));
        self.recent.push_back((self.sequence, event.clone()));
        self.recent
            .drain(..self.recent.len().saturating_sub(REPLAYABLE));
        if let Some(socket) = &self.socket {
            let _ = socket.send(event);
        }
    }
}
