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
    connection::{End, Session},
    identify::Identifier,
};
use super::{Error, events::Events, wire::Ready};
use crate::{
    bot::{Cause, Link, Links, now},
    play::{Home, SECOND, ServerId},
    store::Shards,
};

const BACK_OFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_secs(4))
    .with_jitter()
    .without_max_times();
/// A connection that was up for this long starts the back-off afresh.
const SETTLED: Duration = Duration::from_secs(2);
/// The tries that a first connection gets, about a minute's worth. A later one gets all it needs.
const FIRST_TRIES: u32 = 14;
/// Every so many tries a resume goes to the common address, in case its own is gone for good.
const RESUME_ELSEWHERE: u32 = 4;

pub(super) struct Gateway<'a> {
    events: &'a Events,
    shards: Shards,
    identifier: Identifier<'a>,
    /// The shards that have taken the roll of their servers.
    called: watch::Sender<HashSet<u32>>,
}

struct Shard<'a> {
    gateway: &'a Gateway<'a>,
    number: u32,
    link: &'a Link,
    session: Option<Session>,
    has_connected: bool,
    up_since: Option<Instant>,
}

impl<'a> Gateway<'a> {
    pub(super) fn new(events: &'a Events, shards: Shards) -> Result<Self, Error> {
        let identifier = Identifier::new(&events.app, shards)?;
        Ok(Self {
            events,
            shards,
            identifier,
            called: watch::Sender::default(),
        })
    }

    /// Ends only with something that no retry can mend.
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

    pub(super) async fn roll_taken(&self) {
        let all = self.shards.len() as usize;
        let _ = self
            .called
            .subscribe()
            .wait_for(|called| called.len() == all)
            .await;
    }
}

impl Shard<'_> {
    async fn run(mut self) -> Result<Infallible, Error> {
        let (mut pauses, mut failures) = (BACK_OFF.build(), 0);
        loop {
            let end = match &self.session {
                Some(session) if (failures + 1) % RESUME_ELSEWHERE != 0 => {
                    self.converse(&session.url.clone()).await
                }
                Some(_) => self.converse(&self.gateway.events.app.gateway.url).await,
                None => match self.gateway.identifier.turn(self.has_connected).await? {
                    Some(url) => self.converse(&url).await,
                    None => End::Failed,
                },
            };
            if let Some(since) = self.up_since.take() {
                self.lost(end);
                if since.elapsed() >= SETTLED {
                    (pauses, failures) = (BACK_OFF.build(), 0);
                }
            }
            match end {
                End::Closed(4004) => return Err(Error::WrongToken),
                End::Closed(4010 | 4011) => return Err(Error::ShardsRefused),
                End::Closed(4014) => return Err(Error::IntentRefused),
                End::Closed(code @ (4012 | 4013)) => return Err(Error::Closed(code)),
                End::Closed(4007 | 4009) | End::Invalidated => self.session = None,
                _ if !self.has_connected && failures >= FIRST_TRIES => {
                    return Err(Error::NoGateway);
                }
                _ => {}
            }
            failures += 1;
            sleep(pauses.next().unwrap_or_default()).await;
        }
    }

    fn lost(&self, end: End) {
        let since = match end {
            End::Broken { since } | End::Silent { since } => since,
            _ => now(),
        };
        self.link.cut(Cause::Gateway, since);
        metrics::counter!("wordfiend_gateway_losses_total").increment(1);
        tracing::warn!(shard = self.number, cause = %end, "lost the gateway; clocks stand still until it is back");
    }

    fn resumed(&mut self) {
        self.come_up("resumed");
    }

    fn ready(&mut self, ready: Ready, sequence: u64) {
        let Gateway {
            events,
            shards,
            called,
            ..
        } = self.gateway;
        let (number, shards, called) = (self.number, *shards, called.clone());
        tracing::info!(shard = number, servers = ready.guilds.len(), "connected");
        let present: HashSet<ServerId> = ready
            .guilds
            .iter()
            .map(|server| ServerId(server.id.into()))
            .collect();
        let is_present = move |server| {
            (shards.shard_of(Home::Server(server)) == number).then(|| present.contains(&server))
        };
        events.tidy(async move |bot| {
            bot.services.store.take_roll(is_present, now()).await?;
            called.send_modify(|called| called.extend([number]));
            Ok(())
        });
        self.session = Some(Session {
            id: ready.session_id,
            url: ready.resume_gateway_url,
            sequence,
        });
        self.link.note_gap();
        self.come_up("new");
    }

    fn come_up(&mut self, session: &'static str) {
        if std::mem::replace(&mut self.has_connected, true) {
            let seconds = (now() - self.link.status().since) / SECOND;
            metrics::counter!("wordfiend_gateway_recoveries_total", "session" => session)
                .increment(1);
            tracing::info!(shard = self.number, session, seconds, "the gateway is back");
        }
        self.up_since = Some(Instant::now());
        self.link.mend(Cause::Gateway, now());
    }
}
