//! Calling Discord's REST API, and what its failures mean.

use std::{sync::Arc, time::Duration};

use serenity::{
    all::{ApplicationId, Http, HttpBuilder, HttpError},
    http::Ratelimiter,
};

use super::pacer::Pacer;
use crate::{
    app::config::Token,
    bot::now,
    place::{Abilities, Place},
    view::{Look, Style},
};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// Serenity retries a 429 without end; this ends it.
const CALL_TIMEOUT: Duration = Duration::from_secs(30);

/// Holds nothing from the request, since its address can contain a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("no answer")]
    Network,
    #[error("HTTP {status}, code {code}")]
    Refused { status: u16, code: isize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    TryAgain,
    ChannelGone,
    MessageGone,
    /// Too old to edit, or in an archived thread, which a new message reopens.
    CannotEdit,
    Forbidden,
    AnsweredAlready,
    Final,
}

impl Fault {
    pub(super) fn meaning(self) -> Meaning {
        let Self::Refused { status, code } = self else {
            return Meaning::TryAgain;
        };
        match (status, code) {
            (429 | 500.., _) => Meaning::TryAgain,
            (_, 10003 | 10004 | 50001 | 160005) => Meaning::ChannelGone,
            (_, 10008) => Meaning::MessageGone,
            (_, 30046 | 50083) => Meaning::CannotEdit,
            // 50006 is an empty message: what is left once a forbidden embed is stripped.
            (_, 50013 | 50006 | 160002 | 90001) => Meaning::Forbidden,
            (_, 40060) => Meaning::AnsweredAlready,
            _ => Meaning::Final,
        }
    }
}

pub(super) async fn call<T>(
    request: impl Future<Output = serenity::Result<T>>,
) -> Result<T, Fault> {
    let answer = match tokio::time::timeout(CALL_TIMEOUT, Box::pin(request)).await {
        Ok(Ok(answer)) => Ok(answer),
        Ok(Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(refusal)))) => {
            Err(Fault::Refused {
                status: refusal.status_code.as_u16(),
                code: refusal.error.code,
            })
        }
        Ok(Err(_)) | Err(_) => Err(Fault::Network),
    };
    answer.inspect_err(|fault| match fault {
        Fault::Network => count_error("none".to_owned()),
        Fault::Refused { status, .. } => count_error(status.to_string()),
    })
}

fn count_error(status: String) {
    metrics::counter!("wordfiend_discord_errors_total", "status" => status).increment(1);
}

/// The token, and the pool of connections.
#[derive(Clone)]
pub(super) struct Credentials {
    client: reqwest::Client,
    token: Token,
}

impl Credentials {
    pub(super) fn new(token: &Token) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(REQUEST_TIMEOUT);
        Ok(Self {
            client: client.pool_max_idle_per_host(64).build()?,
            token: token.clone(),
        })
    }

    pub(super) fn builder(&self) -> HttpBuilder {
        HttpBuilder::new(self.token.reveal()).client(self.client.clone())
    }
}

/// What every writer to Discord shares.
pub(super) struct Rest {
    pub(super) credentials: Credentials,
    pub(super) application: ApplicationId,
    pub(super) pacer: Arc<Pacer>,
    pub(super) reads_messages: bool,
}

impl Rest {
    /// A client with rate-limit buckets of its own. Serenity never prunes them, and puts the
    /// follow-ups of all interactions in one, so each channel and interaction gets its own client.
    pub(super) fn http(&self) -> Http {
        let Credentials { client, token } = &self.credentials;
        let mut limiter = Ratelimiter::new(client.clone(), format!("Bot {}", token.reveal()));
        let pacer = self.pacer.clone();
        limiter.set_ratelimit_callback(Box::new(move |limit| {
            let scope = if limit.global { "global" } else { "route" };
            metrics::counter!("wordfiend_rate_limit_waits_total", "scope" => scope).increment(1);
            if limit.global {
                pacer.pause(limit.timeout);
            }
        }));
        self.credentials
            .builder()
            .application_id(self.application)
            .ratelimiter(limiter)
            .build()
    }

    pub(super) fn look(&self, place: Place, abilities: Abilities) -> Look {
        Look {
            style: Style::Discord,
            now: now(),
            hears_typing: self.reads_messages || place.is_direct(),
            pictures: abilities.attach,
        }
    }
}
