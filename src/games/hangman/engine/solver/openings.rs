//! The opening positions of a pack's words, which are the slowest to solve, solved in advance.

use super::{Solver, hash::fnv};
use crate::{games::hangman::engine::family::Places, words::MAX_LETTERS};

#[cfg(feature = "measure")]
use crate::words::{Dictionary, Pool};

/// The file of solved openings. Each line has the fingerprint of the words, their pool and length,
/// their par, and for each letter the index of a word in the family that a perfect cheat keeps.
const OPENINGS: &str = "openings.tsv";

impl Solver {
    /// The par of `words`, if they are all of the pack's words of some pool and length.
    pub(crate) fn known_par(self, words: &[&str]) -> Option<u32> {
        self.column(words, 0)
            .filter(|&par| par < MAX_LETTERS)
            .map(|par| par as u32)
    }

    /// The perfect cheat's answer to a first guess, if `words` are in the table of openings.
    pub(super) fn known_answer(self, words: &[&str], letter: char) -> Option<Places> {
        let index = self.column(words, 1 + usize::from(self.0.alphabet.symbol(letter)?))?;
        Some(Places::of(letter, words.get(index)?))
    }

    /// The text of the table, by search alone.
    #[cfg(feature = "measure")]
    pub(crate) fn solve_openings(self, dictionary: &Dictionary) -> String {
        let line = |(label, words): (String, Vec<&str>)| {
            format!("{}\t{label}\t{}\n", fingerprint(&words), self.solve(&words))
        };
        openings(dictionary).map(line).collect()
    }

    /// A number from the table's line for `words`. Column 0 is par, and the letters follow.
    fn column(self, words: &[&str], column: usize) -> Option<usize> {
        let (table, fingerprint) = (self.0.pack.file(OPENINGS).ok()?, fingerprint(words));
        let (_, line) = table
            .lines()
            .find(|(_, line)| line.starts_with(&fingerprint))?;
        line.split('\t').nth(3 + column)?.parse().ok()
    }

    #[cfg(feature = "measure")]
    fn solve(self, words: &[&str]) -> String {
        let answers = self.0.alphabet.letters().iter().map(|&letter| {
            let kept = self.choose_within(super::NO_BUDGET, words, letter).places;
            let others = words
                .iter()
                .take_while(|word| Places::of(letter, word) != kept);
            format!("\t{}", others.count())
        });
        format!("{}{}", self.exact_par(words), answers.collect::<String>())
    }
}

/// The words of each pool and length, with a label that names the two.
#[cfg(feature = "measure")]
fn openings(dictionary: &Dictionary) -> impl Iterator<Item = (String, Vec<&str>)> {
    let pools = [(Pool::Common, "common"), (Pool::All, "all")];
    pools.into_iter().flat_map(move |(pool, name)| {
        dictionary.lengths(pool).map(move |length| {
            let words = dictionary.of_length(length, pool).collect();
            (format!("{name}\t{length}"), words)
        })
    })
}

fn fingerprint(words: &[&str]) -> String {
    let lines = words.iter().flat_map(|word| word.bytes().chain([b'\n']));
    format!("{:016x}", fnv(lines))
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::{games::hangman::engine::solver::NO_BUDGET, words::Language};

    const STALE: &str =
        "the words have changed: run `cargo run --release --example openings FOLDER`";

    #[test]
    fn each_table_holds_every_opening_and_agrees_with_the_search_where_that_is_quick() {
        for language in Language::built_in() {
            let (dictionary, solver) = (Dictionary::of(language), Solver(language));
            let lines = language.pack.file(OPENINGS).unwrap().lines().count();
            assert_eq!(
                openings(&dictionary).count(),
                lines,
                "{language:?}: {STALE}"
            );
            for (label, words) in openings(&dictionary) {
                assert!(
                    solver.known_par(&words).is_some()
                        && solver.known_answer(&words, 'z').is_some(),
                    "{language:?} {label}: {STALE}"
                );
            }
            let words: Vec<&str> = dictionary.of_length(12, Pool::Common).collect();
            assert_eq!(solver.known_par(&words), Some(solver.exact_par(&words)));
            for &letter in language.alphabet.letters() {
                let searched = solver.choose_within(NO_BUDGET, &words, letter).places;
                assert_eq!(solver.known_answer(&words, letter), Some(searched));
            }
        }
    }

    #[test]
    fn other_words_are_not_in_the_table() {
        let dictionary = Dictionary::built_in();
        let words: Vec<&str> = dictionary.of_length(6, Pool::Common).skip(1).collect();
        assert_eq!(Solver::of(&dictionary).known_par(&words), None);
        assert_eq!(Solver::of(&dictionary).known_answer(&words, 'e'), None);
    }
}
