//! The daily Boggle: one board with no clock, scored by the share of its common words.

use rand::rngs::StdRng;

use super::{
    Game,
    round::Options,
    view::{card, picture, word_list},
};
use crate::{
    cards::{
        Card, Viewer, fit,
        markup::{bold, italic},
        say, text,
    },
    play::{CommandSpec, Daily, DailyScore, LANGUAGE, Layout},
    words::{Dictionary, length},
};

/// In a score, so that bonus words only break ties.
const COMMON_WORD: i64 = 100_000;
const SQUARES: usize = 10;
const MOST_STARS: usize = 5;
const ROOM_FOR_WORDS: usize = 1100;

pub(crate) const DAILY: Daily<Game> = Daily {
    spec: CommandSpec::new("daily boggle", &text::boggle_command_daily, &[LANGUAGE]),
    deal,
    layout,
    claims: |game, message| message.words().any(|word| game.could_score(word)),
    score,
    describe,
    pattern,
    missed: Some(missed),
};

fn deal(dictionary: &Dictionary, rng: &mut StdRng) -> Option<(Game, Vec<String>)> {
    let mut game = Game::deal(Options::default(), dictionary, false, rng).ok()?;
    game.is_daily = true;
    let words = game.all_words(dictionary);
    (game.progress().common > 0).then_some((game, words))
}

fn layout(game: &Game, dictionary: &Dictionary, is_over: bool, viewer: Viewer) -> Layout {
    let progress = game.progress();
    let mut above = match is_over {
        true => Vec::new(),
        false => vec![
            say!(viewer, boggle_daily_how, letters = game.min_length()),
            progress.line(viewer),
        ],
    };
    above.extend(progress.lengths(viewer));
    above.extend(
        (!game.finds.is_empty())
            .then(|| word_list::found(game.finds.iter(), dictionary, ROOM_FOR_WORDS, viewer)),
    );
    above.extend(
        game.is_paster(0)
            .then(|| italic(&say!(viewer, boggle_suspect))),
    );
    let picture = viewer.pictures.then(|| picture(&game.grid, None, viewer));
    Layout {
        above,
        below: vec![card::grid(&game.grid)],
        picture,
        ..Layout::default()
    }
}

fn score(game: &Game) -> Option<DailyScore> {
    let progress = game.progress();
    let score = progress.found as i64 * COMMON_WORD + progress.bonus as i64;
    (score > 0 && !game.is_paster(0)).then_some(DailyScore {
        score,
        out_of: progress.common as i64,
    })
}

fn describe(
    DailyScore {
        score,
        out_of: common,
    }: DailyScore,
    viewer: Viewer,
) -> String {
    let (found, bonus) = (score / COMMON_WORD, score % COMMON_WORD);
    say!(
        viewer,
        boggle_daily_score,
        percent = 100 * found / common.max(1),
        found,
        common,
        bonus
    )
}

fn pattern(game: &Game) -> String {
    let progress = game.progress();
    let filled =
        (SQUARES * progress.found / progress.common.max(1)).clamp(progress.found.min(1), SQUARES);
    "🟩".repeat(filled)
        + &"⬜".repeat(SQUARES - filled)
        + &"⭐".repeat(progress.bonus.min(MOST_STARS))
}

fn missed(game: &Game, dictionary: &Dictionary, viewer: Viewer) -> Card {
    let mut words = game.all_words(dictionary);
    words.retain(|word| !game.is_found(word));
    words.sort_by_key(|word| std::cmp::Reverse(length(word)));
    let (common, rare): (Vec<_>, Vec<_>) = words
        .into_iter()
        .partition(|word| dictionary.is_common(word));
    let sections = [
        (common, say!(viewer, boggle_common), 1100),
        (rare, say!(viewer, boggle_rare), 500),
    ];
    let sections = sections.into_iter().filter(|(words, ..)| !words.is_empty());
    let lines = sections.map(|(words, heading, room)| {
        format!(
            "{}\n{}",
            bold(&heading),
            fit::list(dictionary.spellings(words), ", ", room, viewer)
        )
    });
    Card::remark(Vec::from_iter([card::grid(&game.grid)].into_iter().chain(lines)).join("\n"))
}
