mod play;
mod results;

use rand::{SeedableRng, rngs::StdRng};

use super::{options::RoundOptions, scoreboard::CachedScoreboard, verdict::Verdict, *};
use crate::{games::boggle::engine::Level, words::ParsedMessage};

fn ghost_words() -> Dictionary {
    "ghost host thin zebra hot his rhldgthniphsojmn nmjoshpinhtgd"
        .split(' ')
        .collect()
}

fn start(board: &str, options: RoundOptions, dictionary: &Dictionary) -> Result<Game, RoundError> {
    let options = RoundOptions {
        board: Some(board.parse().unwrap()),
        ..options
    };
    Game::deal(options, dictionary, false, &mut StdRng::seed_from_u64(1))
}

fn ghost(options: RoundOptions) -> Game {
    start("rhld/nhtg/iphs/nmjo", options, &ghost_words()).unwrap()
}

#[test]
fn each_failure_has_its_reason_and_the_computer_takes_the_rest() {
    let (mut game, dictionary) = (ghost(RoundOptions::default()), ghost_words());
    let verdicts =
        ["ghost", "hot", "sgth", "zebra", "ghost"].map(|w| game.judge(0, w, &dictionary));
    use Verdict::*;
    let expected = [
        Scored { points: 2 },
        TooShort { minimum: 4 },
        NotAWord,
        NotOnBoard,
        AlreadyFound,
    ];
    assert_eq!(verdicts, expected);
    assert_eq!(game.judge(1, "ghost", &dictionary), AlreadyFound);
    assert_eq!(
        game.judge(1, "rhldgthniphsojmn", &dictionary),
        Scored { points: 13 }
    );
    let turn = game.computer_turn(&dictionary);
    assert_eq!(turn.scored.words, ["nmjoshpinhtgd", "host", "thin"]);
    assert_eq!((game.players_points(), turn.scored.points), (15, 12));
    assert_eq!((game.progress().found, game.progress().common), (2, 5));
}

#[test]
fn a_message_is_guesses_if_half_of_it_could_score() {
    let game = ghost(RoundOptions::default());
    for guesses in ["lol", "zebra!", "ghost host", "ghost, zebra", "sgth 🎉"] {
        assert!(
            game.looks_like_guesses(&ParsedMessage::read(
                guesses,
                &crate::words::Language::english().alphabet
            )),
            "{guesses}"
        );
    }
    for chat in [
        "gg",
        "",
        "🎉",
        "I saw a ghost",
        "hot hot",
        "ghost https://example.com",
    ] {
        assert!(
            !game.looks_like_guesses(&ParsedMessage::read(
                chat,
                &crate::words::Language::english().alphabet
            )),
            "{chat}"
        );
    }
}

#[test]
fn a_secret_word_found_twice_scores_for_nobody() {
    let mut game = ghost(RoundOptions {
        secret: true,
        ..RoundOptions::default()
    });
    let dictionary = ghost_words();
    for (seat, word) in [(0, "ghost"), (1, "ghost"), (1, "thin")] {
        assert!(matches!(
            game.judge(seat, word, &dictionary),
            Verdict::Scored { .. }
        ));
    }
    assert_eq!(game.judge(1, "ghost", &dictionary), Verdict::AlreadyFound);
    assert!(
        game.scored_words()
            .iter()
            .map(|(seat, scored)| (*seat, scored.points))
            .eq([(1, 1), (0, 0)])
    );
    assert!(
        !game
            .computer_turn(&dictionary)
            .scored
            .words
            .contains(&"ghost".into())
    );
}

#[test]
fn a_hinted_word_scores_half_rounded_up_for_the_asker_alone() {
    let (mut game, dictionary) = (ghost(RoundOptions::default()), ghost_words());
    for word in ["ghost", "host", "thin", "nmjoshpinhtgd"] {
        game.judge(0, word, &dictionary);
    }
    let rng = &mut StdRng::seed_from_u64(1);
    assert_eq!(
        game.give_hint(0, &dictionary, rng),
        Some(("rhldgthn".into(), Verdict::Hint { length: 16 }))
    );
    assert_eq!(game.give_hint(0, &dictionary, rng), None);
    assert_eq!(
        game.clone().judge(1, "rhldgthniphsojmn", &dictionary),
        Verdict::Scored { points: 13 }
    );
    assert_eq!(
        game.judge(0, "rhldgthniphsojmn", &dictionary),
        Verdict::Scored { points: 7 }
    );
}

#[test]
fn classic_rules_allow_three_letters_on_small_boards_only() {
    let classic = RoundOptions {
        scoring: Scoring::Classic,
        ..RoundOptions::default()
    };
    let dictionary: Dictionary = ["aaa", "aaaaaaaa"].into_iter().collect();
    let mut small = start(&"a".repeat(16), classic.clone(), &dictionary).unwrap();
    assert_eq!(
        small.judge(0, "aaa", &dictionary),
        Verdict::Scored { points: 1 }
    );
    assert_eq!(
        small.judge(0, "aaaaaaaa", &dictionary),
        Verdict::Scored { points: 11 }
    );
    let mut large = start(&"a".repeat(25), classic, &dictionary).unwrap();
    assert_eq!(
        large.judge(0, "aaa", &dictionary),
        Verdict::TooShort { minimum: 4 }
    );
}

#[test]
fn a_size_must_agree_with_the_board() {
    let five = RoundOptions {
        size: Some(5),
        ..RoundOptions::default()
    };
    let refused = start("abcdefghi", five, &ghost_words());
    assert_eq!(refused, Err(RoundError::SizeDisagrees { size: 5, side: 3 }));
}

#[test]
fn easier_computers_know_a_share_of_the_common_words_mostly_short_ones() {
    let dictionary = Dictionary::built_in();
    let turn = |computer| {
        let options = RoundOptions {
            computer,
            ..RoundOptions::default()
        };
        start("pers/latg/sine/ters", options, &dictionary)
            .unwrap()
            .computer_turn(&dictionary)
    };
    let mean_length = |words: &[String]| words.concat().len() as f64 / words.len() as f64;
    let perfect = turn(Level::Perfect);
    for (level, share) in [(Level::Normal, 0.45), (Level::Easy, 0.15)] {
        let taken = turn(level);
        assert_eq!(taken, turn(level));
        assert_eq!(taken.common.len(), taken.scored.words.len());
        assert_eq!(
            taken.common.len(),
            (perfect.common.len() as f64 * share).round() as usize
        );
        assert!(mean_length(&taken.common) < mean_length(&perfect.common) - 0.5);
    }
}

#[test]
fn the_running_scoreboard_is_what_a_recount_gives() {
    for secret in [false, true] {
        let (mut game, dictionary) = (
            ghost(RoundOptions {
                secret,
                ..RoundOptions::default()
            }),
            ghost_words(),
        );
        game.scoreboard();
        for (seat, word) in [
            (0, "ghost"),
            (2, "ghost"),
            (1, "rhldgthniphsojmn"),
            (0, "thin"),
        ] {
            game.give_hint(seat, &dictionary, &mut StdRng::seed_from_u64(1));
            game.judge(seat, word, &dictionary);
            let recounted = Game {
                scoreboard: CachedScoreboard::default(),
                ..game.clone()
            };
            assert_eq!(game.scoreboard(), recounted.scoreboard());
        }
        game.edit_finds(|finds| finds.retain(|find| find.seat != 0));
        assert_eq!(game.progress().found, if secret { 2 } else { 1 });
    }
}
