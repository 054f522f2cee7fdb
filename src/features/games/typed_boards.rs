//! Refusing a typed board whose summary would give away words that are still being played for.

use crate::{
    attempt::Puzzle,
    features::open_puzzles,
    games::AnyGame,
    play::{Board, ProtectedBoard},
    services::{CommandContext, CommandError},
    words::Code,
};

pub(super) async fn check(cx: &CommandContext, game: &AnyGame) -> Result<(), CommandError> {
    if !game.facts().board.is_some_and(Board::is_typed) {
        return Ok(());
    }
    let puzzles = open_puzzles(cx, game.kind()).await?;
    let gives_away = |board: &dyn Board, (language, puzzle): &(Code, Puzzle)| {
        let wording = cx.packs().languages.get(*language);
        wording.is_some_and(|wording| puzzle.is_given_away_by(board, &wording.language.alphabet))
    };
    match game.facts().board {
        Some(board) if puzzles.iter().any(|puzzle| gives_away(board, puzzle)) => {
            Err(board.too_like(ProtectedBoard::Puzzle).into())
        }
        Some(board) if cx.services.ranked_boards.have_any(&board.blocks()) => {
            Err(board.too_like(ProtectedBoard::RankedRound).into())
        }
        _ => Ok(()),
    }
}
