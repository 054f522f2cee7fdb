//! Word rules: the words that a server's moderators have allowed or banned.

use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WordRules {
    pub(crate) allowed: BTreeSet<String>,
    pub(crate) banned: BTreeSet<String>,
    /// A hash of the rules, by which a game can tell cheaply that they changed. 0 if they are
    /// empty.
    pub(crate) edition: u32,
}

impl WordRules {
    pub(crate) fn new(allowed: BTreeSet<String>, banned: BTreeSet<String>) -> Self {
        // Rounds store the edition, so its algorithm must not change with Rust's version.
        let mut checksum = flate2::Crc::new();
        for (mark, words) in [(b"+", &allowed), (b"-", &banned)] {
            for word in words {
                checksum.update(mark);
                checksum.update(word.as_bytes());
            }
        }
        let edition = if allowed.is_empty() && banned.is_empty() {
            0
        } else {
            checksum.sum() | 1
        };
        Self {
            allowed,
            banned,
            edition,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edition_is_the_crc_32_of_the_rules() {
        let words = |words: &[&str]| words.iter().map(ToString::to_string).collect();
        assert_eq!(
            WordRules::new(words(&["yeet"]), words(&["moist"])).edition,
            4279739615
        );
        assert_eq!(WordRules::new(words(&[]), words(&[])).edition, 0);
    }
}
