//! The public rules against games that were played elsewhere.

use wordfiend::hangman::Hangman;

#[test]
fn hangman_replays_the_published_games() {
    let games: Vec<&str> = include_str!("fixtures/hangman-games.txt")
        .split("\n\n")
        .skip(1)
        .collect();
    assert_eq!(games.len(), 3);
    for log in games {
        let (lives, steps) = log.split_once('\n').unwrap();
        let words = "ally beta cool deal else flew good hope ibex".split(' ');
        let mut game = Hangman::new(words, 4, lives.parse().unwrap()).unwrap();
        for step in steps.lines() {
            let letter = step.chars().next().unwrap();
            game.record(letter).unwrap();
            let pattern = game.pattern().unwrap().replace(' ', "");
            assert_eq!(
                format!(
                    "{letter} {pattern} {} {}",
                    game.words().len(),
                    game.guesses_left()
                ),
                step
            );
        }
    }
}
