//! Calling Discord's REST API.
//!
//! Serenity builds each request, and this sends it: its own client retries a 429 unseen and without
//! end, and puts all interactions in one bucket.

mod circuit_breaker;
mod error;
mod interaction_token;
pub(super) mod nonce;
mod pacer;
mod tls;

use std::{sync::Arc, time::Duration};

use reqwest::header::HeaderMap;
use rustls::ClientConfig;
use serde::de::DeserializeOwned;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use self::circuit_breaker::CircuitBreaker;
pub(super) use self::{
    error::{ErrorKind, RequestError, root_cause},
    interaction_token::InteractionToken,
    pacer::Pacer,
};
use super::{payload::Payload, token::Token};

/// How many requests all outboxes together may have in flight through interaction tokens.
pub(super) const MAX_CONCURRENT_WRITES: usize = 384;
/// The size of the connection pool. A connection returns to it a moment after its response, so with
/// none to spare a busy bot would keep closing some and opening others.
const IDLE_CONNECTIONS: usize = 2 * MAX_CONCURRENT_WRITES;
const TIMEOUT: Duration = Duration::from_secs(8);
/// Requests a second, until the configured limit is applied.
const DEFAULT_GLOBAL_LIMIT: f64 = 50.0;

pub(super) struct Rest {
    client: reqwest::Client,
    pub(super) tls: Arc<ClientConfig>,
    pub(super) token: Token,
    pub(super) pacer: Pacer,
    breaker: CircuitBreaker,
}

pub(super) struct Response {
    body: Vec<u8>,
    /// The time until the route may be used again; zero unless its rate limit is used up.
    pub(super) reset_after: Duration,
}

impl Response {
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, RequestError> {
        serde_json::from_slice(&self.body).map_err(|_| {
            count_error("unreadable".to_owned());
            RequestError::Unreadable
        })
    }
}

impl Rest {
    pub(super) fn new(token: &Token) -> Result<Self, Box<dyn std::error::Error>> {
        let tls = tls::client_config()?;
        let client = reqwest::Client::builder()
            .use_preconfigured_tls(ClientConfig::clone(&tls))
            .timeout(TIMEOUT)
            .pool_max_idle_per_host(IDLE_CONNECTIONS);
        Ok(Self {
            client: client.build()?,
            tls,
            token: token.clone(),
            pacer: Pacer::new(DEFAULT_GLOBAL_LIMIT),
            breaker: CircuitBreaker::new(),
        })
    }

    pub(super) async fn get<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
    ) -> Result<T, RequestError> {
        self.send(Request::new(route, LightMethod::Get))
            .await?
            .read()
    }

    /// Sends a request at once. On a route under the global limit, wait for the pacer first.
    pub(super) async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        payload: Option<&Payload>,
    ) -> Result<Response, RequestError> {
        let request = Request::new(route, method);
        let request = match payload {
            None => request,
            Some(Payload { json, file: None }) => request.body(Some(json.to_string().into())),
            Some(Payload {
                json,
                file: Some(file),
            }) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file.clone()]),
                fields: Vec::new(),
                payload_json: Some(json.to_string()),
            })),
        };
        self.send(request).await
    }

    pub(super) async fn send(&self, request: Request<'_>) -> Result<Response, RequestError> {
        let path = request.route_ref().path();
        let interaction_token = interaction_token_in(&path);
        let (status, headers, body) = Box::pin(self.exchange(request))
            .await
            .inspect_err(|_| count_error("none".to_owned()))?;
        if let Some(pause) = self.breaker.record(status, interaction_token.is_none())
            && self.pacer.pause(pause)
        {
            tracing::error!(
                status,
                "Discord refuses too many requests, so the bot holds back for a minute"
            );
        }
        let wait = self.apply_rate_limits(status, &headers);
        if status < 300 {
            return Ok(Response {
                body,
                reset_after: wait,
            });
        }
        count_error(status.to_string());
        let secrets = Vec::from_iter(interaction_token.into_iter().chain([self.token.reveal()]));
        Err(RequestError::of_response(status, &body, wait, &secrets))
    }

    async fn exchange(
        &self,
        request: Request<'_>,
    ) -> Result<(u16, HeaderMap, Vec<u8>), RequestError> {
        let request = request
            .build(&self.client, &format!("Bot {}", self.token.reveal()), None)
            .map_err(|_| RequestError::Network("the request could not be built".to_owned()))?;
        let mut response = request.send().await.map_err(RequestError::of_transport)?;
        let (status, headers) = (
            response.status().as_u16(),
            std::mem::take(response.headers_mut()),
        );
        let body = response.bytes().await.map_err(RequestError::of_transport)?;
        Ok((status, headers, body.into()))
    }

    /// Returns how long the route must rest, and pauses the pacer if the limit is the global one.
    fn apply_rate_limits(&self, status: u16, headers: &HeaderMap) -> Duration {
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

/// The token in a path such as `/webhooks/ID/TOKEN/messages/ID`.
fn interaction_token_in(path: &str) -> Option<&str> {
    path.split('/')
        .skip_while(|part| !matches!(*part, "webhooks" | "interactions"))
        .nth(2)
}

fn count_error(status: String) {
    metrics::counter!("wordfiend_discord_errors_total", "status" => status).increment(1);
}
