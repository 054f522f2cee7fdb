//! The dictionary as a tree of prefixes, laid out for searching a board of tiles.

use std::{collections::VecDeque, fmt, ops::Range};

use super::{Alphabet, Symbol};

/// A word's place in the order of the alphabet, from 1.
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
    /// A bit for each symbol that can come next. That of Qu is a shortcut past two letters, so
    /// that every tile is one step.
    pub(crate) symbols: u32,
    pub(crate) children: Children,
    /// The word that ends here, or [`NO_WORD`].
    pub(crate) word: WordId,
}

impl Node {
    pub(crate) fn has(self, symbol: Symbol) -> bool {
        self.symbols >> symbol & 1 == 1
    }
}

#[derive(Clone)]
pub(crate) struct Trie {
    /// Shortest prefixes first, so that those which every search visits share the cache.
    nodes: Vec<Node>,
    pub(crate) alphabet: &'static Alphabet,
    lengths: Vec<u8>,
}

impl Trie {
    /// The words must be sorted, distinct, and of the alphabet's letters.
    pub(crate) fn new<'a>(
        words: impl Iterator<Item = &'a str>,
        alphabet: &'static Alphabet,
    ) -> Self {
        let (mut spelt, mut lengths) = (
            Spelt {
                symbols: Vec::new(),
                ends: vec![0],
            },
            vec![0],
        );
        for word in words {
            let start = spelt.symbols.len();
            for letter in word.chars() {
                spelt
                    .symbols
                    .push(alphabet.symbol(letter).unwrap_or_default());
            }
            spelt.ends.push(spelt.symbols.len() as u32);
            lengths.push((spelt.symbols.len() - start) as u8);
        }
        let nodes = Builder::new(&spelt, alphabet).build();
        Self {
            nodes,
            alphabet,
            lengths,
        }
    }

    pub(crate) fn root(&self) -> Node {
        self.nodes[0]
    }

    /// The parent must have this symbol.
    pub(crate) fn child(&self, children: Children, symbol: Symbol) -> Node {
        self.nodes[children.slot(symbol)]
    }

    /// How many letters each word has, by its id.
    pub(crate) fn lengths(&self) -> &[u8] {
        &self.lengths
    }
}

impl fmt::Debug for Trie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trie").finish_non_exhaustive()
    }
}

/// The symbols of sorted words, end to end.
struct Spelt {
    symbols: Vec<Symbol>,
    ends: Vec<u32>,
}

impl Spelt {
    fn symbol_at(&self, id: WordId, place: usize) -> Option<Symbol> {
        let (start, end) = (
            self.ends[id as usize - 1] as usize,
            self.ends[id as usize] as usize,
        );
        (start + place < end).then(|| self.symbols[start + place])
    }
}

/// A node that is yet to be filled in, and the words that begin with its prefix.
struct Pending {
    slot: usize,
    depth: usize,
    words: Range<WordId>,
}

struct Builder<'a> {
    words: &'a Spelt,
    /// The symbols of `q`, `u` and Qu, in an alphabet that has them.
    qu: Option<[Symbol; 3]>,
    nodes: Vec<Node>,
    slots: Slots,
    queue: VecDeque<Pending>,
    /// The slots of the nodes that have a child for `q`.
    before_q: Vec<usize>,
}

impl<'a> Builder<'a> {
    fn new(words: &'a Spelt, alphabet: &Alphabet) -> Self {
        let root = Pending {
            slot: 0,
            depth: 0,
            words: 1..words.ends.len() as WordId,
        };
        Self {
            words,
            qu: alphabet
                .qu()
                .and_then(|qu| Some([alphabet.symbol('q')?, alphabet.symbol('u')?, qu])),
            nodes: Vec::new(),
            slots: Slots { start: 1, taken: 0 },
            queue: VecDeque::from([root]),
            before_q: Vec::new(),
        }
    }

    fn build(mut self) -> Vec<Node> {
        while let Some(pending) = self.queue.pop_front() {
            self.fill_in(pending);
        }
        while let Some((slot, qu)) = self.before_q.pop().zip(self.qu) {
            self.add_qu(slot, qu);
        }
        self.nodes.shrink_to_fit();
        self.nodes
    }

    fn fill_in(&mut self, pending: Pending) {
        let first_child = self.queue.len();
        let mut node = self.queue_children(&pending);
        let mut needed = node.symbols;
        if let Some([q, _, qu]) = self.qu
            && node.has(q)
        {
            needed |= 1 << qu;
            self.before_q.push(pending.slot);
        }
        node.children = self.slots.claim(needed);
        for child in self.queue.range_mut(first_child..) {
            child.slot += node.children.slot(0);
        }
        self.nodes.resize(self.slots.end(), Node::default());
        self.nodes[pending.slot] = node;
    }

    /// Their slots are counted from a base that is not known yet.
    fn queue_children(&mut self, parent: &Pending) -> Node {
        let mut node = Node::default();
        for id in parent.words.clone() {
            let Some(symbol) = self.words.symbol_at(id, parent.depth) else {
                node.word = id;
                continue;
            };
            match self.queue.back_mut() {
                Some(child) if node.has(symbol) => child.words.end += 1,
                _ => self.queue.push_back(Pending {
                    slot: symbol.into(),
                    depth: parent.depth + 1,
                    words: id..id + 1,
                }),
            }
            node.symbols |= 1 << symbol;
        }
        node
    }

    /// A shortcut is a copy, so deeper nodes must get theirs first.
    fn add_qu(&mut self, slot: usize, [q, u, qu]: [Symbol; 3]) {
        let node = self.nodes[slot];
        let after_q = self.nodes[node.children.slot(q)];
        if after_q.has(u) {
            self.nodes[node.children.slot(qu)] = self.nodes[after_q.children.slot(u)];
            self.nodes[slot].symbols |= 1 << qu;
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
