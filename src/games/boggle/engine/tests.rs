//! The two searches, checked against each other and against known answers.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use rand::{SeedableRng, rngs::StdRng};

use super::{dice::Dice, *};
use crate::words::{
    Dictionary, Pool, length,
    testing::{built_in, russian},
};

fn grid(typed: &str) -> Grid {
    typed.parse().unwrap()
}

fn runs_of_a() -> Dictionary {
    (1..=64).map(|length| "a".repeat(length)).collect()
}

fn assert_spells(grid: &Grid, path: &[usize], word: &str) {
    let spelt: String = path.iter().map(|&place| grid.tile(place).text()).collect();
    assert_eq!(spelt, word);
    for (step, place) in path.iter().enumerate() {
        assert!(!path[..step].contains(place), "{path:?} repeats a tile");
    }
    let side = grid.side();
    for pair in path.windows(2) {
        let rows = (pair[0] / side).abs_diff(pair[1] / side);
        let columns = (pair[0] % side).abs_diff(pair[1] % side);
        assert_eq!(rows.max(columns), 1, "{path:?} jumps");
    }
}

fn assert_searches_agree(grid: &Grid, dictionary: &Dictionary, min_length: usize) {
    let lengths = dictionary.lengths(Pool::All).filter(|&n| n >= min_length);
    let mut traced = Vec::new();
    for word in lengths.flat_map(|length| dictionary.of_length(length, Pool::All)) {
        if let Some(path) = trace::path_of(grid, word) {
            assert_spells(grid, &path, word);
            traced.push(word);
        }
    }
    traced.sort_unstable();
    let mut solver = Solver::new(dictionary);
    assert_eq!(solver.words(grid, min_length), traced, "{grid}");
    for scoring in [Scoring::Length, Scoring::Classic] {
        let score: u32 = traced.iter().map(|word| scoring.points(length(word))).sum();
        let tally = solver.tally(grid, min_length, scoring);
        assert_eq!((tally.count, tally.score), (traced.len(), score.into()));
    }
}

/// A random grid of few letters, so that it holds many words. It can have both Q and Qu.
fn any_grid() -> impl Strategy<Value = Grid> {
    let tiles = ['a', 'h', 'q', 'u', 'z'].map(tile::Tile::of);
    let tile = select([&tiles[..], &[tile::Tile::QU]].concat());
    (3..=6usize).prop_flat_map(move |side| vec(tile.clone(), side * side).prop_map(Grid::new))
}

fn any_word() -> impl Strategy<Value = String> {
    vec(select(&["a", "h", "q", "u", "z", "qu"]), 1..10).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_searches_agree(
        grid in any_grid(),
        words in vec(any_word(), 0..200),
        min_length in 0..6usize,
    ) {
        assert_searches_agree(&grid, &words.into_iter().collect(), min_length);
    }
}

#[test]
fn the_searches_agree_on_real_words() {
    let dictionary = Dictionary::built_in();
    let rolled = Dice::of(dictionary.language(), 5, false).roll(&mut StdRng::seed_from_u64(1));
    for grid in [grid("assqu/rtog/enaa/drdp"), rolled] {
        assert_searches_agree(&grid, &dictionary, 3);
    }
}

#[test]
fn the_searches_agree_in_other_alphabets() {
    for (language, board, word) in [
        (russian(), "яаю/бло/док", "яблок"),
        (built_in("es"), "señ/aro/quiz", "señor"),
    ] {
        let (dictionary, rng) = (Dictionary::of(language), &mut StdRng::seed_from_u64(1));
        let typed = Grid::read(board, &language.alphabet).unwrap();
        assert_spells(&typed, &trace::path_of(&typed, word).unwrap(), word);
        for grid in [typed, Dice::of(language, 5, false).roll(rng)] {
            assert_searches_agree(&grid, &dictionary, 2);
            assert_eq!(
                serde_json::from_value::<Grid>(serde_json::to_value(&grid).unwrap()).unwrap(),
                grid
            );
        }
    }
}

#[test]
fn a_word_uses_neighbours_once_each_and_all_of_qu() {
    let grid = grid("quit/eas/rnd");
    assert_eq!(trace(&grid, " SÁND "), Some(vec![5, 4, 7, 8]));
    for word in [
        "",
        "sands",
        "ter",
        "q",
        "qi",
        "uit",
        "s-a",
        &"a".repeat(100),
    ] {
        assert_eq!(trace(&grid, word), None, "{word}");
    }
}

#[test]
fn a_word_added_after_a_search_is_found() {
    let (grid, mut dictionary) = (grid("quit/eas/rnd"), Dictionary::new());
    assert!(Solver::new(&dictionary).words(&grid, 0).is_empty());
    dictionary.insert("sand");
    assert_eq!(Solver::new(&dictionary).words(&grid, 0), ["sand"]);
}

#[test]
fn a_board_of_one_letter_gives_every_run_that_fits() {
    let dictionary = runs_of_a();
    for (board, longest) in [
        ("aaa/aaa/aaa", 9),
        ("aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa", 36),
        ("aaaaaa/aaaaaa/aabaaa/aaaaaa/aaaaaa/aaaaaa", 35),
        ("aaaaaa/aaaaaa/aaaaaa/aaaaaa/bbbbbb/aaaaaa", 24),
        // Three corners are dead ends, and a path has only two ends.
        ("abaaba/baaaab/aaaaaa/aaaaaa/baaaaa/abaaaa", 29),
    ] {
        assert_eq!(
            Solver::new(&dictionary).words(&grid(board), 1).len(),
            longest,
            "{board}"
        );
        assert_searches_agree(&grid(board), &dictionary, 1);
    }
}

#[test]
fn a_board_of_qu_gives_every_run_that_fits() {
    let runs = (1..=32).flat_map(|count| ["qu".repeat(count), "qu".repeat(count - 1) + "q"]);
    let words = Solver::new(&runs.collect()).words(&grid(&"qu".repeat(25)), 1);
    assert!(
        words
            .into_iter()
            .eq((1..=25).map(|count| "qu".repeat(count)))
    );
}

#[test]
fn one_odd_letter_is_traced_wherever_it_falls_in_the_word() {
    let with_b_at = |place: usize| "a".repeat(place) + "b" + &"a".repeat(35 - place);
    for grid in [0, 2, 14].map(|place| grid(&with_b_at(place))) {
        for word in (0..36).map(with_b_at) {
            assert_spells(&grid, &trace(&grid, &word).unwrap(), &word);
        }
    }
}

#[test]
fn near_misses_on_a_board_of_one_letter_are_refused() {
    let grid = grid("bcaaaa/ccaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaad");
    for ending in ["z", "b", "dc", "dad", "cccc", "aaaaa"] {
        assert_eq!(trace(&grid, &("a".repeat(27) + ending)), None, "{ending}");
    }
}
