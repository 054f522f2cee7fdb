//! The lists that are compiled into the binary.

use std::{collections::HashSet, sync::LazyLock};

use super::{Familiarity, dictionary::Entry};

const WORDS: &str = include_str!("../../data/words.txt");

static BLOCKED: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/blocked.txt").lines().collect());

pub(super) fn entries() -> impl Iterator<Item = Entry> {
    WORDS.lines().filter_map(|line| {
        let mut columns = line.split('\t');
        let (word, level) = (columns.next()?, columns.next()?);
        let familiarity = match level {
            "1" => Familiarity::Everyday,
            "2" => Familiarity::Common,
            _ => Familiarity::Rare,
        };
        Some(Entry {
            word: word.into(),
            familiarity,
            is_inflection: columns.next().is_some(),
        })
    })
}

/// Whether a folded word is too offensive to repeat.
pub(crate) fn is_blocked(word: &str) -> bool {
    BLOCKED.contains(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::as_word;

    #[test]
    fn every_line_is_a_clean_word_that_is_not_blocked() {
        assert_eq!(entries().count(), WORDS.lines().count());
        for Entry { word, .. } in entries() {
            assert_eq!(as_word(&word).as_deref(), Some(&*word));
            assert!(!is_blocked(&word), "{word}");
        }
    }

    #[test]
    fn innocent_words_are_not_blocked() {
        assert!(
            ["fuck", "papist", "goy", "gipsy"]
                .into_iter()
                .all(is_blocked)
        );
        for word in ["prices", "spaces", "testing", "assess", "welfare", "chunky"] {
            assert!(entries().any(|entry| &*entry.word == word), "{word}");
        }
    }
}
