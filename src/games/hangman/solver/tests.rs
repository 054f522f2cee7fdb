use std::{cmp::Reverse, collections::BTreeMap};

use proptest::{collection::btree_set, prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    games::hangman::letters::Pattern,
    words::{Dictionary, MAX_WORD_LENGTH, Pool},
};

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

    fn reply(&mut self, words: &[&'a str], letter: u8) -> Reply {
        let answers = split(words, letter).into_iter().map(|(places, family)| {
            let forced = u32::from(places == Places::NOWHERE) + self.par(&family);
            (forced, family.len(), Reverse(places))
        });
        let (forced, _, Reverse(places)) = answers.max().unwrap();
        Reply {
            places,
            forced,
            exact: true,
        }
    }

    fn advice(&mut self, words: &[&'a str], guessed: Letters) -> Advice {
        let holders = |l: u8| words.iter().filter(|word| word.contains(l as char)).count();
        let open = ALPHABET.filter(|&l| !guessed.contains(l) && holders(l) > 0);
        let letter = open.min_by_key(|&l| (self.reply(words, l).forced, Reverse(holders(l))));
        Advice {
            par: self.par(words),
            letter,
            exact: true,
        }
    }
}

fn split<'a>(words: &[&'a str], letter: u8) -> BTreeMap<Places, Vec<&'a str>> {
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for &word in words {
        families
            .entry(Places::of(letter, word))
            .or_default()
            .push(word);
    }
    families
}

const ALPHABET: RangeInclusive<u8> = b'a'..=b'j';

/// Words of one length, and the guesses that led to them.
fn positions() -> impl Strategy<Value = (Vec<String>, Letters)> {
    let words = (1..=5usize, proptest::char::range('c', 'i')).prop_flat_map(|(length, last)| {
        let letter = proptest::char::range('a', last);
        let word = proptest::collection::vec(letter, length).prop_map(String::from_iter);
        proptest::collection::vec(word, 1..60)
    });
    (words, btree_set(ALPHABET, 0..3)).prop_map(|(mut words, guessed)| {
        let guessed = Letters::from_iter(guessed);
        let pattern = Pattern::of(&words[0], guessed);
        words.retain(|word| pattern.admits(word, guessed));
        words.sort_unstable();
        words.dedup();
        (words, guessed)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn advice_agrees_with_minimax((words, guessed) in positions()) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let expected = Minimax::default().advice(&words, guessed);
        prop_assert_eq!(advise(&words, guessed), expected);
        prop_assert_eq!(deep_par(&words), Some(expected.par));
    }

    #[test]
    fn replies_agree_with_minimax((words, guessed) in positions()) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut minimax = Minimax::default();
        for letter in ALPHABET.filter(|&letter| !guessed.contains(letter)) {
            let expected = minimax.reply(&words, letter);
            prop_assert_eq!(reply(&words, guessed, letter), expected);
            prop_assert_eq!(choose(&words, letter).places, expected.places);
        }
    }

    #[test]
    fn a_small_budget_gives_legal_moves_and_honest_claims(
        (words, guessed) in positions(),
        budget in 0..20_000u64,
    ) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut minimax = Minimax::default();
        let best = minimax.advice(&words, guessed);
        let advice = advise_within(budget, &words, guessed, |_| ());
        prop_assert!(advice.par >= best.par && (!advice.exact || advice == best));
        prop_assert_eq!(advice.letter.is_some(), best.letter.is_some());
        prop_assert!(par_within(budget, &words).is_none_or(|par| par == best.par));
        if let Some(letter) = advice.letter {
            let best = minimax.reply(&words, letter);
            prop_assert!(!guessed.contains(letter) && best.forced <= advice.par);
            let choice = choose_within(budget, &words, letter);
            prop_assert!(split(&words, letter).contains_key(&choice.places));
            prop_assert!(!choice.exact || choice.places == best.places);
        }
    }
}

#[test]
fn with_no_budget_the_moves_are_the_greedy_ones_and_not_exact() {
    let dictionary = Dictionary::built_in();
    let words: Vec<&str> = dictionary.of_length(8, Pool::Common).skip(1).collect();
    let advice = advise_within(0, &words, Letters::default(), |_| ());
    assert_eq!((advice.letter, advice.exact), (Some(b'e'), false));
    let choice = choose_within(0, &words, b'e');
    assert_eq!((choice.places, choice.exact), (Places::NOWHERE, false));
    assert_eq!(par_within(0, &words), None);
}

#[test]
fn the_perfect_cheat_gives_up_a_larger_family_for_a_harder_one() {
    let words = ["bat", "cat", "fat", "nip", "opt", "pin", "pip"];
    let reply = reply(&words, Letters::default(), b'a');
    assert_eq!((reply.places, reply.forced), (Places::of(b'a', "bat"), 2));
}

#[test]
fn a_finished_or_empty_position_has_no_advice() {
    let nothing = Advice {
        par: 0,
        letter: None,
        exact: true,
    };
    assert_eq!(advise(&["cool"], b"clo".iter().copied().collect()), nothing);
    assert_eq!(advise(&[], Letters::default()), nothing);
    assert_eq!(reply(&[], Letters::default(), b'a').places, Places::NOWHERE);
    assert_eq!(known_par(&[]), None);
}

#[test]
fn a_repeated_miss_costs_nothing_more() {
    let guessed = Letters::from_iter([b'z']);
    assert_eq!(reply(&["bat", "cat"], guessed, b'z').forced, 1);
    assert_eq!(reply(&["bat", "cat"], Letters::default(), b'z').forced, 2);
}

#[test]
fn the_longest_words_can_force_the_whole_alphabet() {
    let words: Vec<String> = ('a'..='z')
        .map(|l| l.to_string().repeat(MAX_WORD_LENGTH))
        .collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    assert_eq!(advise(&words, Letters::default()).par, 25);
    assert_eq!(reply(&words, Letters::default(), b'q').forced, 25);
}
