//! Building a trie from sorted words, shortest prefixes first.

use std::{collections::VecDeque, ops::Range};

use super::{Children, Node, Trie, WordId};
use crate::words::{Alphabet, Symbol, length, sorted_words::SortedWords};

/// The most words in a bundle. It is small because a search must trace each word of a bundle.
const LARGEST_BUNDLE: usize = 8;

/// A node that is yet to be filled in, and the words that begin with its prefix.
struct Pending {
    slot: u32,
    prefix_bytes: u32,
    words: Range<WordId>,
}

pub(super) struct Builder<'a> {
    sorted_words: &'a SortedWords,
    /// By id, how many of its first bytes a word shares with the one before.
    shared: Vec<u8>,
    trie: Trie,
    budget: usize,
    /// The symbols of `q`, `u` and Qu, in an alphabet that has them.
    qu: Option<[Symbol; 3]>,
    slots: Slots,
    queue: VecDeque<Pending>,
    /// The slots of the nodes that have a child for `q`.
    before_q: Vec<usize>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(
        sorted_words: &'a SortedWords,
        alphabet: &'static Alphabet,
        budget: usize,
    ) -> Self {
        let (mut lengths, mut shared) = (
            vec![0; sorted_words.len() + 1],
            vec![0; sorted_words.len() + 1],
        );
        let mut previous = "";
        for id in 1..=sorted_words.len() {
            let word = sorted_words.folded(id - 1);
            let pairs = word.bytes().zip(previous.bytes());
            shared[id] = pairs.take_while(|(one, other)| one == other).count() as u8;
            lengths[id] = length(word) as u8;
            previous = word;
        }
        // Reserve generously: growing a vector briefly doubles it, but unused capacity is free.
        let letters: usize = lengths.iter().map(|&length| usize::from(length)).sum();
        let nodes = Vec::with_capacity(letters.min(budget + 2 * sorted_words.len()));
        let mut queue = VecDeque::with_capacity(sorted_words.len());
        queue.push_back(Pending {
            slot: 0,
            prefix_bytes: 0,
            words: 1..lengths.len() as WordId,
        });
        Self {
            sorted_words,
            shared,
            trie: Trie {
                nodes,
                alphabet,
                lengths,
                bundles: Vec::new(),
            },
            budget,
            qu: alphabet
                .qu()
                .and_then(|qu| Some([alphabet.symbol('q')?, alphabet.symbol('u')?, qu])),
            slots: Slots { start: 1, taken: 0 },
            queue,
            before_q: Vec::new(),
        }
    }

    pub(super) fn build(mut self) -> Trie {
        while let Some(pending) = self.queue.pop_front() {
            let node = if self.should_bundle(&pending) {
                self.bundle(&pending)
            } else {
                self.branch(&pending)
            };
            self.trie.nodes.resize(self.slots.end(), Node::default());
            self.trie.nodes[pending.slot as usize] = node;
        }
        while let Some((slot, qu)) = self.before_q.pop().zip(self.qu) {
            self.add_qu(slot, qu);
        }
        self.trie
    }

    /// Splits a word into the pending node's prefix and the rest.
    fn split(&self, id: WordId, pending: &Pending) -> (&'a str, &'a str) {
        let word = self.sorted_words.folded(id as usize - 1);
        word.split_at(pending.prefix_bytes as usize)
    }

    /// Whether a node's words should become a bundle. A prefix that ends in q keeps its children,
    /// since it may stop halfway through a tile.
    fn should_bundle(&self, pending: &Pending) -> bool {
        self.trie.nodes.len() > self.budget
            && pending.words.len() <= LARGEST_BUNDLE
            && !self.split(pending.words.start, pending).0.ends_with('q')
    }

    fn bundle(&mut self, Pending { words, .. }: &Pending) -> Node {
        self.trie.bundles.resize(self.trie.lengths.len(), 0);
        self.trie.bundles[words.start as usize] = words.len() as u8;
        Node {
            word: words.start,
            ..Node::default()
        }
    }

    fn branch(&mut self, pending: &Pending) -> Node {
        let first_child = self.queue.len();
        let mut node = self.queue_children(pending);
        let mut needed = node.symbols;
        if let Some([q, _, qu]) = self.qu
            && node.has(q)
        {
            needed |= 1 << qu;
            self.before_q.push(pending.slot as usize);
        }
        node.children = self.slots.claim(needed);
        for child in self.queue.range_mut(first_child..) {
            child.slot += node.children.0;
        }
        node
    }

    /// Queues a node's children, and returns the node. Their slots are relative to a base that the
    /// caller has yet to add.
    fn queue_children(&mut self, parent: &Pending) -> Node {
        let mut node = Node::default();
        let mut words = parent.words.clone();
        while let Some(first) = words.next() {
            let Some(letter) = self.split(first, parent).1.chars().next() else {
                node.word = first;
                continue;
            };
            let symbol = self.trie.alphabet.symbol(letter).unwrap_or_default();
            let prefix_bytes = parent.prefix_bytes + letter.len_utf8() as u32;
            let alike = |&id: &WordId| u32::from(self.shared[id as usize]) >= prefix_bytes;
            words.start += words.clone().take_while(alike).count() as WordId;
            self.queue.push_back(Pending {
                slot: symbol.into(),
                prefix_bytes,
                words: first..words.start,
            });
            node.symbols |= 1 << symbol;
        }
        node
    }

    /// Adds a node's Qu shortcut. It is a copy of a node, so deeper nodes must get theirs first.
    fn add_qu(&mut self, slot: usize, [q, u, qu]: [Symbol; 3]) {
        let nodes = &mut self.trie.nodes;
        let node = nodes[slot];
        let after_q = nodes[node.children.slot(q)];
        if after_q.has(u) {
            nodes[node.children.slot(qu)] = nodes[after_q.children.slot(u)];
            nodes[slot].symbols |= 1 << qu;
        }
    }
}

/// Hands out slots from a window that slides along the array of nodes.
struct Slots {
    start: u32,
    /// A bit for each slot from `start` on.
    taken: u64,
}

impl Slots {
    /// Takes the first base at which the slots of all these symbols are free.
    fn claim(&mut self, symbols: u32) -> Children {
        let (mut clashes, mut rest) = (0, symbols);
        while rest != 0 {
            clashes |= self.taken >> rest.trailing_zeros();
            rest &= rest - 1;
        }
        let base = self.start + clashes.trailing_ones();
        let slide = (base - self.start).saturating_sub(u32::BITS);
        self.start += slide;
        self.taken = self.taken >> slide | u64::from(symbols) << (base - self.start);
        Children(base)
    }

    fn end(&self) -> usize {
        (self.start + u64::BITS) as usize
    }
}
