//! Boggle as a puzzle: one board with no clock, scored by the share of its common words.

use rand::rngs::StdRng;

use super::{
    Game,
    round::RoundOptions,
    view::{card, word_list},
};
use crate::{
    cards::{
        Viewer, fit,
        markup::{bold, italic},
        say, text,
    },
    play::{AttemptScore, FoundWord, Layout, PuzzleGame, PuzzleInfo, PuzzleScore, RaceScoring},
    words::{Dictionary, ParsedMessage, length},
};

/// The score for one common word. It is large so that bonus words only break ties.
const COMMON_WORD: i64 = 100_000;
const SQUARES: usize = 10;
/// A shared result has a sparkle for each bonus word, up to this many.
const MOST_SPARKLES: usize = 5;
/// The characters of found words that a live card has room for, and a finished one.
const ROOM_FOR_LATEST: usize = 130;
const ROOM_WHEN_OVER: usize = 450;

pub(super) const INFO: PuzzleInfo = PuzzleInfo {
    command: "daily boggle",
    about: &text::boggle_command_daily,
    hides_answers: true,
    describe,
    duel_seconds: Some(180),
    how_to_win: &text::boggle_how_to_win,
    race_scoring: RaceScoring::Points,
    describe_attempt: |attempt, _, viewer| say!(viewer, count_points, points = attempt.score),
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
        let mut above = Vec::from_iter((!is_over).then(|| progress.headline_with_goal(viewer)));
        above.extend(
            (self.finds.is_empty() && !is_over)
                .then(|| say!(viewer, boggle_daily_how, letters = self.min_length())),
        );
        above.extend(card::theme_left(self).map(|theme| card::theme_line(&theme, viewer)));
        above.extend(
            self.is_paster(0)
                .then(|| italic(&say!(viewer, boggle_suspect))),
        );
        let latest = Vec::from_iter(
            self.finds
                .iter()
                .rev()
                .map(|find| self.spellings.of(&find.word, dictionary).to_owned()),
        );
        let found = match is_over {
            _ if latest.is_empty() => viewer.spelling_note(),
            true => Some(word_list::found(
                self,
                self.finds.iter(),
                dictionary,
                ROOM_WHEN_OVER,
                viewer,
            )),
            false => Some(fit::list(latest, ", ", ROOM_FOR_LATEST, viewer)),
        };
        Layout {
            above,
            notes: found.into_iter().chain(progress.lengths(viewer)).collect(),
            below: vec![card::grid(&self.grid, viewer)],
            ..Layout::default()
        }
    }

    fn found(&self, dictionary: &Dictionary, viewer: Viewer) -> Option<String> {
        let head = [self.progress().line(viewer)]
            .into_iter()
            .chain(self.progress().lengths(viewer));
        let head = Vec::from_iter(head).join("\n");
        let words = word_list::found(
            self,
            self.finds.iter(),
            dictionary,
            fit::room_beside([&head]),
            viewer,
        );
        (!self.finds.is_empty()).then(|| format!("{head}\n{words}"))
    }

    fn score(&self) -> Option<PuzzleScore> {
        let progress = self.progress();
        let score = progress.found as i64 * COMMON_WORD + progress.bonus as i64;
        (score > 0 && !self.is_paster(0)).then_some(PuzzleScore {
            score,
            out_of: progress.common as i64,
        })
    }

    fn attempt_score(&self) -> AttemptScore {
        let points = self
            .scoreboard()
            .seats
            .first()
            .map_or(0, |seat| seat.points);
        AttemptScore {
            score: points.into(),
            hidden: 0,
        }
    }

    fn found_words(&self, dictionary: &Dictionary) -> Vec<FoundWord> {
        let found = |word: String| {
            let spelling = self.spellings.of(&word, dictionary).to_owned();
            FoundWord {
                is_suitable: !dictionary.is_unsuitable_spelling(&spelling),
                spelling,
                points: self.points(Some(0), &word),
                folded: word,
            }
        };
        self.scored_words()
            .into_iter()
            .flat_map(|(_, scored)| scored.words)
            .map(found)
            .collect()
    }

    fn emoji(&self) -> String {
        let progress = self.progress();
        let filled = (SQUARES * progress.found / progress.common.max(1))
            .clamp(progress.found.min(1), SQUARES);
        "🟩".repeat(filled)
            + &"⬜".repeat(SQUARES - filled)
            + &"✨".repeat(progress.bonus.min(MOST_SPARKLES))
    }

    fn missed(&self, dictionary: &Dictionary, viewer: Viewer) -> Option<String> {
        let mut words = self.all_words(dictionary);
        words.retain(|word| {
            let is_fit = dictionary.is_suitable(word) && !dictionary.language().is_blocked(word);
            is_fit && !self.is_found(word)
        });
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
        Some(Vec::from_iter([card::grid(&self.grid, viewer)].into_iter().chain(lines)).join("\n"))
    }
}
