//! A trie that has outgrown its budget, checked against one that has not.

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{
    games::boggle::{
        Grid, Scoring, Solver,
        engine::{dice::Dice, tile::Tile},
    },
    words::{Dictionary, Language, testing::russian},
};

fn assert_bundles_change_nothing(whole: &Dictionary, budget: usize, grids: &[Grid]) {
    let bundled = whole.clone().with_node_budget(budget);
    assert!(bundled.trie().has_bundles() && !whole.trie().has_bundles());
    let (mut one, mut other) = (Solver::new(&bundled), Solver::new(whole));
    for grid in grids {
        assert_eq!(one.words(grid, 0), other.words(grid, 0), "{grid}");
        assert_eq!(
            one.tally(grid, 4, Scoring::Length),
            other.tally(grid, 4, Scoring::Length)
        );
    }
}

#[test]
fn bundles_give_the_same_words_in_any_alphabet() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (language, budget) in [(Language::english(), 10_000), (russian(), 0)] {
        let dice = Dice::of(language, 5, false);
        let grids = Vec::from_iter((0..20).map(|_| dice.roll(rng)));
        assert_bundles_change_nothing(&Dictionary::of(language), budget, &grids);
    }
}

#[test]
fn bundles_give_the_same_words_with_either_kind_of_q() {
    let rng = &mut StdRng::seed_from_u64(1);
    let tiles = [Tile::of('a'), Tile::of('q'), Tile::of('u'), Tile::QU];
    let mut some = |count| Vec::from_iter((0..count).map(|_| *tiles.choose(rng).unwrap()));
    for _ in 0..20 {
        let words = (0..60).map(|n| String::from_iter(some(1 + n % 7).iter().map(|t| t.text())));
        let dictionary = words.collect();
        let grids = Vec::from_iter((0..10).map(|_| Grid::new(some(9))));
        assert_bundles_change_nothing(&dictionary, 0, &grids);
    }
}

#[test]
fn no_built_in_language_needs_bundles() {
    for language in Language::built_in() {
        assert!(
            !Dictionary::of(language).trie().has_bundles(),
            "{language:?}"
        );
    }
}
