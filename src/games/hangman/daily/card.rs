//! The card of the daily hangman.

use crate::{
    cards::{
        Viewer,
        markup::{code, definition, headline, link},
        say,
    },
    games::hangman::{round::Game, view::card::View},
    ids::{RoundId, UserId},
    play::{Layout, Player, RoundInfo},
    words::Dictionary,
};

/// A daily is played to the end, so it counts misses and not lives.
pub(crate) fn layout(
    game: &Game,
    dictionary: &Dictionary,
    is_over: bool,
    viewer: Viewer,
) -> Layout {
    let info = RoundInfo::new(
        RoundId::default(),
        Player::new(UserId::default(), String::new()),
    );
    let view = View::of(game, &info, dictionary);
    let mut above = vec![headline(&code(&game.pattern.to_string()))];
    if game.is_won() {
        let (language, spelling) = (dictionary.language(), dictionary.spelling(&game.word));
        above.push(language.define(&game.word).map_or_else(
            || link(spelling, language.code),
            |meaning| definition(meaning, viewer),
        ));
    }
    above.extend(view.tried(viewer));
    if is_over {
        return Layout {
            above,
            ..Layout::default()
        };
    }
    above.push(say!(
        viewer,
        hangman_daily_standing,
        misses = say!(viewer, hangman_misses, misses = game.misses),
        par = game.par
    ));
    let below = Vec::from_iter(
        (game.moves.len() == game.dealt_moves).then(|| say!(viewer, hangman_daily_how)),
    );
    Layout {
        above,
        below,
        menus: view.menus(&info, viewer),
        ..Layout::default()
    }
}
