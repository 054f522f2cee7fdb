//! The search for all words: a walk over the board and down the trie together.
//!
//! Whether a path goes on is close to a coin toss, so a search that branches on it spends most of
//! its time on wrong predictions. This one recurses on a batch of paths instead, and drops the dead
//! ones without a branch.

use super::{
    Grid,
    tables::Tables,
    tile::{Places, each},
    trace::path_of,
};
use crate::words::trie::{Children, NO_WORD, Node, Trie, WordId};

/// How many paths are extended together.
const BATCH: usize = 128;

/// Far more than the richest board takes with the words of a real language.
const MAX_STEPS: usize = 1 << 20;

/// A path that begins some word, and can go further.
#[derive(Clone, Copy, Debug, Default)]
struct Path {
    /// The ways in which the dictionary continues its letters.
    children: Children,
    /// The tiles that it has yet to try next. Never empty.
    next: Places,
    /// The tiles that it has not used.
    free: Places,
}

/// Each path of a batch leaves two at most: a longer one, and itself with one tile fewer to try.
type Room = [Path; 2 * BATCH];

#[derive(Clone, Debug)]
pub(super) struct Search<'a> {
    trie: &'a Trie,
    tables: Tables,
    steps: usize,
    found: Vec<WordId>,
    /// Kept from call to call, since even clearing a new one would cost too much.
    spare: Vec<Box<Room>>,
}

impl<'a> Search<'a> {
    pub(super) fn new(trie: &'a Trie) -> Self {
        Self {
            trie,
            tables: Tables::new(),
            steps: 0,
            found: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// The words on the board. One that several paths spell may be repeated.
    pub(super) fn run(&mut self, grid: &Grid) -> &mut [WordId] {
        self.tables.load(grid, self.trie.alphabet);
        self.steps = 0;
        self.found.clear();
        let (root, free) = (self.trie.root(), grid.shape().all);
        let starts = each(self.tables.showing(root.symbols)).map(|place| Path {
            children: root.children,
            next: 1 << place,
            free,
        });
        self.extend(&starts.collect::<Vec<_>>());
        if self.steps > MAX_STEPS {
            self.found.clear();
            self.trace_prefixes(grid, root, "");
        }
        &mut self.found
    }

    /// Finds every word that begins with one of these paths.
    fn extend(&mut self, paths: &[Path]) {
        self.steps += paths.len();
        if self.steps > MAX_STEPS {
            return;
        }
        let spare = self.spare.pop();
        let mut room = spare.unwrap_or_else(|| Box::new([Path::default(); _]));
        for batch in self.step(paths, &mut room).chunks(BATCH) {
            self.extend(batch);
        }
        self.spare.push(room);
    }

    /// Takes each path onto one more tile, and returns those that some word continues.
    fn step<'r>(&mut self, paths: &[Path], room: &'r mut Room) -> &'r [Path] {
        let mut room_for_words = [NO_WORD; BATCH];
        let (mut open, mut words) = (Pile::new(room), Pile::new(&mut room_for_words));
        for &path in paths {
            let place = path.next.trailing_zeros() as usize;
            let next = path.next & (path.next - 1);
            open.push_if(next != 0, Path { next, ..path });

            let node = self.trie.child(path.children, self.tables.symbol(place));
            words.push_if(node.word != NO_WORD, node.word);

            let free = path.free & !(1 << place);
            let longer = Path {
                children: node.children,
                next: self.tables.showing(node.symbols) & self.tables.around(place) & free,
                free,
            };
            open.push_if(longer.next != 0, longer);
        }
        self.found.extend_from_slice(words.into_slice());
        open.into_slice()
    }

    /// For a board that spells the same few prefixes in countless ways: traces each just once.
    fn trace_prefixes(&mut self, grid: &Grid, node: Node, prefix: &str) {
        let letters = self.trie.alphabet.letters().iter().zip(0..);
        for (&letter, symbol) in letters.filter(|&(_, symbol)| node.has(symbol)) {
            let child = self.trie.child(node.children, symbol);
            let longer = format!("{prefix}{letter}");
            let traced = path_of(grid, &longer).is_some();
            if traced && child.word != NO_WORD {
                self.found.push(child.word);
            }
            // A prefix that ends in q may stop halfway through a tile.
            if traced || letter == 'q' {
                self.trace_prefixes(grid, child, &longer);
            }
        }
    }
}

/// A list that keeps some of the items offered to it, without a branch. It needs room for all.
struct Pile<'a, T> {
    room: &'a mut [T],
    len: usize,
}

impl<'a, T> Pile<'a, T> {
    fn new(room: &'a mut [T]) -> Self {
        Self { room, len: 0 }
    }

    /// An unwanted item is written all the same, and the next one overwrites it.
    fn push_if(&mut self, wanted: bool, item: T) {
        self.room[self.len] = item;
        self.len += usize::from(wanted);
    }

    fn into_slice(self) -> &'a [T] {
        &self.room[..self.len]
    }
}
