use std::{cmp::Reverse, collections::BTreeMap};

use proptest::{collection::btree_set, prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    games::hangman::engine::letters::Pattern,
    words::{Dictionary, MAX_WORD_LENGTH, Pool},
};

fn english() -> Solver {
    Solver(Language::english())
}

/// Plain minimax, with none of the solver's shortcuts.
#[derive(Default)]
struct Minimax<'a>(BTreeMap<Vec<&'a str>, u32>);

impl<'a> Minimax<'a> {
    fn par(&mut self, words: &[&'a str]) -> u32 {
        if let Some(&par) = self.0.get(words) {
            return par;
        }
        let telling = ALPHABET.filter(|&letter| split(words, letter).len() > 1);
        let par = telling
            .map(|l| self.reply(words, l).forced)
            .min()
            .unwrap_or(0);
        self.0.insert(words.to_vec(), par);
        par
    }

    fn reply(&mut self, words: &[&'a str], letter: char) -> BestAnswer {
        let answers = split(words, letter).into_iter().map(|(places, family)| {
            let forced = u32::from(places == Places::NOWHERE) + self.par(&family);
            (forced, family.len(), Reverse(places))
        });
        let (forced, _, Reverse(places)) = answers.max().unwrap();
        BestAnswer {
            places,
            forced,
            exact: true,
        }
    }

    fn advice(&mut self, words: &[&'a str], guessed: &Letters) -> Advice {
        let holders = |l: char| words.iter().filter(|word| word.contains(l)).count();
        let open = ALPHABET.filter(|&l| !guessed.contains(l) && holders(l) > 0);
        let letter = open.min_by_key(|&l| (self.reply(words, l).forced, Reverse(holders(l))));
        Advice {
            par: self.par(words),
            letter,
            exact: true,
        }
    }
}

fn split<'a>(words: &[&'a str], letter: char) -> BTreeMap<Places, Vec<&'a str>> {
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for &word in words {
        families
            .entry(Places::of(letter, word))
            .or_default()
            .push(word);
    }
    families
}

const ALPHABET: RangeInclusive<char> = 'a'..='j';

/// Words of one length, and the guesses that led to them.
fn positions() -> impl Strategy<Value = (Vec<String>, Letters)> {
    let words = (1..=5usize, proptest::char::range('c', 'i')).prop_flat_map(|(length, last)| {
        let letter = proptest::char::range('a', last);
        let word = proptest::collection::vec(letter, length).prop_map(String::from_iter);
        proptest::collection::vec(word, 1..60)
    });
    (words, btree_set(proptest::char::range('a', 'j'), 0..3)).prop_map(|(mut words, guessed)| {
        let guessed = Letters::from_iter(guessed);
        let pattern = Pattern::of(&words[0], &guessed);
        words.retain(|word| pattern.admits(word, &guessed));
        words.sort_unstable();
        words.dedup();
        (words, guessed)
    })
}

pub(super) fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn advice_agrees_with_minimax((words, guessed) in positions()) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let expected = Minimax::default().advice(&words, &guessed);
        prop_assert_eq!(english().advise(&words, &guessed), expected);
        prop_assert_eq!(english().deep_par(&words), Some(expected.par));
    }

    #[test]
    fn replies_agree_with_minimax((words, guessed) in positions()) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut minimax = Minimax::default();
        for letter in ALPHABET.filter(|&letter| !guessed.contains(letter)) {
            let expected = minimax.reply(&words, letter);
            prop_assert_eq!(english().reply(&words, &guessed, letter), expected);
            prop_assert_eq!(english().choose(&words, letter).places, expected.places);
        }
    }

    #[test]
    fn a_small_budget_gives_legal_moves_and_honest_claims(
        (words, guessed) in positions(),
        budget in 0..20_000u64,
    ) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut minimax = Minimax::default();
        let best = minimax.advice(&words, &guessed);
        let advice = english().advise_within(budget, &words, &guessed, |_| ());
        prop_assert!(advice.par >= best.par && (!advice.exact || advice == best));
        prop_assert_eq!(advice.letter.is_some(), best.letter.is_some());
        prop_assert!(english().par_within(budget, &words).is_none_or(|par| par == best.par));
        if let Some(letter) = advice.letter {
            let best = minimax.reply(&words, letter);
            prop_assert!(!guessed.contains(letter) && best.forced <= advice.par);
            let choice = english().choose_within(budget, &words, letter);
            prop_assert!(split(&words, letter).contains_key(&choice.places));
            prop_assert!(!choice.exact || choice.places == best.places);
        }
    }
}

