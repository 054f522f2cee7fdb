//! The daily Boggle: one board with no clock, scored by the share of its common words.

use std::collections::{BTreeMap, BTreeSet};

use parking_lot::Mutex;
use rand::rngs::StdRng;

use super::{Game, Grid, card, options::Options, picture::picture, word_list};
use crate::{
    play::{
        Daily, DailyScore, LANGUAGE, Layout, Look, Millis, Page, Spec, chance_of, fit,
        markup::{bold, italic},
        open_days, say, text,
    },
    words::{Dictionary, length},
};

/// In a score, so that bonus words only break ties.
const COMMON_WORD: i64 = 100_000;
const SQUARES: usize = 10;
const MOST_STARS: usize = 5;
const ROOM_FOR_WORDS: usize = 1100;

pub(super) const DAILY: Daily<Game> = Daily {
    spec: Spec::new("daily boggle", &text::boggle_command_daily, &[LANGUAGE]),
    deal,
    layout,
    score,
    describe,
    pattern,
    missed: Some(missed),
};

/// The boards of the open days.
#[derive(Debug, Default)]
pub(crate) struct OpenBoards(Mutex<BTreeMap<i64, Option<Grid>>>);

impl OpenBoards {
    /// Whether a round on this board would give an open puzzle's words away. It may have been
    /// turned, or had a tile or two changed.
    pub(super) fn are_like(&self, typed: &Grid, dictionary: &Dictionary, now: Millis) -> bool {
        let (mut boards, days) = (self.0.lock(), open_days(now));
        boards.retain(|day, _| days.contains(day));
        for day in days {
            boards.entry(day).or_insert_with(|| {
                deal(dictionary, &mut chance_of(day)).map(|(game, _)| game.grid)
            });
        }
        boards
            .values()
            .flatten()
            .filter(|board| board.side() == typed.side())
            .any(|board| {
                let count = |grid: &Grid, tile| grid.tiles().filter(|&other| other == tile).count();
                let tiles = BTreeSet::from_iter(board.tiles()).into_iter();
                tiles
                    .map(|tile| count(board, tile).saturating_sub(count(typed, tile)))
                    .sum::<usize>()
                    <= 2
            })
    }
}

fn deal(dictionary: &Dictionary, rng: &mut StdRng) -> Option<(Game, Vec<String>)> {
    let mut game = Game::deal(Options::default(), dictionary, false, rng).ok()?;
    game.is_daily = true;
    let words = game.all_words(dictionary);
    (game.progress().common > 0).then_some((game, words))
}

fn layout(game: &Game, dictionary: &Dictionary, is_over: bool, look: Look) -> Layout {
    let progress = game.progress();
    let mut above = match is_over {
        true => Vec::new(),
        false => vec![
            say!(look, boggle_daily_how, letters = game.min_length()),
            progress.line(look),
        ],
    };
    above.extend(progress.lengths(look));
    above.extend(
        (!game.finds.is_empty())
            .then(|| word_list::found(game.finds.iter(), dictionary, ROOM_FOR_WORDS, look)),
    );
    above.extend(
        game.is_paster(0)
            .then(|| italic(&say!(look, boggle_suspect))),
    );
    let picture = look.pictures.then(|| picture(&game.grid, None, look));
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
    look: Look,
) -> String {
    let (found, bonus) = (score / COMMON_WORD, score % COMMON_WORD);
    say!(
        look,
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

fn missed(game: &Game, dictionary: &Dictionary, look: Look) -> Page {
    let mut words = game.all_words(dictionary);
    words.retain(|word| !game.is_found(word));
    words.sort_by_key(|word| std::cmp::Reverse(length(word)));
    let (common, rare): (Vec<_>, Vec<_>) = words
        .into_iter()
        .partition(|word| dictionary.is_common(word));
    let sections = [
        (common, say!(look, boggle_common), 1100),
        (rare, say!(look, boggle_rare), 500),
    ];
    let sections = sections.into_iter().filter(|(words, ..)| !words.is_empty());
    let lines = sections.map(|(words, heading, room)| {
        format!(
            "{}\n{}",
            bold(&heading),
            fit::list(dictionary.spellings(words), ", ", room, look)
        )
    });
    Page::remark(Vec::from_iter([card::grid(&game.grid)].into_iter().chain(lines)).join("\n"))
}
