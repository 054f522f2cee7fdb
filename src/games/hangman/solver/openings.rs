//! The opening positions of the built-in words, which are the slowest to solve, solved in advance.

use super::{NO_BUDGET, candidate::hash, choose_within, exact_par};
use crate::{
    games::hangman::{family::Places, letters::Letters},
    words::{Dictionary, Pool},
};

/// Each line has the fingerprint of the words, their pool and length, their par, and for each
/// letter the index of a word in the family that a perfect cheat keeps.
const TABLE: &str = include_str!("../../../../data/openings.tsv");

/// The par of `words`, if they are all the built-in words of some pool and length.
pub(crate) fn known_par(words: &[&str]) -> Option<u32> {
    solution(words)?.next()?.parse().ok()
}

/// The perfect answer to a first guess, for the same words.
pub(super) fn known_answer(words: &[&str], letter: u8) -> Option<Places> {
    let mut answers = Letters::ALL.iter().zip(solution(words)?.skip(1));
    let (_, index) = answers.find(|&(guess, _)| guess == letter)?;
    let word = words.get(index.parse::<usize>().ok()?)?;
    Some(Places::of(letter, word))
}

/// The text of the table, by search alone.
pub(crate) fn solve_openings() -> String {
    let dictionary = Dictionary::built_in();
    let line = |(label, words): (String, Vec<&str>)| {
        format!("{}\t{label}\t{}\n", fingerprint(&words), solve(&words))
    };
    openings(&dictionary).map(line).collect()
}

/// The columns from par onwards.
fn solution(words: &[&str]) -> Option<impl Iterator<Item = &'static str>> {
    let fingerprint = fingerprint(words);
    let line = TABLE.lines().find(|line| line.starts_with(&fingerprint))?;
    Some(line.split('\t').skip(3))
}

fn solve(words: &[&str]) -> String {
    let answers = Letters::ALL.iter().map(|letter| {
        let kept = choose_within(NO_BUDGET, words, letter).places;
        let others = words
            .iter()
            .take_while(|word| Places::of(letter, word) != kept);
        format!("\t{}", others.count())
    });
    format!("{}{}", exact_par(words), answers.collect::<String>())
}

/// The words of each pool and length, with a label that names the two.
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
    format!("{:016x}", hash(lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    const STALE: &str = "the words have changed: run `cargo run --release --example openings`";

    #[test]
    fn the_table_holds_every_opening_and_nothing_else() {
        let dictionary = Dictionary::built_in();
        assert_eq!(
            openings(&dictionary).count(),
            TABLE.lines().count(),
            "{STALE}"
        );
        for (label, words) in openings(&dictionary) {
            assert!(known_par(&words).is_some(), "{label}: {STALE}");
            assert!(known_answer(&words, b'z').is_some(), "{label}: {STALE}");
        }
    }

    #[test]
    fn the_table_agrees_with_the_search_where_that_is_quick() {
        let dictionary = Dictionary::built_in();
        for (pool, length) in [(Pool::Common, 2), (Pool::Common, 11), (Pool::All, 17)] {
            let words: Vec<&str> = dictionary.of_length(length, pool).collect();
            assert_eq!(known_par(&words), Some(exact_par(&words)), "{STALE}");
            for letter in Letters::ALL.iter() {
                let searched = choose_within(NO_BUDGET, &words, letter).places;
                assert_eq!(known_answer(&words, letter), Some(searched), "{STALE}");
            }
        }
    }

    #[test]
    fn other_words_are_not_in_the_table() {
        let dictionary = Dictionary::built_in();
        let words: Vec<&str> = dictionary.of_length(6, Pool::Common).skip(1).collect();
        assert_eq!(known_par(&words), None);
        assert_eq!(known_answer(&words, b'e'), None);
    }
}
