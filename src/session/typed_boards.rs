//! Refusing a typed board whose summary would give away words that are still being played for.

use super::{Puzzle, Session, Step, Tried, Want};
use crate::{
    games::AnyGame,
    play::{Block, Halt, ProtectedBoard},
    words::Code,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct OpenBoards {
    pub(crate) dailies: Vec<(Code, Puzzle)>,
    pub(crate) is_like_a_ranked_round: bool,
}

impl Step<'_> {
    pub(super) fn check_typed_board(&self, game: &AnyGame) -> Tried<()> {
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
            let wording = self.cx.packs.languages.get(*language);
            wording
                .is_some_and(|wording| puzzle.is_given_away_by(board, &wording.language.alphabet))
        };
        if open.dailies.iter().any(gives_away) {
            Err(board.too_like(ProtectedBoard::Daily).into())
        } else if open.is_like_a_ranked_round {
            Err(board.too_like(ProtectedBoard::RankedRound).into())
        } else {
            Ok(())
        }
    }
}

impl Session {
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
            [self, other].map(|session| session.round.as_ref().map(|round| round.frame.id));
        ours == theirs
    }
}
