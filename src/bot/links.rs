//! The link of each shard that this process runs.

use std::{sync::Arc, thread};

use super::{Link, Outage, link::FREEZE};
use crate::{play::Home, services::span, store::Shards};

#[derive(Clone)]
pub(crate) struct Links {
    pub(crate) shards: Shards,
    links: Arc<[Arc<Link>]>,
}

impl Links {
    pub(crate) fn new(shards: Shards) -> Self {
        let links: Arc<[_]> = shards.range().map(|_| Arc::new(Link::remote())).collect();
        let watched = Arc::downgrade(&links);
        // A plain thread, so that a busy runtime does not pass for a frozen process.
        thread::spawn(move || {
            while let Some(links) = watched.upgrade() {
                links.iter().for_each(|link| link.note_running());
                thread::sleep(span(FREEZE / 5));
            }
        });
        Self { shards, links }
    }

    /// The link of this home's shard, or the first link if this process does not run that shard.
    pub(crate) fn of(&self, home: Home) -> Arc<Link> {
        let own = self.shards.shard_of(home).checked_sub(self.shards.first);
        own.and_then(|index| self.links.get(index as usize))
            .unwrap_or(&self.links[0])
            .clone()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, &Arc<Link>)> {
        self.shards.range().zip(self.links.iter())
    }

    pub(crate) fn any_cut_by(&self, cause: Outage) -> bool {
        self.links.iter().any(|link| link.status().is_cut_by(cause))
    }
}
