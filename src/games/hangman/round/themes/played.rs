//! The entries that a channel has had, so that it gets each of a theme's once before any comes again.

use serde::{Deserialize, Serialize};

use crate::{
    play::{ChunkedList, ThemeName},
    words::lists::MAX_ENTRIES,
};

/// Past this many, the older half is forgotten. That still leaves all of the largest list.
const MOST_KEPT: usize = 2 * MAX_ENTRIES;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayedEntries(pub(crate) ChunkedList<EntryKey>);

/// Checksums of a theme's name and of one of its entries. The text is left out, so that a deleted
/// list is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct EntryKey(u32, u32);

impl EntryKey {
    pub(super) fn new(theme: &ThemeName, text: &str, clue: Option<&str>) -> Self {
        let checksum = |parts: &[&str]| {
            let mut checksum = flate2::Crc::new();
            checksum.update(parts.join("\n").as_bytes());
            checksum.sum()
        };
        Self(
            checksum(&[&theme.option, &theme.title]),
            checksum(&[text, clue.unwrap_or_default()]),
        )
    }
}

impl PlayedEntries {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// An entry that comes again begins its theme anew.
    pub(crate) fn add(&mut self, key: EntryKey) {
        if self.0.iter().any(|&played| played == key) {
            self.0
                .edit(|played| played.retain(|other| other.0 != key.0));
        }
        if self.0.len() >= MOST_KEPT {
            self.0.edit(|played| drop(played.drain(..MOST_KEPT / 2)));
        }
        self.0.push(key);
    }
}
