//! Counts of words by their length.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::words;

/// Words of this length or longer are counted together.
pub(crate) const LONG_WORD: usize = 8;

/// How many words there are of each length. It is stored as a map that leaves out the zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "BTreeMap<usize, u32>")]
pub(crate) struct ByLength(pub(crate) [u32; LONG_WORD + 1]);

impl ByLength {
    pub(crate) fn add(&mut self, word: &str) {
        self.0[words::length(word).min(LONG_WORD)] += 1;
    }

    pub(crate) fn total(&self) -> usize {
        self.0.iter().map(|&words| words as usize).sum()
    }

    pub(crate) fn counts(&self) -> impl Iterator<Item = (usize, u32)> {
        (0..).zip(self.0).filter(|&(_, words)| words > 0)
    }
}

impl From<BTreeMap<usize, u32>> for ByLength {
    fn from(map: BTreeMap<usize, u32>) -> Self {
        Self(std::array::from_fn(|length| {
            map.get(&length).copied().unwrap_or(0)
        }))
    }
}

impl Serialize for ByLength {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.counts())
    }
}
