//! Word rules: the words that a server's moderators have allowed or banned.

use std::{
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
};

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
        let mut hasher = DefaultHasher::new();
        (&allowed, &banned).hash(&mut hasher);
        let edition = if allowed.is_empty() && banned.is_empty() {
            0
        } else {
            hasher.finish() as u32 | 1
        };
        Self {
            allowed,
            banned,
            edition,
        }
    }
}
