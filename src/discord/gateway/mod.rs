//! The gateway, through which events come in. Each shard has a task.
//!
//! Serenity's client identifies anew after one failed reconnect, and its `Shard` cannot be read from
//! outside. So the protocol is spoken here.

mod heartbeat;
mod identify;
mod shard;
mod socket;

use std::{collections::HashSet, sync::Arc};

use tokio::{sync::watch, task::JoinSet};
use tokio_util::sync::CancellationToken;

use self::{identify::IdentifyLimiter, shard::Shard, socket::Socket};
use super::{Application, Error, events::Events};
use crate::{bot::Links, store::Shards};

/// What all shards share.
pub(super) struct Gateway {
    events: Arc<Events>,
    shards: Shards,
    identify_limiter: IdentifyLimiter,
    /// The shards whose list of servers, from `READY`, has been stored.
    synced_shards: watch::Sender<HashSet<u32>>,
    closing: CancellationToken,
}

impl Gateway {
    pub(super) fn new(events: Arc<Events>, shards: Shards) -> Result<Self, Error> {
        Ok(Self {
            identify_limiter: IdentifyLimiter::new(&events.app.gateway, shards)?,
            events,
            shards,
            synced_shards: watch::Sender::default(),
            closing: CancellationToken::new(),
        })
    }

    /// Starts the shards' tasks. One ends after [`Self::close`], or with an error that no retry
    /// can mend.
    pub(super) fn start(self: &Arc<Self>, links: &Links) -> JoinSet<Result<(), Error>> {
        let shards = links.iter();
        shards
            .map(|(number, link)| Shard::new(self.clone(), number, link.clone()).run())
            .collect()
    }

    pub(super) fn close(&self) {
        self.closing.cancel();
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

/// Connects, and closes again. With no identify, this cannot disturb a bot that is serving.
pub(super) async fn try_connecting(app: &Application) -> Result<(), Error> {
    let opened = Socket::open(app, &app.gateway.url).await;
    let (socket, _) = opened.map_err(|cause| Error::NoGateway(cause.to_string()))?;
    socket.close().await;
    Ok(())
}
