//! A set of words, shelved by length.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, binary_heap::PeekMut},
    iter,
    sync::OnceLock,
};

use serde::{Deserialize, Serialize};

use super::{as_word, built_in, fold, trie::Trie};

/// How widely a word is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Familiarity {
    Everyday,
    Common,
    Rare,
}

/// The part of a dictionary that a game draws on.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Pool {
    #[default]
    Common,
    All,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) word: Box<str>,
    pub(super) familiarity: Familiarity,
    /// Merely a form of another word, such as its plural.
    pub(super) is_inflection: bool,
}

impl Entry {
    fn everyday(word: String) -> Self {
        Self {
            word: word.into(),
            familiarity: Familiarity::Everyday,
            is_inflection: false,
        }
    }
}

/// A set of words. Letter case, accents and surrounding spaces are ignored throughout.
///
/// ```
/// use wordfiend::words::Dictionary;
///
/// let mut dictionary: Dictionary = ["Café", "tree"].into_iter().collect();
/// dictionary.insert("trees");
/// assert!(dictionary.contains("cafe"));
/// assert!(dictionary.is_prefix("tre") && dictionary.is_prefix("trees"));
/// assert!(!dictionary.contains("tre"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Dictionary {
    /// `shelves[n]` holds the words of `n` letters, sorted.
    shelves: Vec<Vec<Entry>>,
    built_in: bool,
    trie: OnceLock<Trie>,
}

impl Dictionary {
    /// A dictionary with no words.
    pub fn new() -> Self {
        Self::default()
    }

    /// The words that come with wordfiend.
    pub fn built_in() -> Self {
        Self {
            built_in: true,
            ..Self::shelve(built_in::entries())
        }
    }

    /// The words must be folded.
    pub(crate) fn with_levels(common: &[String], rare: &[String]) -> Self {
        let entry = |word: &String| Entry::everyday(word.clone());
        let rare = rare.iter().map(|word| Entry {
            familiarity: Familiarity::Rare,
            ..entry(word)
        });
        Self::shelve(common.iter().map(entry).chain(rare))
    }

    /// Adds a word. Returns `false` if it was there already, or is not one word of at most 64
    /// letters from a to z.
    pub fn insert(&mut self, word: &str) -> bool {
        let Some(word) = as_word(word) else {
            return false;
        };
        let shelf = self.shelf_mut(word.len());
        let Err(place) = shelf.binary_search_by(|entry| (*entry.word).cmp(&word)) else {
            return false;
        };
        shelf.insert(place, Entry::everyday(word));
        self.built_in = false;
        self.trie.take();
        true
    }

    /// Whether this is one of the words.
    pub fn contains(&self, word: &str) -> bool {
        as_word(word).is_some_and(|word| self.familiarity(&word).is_some())
    }

    /// Whether some word begins with these letters. A whole word is a prefix of itself.
    pub fn is_prefix(&self, prefix: &str) -> bool {
        let prefix = fold(prefix.trim());
        self.shelves.iter().any(|shelf| {
            let next = shelf.partition_point(|entry| *entry.word < *prefix);
            shelf
                .get(next)
                .is_some_and(|entry| entry.word.starts_with(&prefix))
        })
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.shelves.iter().map(Vec::len).sum()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.built_in
    }

    /// `None` if the folded word is not in the dictionary.
    pub(crate) fn familiarity(&self, word: &str) -> Option<Familiarity> {
        Some(self.entry(word)?.familiarity)
    }

    pub(crate) fn is_inflection(&self, word: &str) -> bool {
        self.entry(word).is_some_and(|entry| entry.is_inflection)
    }

    fn entry(&self, word: &str) -> Option<&Entry> {
        let shelf = self.shelves.get(word.len())?;
        let place = shelf.binary_search_by(|entry| (*entry.word).cmp(word));
        shelf.get(place.ok()?)
    }

    pub(crate) fn is_common(&self, word: &str) -> bool {
        self.familiarity(word)
            .is_some_and(|familiarity| familiarity <= Familiarity::Common)
    }

