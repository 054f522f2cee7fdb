//! Calling Discord's REST API.
//!
//! Serenity builds each request, and this sends it: its own client retries a 429 unseen and without
//! end, and puts all interactions in one bucket.

mod circuit_breaker;
pub(super) mod error;
pub(super) mod interaction_token;
pub(super) mod pacer;

use std::{num::NonZero, time::Duration};

use reqwest::header::HeaderMap;
use serde::{Deserialize, de::DeserializeOwned};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use self::{circuit_breaker::Brake, error::Fault, pacer::Pacer};
use super::{payload::Payload, token::Token};

/// How many cards are written at once.
pub(super) const LANES: usize = 384;
/// A connection is handed back a moment after its answer. With none to spare, a busy bot would keep
/// closing some and opening others.
const IDLE_CONNECTIONS: usize = 2 * LANES;
const TIMEOUT: Duration = Duration::from_secs(8);
/// Before Discord has said how it limits the bot, nothing is asked often.
const USUAL_LIMIT: f64 = 50.0;

pub(super) struct Rest {
    client: reqwest::Client,
    pub(super) token: Token,
    pub(super) pacer: Pacer,
    brake: Brake,
}

pub(super) struct Answer {
    body: Vec<u8>,
    /// Until the route may be used again.
    pub(super) wait: Duration,
}

impl Answer {
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        serde_json::from_slice(&self.body).map_err(|_| {
            count_error("unreadable".to_owned());
            Fault::Unreadable
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Refusal {
    code: u32,
}

impl Rest {
    pub(super) fn new(token: &Token) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder().use_rustls_tls().timeout(TIMEOUT);
        Ok(Self {
            client: client.pool_max_idle_per_host(IDLE_CONNECTIONS).build()?,
            token: token.clone(),
            pacer: Pacer::new(USUAL_LIMIT),
            brake: Brake::new(),
        })
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Fault> {
        self.send(Request::new(route, LightMethod::Get))
            .await?
            .read()
    }

    /// The caller has waited for its turn, if the route needs one.
    pub(super) async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        payload: Option<&Payload>,
    ) -> Result<Answer, Fault> {
        let request = Request::new(route, method);
        let request = match payload {
            None => request,
            Some(Payload { body, files }) if files.is_empty() => {
                request.body(Some(body.to_string().into()))
            }
            Some(Payload { body, files }) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(files.clone()),
                fields: Vec::new(),
                payload_json: Some(body.to_string()),
            })),
        };
        self.send(request).await
    }

    pub(super) async fn send(&self, request: Request<'_>) -> Result<Answer, Fault> {
        let path = request.route_ref().path();
        let used_bot_token = !path.contains("/webhooks/") && !path.contains("/interactions/");
        let exchange = async {
            let request =
                request.build(&self.client, &format!("Bot {}", self.token.reveal()), None);
            let mut response = request.ok()?.send().await.ok()?;
            let (status, headers) = (
                response.status().as_u16(),
                std::mem::take(response.headers_mut()),
            );
            Some((status, headers, response.bytes().await.ok()?))
        };
        let Some((status, headers, body)) = Box::pin(exchange).await else {
            count_error("none".to_owned());
            return Err(Fault::Network);
        };
        if let Some(halt) = self.brake.note(status, used_bot_token)
            && self.pacer.pause(halt)
        {
            tracing::error!(
                status,
                "Discord refuses too many requests, so the bot holds back for a minute"
            );
        }
        let wait = self.heed_limits(status, &headers);
        if status < 300 {
            return Ok(Answer {
                body: body.into(),
                wait,
            });
        }
        count_error(status.to_string());
        let Refusal { code } = serde_json::from_slice(&body).unwrap_or_default();
        Err(Fault::Refused { status, code, wait })
    }

    fn heed_limits(&self, status: u16, headers: &HeaderMap) -> Duration {
        let number = |name| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        let seconds = match status {
            429 => number("retry-after").or(Some(1.0)),
            _ => number("x-ratelimit-reset-after")
                .filter(|_| number("x-ratelimit-remaining") == Some(0.0)),
        };
        let Some(wait) =
            seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds.min(1e6)).ok())
        else {
            return Duration::ZERO;
        };
        let is_global = headers.contains_key("x-ratelimit-global");
        let scope = if is_global { "global" } else { "route" };
        metrics::counter!("wordfiend_rate_limit_waits_total", "scope" => scope).increment(1);
        if is_global {
            self.pacer.pause(wait);
        }
        wait
    }
}

fn count_error(status: String) {
    metrics::counter!("wordfiend_discord_errors_total", "status" => status).increment(1);
}

/// One of serenity's ids, whose own constructors panic on 0.
pub(super) fn snowflake<Id: From<NonZero<u64>>>(number: i64) -> Id {
    NonZero::new(number.cast_unsigned())
        .unwrap_or(NonZero::<u64>::MIN)
        .into()
}
