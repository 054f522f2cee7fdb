//! A board's 3x3 blocks, by which one board is known to be like another.

use super::{Game, Grid, error::RoundError, record::Unranked};
use crate::{
    cards::Refusal,
    games::boggle::engine::path_of,
    play::{Block, Board, ProtectedBoard},
};

type Square = [[char; 3]; 3];

impl Board for Game {
    fn is_typed(&self) -> bool {
        self.options.board.is_some()
    }

    fn is_ranked(&self) -> bool {
        Unranked::of(self).is_none()
    }

    fn blocks(&self) -> Vec<Block> {
        blocks(&self.grid)
    }

    fn holds(&self, word: &str) -> bool {
        path_of(&self.grid, word).is_some()
    }

    fn too_like(&self, other: ProtectedBoard) -> Refusal {
        RoundError::TooLike(other).into()
    }
}

/// The hash of each 3x3 block. Those of duels are stored, so the algorithm must not change.
fn blocks(grid: &Grid) -> Vec<Block> {
    // Qu is taken for a Q.
    let letters = Vec::from_iter(grid.tiles().filter_map(|tile| tile.chars().next()));
    let (side, corners) = (grid.side(), 0..grid.side() - 2);
    let block = |top: usize, left: usize| {
        let letters = canonical(square(|row, column| {
            letters[(top + row) * side + left + column]
        }));
        let add =
            |hash: Block, letter: char| hash.wrapping_mul(1_000_003).wrapping_add(letter.into());
        letters.into_iter().flatten().fold(0, add)
    };
    corners
        .clone()
        .flat_map(|top| corners.clone().map(move |left| block(top, left)))
        .collect()
}

/// A block's canonical form: the least of its eight rotations and reflections.
fn canonical(mut turned: Square) -> Square {
    let mut first = turned;
    for _ in 0..4 {
        turned = square(|row, column| turned[2 - column][row]);
        first = first
            .min(turned)
            .min(square(|row, column| turned[column][row]));
    }
    first
}

fn square(letter: impl Fn(usize, usize) -> char) -> Square {
    std::array::from_fn(|row| std::array::from_fn(|column| letter(row, column)))
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_block_is_known_however_it_is_turned_or_mirrored() {
        let of = |board: &str| blocks(&board.parse().unwrap());
        let whole = of("zzzz/zabc/zdef/zghi");
        for board in [
            "abcdefghi",
            "gdahebifc",
            "ihgfedcba",
            "cfibehadg",
            "cbafedihg",
            "ghidefabc",
            "adgbehcfi",
            "ifchebgda",
        ] {
            assert!(whole.contains(&of(board)[0]), "{board}");
        }
        assert!(!whole.contains(&of("bacdefghi")[0]));
        assert_eq!(of("qubcdefghi"), of("qbcdefghi"));
    }
}
