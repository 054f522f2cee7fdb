//! The link of each shard that this process runs.

use std::sync::Arc;

use super::{Cause, Link};
use crate::{play::Home, store::Shards};

#[derive(Clone)]
pub(crate) struct Links {
    pub(crate) shards: Shards,
    links: Arc<[Arc<Link>]>,
}

impl Links {
    pub(crate) fn new(shards: Shards) -> Self {
        Self {
            shards,
            links: shards.range().map(|_| Arc::new(Link::remote())).collect(),
        }
    }

    /// Should Discord send a home to another shard than its own, the first stands in.
    pub(crate) fn of(&self, home: Home) -> Arc<Link> {
        let own = self.shards.shard_of(home).checked_sub(self.shards.first);
        own.and_then(|index| self.links.get(index as usize))
            .unwrap_or(&self.links[0])
            .clone()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, &Arc<Link>)> {
        self.shards.range().zip(self.links.iter())
    }

    pub(crate) fn any_cut_by(&self, cause: Cause) -> bool {
        self.links.iter().any(|link| link.status().is_cut_by(cause))
    }
}
