//! Refusing a typed board whose summary would give away words that are still being played for.

use crate::{
    attempt::Puzzle,
    features::{duels, open_puzzles},
    games::AnyGame,
    play::ProtectedBoard,
    services::{CommandContext, CommandError},
    words::Code,
};

pub(super) async fn check(cx: &CommandContext, game: &AnyGame) -> Result<(), CommandError> {
    let Some(board) = game.facts().board.filter(|board| board.is_typed()) else {
        return Ok(());
    };
    let gives_away = |(language, puzzle): &(Code, Puzzle)| {
        let wording = cx.packs().languages.get(*language);
        wording.is_some_and(|wording| puzzle.is_given_away_by(board, &wording.language.alphabet))
    };
    if open_puzzles(cx, game.kind()).await?.iter().any(gives_away) {
        return Err(board.too_like(ProtectedBoard::Puzzle).into());
    }
    if cx.services.ranked_boards.have_any(&board.blocks())
        || duels::is_given_away_by(cx, board).await?
    {
        return Err(board.too_like(ProtectedBoard::BeingPlayed).into());
    }
    Ok(())
}
