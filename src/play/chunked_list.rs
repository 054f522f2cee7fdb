//! An append-mostly list that stays cheap to copy, compare and save as it grows during a round.

use std::{fmt::Debug, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use serde_json::Value;

/// The number of items in a chunk. It is small so that the unchunked rest of a list fits in one
/// database page with its session. It is part of the stored format.
const CHUNK: usize = 16;

/// A list of full, immutable chunks and a short rest. In JSON it is a plain list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChunkedList<T> {
    /// The full chunks. Copies share them, so they compare by address and are stored only once.
    chunks: Arc<[Arc<Vec<T>>]>,
    rest: Arc<[T]>,
}

impl<T> ChunkedList<T> {
    pub(crate) fn len(&self) -> usize {
        self.chunks.len() * CHUNK + self.rest.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn get(&self, index: usize) -> Option<&T> {
        match self.chunks.get(index / CHUNK) {
            Some(chunk) => chunk.get(index % CHUNK),
            None => self.rest.get(index - self.chunks.len() * CHUNK),
        }
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        let chunks = self.chunks.iter().flat_map(|chunk| chunk.iter());
        chunks.chain(self.rest.iter())
    }
}

impl<T: Clone> ChunkedList<T> {
    pub(crate) fn push(&mut self, item: T) {
        self.extend([item]);
    }

    /// Replaces an item, or else adds one at the end. Only its own chunk is saved again.
    pub(crate) fn set(&mut self, index: usize, item: T) {
        if let Some(chunk) = Arc::make_mut(&mut self.chunks).get_mut(index / CHUNK) {
            let mut items = Vec::clone(chunk);
            items[index % CHUNK] = item;
            *chunk = Arc::new(items);
        } else if index < self.len() {
            Arc::make_mut(&mut self.rest)[index % CHUNK] = item;
        } else {
            self.push(item);
        }
    }
}

impl<T: Clone + PartialEq> ChunkedList<T> {
    /// Makes an arbitrary change. Use it rarely: if anything changes, the whole list is saved
    /// again.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Vec<T>)) {
        let mut items = Vec::from_iter(self.iter().cloned());
        change(&mut items);
        if !items.iter().eq(self.iter()) {
            *self = Self::from_iter(items);
        }
    }
}

impl<T> Default for ChunkedList<T> {
    fn default() -> Self {
        Self {
            chunks: Arc::default(),
            rest: Arc::default(),
        }
    }
}

impl<T: Clone> Extend<T> for ChunkedList<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        let mut items = items.into_iter().peekable();
        while items.peek().is_some() {
            let all = self.rest.iter().cloned().chain(&mut items);
            let rest = Vec::from_iter(all.take(CHUNK));
            if rest.len() < CHUNK {
                self.rest = rest.into();
            } else {
                self.chunks = self.chunks.iter().cloned().chain([rest.into()]).collect();
                self.rest = Arc::default();
            }
        }
    }
}

impl<T: Clone> FromIterator<T> for ChunkedList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut chunked_list = Self::default();
        chunked_list.extend(items);
        chunked_list
    }
}

impl<T: Serialize> Serialize for ChunkedList<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Clone + Deserialize<'de>> Deserialize<'de> for ChunkedList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}

/// A full chunk of a [`ChunkedList`] of any item type. It never changes.
pub(crate) trait Chunk: Debug + Send + Sync {
    fn to_json(&self) -> serde_json::Result<String>;
}

impl<T: Serialize + Debug + Send + Sync> Chunk for Vec<T> {
    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }
}

/// A [`ChunkedList`] of any item type, as the store sees it.
pub(crate) trait Chunked {
    fn chunks(&self) -> Vec<Arc<dyn Chunk>>;
    fn drop_chunks(&mut self);
    /// Puts stored chunks back in front of the rest.
    fn restore(&mut self, chunks: Vec<Value>) -> serde_json::Result<()>;
}

impl<T> Chunked for ChunkedList<T>
where
    T: Clone + Debug + Send + Sync + Serialize + DeserializeOwned + 'static,
{
    fn chunks(&self) -> Vec<Arc<dyn Chunk>> {
        self.chunks.iter().map(|chunk| chunk.clone() as _).collect()
    }

    fn drop_chunks(&mut self) {
        self.chunks = Arc::default();
    }

    fn restore(&mut self, chunks: Vec<Value>) -> serde_json::Result<()> {
        let mut whole = Self::default();
        for chunk in chunks {
            whole.extend(serde_json::from_value::<[T; CHUNK]>(chunk)?);
        }
        whole.extend(self.iter().cloned());
        *self = whole;
        Ok(())
    }
}

/// Chunked lists, each with the name that it is stored under. A name must be unique, and must never
/// change.
pub(crate) type ChunkedLists<'a> = Vec<(&'static str, &'a mut dyn Chunked)>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_behaves_as_a_list_at_every_length() {
        for length in 0..3 * CHUNK {
            let list = Vec::from_iter(0..length);
            let chunked_list = ChunkedList::from_iter(list.clone());
            assert_eq!(chunked_list.len(), length);
            assert!((0..4 * CHUNK).all(|index| chunked_list.get(index) == list.get(index)));
            let json = serde_json::to_string(&chunked_list).unwrap();
            assert_eq!(json, serde_json::to_string(&list).unwrap());
            assert_eq!(
                serde_json::from_str::<ChunkedList<_>>(&json).unwrap(),
                chunked_list
            );
        }
    }

    #[test]
    fn copies_share_their_chunks_until_one_is_really_edited() {
        let chunked_list = ChunkedList::from_iter(0..CHUNK);
        let mut copy = chunked_list.clone();
        copy.extend(0..CHUNK);
        copy.edit(|items| items.retain(|&item| item < CHUNK));
        assert!(Arc::ptr_eq(&chunked_list.chunks[0], &copy.chunks[0]));
        copy.edit(|items| items.retain(|&item| item < 2));
        assert!(copy.iter().eq(&[0, 1, 0, 1]) && chunked_list.len() == CHUNK);
    }
}
