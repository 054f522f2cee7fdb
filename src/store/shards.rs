//! Which of Discord's shards a process runs, and so which servers are its own.

use std::{num::NonZero, ops::RangeInclusive, str::FromStr};

use crate::play::Home;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shards {
    pub(crate) first: u32,
    pub(crate) last: u32,
    /// The number of shards in all processes together. Never 0.
    pub(crate) count: u32,
}

/// A range of shards, written as `3` or `0-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShardRange(u32, u32);

impl FromStr for ShardRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self(first, last)),
            _ => Err("expected a shard, or a rising range such as 0-3"),
        }
    }
}

impl Shards {
    /// The shards that the owner chose. `None` leaves the choice to Discord.
    pub(crate) fn chosen(
        range: Option<ShardRange>,
        count: Option<NonZero<u16>>,
    ) -> Result<Option<Self>, String> {
        match (range, count.map(|count| u32::from(count.get()))) {
            (None, count) => Ok(count.map(Self::all)),
            (Some(ShardRange(first, last)), Some(count)) if last < count => {
                Ok(Some(Self { first, last, count }))
            }
            (Some(_), Some(count)) => Err(format!(
                "a shard count of {count} has shards 0 to {}",
                count - 1
            )),
            (Some(_), None) => {
                Err("give the shard count too, so that all processes agree on it".into())
            }
        }
    }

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
            Home::Direct(_) | Home::Visited(_) => 0,
        }
    }

    pub(crate) fn serves(self, home: Home) -> bool {
        self.range().contains(&self.shard_of(home))
    }
}