#[test]
fn with_no_budget_the_moves_are_the_greedy_ones_and_not_exact() {
    let dictionary = Dictionary::built_in();
    let words: Vec<&str> = dictionary.of_length(8, Pool::Common).skip(1).collect();
    let advice = english().advise_within(0, &words, &Letters::default(), |_| ());
    assert_eq!((advice.letter, advice.exact), (Some('e'), false));
    let choice = english().choose_within(0, &words, 'e');
    assert_eq!((choice.places, choice.exact), (Places::NOWHERE, false));
    assert_eq!(english().par_within(0, &words), None);
}

#[test]
fn the_search_finds_the_tabled_par_of_three_letters_well_within_budget() {
    let dictionary = Dictionary::built_in();
    for pool in [Pool::Common, Pool::All] {
        let words: Vec<&str> = dictionary.of_length(3, pool).collect();
        let tabled = english().known_par(&words).unwrap();
        assert_eq!(english().par_within(MOVE_BUDGET / 20, &words), Some(tabled));
    }
}

#[test]
fn the_perfect_cheat_gives_up_a_larger_family_for_a_harder_one() {
    let words = ["bat", "cat", "fat", "nip", "opt", "pin", "pip"];
    let reply = english().reply(&words, &Letters::default(), 'a');
    assert_eq!((reply.places, reply.forced), (Places::of('a', "bat"), 2));
}

#[test]
fn a_finished_or_empty_position_has_no_advice() {
    let nothing = Advice {
        par: 0,
        letter: None,
        exact: true,
    };
    assert_eq!(
        english().advise(&["cool"], &"clo".chars().collect()),
        nothing
    );
    assert_eq!(english().advise(&[], &Letters::default()), nothing);
    assert_eq!(
        english().reply(&[], &Letters::default(), 'a').places,
        Places::NOWHERE
    );
    assert_eq!(english().known_par(&[]), None);
}

#[test]
fn a_repeated_miss_costs_nothing_more() {
    let guessed = Letters::from_iter(['z']);
    assert_eq!(english().reply(&["bat", "cat"], &guessed, 'z').forced, 1);
    assert_eq!(
        english()
            .reply(&["bat", "cat"], &Letters::default(), 'z')
            .forced,
        2
    );
}

#[test]
fn the_longest_words_can_force_the_whole_alphabet() {
    let words: Vec<String> = ('a'..='z')
        .map(|l| l.to_string().repeat(MAX_WORD_LENGTH))
        .collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    assert_eq!(english().advise(&words, &Letters::default()).par, 25);
    assert_eq!(english().reply(&words, &Letters::default(), 'q').forced, 25);
}

#[test]
fn all_of_32_letters_can_be_forced_and_advised() {
    let russian = crate::words::testing::russian();
    let words = Vec::from_iter(
        russian
            .alphabet
            .letters()
            .iter()
            .map(|letter| format!("{letter}{letter}")),
    );
    let words = Vec::from_iter(words.iter().map(String::as_str));
    assert_eq!(Solver(russian).advise(&words, &Letters::default()).par, 31);
    assert_eq!(
        Solver(russian)
            .reply(&words, &Letters::default(), 'я')
            .forced,
        31
    );
    assert_eq!(
        Solver(russian).advise(&["яя"], &Letters::default()).letter,
        Some('я')
    );
}
