//! Detecting repeats among the words that are found on a board.

use std::mem;

use crate::words::trie::WordId;

const NEVER: u8 = 0;

/// Stamps each word with the board on which it was last seen, so that the stamps rarely need
/// clearing.
#[derive(Clone, Debug, Default)]
pub(super) struct Seen {
    stamps: Vec<u8>,
    board: u8,
}

impl Seen {
    /// Starts a board. The returned function is true the first time that it is given each word.
    pub(super) fn start_board(&mut self, id_limit: usize) -> impl FnMut(WordId) -> bool {
        if self.board == u8::MAX {
            self.stamps.clear();
            self.board = NEVER;
        }
        self.stamps.resize(id_limit, NEVER);
        self.board += 1;
        let (stamps, board) = (&mut self.stamps[..id_limit], self.board);
        move |id| mem::replace(&mut stamps[id as usize], board) != board
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_new_once_however_many_boards_ago_it_was_seen() {
        let mut seen = Seen::default();
        for gap in 0..600 {
            for _ in 0..gap {
                drop(seen.start_board(1));
            }
            assert_eq!([0, 0].map(seen.start_board(1)), [true, false], "{gap}");
        }
    }
}
