//! Cards that list a round's words, or show one word's path on the board.

use std::collections::BTreeSet;

use super::{card::rows, picture::picture};
use crate::{
    cards::{
        Card, FrontEnd, Reply, Viewer, fit,
        markup::{block, bold, definition, italic, link},
        say,
    },
    games::boggle::{
        engine::path_of,
        round::{Find, Game, hint_letters},
    },
    play::{GameQuestion, RoundInfo, StoredResult},
    words::{self, Dictionary},
};

pub(crate) fn all_words(game: &Game, dictionary: &Dictionary, viewer: Viewer) -> Vec<Card> {
    let finds: BTreeSet<&str> = game.finds.iter().map(|find| find.word.as_str()).collect();
    let mut all = game.all_words(dictionary);
    all.retain(|word| finds.contains(word.as_str()) || dictionary.is_suitable(word));
    let marked = |word: &String| match (finds.contains(word.as_str()), viewer.front_end) {
        (true, FrontEnd::Discord) => bold(game.spellings.of(word, dictionary)),
        (true, FrontEnd::Terminal) => bold(&game.spellings.of(word, dictionary).to_uppercase()),
        (false, _) => game.spellings.of(word, dictionary).to_owned(),
    };
    let (words, found) = (say!(viewer, count_words, words = all.len()), finds.len());
    let mut lines = vec![match viewer.front_end {
        FrontEnd::Discord => say!(viewer, boggle_all_words_bold, words, found),
        FrontEnd::Terminal => say!(viewer, boggle_all_words_capitals, words, found),
    }];
    let (common, rare): (Vec<_>, Vec<_>) = all
        .into_iter()
        .partition(|word| game.is_common(word, dictionary));
    for (section, heading) in [
        (common, say!(viewer, boggle_common)),
        (rare, say!(viewer, boggle_rare)),
    ] {
        let lengths: BTreeSet<usize> = section.iter().map(|word| words::length(word)).collect();
        lines.extend((!lengths.is_empty()).then(|| format!("\n{}", bold(&heading))));
        for length in lengths.into_iter().rev() {
            let listed = section
                .iter()
                .filter(|word| words::length(word) == length)
                .map(marked);
            let label = [say!(viewer, boggle_of_length, length)];
            lines.extend(fit::split(
                label.into_iter().chain(listed),
                " ",
                fit::BODY / 2,
            ));
        }
    }
    Card::series(&say!(viewer, boggle_all_words), lines, viewer)
}

/// The words found so far, and then the player's open hints. In a secret round, only the player's
/// own words are listed.
pub(crate) fn found_so_far(game: &Game, info: &RoundInfo, question: &GameQuestion) -> Reply {
    const ROOM_FOR_HINTS: usize = 200;
    let (viewer, seat) = (question.viewer, info.seat_for(question.caller.player.id));
    let finds = || {
        game.finds
            .iter()
            .filter(|find| !game.options.secret || find.seat == seat)
    };
    let mut lines = vec![match (finds().count(), game.options.secret) {
        (0, _) => say!(viewer, boggle_found_none),
        (words, true) => say!(
            viewer,
            boggle_found_own,
            words = say!(viewer, count_words, words)
        ),
        (_, false) => game.progress().line(viewer),
    }];
    lines.extend(
        game.progress()
            .lengths(viewer)
            .filter(|_| !game.options.secret),
    );
    let open = game
        .hints
        .iter()
        .rev()
        .filter(|(asker, word)| *asker == seat && finds().all(|find| find.word != *word));
    let hints = open.map(|(_, word)| {
        format!(
            "{}… ({})",
            hint_letters(word, &question.setup.dictionary).unwrap_or_default(),
            words::length(word)
        )
    });
    let hints = fit::list(Vec::from_iter(hints), ", ", ROOM_FOR_HINTS, viewer);
    lines.extend((!hints.is_empty()).then(|| say!(viewer, boggle_hints, hints)));
    lines.push(found(
        game,
        finds(),
        &question.setup.dictionary,
        fit::room_beside(&lines),
        viewer,
    ));
    Reply::private(Card::titled(
        say!(viewer, boggle_found_so_far),
        lines.join("\n").trim_end().to_owned(),
    ))
}

/// Lists found words in alphabetical order, with the bonus words in italics.
pub(crate) fn found<'a>(
    game: &Game,
    finds: impl Iterator<Item = &'a Find>,
    dictionary: &Dictionary,
    room: usize,
    viewer: Viewer,
) -> String {
    let mut finds: Vec<&Find> = finds.collect();
    finds.sort_by_key(|find| &find.word);
    let words = finds.iter().map(|find| {
        let spelling = game.spellings.of(&find.word, dictionary);
        if find.is_rare {
            italic(spelling)
        } else {
            spelling.to_owned()
        }
    });
    fit::list(words, ", ", room, viewer)
}

/// The card of a player's own result. A session keeps its last round without names, so the player's
/// words are identified by their best word and their totals.
pub(crate) fn own_result(
    own: &StoredResult,
    all: &[StoredResult],
    game: Option<&Game>,
    dictionary: &Dictionary,
    viewer: Viewer,
) -> Card {
    let listed = game.and_then(|game| {
        let mut scored_words = game.scored_words().into_iter().map(|(_, scored)| scored);
        let scored = scored_words.find(|scored| {
            game.best_of(scored).unwrap_or_default() == own.word && scored.sum() == own.sum
        });
        Some(scored?.spelt(game, dictionary).words)
    });
    let place = 1 + all
        .iter()
        .filter(|other| other.sum.points > own.sum.points)
        .count();
    let (points, words) = (
        say!(viewer, count_points, points = own.sum.points),
        say!(viewer, count_words, words = own.sum.words),
    );
    let head = say!(
        viewer,
        boggle_own_result,
        place,
        players = all.len(),
        points,
        words
    );
    let listed = fit::list(
        listed.unwrap_or_default(),
        ", ",
        fit::room_beside([&head]),
        viewer,
    );
    Card::titled(
        say!(viewer, boggle_my_result),
        format!("{head}\n{listed}").trim_end().to_owned(),
    )
}

pub(crate) fn traced(game: &Game, word: &str, dictionary: &Dictionary, viewer: Viewer) -> Card {
    let language = dictionary.language();
    let points = say!(viewer, count_points, points = game.points(None, word));
    let mut body = say!(
        viewer,
        boggle_traced,
        word = link(game.spellings.of(word, dictionary), language.code),
        points
    );
    body.extend(
        language
            .define(word)
            .map(|meaning| format!("\n{}", definition(meaning, viewer))),
    );
    if !viewer.pictures {
        body += &format!("\n{}", numbered(game, word));
    }
    Card {
        picture: viewer
            .pictures
            .then(|| picture(&game.grid, Some(word), viewer)),
        ..Card::titled(say!(viewer, boggle_traced_title), body)
    }
}

/// The grid, with each tile of the path followed by its place in the word.
fn numbered(game: &Game, word: &str) -> String {
    let path = path_of(&game.grid, word).unwrap_or_default();
    let cell = |(index, tile): (usize, &str)| match path.iter().position(|&on| on == index) {
        Some(step) => format!("{:<5}", format!("{}{}", tile.to_uppercase(), step + 1)),
        None => format!("{tile:<5}"),
    };
    block(rows(
        &game.grid,
        game.grid.tiles().enumerate().map(cell).collect(),
    ))
}