    /// In alphabetical order.
    pub(crate) fn of_length(&self, length: usize, pool: Pool) -> impl Iterator<Item = &str> {
        let shelf = self.shelves.get(length).into_iter().flatten();
        shelf
            .filter(move |entry| pool == Pool::All || entry.familiarity <= Familiarity::Common)
            .map(|entry| &*entry.word)
    }

    /// The lengths that have words, shortest first.
    pub(crate) fn lengths(&self, pool: Pool) -> impl Iterator<Item = usize> {
        (1..self.shelves.len()).filter(move |&length| self.of_length(length, pool).next().is_some())
    }

    /// Built on first use.
    pub(crate) fn trie(&self) -> &Trie {
        self.trie.get_or_init(|| Trie::new(self.alphabetical()))
    }

    /// Merges the shelves, by a heap of each one's next word and its place.
    fn alphabetical(&self) -> impl Iterator<Item = &str> {
        let at = |length: usize, place: usize| {
            let entry = self.shelves[length].get(place)?;
            Some(Reverse((&*entry.word, place)))
        };
        let firsts = (0..self.shelves.len()).filter_map(|length| at(length, 0));
        let mut heap: BinaryHeap<_> = firsts.collect();
        iter::from_fn(move || {
            let mut first = heap.peek_mut()?;
            let Reverse((word, place)) = *first;
            match at(word.len(), place + 1) {
                Some(next) => *first = next,
                None => _ = PeekMut::pop(first),
            }
            Some(word)
        })
    }

    fn shelve(entries: impl Iterator<Item = Entry>) -> Self {
        let mut dictionary = Self::new();
        for entry in entries {
            dictionary.shelf_mut(entry.word.len()).push(entry);
        }
        for shelf in &mut dictionary.shelves {
            shelf.sort_unstable_by(|a, b| a.word.cmp(&b.word));
            shelf.dedup_by(|a, b| a.word == b.word);
            shelf.shrink_to_fit();
        }
        dictionary
    }

    fn shelf_mut(&mut self, length: usize) -> &mut Vec<Entry> {
        if self.shelves.len() <= length {
            self.shelves.resize_with(length + 1, Vec::new);
        }
        &mut self.shelves[length]
    }
}

/// Entries that are not one word are left out.
impl<S: AsRef<str>> FromIterator<S> for Dictionary {
    fn from_iter<I: IntoIterator<Item = S>>(entries: I) -> Self {
        let words = entries.into_iter().filter_map(|s| as_word(s.as_ref()));
        Self::shelve(words.map(Entry::everyday))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inserting_gives_the_same_words_as_collecting() {
        let entries = ["tree", "Boot", "a", "TREE", "cross-bun", "bee"];
        let mut inserted = Dictionary::new();
        let added = entries.map(|entry| inserted.insert(entry));
        assert_eq!(added, [true, true, true, false, false, true]);
        for dictionary in [inserted, entries.into_iter().collect()] {
            assert_eq!(dictionary.len(), 4);
            assert!(dictionary.lengths(Pool::Common).eq([1, 3, 4]));
            assert!(dictionary.of_length(4, Pool::All).eq(["boot", "tree"]));
            assert!(dictionary.is_prefix("BO") && dictionary.is_prefix("bee"));
            assert!(!dictionary.is_prefix("bees") && !dictionary.is_prefix("c"));
        }
    }

    #[test]
    fn built_in_words_are_common_or_rare() {
        let dictionary = Dictionary::built_in();
        assert!(
            ["tree", "selfie", "laptop", "website", "favourite"]
                .iter()
                .all(|word| dictionary.is_common(word))
        );
        assert!(
            !["stolider", "tritest", "harry"]
                .iter()
                .any(|word| dictionary.is_common(word))
        );
        assert_eq!(
            ["ducks", "went", "news"].map(|word| dictionary.is_inflection(word)),
            [true, true, false]
        );
        assert!(dictionary.contains("syzygy") && !dictionary.is_common("syzygy"));
        assert!(!dictionary.contains("greece"));
    }
}
