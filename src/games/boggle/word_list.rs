//! The words of a finished round: all of them in a list, or one on its board.

use std::collections::BTreeSet;

use super::{Game, card::rows, picture::picture, trace};
use crate::{
    play::{
        Front, Look, Page, fit,
        markup::{bold, link},
        say,
    },
    words::Dictionary,
};

pub(super) fn all_words(game: &Game, dictionary: &Dictionary, look: Look) -> Vec<Page> {
    let all = game.all_words(dictionary);
    let finds: BTreeSet<&str> = game.finds.iter().map(|find| find.word.as_str()).collect();
    let marked = |word: &String| match (finds.contains(word.as_str()), look.front) {
        (true, Front::Discord) => bold(word),
        (true, Front::Terminal) => bold(&word.to_uppercase()),
        (false, _) => word.clone(),
    };
    let (words, found) = (say!(look, count_words, words = all.len()), finds.len());
    let mut lines = vec![match look.front {
        Front::Discord => say!(look, boggle_all_words_bold, words, found),
        Front::Terminal => say!(look, boggle_all_words_capitals, words, found),
    }];
    let (common, rare): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|word| dictionary.is_common(word));
    for (section, heading) in [
        (common, say!(look, boggle_common)),
        (rare, say!(look, boggle_rare)),
    ] {
        let lengths: BTreeSet<usize> = section.iter().map(String::len).collect();
        lines.extend((!lengths.is_empty()).then(|| format!("\n{}", bold(&heading))));
        for length in lengths.into_iter().rev() {
            let listed = section
                .iter()
                .filter(|word| word.len() == length)
                .map(marked);
            let label = [say!(look, boggle_of_length, length)];
            lines.extend(fit::split(
                label.into_iter().chain(listed),
                " ",
                fit::BODY / 2,
            ));
        }
    }
    Page::series(&say!(look, boggle_all_words), lines, look)
}

pub(super) fn traced(game: &Game, word: &str, look: Look) -> Page {
    let points = say!(look, count_points, points = game.points(word));
    let mut body = say!(look, boggle_traced, word = link(word), points);
    if !look.pictures {
        body += &format!("\n{}", numbered(game, word));
    }
    Page {
        picture: look.pictures.then(|| picture(&game.grid, Some(word), look)),
        ..Page::titled(say!(look, boggle_traced_title), body)
    }
}

/// The grid, with each tile of the path followed by its place in the word.
fn numbered(game: &Game, word: &str) -> String {
    let path = trace(&game.grid, word).unwrap_or_default();
    let cell = |(index, tile): (usize, &str)| match path.iter().position(|&on| on == index) {
        Some(step) => format!("{:<5}", format!("{}{}", tile.to_uppercase(), step + 1)),
        None => format!("{tile:<5}"),
    };
    rows(
        &game.grid,
        game.grid.tiles().enumerate().map(cell).collect(),
    )
}
