//! Every released public item, with its signature and its traits.

use std::{collections::BTreeMap, error::Error, fmt::Debug, hash::Hash};

use serde::{Serialize, de::DeserializeOwned};
use wordfiend::{
    boggle::{Grid, GridError, Score, Scoring, Solver, Statistics, Tally, Totals, trace},
    hangman::{Hangman, HangmanError},
    words::{Dictionary, FileError, Loaded},
};

fn value<T: Clone + Debug + Eq + Send + Sync>(value: T) -> T {
    value
}

fn plain<T: Copy + Debug + Default + Eq>() -> T {
    T::default()
}

fn message<E: Error + Send + Sync + 'static>(error: E) -> String {
    error.to_string()
}

fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> String {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    text
}

#[test]
fn words() {
    let mut dictionary: Dictionary = Dictionary::new().clone();
    assert!(dictionary.is_empty() && Dictionary::default().is_empty());
    assert!(dictionary.insert("Tree") && dictionary.contains("tree") && dictionary.is_prefix("tr"));
    assert_eq!(Dictionary::from_iter([String::from("a")]).len(), 1usize);
    assert!(Dictionary::built_in().contains("tree"));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.txt");
    let missing: FileError = Dictionary::from_file(&path).unwrap_err();
    assert!(message(missing).contains("words.txt"));
    std::fs::write(&path, "tree\ncross-bun").unwrap();
    let Loaded {
        dictionary,
        skipped,
        ..
    } = Dictionary::from_file(path).unwrap();
    assert_eq!((dictionary.len(), skipped), (1, 1usize));
}

#[test]
fn hangman() {
    let mut game: Hangman = value(Hangman::new(["cool", "good"], 4usize, 2u32).unwrap());
    assert_eq!(game.record('o'), Ok::<usize, HangmanError>(2));
    let (words, guesses): (&[String], Vec<char>) = (game.words(), game.guesses());
    assert_eq!(
        (words.len(), guesses, game.guesses_left()),
        (2, vec!['o'], 2u32)
    );
    assert_eq!(game.pattern(), Ok(String::from("- o o -")));
    for error in [
        HangmanError::ZeroLength,
        HangmanError::NoWords,
        HangmanError::NoGuessesLeft,
        HangmanError::AlreadyGuessed('a'),
        HangmanError::NotALetter('7'),
    ] {
        assert!(!message(value(error)).is_empty());
    }
}

#[test]
fn boggle_boards() {
    let grid: Grid = value("quit/eas/rnd".parse().unwrap());
    let tiles: Vec<&'static str> = grid.tiles().collect();
    assert_eq!((grid.side(), tiles[0]), (3usize, "qu"));
    assert_eq!(stored(&grid), format!("\"{grid}\""));
    assert_eq!(trace(&grid, "quit"), Some(vec![0usize, 1, 2]));
    assert_eq!("3".parse::<Grid>(), Err(GridError::NotALetter('3')));
    let error = value("quit".parse::<Grid>().unwrap_err());
    assert!(matches!(
        error,
        GridError::NotSquare {
            letters: 4,
            tiles: 3,
            ..
        }
    ));
    assert!(message(error).contains("4 letters"));

    let dictionary: Dictionary = ["sand", "quits"].into_iter().collect();
    let mut solver: Solver<'_> = Solver::new(&dictionary).clone();
    assert_eq!(solver.words(&grid, 5), vec![String::from("quits")]);
    let Tally { count, score, .. } = solver.tally(&grid, 4, Scoring::Classic);
    assert_eq!((count, score, plain::<Tally>().count), (2usize, 3u64, 0));
}

#[test]
fn boggle_scores() {
    fn hashed<T: Hash>(value: T) -> T {
        value
    }
    assert_eq!(hashed(plain::<Scoring>()), Scoring::Length);
    assert_eq!(Scoring::Classic.points(8usize), 11u32);
    assert_eq!(stored(&Scoring::Classic), "\"classic\"");

    let Score { points, words, .. } = [Score::new(3, 2), plain()].into_iter().sum();
    assert_eq!((points, words), (3u64, 2u64));
    let mut statistics: Statistics<&str> = value(Statistics::default());
    statistics.record([("ann", Score::new(3, 2))], Score::new(9, 5));
    let players: BTreeMap<&str, Totals> = statistics.players;
    assert_eq!(players["ann"], statistics.together);
    let Totals { rounds, score, .. } = statistics.computer;
    assert_eq!((rounds, score), (1u64, Score::new(9, 5)));
    let averages = |totals: Totals| [totals.average_points(), totals.average_words()];
    assert_eq!(
        [players["ann"], plain()].map(averages),
        [[3.0, 2.0], [0.0; 2]]
    );
}
