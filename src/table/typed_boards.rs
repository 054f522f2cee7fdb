//! Refusing a typed board whose summary would give away words that are still being played for.

use super::{Attempt, Puzzle, Step, Table, Want};
use crate::{
    games::Game,
    play::{Block, Guarded, Halt},
    words::Code,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct OpenBoards {
    pub(crate) dailies: Vec<(Code, Puzzle)>,
    pub(crate) is_like_a_ranked_round: bool,
}

impl Step<'_> {
    pub(super) fn check_typed_board(&self, game: &Game) -> Attempt<()> {
        let Some(board) = game.board().filter(|board| board.is_typed()) else {
            return Ok(());
        };
        let want = || Want::OpenBoards(game.kind(), self.last_closed_day(), board.blocks());
        let open = self
            .cx
            .facts
            .open_boards
            .as_ref()
            .ok_or_else(|| Halt::Needs(want()))?;
        let gives_away = |(language, puzzle): &(Code, Puzzle)| {
            let wording = self.cx.library.languages.get(*language);
            wording
                .is_some_and(|wording| puzzle.is_given_away_by(board, &wording.language.alphabet))
        };
        if open.dailies.iter().any(gives_away) {
            Err(board.too_like(Guarded::Daily).into())
        } else if open.is_like_a_ranked_round {
            Err(board.too_like(Guarded::RankedRound).into())
        } else {
            Ok(())
        }
    }
}

impl Table {
    /// Those that no typed board may have while this table's round runs.
    pub(crate) fn ranked_blocks(&self) -> Vec<Block> {
        let board = self.round.as_ref().and_then(|round| round.game.board());
        board
            .filter(|board| board.is_ranked())
            .map(|board| board.blocks())
            .unwrap_or_default()
    }

    pub(crate) fn has_same_round_as(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|table| table.round.as_ref().map(|round| round.frame.id));
        ours == theirs
    }
}
