//! The REST routes that the bot uses, and faults to plant in them.

use std::time::Instant;

use axum::{
    Json,
    body::Bytes,
    extract,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{AppendHeaders, IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    APPLICATION, Discord, SERVER, Shown, State, TOKEN, limits,
    players::{bot_user, message_json},
};

const PRIVATE: u64 = 1 << 6;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An HTTP status and one of Discord's error codes.
    Refuse(u16, u32),
    RateLimit {
        global: bool,
    },
    Hang,
    /// The request takes effect, but its answer is a 502.
    LoseReply,
    /// Refuses only a message with an embed or a file.
    ForbidRich,
}

pub struct Planted {
    route: String,
    fault: Fault,
    times: usize,
}

struct Request<'a> {
    method: &'a str,
    path: Vec<&'a str>,
    body: Value,
    files: usize,
}

type Answer = Result<Value, (u16, u32)>;

impl Discord {
    /// Makes the next calls whose route starts like this fail.
    pub fn fail(&self, route: &str, fault: Fault, times: usize) {
        self.state().faults.push(Planted {
            route: route.to_owned(),
            fault,
            times,
        });
    }

    pub fn mend(&self) {
        self.state().faults.clear();
    }
}

pub async fn handle(
    extract::State(discord): extract::State<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    bytes: Bytes,
) -> Response {
    let path = uri.path().strip_prefix("/api/v10/").unwrap();
    let (body, files) = read_body(&bytes);
    let request = Request {
        method: method.as_str(),
        path: path.split('/').collect(),
        body,
        files,
    };
    let (fault, latency) = discord.state().log_call(format!("{method} /{path}"));
    if !latency.is_zero() {
        tokio::time::sleep(latency).await;
    }
    if let Some(Fault::Hang) = fault {
        return std::future::pending().await;
    }
    let mut state = discord.state();
    let admitted = match fault {
        Some(Fault::RateLimit { global }) => Err(limits::too_many(global)),
        _ if state.unlimited => Ok(Vec::new()),
        _ => state.buckets.admit(request.method, &request.path),
    };
    let is_rich = files > 0 || !request.body["embeds"][0].is_null();
    let answer = match fault {
        _ if headers["authorization"] != format!("Bot {TOKEN}") => Err((401, 0)),
        _ if admitted.is_err() => Err((429, 0)),
        Some(Fault::Refuse(status, code)) => Err((status, code)),
        Some(Fault::ForbidRich) if is_rich => Err((403, 50013)),
        Some(Fault::LoseReply) => state.route(&request).and(Err((502, 0))),
        _ => state.route(&request),
    };
    state.rate_limited += usize::from(admitted.is_err());
    let headers = AppendHeaders(admitted.unwrap_or_else(|headers| headers));
    match answer {
        Ok(Value::Null) => (StatusCode::NO_CONTENT, headers).into_response(),
        Ok(answer) => (headers, Json(answer)).into_response(),
        Err((status, code)) => {
            let error = Json(json!({"code": code, "message": "refused"}));
            (StatusCode::from_u16(status).unwrap(), headers, error).into_response()
        }
    }
}

/// The JSON, and how many PNG files came with it.
fn read_body(bytes: &[u8]) -> (Value, usize) {
    let text = String::from_utf8_lossy(bytes);
    let json = match text.split_once("name=\"payload_json\"\r\n\r\n") {
        Some((_, rest)) => rest.lines().next().unwrap(),
        None => &text,
    };
    (
        serde_json::from_str(json).unwrap_or_default(),
        text.matches("PNG\r\n\x1a\n").count(),
    )
}

fn number(text: &str) -> u64 {
    text.trim_start_matches("token-").parse().unwrap()
}

impl State {
    fn log_call(&mut self, route: String) -> (Option<Fault>, std::time::Duration) {
        let planted = self
            .faults
            .iter_mut()
            .find(|fault| fault.times > 0 && route.starts_with(&fault.route));
        let fault = planted.map(|planted| {
            planted.times -= 1;
            planted.fault
        });
        self.calls.push(route);
        (fault, self.latency)
    }

