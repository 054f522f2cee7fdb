//! Boggle as a puzzle: one board with no clock, scored by the share of its common words.

use rand::rngs::StdRng;

use super::{
    Game,
    round::RoundOptions,
    view::{card, picture, word_list},
};
use crate::{
    cards::{
        Viewer, fit,
        markup::{bold, italic},
        say, text,
    },
    play::{Layout, PuzzleGame, PuzzleInfo, PuzzleScore},
    words::{Dictionary, ParsedMessage, length},
};

/// The score for one common word. It is large so that bonus words only break ties.
const COMMON_WORD: i64 = 100_000;
const SQUARES: usize = 10;
const MOST_STARS: usize = 5;
const ROOM_FOR_WORDS: usize = 1100;

pub(super) const INFO: PuzzleInfo = PuzzleInfo {
    command: "daily boggle",
    about: &text::boggle_command_daily,
    hides_answers: true,
    describe,
};

pub(super) fn deal(dictionary: &Dictionary, rng: &mut StdRng) -> Option<(Game, Vec<String>)> {
    let mut game = Game::deal(RoundOptions::default(), dictionary, false, rng).ok()?;
    game.is_puzzle = true;
    let words = game.all_words(dictionary);
    (game.progress().common > 0).then_some((game, words))
}

fn describe(
    PuzzleScore {
        score,
        out_of: common,
    }: PuzzleScore,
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

impl PuzzleGame for Game {
    fn claims(&self, message: &ParsedMessage) -> bool {
        message.words().any(|word| self.could_score(word))
    }

    fn layout(&self, dictionary: &Dictionary, is_over: bool, viewer: Viewer) -> Layout {
        let progress = self.progress();
        let mut above = match is_over {
            true => Vec::new(),
            false => vec![
                say!(viewer, boggle_daily_how, letters = self.min_length()),
                progress.line(viewer),
            ],
        };
        above.extend(progress.lengths(viewer));
        above.extend(
            (!self.finds.is_empty())
                .then(|| word_list::found(self.finds.iter(), dictionary, ROOM_FOR_WORDS, viewer)),
        );
        above.extend(
            self.is_paster(0)
                .then(|| italic(&say!(viewer, boggle_suspect))),
        );
        let picture = viewer.pictures.then(|| picture(&self.grid, None, viewer));
        Layout {
            above,
            below: vec![card::grid(&self.grid)],
            picture,
            ..Layout::default()
        }
    }

    fn score(&self) -> Option<PuzzleScore> {
        let progress = self.progress();
        let score = progress.found as i64 * COMMON_WORD + progress.bonus as i64;
        (score > 0 && !self.is_paster(0)).then_some(PuzzleScore {
            score,
            out_of: progress.common as i64,
        })
    }

    fn emoji(&self) -> String {
        let progress = self.progress();
        let filled = (SQUARES * progress.found / progress.common.max(1))
            .clamp(progress.found.min(1), SQUARES);
        "🟩".repeat(filled)
            + &"⬜".repeat(SQUARES - filled)
            + &"⭐".repeat(progress.bonus.min(MOST_STARS))
    }

    fn missed(&self, dictionary: &Dictionary, viewer: Viewer) -> Option<String> {
        let mut words = self.all_words(dictionary);
        words.retain(|word| !self.is_found(word));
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
        Some(Vec::from_iter([card::grid(&self.grid)].into_iter().chain(lines)).join("\n"))
    }
}
