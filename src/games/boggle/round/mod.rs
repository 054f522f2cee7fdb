//! One round of Boggle as the bot plays and stores it.

mod blocks;
mod by_length;
mod error;
mod guesses;
mod options;
mod pasting;
mod progress;
pub(crate) mod record;
mod rival;
mod scoreboard;
mod scored_words;
mod stars;
mod themes;
mod verdict;

use std::collections::BTreeSet;

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    error::RoundError,
    options::{BoggleOptions, MatchOptions, RoundOptions, START, Settings},
    progress::Progress,
    record::Unranked,
    rival::RecentScores,
    scoreboard::Seat,
    scored_words::{ComputerTurn, ScoredWords},
    verdict::Verdict,
};
use self::{progress::WordCounts, scoreboard::CachedScoreboard, themes::ThemeWords};
use super::{
    Grid, Scoring, Solver,
    engine::{Dice, good_board, path_of},
};
use crate::{
    play::{ChunkedList, ThemeName, WordRules},
    words::{Dictionary, TypedSpellings, length},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Find {
    /// The finder's place in the round's list of players.
    pub(crate) seat: usize,
    pub(crate) word: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_rare: bool,
    /// Whether the word was found after a long break, so that its points are not ranked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_late: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    pub(crate) options: RoundOptions,
    pub(crate) grid: Grid,
    pub(crate) word_counts: WordCounts,
    /// The words found so far. Change them only together with the scoreboard.
    pub(crate) finds: ChunkedList<Find>,
    #[serde(skip)]
    pub(crate) scoreboard: CachedScoreboard,
    /// The hints given so far, each as a seat and the whole word.
    pub(crate) hints: ChunkedList<(usize, String)>,
    /// The server's allowed and banned words that are on the board.
    pub(crate) allowed: Vec<String>,
    pub(crate) banned: Vec<String>,
    pub(crate) is_puzzle: bool,
    /// Whether a puzzle's player has seen how the remaining words begin.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_seen_letters: bool,
    /// The seats that pasted a solver's output.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) pasters: Vec<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) had_long_break: bool,
    /// The seed that decides which words the computer knows.
    pub(crate) seed: u32,
    /// The points that the rival scores, if it is the opponent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rivals_points: Option<u32>,
    #[serde(default, skip_serializing_if = "TypedSpellings::is_empty")]
    pub(crate) spellings: TypedSpellings,
    /// The found words that score, but are never anyone's best word.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unsuitable: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) theme: Option<Box<ThemeWords>>,
    /// The computer's turn, once the round is over and if it took one.
    pub(crate) computer: Option<Box<ComputerTurn>>,
}

impl Game {
    pub(crate) fn deal(
        options: RoundOptions,
        dictionary: &Dictionary,
        plain_q: bool,
        rng: &mut impl Rng,
    ) -> Result<Self, RoundError> {
        let grid = match (&options.board, options.size) {
            (Some(board), Some(size)) if board.side() != size => {
                return Err(RoundError::SizeDisagrees {
                    size,
                    side: board.side(),
                });
            }
            (Some(board), _) => board.clone(),
            (None, size) => {
                let dice = Dice::of(dictionary.language(), size.unwrap_or(4), plain_q);
                good_board(
                    &dice,
                    min_length(options.scoring, dice.side()),
                    dictionary,
                    rng,
                )
            }
        };
        let mut game = Self::on(grid, options, rng);
        game.count_words(dictionary, &WordRules::default());
        Ok(game)
    }

    /// A round whose words have yet to be counted.
    fn on(grid: Grid, options: RoundOptions, rng: &mut impl Rng) -> Self {
        Self {
            options,
            grid,
            theme: None,
            word_counts: WordCounts::default(),
            finds: ChunkedList::default(),
            scoreboard: CachedScoreboard::default(),
            hints: ChunkedList::default(),
            allowed: Vec::new(),
            banned: Vec::new(),
            is_puzzle: false,
            has_seen_letters: false,
            pasters: Vec::new(),
            had_long_break: false,
            seed: rng.random(),
            rivals_points: None,
            spellings: TypedSpellings::default(),
            unsuitable: BTreeSet::new(),
            computer: None,
        }
    }

    pub(crate) fn theme_name(&self) -> Option<&ThemeName> {
        self.theme.as_ref().map(|theme| &theme.name)
    }

    pub(crate) fn min_length(&self) -> usize {
        min_length(self.options.scoring, self.grid.side())
    }

    /// Every word that counts on the board under the word rules, in alphabetical order.
    pub(crate) fn all_words(&self, dictionary: &Dictionary) -> Vec<String> {
        let mut words = Solver::new(dictionary).words(&self.grid, self.min_length());
        words.retain(|word| !self.banned.contains(word));
        for word in self.allowed.iter().chain(self.theme_words()) {
            if let Err(place) = words.binary_search(word) {
                words.insert(place, word.clone());
            }
        }
        words
    }

    /// Whether the dictionary and the word rules accept a word, which must be on the board.
    pub(crate) fn accepts(&self, word: &str, dictionary: &Dictionary) -> bool {
        let lists = |words: &[String]| words.iter().any(|listed| listed == word);
        let is_known = dictionary.familiarity(word).is_some() || self.is_theme_word(word);
        lists(&self.allowed) || (is_known && !lists(&self.banned))
    }

    /// A word's points for a seat, halved if the seat had a hint of it. `None` is the computer.
    pub(crate) fn points(&self, seat: Option<usize>, word: &str) -> u32 {
        let full = self.options.scoring.points(length(word));
        if self.is_hinted(seat, word) {
            full.div_ceil(2)
        } else {
            full
        }
    }

    pub(crate) fn is_found(&self, word: &str) -> bool {
        self.finds.iter().any(|find| find.word == word)
    }

    fn is_hinted(&self, seat: Option<usize>, word: &str) -> bool {
        self.hints
            .iter()
            .any(|(asker, hinted)| Some(*asker) == seat && hinted == word)
    }

    pub(crate) fn judge(&mut self, seat: usize, word: &str, dictionary: &Dictionary) -> Verdict {
        let minimum = self.min_length();
        let blocks = |find: &Find| find.word == word && (find.seat == seat || !self.options.secret);
        if length(word) < minimum {
            Verdict::TooShort { minimum }
        } else if (self.is_puzzle || self.theme.is_some()) && path_of(&self.grid, word).is_none() {
            // Of a puzzle's or a theme's words, only those on the board are kept, so check it first.
            Verdict::NotOnBoard
        } else if !self.accepts(word, dictionary) {
            Verdict::NotAWord
        } else if self.finds.iter().any(blocks) {
            Verdict::AlreadyFound
        } else if path_of(&self.grid, word).is_none() {
            Verdict::NotOnBoard
        } else {
            let points = self.add_find(Find {
                seat,
                word: word.to_owned(),
                is_rare: !self.is_common(word, dictionary),
                is_late: self.had_long_break,
            });
            Verdict::Scored { points }
        }
    }

    /// Gives a hint: the first letters of a common word that nobody has found, and that this seat
    /// has had no hint of.
    pub(crate) fn give_hint(
        &mut self,
        seat: usize,
        dictionary: &Dictionary,
        rng: &mut impl Rng,
    ) -> Option<(String, Verdict)> {
        let mut words = self.all_words(dictionary);
        words.retain(|word| {
            self.is_common(word, dictionary)
                && !self.is_found(word)
                && !self.is_hinted(Some(seat), word)
                && hint_letters(word, dictionary).is_some()
        });
        let word = words.choose(rng)?;
        self.hints.push((seat, word.clone()));
        Some((
            hint_letters(word, dictionary)?,
            Verdict::Hint {
                length: length(word),
            },
        ))
    }
}

/// About the first half of a word, or a letter more or less if that half would be offensive.
pub(crate) fn hint_letters(word: &str, dictionary: &Dictionary) -> Option<String> {
    let half = (length(word) / 2).max(2);
    let counts = [half, half + 1, half - 1]
        .into_iter()
        .filter(|&count| count < length(word));
    counts
        .map(|count| String::from_iter(word.chars().take(count)))
        .find(|letters| !dictionary.hides(letters) && dictionary.is_suitable(letters))
}

fn min_length(scoring: Scoring, side: usize) -> usize {
    if scoring == Scoring::Classic && side <= 4 {
        3
    } else {
        4
    }
}

#[cfg(test)]
mod tests;
