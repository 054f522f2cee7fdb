//! The dictionary as a tree of prefixes, laid out for searching a board of tiles.

mod builder;

use std::{fmt, ops::Range};

use self::builder::Builder;
use super::{Alphabet, Symbol, sorted_words::SortedWords};

/// Past this many nodes, a trie ends its branches in bundles: a few words that share a prefix, and
/// have no nodes for the rest of their letters. No built-in language reaches it.
pub(super) const NODE_BUDGET: usize = 1 << 21;

/// A word's index in sorted order, counted from 1.
pub(crate) type WordId = u32;

pub(crate) const NO_WORD: WordId = 0;

/// Where a node's children are: each at this base plus its symbol, with other nodes in the gaps.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Children(u32);

impl Children {
    fn slot(self, symbol: Symbol) -> usize {
        self.0 as usize + usize::from(symbol)
    }
}

/// A prefix of at least one word.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    /// A bit for each symbol that can come next. The bit for Qu is a shortcut past two letters, so
    /// that every tile is one step.
    pub(crate) symbols: u32,
    pub(crate) children: Children,
    /// The word that ends here, or the first of a bundle that begins here, or [`NO_WORD`].
    pub(crate) word: WordId,
}

impl Node {
    pub(crate) fn has(self, symbol: Symbol) -> bool {
        self.symbols >> symbol & 1 == 1
    }
}

#[derive(Clone)]
pub(crate) struct Trie {
    /// Shortest prefixes first, so that the nodes that every search visits stay in the CPU cache.
    nodes: Vec<Node>,
    pub(crate) alphabet: &'static Alphabet,
    lengths: Vec<u8>,
    /// By id, the size of the bundle that a word is the first of. Empty if there are no bundles.
    bundles: Vec<u8>,
}

impl Trie {
    pub(super) fn new(
        sorted_words: &SortedWords,
        alphabet: &'static Alphabet,
        budget: usize,
    ) -> Self {
        Builder::new(sorted_words, alphabet, budget).build()
    }

    pub(crate) fn root(&self) -> Node {
        self.nodes[0]
    }

    /// The child node for a symbol. The parent must have this symbol.
    pub(crate) fn child(&self, children: Children, symbol: Symbol) -> Node {
        self.nodes[children.slot(symbol)]
    }

    /// How many letters each word has, by its id.
    pub(crate) fn lengths(&self) -> &[u8] {
        &self.lengths
    }

    pub(crate) fn has_bundles(&self) -> bool {
        !self.bundles.is_empty()
    }

    /// The words that a node's id stands for, if it is that of a bundle.
    pub(crate) fn bundle(&self, id: WordId) -> Option<Range<WordId>> {
        let size = *self.bundles.get(id as usize)?;
        (size > 0).then(|| id..id + WordId::from(size))
    }
}

impl fmt::Debug for Trie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trie").finish_non_exhaustive()
    }
}
