//! Keeping each shard connected.
//!
//! Serenity's client identifies anew after one failed reconnect, which loses all that was typed
//! meanwhile, and its `Shard` cannot be read from outside. So the protocol is spoken here.

mod connection;
mod heartbeat;
mod identify;

use std::{
    collections::HashSet,
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::future::try_join_all;
use tokio::{sync::watch, time::sleep};

use self::{
    connection::{Disconnect, GatewaySession},
    identify::IdentifyLimiter,
};
use super::{Error, events::Events, wire::Ready};
use crate::{
    bot::{Link, Links, Outage},
    ids::ServerId,
    play::Home,
    services::now,
    store::Shards,
    time::SECOND,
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

pub(super) struct Gateway<'a> {
    events: &'a Events,
    shards: Shards,
    identify_limiter: IdentifyLimiter<'a>,
    /// The shards whose list of servers, from `READY`, has been stored.
    synced_shards: watch::Sender<HashSet<u32>>,
}

struct Shard<'a> {
    gateway: &'a Gateway<'a>,
    number: u32,
    link: &'a Link,
    session: Option<GatewaySession>,
    has_connected: bool,
    up_since: Option<Instant>,
}

impl<'a> Gateway<'a> {
    pub(super) fn new(events: &'a Events, shards: Shards) -> Result<Self, Error> {
        let identify_limiter = IdentifyLimiter::new(&events.app, shards)?;
        Ok(Self {
            events,
            shards,
            identify_limiter,
            synced_shards: watch::Sender::default(),
        })
    }

    /// Keeps every shard connected, and returns only with an error that no retry can mend.
    pub(super) async fn run(&self, links: &Links) -> Result<Vec<Infallible>, Error> {
        let shard = |(number, link): (u32, &'_ Arc<Link>)| {
            let link = link.clone();
            async move {
                let shard = Shard {
                    gateway: self,
                    number,
                    link: &link,
                    session: None,
                    has_connected: false,
                    up_since: None,
                };
                shard.run().await
            }
        };
        try_join_all(links.iter().map(shard)).await
    }

    /// Waits until every shard's list of servers has been stored.
    pub(super) async fn servers_synced(&self) {
        let all = self.shards.len() as usize;
        let _ = self
            .synced_shards
            .subscribe()
            .wait_for(|synced_shards| synced_shards.len() == all)
            .await;
    }
}

impl Shard<'_> {
    async fn run(mut self) -> Result<Infallible, Error> {
        let (mut pauses, mut failures) = (BACK_OFF.build(), 0);
        loop {
            let disconnect = match &self.session {
                Some(session) if (failures + 1) % FALLBACK_URL_EVERY != 0 => {
                    self.run_connection(&session.url.clone()).await
                }
                Some(_) => {
                    self.run_connection(&self.gateway.events.app.gateway.url)
                        .await
                }
                None => match self
                    .gateway
                    .identify_limiter
                    .turn(self.has_connected)
                    .await?
                {
                    Some(url) => self.run_connection(&url).await,
                    None => Disconnect::Failed,
                },
            };
            if let Some(since) = self.up_since.take() {
                self.on_disconnected(disconnect);
                if since.elapsed() >= STABLE_AFTER {
                    (pauses, failures) = (BACK_OFF.build(), 0);
                }
            }
            match disconnect {
                Disconnect::Closed(4004) => return Err(Error::WrongToken),
                Disconnect::Closed(4010 | 4011) => return Err(Error::ShardsRefused),
                Disconnect::Closed(4014) => return Err(Error::IntentRefused),
                Disconnect::Closed(code @ (4012 | 4013)) => return Err(Error::Closed(code)),
                Disconnect::Closed(4007 | 4009) | Disconnect::Invalidated => self.session = None,
                _ if !self.has_connected && failures >= FIRST_CONNECTION_TRIES => {
                    return Err(Error::NoGateway);
                }
                _ => {}
            }
            failures += 1;
            sleep(pauses.next().unwrap_or_default()).await;
        }
    }

    fn on_disconnected(&self, disconnect: Disconnect) {
        let since = match disconnect {
            Disconnect::Broken { since } | Disconnect::Silent { since } => since,
            _ => now(),
        };
        self.link.cut(Outage::Gateway, since);
        metrics::counter!("wordfiend_gateway_losses_total").increment(1);
        tracing::warn!(shard = self.number, cause = %disconnect, "lost the gateway; clocks stand still until it is back");
    }

    fn on_resumed(&mut self) {
        self.on_connected("resumed");
    }

    fn on_ready(&mut self, ready: Ready, sequence: u64) {
        let Gateway {
            events,
            shards,
            synced_shards,
            ..
        } = self.gateway;
        let (number, shards, synced_shards) = (self.number, *shards, synced_shards.clone());
        tracing::info!(shard = number, servers = ready.guilds.len(), "connected");
        let present: HashSet<ServerId> = ready
            .guilds
            .iter()
            .map(|server| ServerId(server.id.into()))
            .collect();
        let is_present = move |server| {
            (shards.shard_of(Home::Server(server)) == number).then(|| present.contains(&server))
        };
        events.spawn_cleanup(async move |bot| {
            bot.services
                .store
                .sync_server_presence(is_present, now())
                .await?;
            synced_shards.send_modify(|synced_shards| synced_shards.extend([number]));
            Ok(())
        });
        self.session = Some(GatewaySession {
            id: ready.session_id,
            url: ready.resume_gateway_url,
            sequence,
        });
        self.link.note_gap();
        self.on_connected("new");
    }

    fn on_connected(&mut self, session: &'static str) {
        if std::mem::replace(&mut self.has_connected, true) {
            let seconds = (now() - self.link.status().since) / SECOND;
            metrics::counter!("wordfiend_gateway_recoveries_total", "session" => session)
                .increment(1);
            tracing::info!(shard = self.number, session, seconds, "the gateway is back");
        }
        self.up_since = Some(Instant::now());
        self.link.mend(Outage::Gateway, now());
    }
}
