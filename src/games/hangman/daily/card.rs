//! The card of an attempt at hangman.

use crate::{
    cards::{
        Viewer,
        markup::{definition, link},
        say,
    },
    games::hangman::{
        round::{Game, Mode},
        view::{card::View, pattern},
    },
    ids::{RoundId, UserId},
    play::{Layout, Player, RoundInfo},
    words::Dictionary,
};

/// An attempt is played to the end, so it counts misses and not lives.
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
    let mut above = vec![pattern::rows(&game.shaped(game.pattern.as_str()), viewer)];
    above.extend(view.source_line(&info, viewer));
    if game.is_won() && game.entries.is_none() {
        let (language, spelling) = (dictionary.language(), dictionary.spelling(&game.word));
        above.push(language.define(&game.word).map_or_else(
            || link(spelling, language.code),
            |meaning| definition(meaning, viewer),
        ));
    }
    if is_over {
        above.extend(view.missed(viewer));
        return Layout {
            above,
            ..Layout::default()
        };
    }
    let misses = say!(viewer, hangman_misses_so_far, misses = game.misses);
    above.push(Vec::from_iter([misses].into_iter().chain(view.missed(viewer))).join(" · "));
    let below = Vec::from_iter(
        (game.moves.len() == game.dealt_moves).then(|| say!(viewer, hangman_daily_how)),
    );
    Layout {
        above,
        notes: viewer
            .spelling_note()
            .into_iter()
            .chain(
                game.par
                    .filter(|_| game.options.mode != Mode::Fair)
                    .map(|par| say!(viewer, hangman_attempt_par, par, great = par + 2)),
            )
            .collect(),
        below,
        menus: view.menus(&info, viewer),
        ..Layout::default()
    }
}