    fn route(&mut self, request: &Request) -> Answer {
        let Request { body, files, .. } = request;
        match (request.method, request.path.as_slice()) {
            ("GET", ["gateway", ..]) => Ok(json!({
                "url": self.gateway_url, "shards": self.recommended_shards.max(1),
                "session_start_limit": {
                    "total": 1000, "remaining": 1000 - self.identifies_used,
                    "reset_after": 3_600_000, "max_concurrency": 1,
                },
            })),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(json!({
                "id": APPLICATION.to_string(), "name": "wordfiend", "description": "",
                "bot_public": true, "bot_require_code_grant": false, "verify_key": "",
                "flags": if self.without_message_content { 0 } else { 1 << 19 },
            })),
            (method, ["applications", _, "commands"]) => {
                if method == "PUT" {
                    self.commands = body.as_array().unwrap().clone();
                }
                Ok(self.commands.iter().cloned().map(registered).collect())
            }
            ("POST", ["interactions", id, _, "callback"]) => {
                self.callback(number(id), body, *files)
            }
            ("POST", ["webhooks", _, token]) => {
                self.post(self.interactions[&number(token)].channel, body, *files)
            }
            (method, ["webhooks", _, token, "messages", "@original"]) => {
                let original = self.interactions[&number(token)]
                    .original
                    .ok_or((404, 10015))?;
                if method == "GET" {
                    self.fetch(original)
                } else {
                    self.edit(original, body, *files)
                }
            }
            ("POST", ["channels", channel, "messages"]) => self.send(number(channel), body, *files),
            ("PATCH", ["channels", _, "messages", id]) => self.edit(number(id), body, *files),
            ("DELETE", ["channels", _, "messages", id]) => self
                .messages
                .remove(&number(id))
                .map(|_| Value::Null)
                .ok_or((404, 10008)),
            ("PUT", ["channels", _, "messages", _, "reactions", _, "@me"]) => Ok(Value::Null),
            unknown => {
                self.violations.push(format!("no such route: {unknown:?}"));
                Err((404, 0))
            }
        }
    }

    fn callback(&mut self, id: u64, body: &Value, files: usize) -> Answer {
        let interaction = self.interactions.get_mut(&id).unwrap();
        if interaction.answer.is_some() {
            return Err((400, 40060));
        }
        interaction.answer = Some(body.clone());
        let (channel, mut data) = (interaction.channel, body["data"].clone());
        match body["type"].as_u64() {
            Some(4) => {}
            Some(5) => {
                data = json!({
                    "content": "thinking", "flags": data["flags"],
                    "allowed_mentions": {"parse": []},
                })
            }
            _ => return Ok(Value::Null),
        }
        self.post(channel, &data, files)?;
        self.interactions.get_mut(&id).unwrap().original = Some(self.last_id);
        Ok(Value::Null)
    }

    fn send(&mut self, channel: u64, body: &Value, files: usize) -> Answer {
        let nonce = body["nonce"]
            .as_str()
            .filter(|_| body["enforce_nonce"] == true);
        if let Some(&earlier) = nonce.and_then(|nonce| self.nonces.get(nonce)) {
            return self.fetch(earlier);
        }
        let posted = self.post(channel, body, files)?;
        self.nonces
            .extend(nonce.map(|nonce| (nonce.to_owned(), self.last_id)));
        Ok(posted)
    }

    fn post(&mut self, channel: u64, body: &Value, files: usize) -> Answer {
        let (id, private) = (
            self.next_id(),
            body["flags"].as_u64().unwrap_or(0) & PRIVATE != 0,
        );
        let mut message = self.write(channel, id, private, body, files)?;
        message["guild_id"] = SERVER.to_string().into();
        message["flags"] = body["flags"].clone();
        message["components"] = body["components"]
            .as_array()
            .cloned()
            .unwrap_or_default()
            .into();
        self.dispatch(Some(SERVER), "MESSAGE_CREATE", message.clone());
        Ok(message)
    }

    fn edit(&mut self, id: u64, body: &Value, files: usize) -> Answer {
        let (channel, before) = self.messages.get(&id).ok_or((404, 10008))?;
        self.write(*channel, id, before.private, body, files)
    }

    fn write(
        &mut self,
        channel: u64,
        message: u64,
        private: bool,
        body: &Value,
        files: usize,
    ) -> Answer {
        if let Some(rule) = limits::violation(body) {
            self.violations.push(rule.to_owned());
            return Err((400, 50035));
        }
        let parts = [
            &body["content"],
            &body["embeds"][0]["title"],
            &body["embeds"][0]["description"],
        ];
        let text = parts
            .map(|part| part.as_str().unwrap_or_default())
            .join("\n")
            .trim()
            .to_owned();
        let shown = Shown {
            at: Instant::now(),
            message,
            text,
            private,
            body: body.clone(),
            files,
        };
        self.shown.entry(channel).or_default().push(shown.clone());
        self.messages.insert(message, (channel, shown));
        self.fetch(message)
    }

    fn fetch(&self, id: u64) -> Answer {
        let (channel, _) = self.messages.get(&id).ok_or((404, 10008))?;
        Ok(message_json(id, *channel, bot_user(), ""))
    }
}

fn registered(mut command: Value) -> Value {
    for key in ["id", "application_id", "version"] {
        command[key] = APPLICATION.to_string().into();
    }
    command["type"] = 1.into();
    command
}
