//! Which of Discord's shards a process runs, and so which servers are its own.

use std::ops::RangeInclusive;

use crate::place::Home;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shards {
    pub(crate) first: u32,
    pub(crate) last: u32,
    /// In all processes together. Never 0.
    pub(crate) count: u32,
}

impl Shards {
    pub(crate) fn all(count: u32) -> Self {
        let count = count.max(1);
        Self {
            first: 0,
            last: count - 1,
            count,
        }
    }

    pub(crate) fn range(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub(crate) fn len(self) -> u32 {
        self.last - self.first + 1
    }

    pub(crate) fn shard_of(self, home: Home) -> u32 {
        match home {
            Home::Server(server) => {
                ((server.0.cast_unsigned() >> 22) % u64::from(self.count)) as u32
            }
            Home::Direct(_) => 0,
        }
    }

    pub(crate) fn serves(self, home: Home) -> bool {
        self.range().contains(&self.shard_of(home))
    }
}
