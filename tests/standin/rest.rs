//! The REST routes that the bot uses, and faults to plant in them.

use axum::{
    Json,
    body::Bytes,
    extract,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{AppendHeaders, IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{APPLICATION, Discord, State, TOKEN, limits};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An HTTP status and one of Discord's error codes.
    Refuse(u16, u32),
    RateLimit {
        global: bool,
        seconds: u32,
    },
    /// An HTTP status with a page of HTML.
    Cloudflare(u16),
    Hang,
    /// The request takes effect, but its answer is a 502.
    LoseReply,
    /// The request takes effect, but its answer is no JSON.
    Garble,
    /// Refuses only a message with an embed or a file.
    ForbidRich,
}

pub struct Planted {
    route: String,
    fault: Fault,
    times: usize,
}

pub struct Request<'a> {
    pub method: &'a str,
    path: Vec<&'a str>,
    /// The value of the query's `after`.
    pub after: Option<u64>,
    pub body: Value,
    pub files: usize,
}

pub type Answer = Result<Value, (u16, u32)>;

impl Discord {
    /// Makes the next calls whose route starts like this fail.
    pub fn fail(&self, route: &str, fault: Fault, times: usize) {
        self.state().faults.push(Planted {
            route: route.to_owned(),
            fault,
            times,
        });
    }

    /// As fifteen minutes would.
    pub fn expire_tokens(&self) {
        self.state()
            .interactions
            .values_mut()
            .for_each(|interaction| interaction.is_expired = true);
    }

    /// As a few minutes would.
    pub fn forget_nonces(&self) {
        self.state().nonces.clear();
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
    let (mut body, files) = read_body(&bytes);
    if discord.state().is_forgetful {
        drop_menus(&mut body);
    }
    let request = Request {
        method: method.as_str(),
        path: path.split('/').collect(),
        after: uri
            .query()
            .and_then(|query| {
                query
                    .split('&')
                    .find_map(|pair| pair.strip_prefix("after="))
            })
            .map(number),
        body,
        files,
    };
    let (fault, latency) = discord.state().log_call(format!("{method} /{path}"));
    if !latency.is_zero() {
        tokio::time::sleep(latency).await;
    }
    match fault {
        Some(Fault::Hang) => return std::future::pending().await,
        Some(Fault::Cloudflare(status)) => {
            return (StatusCode::from_u16(status).unwrap(), "<html>").into_response();
        }
        _ => {}
    }
    let mut state = discord.state();
    state.check_user_agent(&headers);
    let admitted = match fault {
        Some(Fault::RateLimit { global, seconds }) => Err(limits::too_many(global, seconds)),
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
    state.rate_limited += usize::from(matches!(answer, Err((429, _))));
    let headers = AppendHeaders(admitted.unwrap_or_else(|headers| headers));
    match answer {
        Ok(_) if matches!(fault, Some(Fault::Garble)) => "<html>".into_response(),
        Ok(Value::Null) => (StatusCode::NO_CONTENT, headers).into_response(),
        Ok(answer) => (headers, Json(answer)).into_response(),
        Err((status, code)) => {
            let error = Json(json!({"code": code, "message": format!("refused /{path}")}));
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

fn drop_menus(body: &mut Value) {
    for place in ["/components", "/data/components"] {
        if let Some(Value::Array(rows)) = body.pointer_mut(place) {
            rows.retain(|row| row["components"][0]["options"].is_null());
        }
    }
}

pub fn number(text: &str) -> u64 {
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
        match (request.method, request.path.as_slice()) {
            ("GET", ["gateway", ..]) => Ok(json!({
                "url": self.gateway_url, "shards": self.recommended_shards.max(1),
                "session_start_limit": {
                    "total": 1000, "remaining": 1000 - self.identifies_used,
                    "reset_after": 3_600_000, "max_concurrency": self.max_concurrency.max(1),
                },
            })),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(json!({
                "id": APPLICATION.to_string(), "name": "wordfiend", "description": "",
                "bot_public": true, "bot_require_code_grant": false, "verify_key": "",
                "flags": if self.without_message_content { 0 } else { 1 << 19 }, "redirect_uris": [null],
                "interactions_endpoint_url": self.portal["interactions_endpoint_url"],
                "integration_types_config": self.portal["integration_types_config"],
            })),
            (method, ["applications", _, "commands"]) => {
                if method == "PUT" {
                    self.commands = request.body.as_array().unwrap().clone();
                }
                Ok(self.commands.iter().cloned().map(registered).collect())
            }
            ("POST", ["interactions", id, _, "callback"]) => self.callback(number(id), request),
            (_, ["webhooks", _, token, rest @ ..]) => {
                self.token_route(number(token), rest, request)
            }
            (_, ["channels", channel, "messages", rest @ ..]) => {
                self.channel_route(number(channel), rest, request)
            }
            _ => self.no_route(request),
        }
    }

    pub(super) fn no_route(&mut self, request: &Request) -> Answer {
        self.violations.push(format!(
            "no such route: {} {:?}",
            request.method, request.path
        ));
        Err((404, 0))
    }
}

fn registered(mut command: Value) -> Value {
    for key in ["id", "application_id", "version"] {
        command[key] = APPLICATION.to_string().into();
    }
    command["type"] = 1.into();
    command
}
