//! Boggle as a puzzle: one board with no clock, scored by the share of its common words.

use std::{collections::HashSet, ops::RangeInclusive};

use rand::rngs::StdRng;

use super::{
    Game,
    round::{RoundOptions, hint_letters},
    view::{card, word_list},
};
use crate::{
    cards::{
        Viewer, fit,
        markup::{bold, definition, italic, link},
        say, text,
    },
    play::{AttemptScore, FoundWord, Layout, PuzzleGame, PuzzleInfo, PuzzleScore, RaceScoring},
    words::{Dictionary, ParsedMessage, length},
};

/// The score for one common word. It is large so that bonus words only break ties.
const COMMON_WORD: i64 = 100_000;
/// What seeing the first letters takes from a score: more than any bonus words, and less than a
/// common one.
const SEEN_LETTERS: i64 = COMMON_WORD / 2;
/// Few enough common words that all can be found.
const COMMON_WORDS: RangeInclusive<usize> = 30..=60;
/// The most boards to try: ample for a real dictionary. A small one gets the nearest that was found.
const TRIES: usize = 40;
const SQUARES: usize = 10;
/// A shared result has a sparkle for each bonus word, up to this many.
const MOST_SPARKLES: usize = 5;
/// The characters of found words that a live card has room for, and a finished one.
const ROOM_FOR_LATEST: usize = 130;
const ROOM_WHEN_OVER: usize = 450;

pub(super) const INFO: PuzzleInfo = PuzzleInfo {
    command: "daily boggle",
    about: &text::boggle_command_daily,
    leaderboard: "daily-boggle",
    review: None,
    average,
    hides_answers: true,
    describe,
    duel_seconds: Some(180),
    how_to_win: &text::boggle_how_to_win,
    race_scoring: RaceScoring::Points,
    describe_attempt: |attempt, _, viewer| say!(viewer, count_points, points = attempt.score),
};

pub(super) fn deal(dictionary: &Dictionary, rng: &mut StdRng) -> Option<(Game, Vec<String>)> {
    let distance = |game: &Game| {
        let common = game.progress().common;
        common.abs_diff(common.clamp(*COMMON_WORDS.start(), *COMMON_WORDS.end()))
    };
    let mut roll = || Game::deal(RoundOptions::default(), dictionary, false, rng).ok();
    let mut game = roll()?;
    for _ in 1..TRIES {
        if distance(&game) > 0 {
            game = std::cmp::min_by_key(game, roll()?, distance);
        }
    }
    game.is_puzzle = true;
    let words = game.all_words(dictionary);
    (game.progress().common > 0).then_some((game, words))
}

/// The common words and the bonus words of a score, and whether it was made with the first letters.
fn parts(score: i64) -> (i64, i64, bool) {
    let (found, rest) = (
        (score + SEEN_LETTERS) / COMMON_WORD,
        (score + SEEN_LETTERS) % COMMON_WORD,
    );
    (found, rest % SEEN_LETTERS, rest < SEEN_LETTERS)
}

fn describe(
    PuzzleScore {
        score,
        out_of: common,
    }: PuzzleScore,
    viewer: Viewer,
) -> String {
    let (found, bonus, had_letters) = parts(score);
    let said = say!(
        viewer,
        boggle_daily_score,
        percent = 100 * found / common.max(1),
        found,
        common,
        bonus
    );
    if had_letters {
        say!(viewer, boggle_with_letters, score = said)
    } else {
        said
    }
}

fn average(scores: &[PuzzleScore], viewer: Viewer) -> String {
    let percents = scores
        .iter()
        .map(|score| 100.0 * parts(score.score).0 as f64 / score.out_of.max(1) as f64);
    say!(
        viewer,
        boggle_daily_average,
        percent = (percents.sum::<f64>() / scores.len() as f64).round()
    )
}

/// The common words that the bot may name, the best first.
fn fit_words(game: &Game, dictionary: &Dictionary) -> Vec<String> {
    let mut words = game.common_words_by_merit(dictionary);
    words.retain(|word| !dictionary.language().is_blocked(word));
    words
}

impl PuzzleGame for Game {
    fn claims(&self, message: &ParsedMessage) -> bool {
        message.words().any(|word| self.could_score(word))
    }

    fn layout(&self, dictionary: &Dictionary, is_over: bool, viewer: Viewer) -> Layout {
        let progress = self.progress();
        let mut above = Vec::from_iter((!is_over).then(|| progress.headline_with_goal(viewer)));
        above.extend(
            progress
                .is_clean_sweep()
                .then(|| say!(viewer, boggle_clean_sweep)),
        );
        above.extend(progress.lengths_left(viewer).filter(|_| !is_over));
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
            notes: found
                .into_iter()
                .chain(progress.lengths_left(viewer).filter(|_| is_over))
                .collect(),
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
        let score = progress.found as i64 * COMMON_WORD + progress.bonus as i64
            - i64::from(self.has_seen_letters) * SEEN_LETTERS;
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

    fn teaser(&self, dictionary: &Dictionary, viewer: Viewer) -> String {
        let longest = fit_words(self, dictionary)
            .first()
            .map_or(0, |word| length(word));
        say!(
            viewer,
            boggle_teaser,
            words = self.progress().common,
            longest
        )
    }

    fn lesson(
        &self,
        found: &HashSet<String>,
        dictionary: &Dictionary,
        viewer: Viewer,
    ) -> Option<String> {
        let (word, language) = (
            fit_words(self, dictionary)
                .into_iter()
                .find(|word| !found.contains(word))?,
            dictionary.language(),
        );
        let line = say!(
            viewer,
            boggle_lesson,
            word = link(dictionary.spelling(&word), language.code)
        );
        Some(language.define(&word).map_or(line.clone(), |meaning| {
            format!("{line}\n{}", definition(meaning, viewer))
        }))
    }

    fn help(&self, dictionary: &Dictionary, viewer: Viewer) -> Option<String> {
        let progress = self.progress();
        if 2 * progress.found < progress.common || progress.is_clean_sweep() {
            return None;
        }
        let mut left = self.all_words(dictionary);
        left.retain(|word| dictionary.is_common(word) && !self.is_found(word));
        left.sort_by_key(|word| length(word));
        let lines = left
            .chunk_by(|one, next| length(one) == length(next))
            .map(|words| {
                let starts = words
                    .iter()
                    .map(|word| format!("{}…", hint_letters(word, dictionary).unwrap_or_default()));
                format!(
                    "{} {}",
                    bold(&say!(viewer, boggle_of_length, length = length(&words[0]))),
                    Vec::from_iter(starts).join(" ")
                )
            });
        Some(Vec::from_iter(lines.chain([card::grid(&self.grid, viewer)])).join("\n"))
    }

    fn emoji(&self) -> String {
        let progress = self.progress();
        let filled = (SQUARES * progress.found / progress.common.max(1))
            .clamp(progress.found.min(1), SQUARES);
        "✅".repeat(filled)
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
            (rare, say!(viewer, boggle_rare), 200),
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
