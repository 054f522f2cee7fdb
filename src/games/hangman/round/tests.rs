use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::StdRng};

use super::{
    options::{Mode, RoundOptions},
    par::Pars,
    review::Review,
    verdict::Verdict,
    *,
};
use crate::{
    games::hangman::engine::Pattern,
    play::{Heard, Play},
    words::{ParsedMessage, Pool},
};

const NINE: &str = "ally beta cool deal else flew good hope ibex";

struct Session {
    dictionary: Dictionary,
    game: Game,
}

impl Session {
    fn new(words: &str, mode: Mode, lives: u32) -> Self {
        let length = words.split(' ').next().map(str::len);
        let options = RoundOptions {
            length,
            lives: Some(lives),
            mode,
            ..RoundOptions::default()
        };
        Self::with(words.split(' ').collect(), options, Vec::new())
    }

    fn with(dictionary: Dictionary, options: RoundOptions, recent_answers: Vec<String>) -> Self {
        let rng = &mut StdRng::seed_from_u64(1);
        let game =
            Game::deal(options, &dictionary, &Pars::default(), &recent_answers, rng).unwrap();
        Self { dictionary, game }
    }

    fn play(&mut self, guess: &str) -> Verdict {
        self.game
            .answer(guess, &self.dictionary, &mut StdRng::seed_from_u64(2))
            .unwrap()
    }

    fn play_out(mut self) -> String {
        for letter in "eaiourstnlcdpmhgbyfwkvxzjq".chars() {
            if !self.game.is_over() {
                self.play(&letter.to_string());
            }
        }
        self.game.word
    }
}

#[test]
fn a_whole_word_wins_only_as_the_last_candidate() {
    let mut session = Session::new(NINE, Mode::Evil, 5);
    let verdicts = ["e", "o", "e", "boot", "cool", "cool", "good"].map(|guess| session.play(guess));
    use Verdict::*;
    assert_eq!(
        verdicts,
        [
            Miss,
            Hit { times: 2 },
            Repeat,
            NeverHad,
            Struck,
            Repeat,
            Solved
        ]
    );
    assert_eq!(
        (session.game.lives_left(), session.game.pattern.as_str()),
        (3, "good")
    );
    assert!(session.game.is_won());
}

#[test]
fn a_typed_word_is_a_guess_once_a_letter_shows_and_it_fits() {
    let mut session = Session::new(NINE, Mode::Evil, 5);
    let english = crate::words::Language::english();
    let is_guess = |game: &Game, text| matches!(game.guess_in_chat(&ParsedMessage::read(text, &english.alphabet), english), Heard::Guesses(guesses) if !guesses.is_empty());
    assert!(is_guess(&session.game, "G!") && !is_guess(&session.game, "cool"));
    assert_eq!(
        session
            .game
            .guess_in(&ParsedMessage::read("cool", &english.alphabet), english),
        Ok("cool")
    );
    session.play("e");
    session.play("o");
    assert!(is_guess(&session.game, "Cool?"));
    for chat in ["lol", "ally", "oooo", "eoot", "cool good"] {
        assert!(!is_guess(&session.game, chat), "{chat}");
    }
    assert_eq!(
        session
            .game
            .guess_in(&ParsedMessage::read("ally", &english.alphabet), english),
        Err(RoundError::DoesNotFit)
    );
}

#[test]
fn perfect_gives_up_a_larger_family_for_a_harder_one() {
    let words = "bat cat fat ear eat era eta";
    assert_eq!(
        Session::new(words, Mode::Evil, 9).play("e"),
        Verdict::Hit { times: 1 }
    );
    assert_eq!(
        Session::new(words, Mode::Perfect, 9).play("e"),
        Verdict::Miss
    );
}

#[test]
fn fair_keeps_its_word_and_lets_it_be_named_at_once() {
    let mut session = Session::new(NINE, Mode::Fair, 5);
    let word = session.game.word.clone();
    let other = NINE.split(' ').find(|&other| other != word).unwrap();
    assert_eq!(
        [session.play(other), session.play(&word)],
        [Verdict::Struck, Verdict::Solved]
    );
}

#[test]
fn recent_answers_are_left_out_of_built_in_words_only_and_while_others_remain() {
    let options = RoundOptions {
        length: Some(7),
        lives: Some(26),
        ..RoundOptions::default()
    };
    let built_in = Dictionary::built_in();
    let answer = |options, recent| Session::with(built_in.clone(), options, recent).play_out();
    let first = answer(options, Vec::new());
    assert_eq!(answer(options, Vec::new()), first);
    assert_ne!(answer(options, vec![first.clone()]), first);

    let longest = built_in.lengths(Pool::Common).last().unwrap();
    let all: Vec<String> = built_in
        .of_length(longest, Pool::Common)
        .map(String::from)
        .collect();
    assert!(all.contains(&answer(
        RoundOptions {
            length: Some(longest),
            ..options
        },
        all.clone()
    )));

    let four = RoundOptions {
        length: Some(4),
        ..options
    };
    assert_eq!(
        Session::with(NINE.split(' ').collect(), four, vec!["good".into()])
            .game
            .remaining,
        9
    );
}

#[test]
fn base_forms_are_preferred_as_answers() {
    let dictionary = Dictionary::built_in();
    for (seed, mode) in (0..60).zip([Mode::Fair, Mode::Evil].into_iter().cycle()) {
        let (options, rng) = (
            RoundOptions {
                mode,
                ..RoundOptions::default()
            },
            &mut StdRng::seed_from_u64(seed),
        );
        let mut game = Game::deal(options, &dictionary, &Pars::default(), &[], rng).unwrap();
        game.answer("q", &dictionary, rng);
        assert!(!dictionary.is_inflection(&game.word), "{}", game.word);
    }
}

#[test]
fn a_running_game_keeps_a_word_that_is_no_longer_common() {
    for mode in [Mode::Evil, Mode::Perfect, Mode::Fair] {
        let options = RoundOptions {
            length: Some(7),
            lives: Some(26),
            mode,
            ..RoundOptions::default()
        };
        let mut session = Session::with(Dictionary::built_in(), options, Vec::new());
        session.game.word = "tritest".into();
        session.game.moves = ["t", "r", "i", "s"].map(String::from).into();
        session.game.pattern = Pattern::of("tritest", &session.game.guessed());
        assert_eq!(session.play("e"), Verdict::Hit { times: 1 });
        assert!(session.game.is_won());
    }
}

#[test]
fn the_review_names_dodged_words_the_better_letter_and_the_turning_point() {
    let mut session = Session::new("bat cat fat", Mode::Evil, 3);
    for guess in ["b", "z", "c"] {
        session.play(guess);
    }
    let review = Review::of(&session.game, &session.dictionary);
    assert_eq!(
        (review.words, review.par, review.turning_point),
        (3, 2, Some(1))
    );
    let steps = || review.steps.iter();
    assert!(steps().map(|step| step.remaining).eq([2, 2, 1]));
    assert!(
        steps()
            .map(|step| step.dodged.join(" "))
            .eq(["bat", "", "cat"])
    );
    assert!(
        steps()
            .map(|step| step.better.is_some())
            .eq([false, true, false])
    );
    assert!(review.exact && !review.won);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_answer_contradicts_an_earlier_one(
        words in prop::collection::vec("[a-f]{3}", 1..30),
        guesses in prop::collection::vec("[a-g]|[a-f]{3}", 1..20),
        mode in prop::sample::select(vec![Mode::Evil, Mode::Perfect, Mode::Fair]),
    ) {
        let mut session = Session::new(&words.join(" "), mode, 26);
        let mut answers = Vec::new();
        for guess in guesses {
            if session.game.is_over() {
                break;
            }
            answers.push((session.play(&guess), guess, session.game.pattern.clone()));
            let word = &session.game.word;
            prop_assert!(words.contains(word));
            for (verdict, guess, pattern) in &answers {
                let mut shown = pattern.as_str().chars().zip(word.chars());
                prop_assert!(shown.all(|(shown, real)| shown == '-' || shown == real));
                match verdict {
                    Verdict::Hit { times } => prop_assert_eq!(word.matches(guess).count(), *times),
                    Verdict::Miss | Verdict::Struck | Verdict::NeverHad => {
                        prop_assert!(!word.contains(guess));
                    }
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn evil_plays_by_the_library_rules(
        words in prop::collection::vec("[a-f]{4}", 1..40),
        letters in Just(vec!['a', 'b', 'c', 'd', 'e', 'f', 'g']).prop_shuffle(),
    ) {
        let mut session = Session::new(&words.join(" "), Mode::Evil, 26);
        let mut rules = Hangman::new(&words, 4, 26).unwrap();
        for letter in letters {
            rules.record(letter).unwrap();
            session.play(&letter.to_string());
            prop_assert_eq!(session.game.pattern.to_string(), rules.pattern().unwrap());
            prop_assert_eq!(session.game.remaining, rules.words().len());
            prop_assert_eq!(session.game.lives_left(), rules.guesses_left());
        }
    }
}

fn built_in(code: &str, options: RoundOptions) -> Session {
    let dictionary = Dictionary::of(crate::words::testing::built_in(code));
    Session::with(dictionary, options, Vec::new())
}

#[test]
fn a_default_game_is_ranked_and_holds_a_base_form_in_every_language() {
    for language in crate::words::Language::built_in() {
        let (dictionary, rng) = (Dictionary::of(language), &mut StdRng::seed_from_u64(1));
        for _ in 0..40 {
            let options = RoundOptions::default();
            let game = Game::deal(options, &dictionary, &Pars::default(), &[], rng).unwrap();
            assert!(game.par >= Some(4) && unranked(&game).is_none(), "{game:?}");
            assert!(dictionary.is_common(&game.word) && !dictionary.is_inflection(&game.word));
        }
    }
}

#[test]
fn naming_an_inflection_is_free_and_explained() {
    let options = RoundOptions {
        length: Some(5),
        ..RoundOptions::default()
    };
    let mut session = built_in("en", options);
    assert_eq!(session.play("ducks"), Verdict::Inflection);
    assert_eq!(session.play("zzzzz"), Verdict::NeverHad);
    assert_eq!(session.game.misses, 0);
}

#[test]
fn a_game_from_before_the_pool_changed_ends_on_the_word_that_it_holds() {
    let options = RoundOptions {
        length: Some(7),
        ..RoundOptions::default()
    };
    let mut session = built_in("en", options);
    session.game.moves = Vec::from_iter("jumpi".chars().map(String::from));
    session.game.word = "jumping".into();
    session.game.pattern = Pattern::of("jumping", &session.game.guessed());
    assert_eq!(session.play("n"), Verdict::Hit { times: 1 });
    assert_eq!(session.play("jumping"), Verdict::Solved);
}

#[test]
fn a_cheat_ends_on_no_unsuitable_word_while_another_fits() {
    let options = RoundOptions {
        length: Some(5),
        pool: Pool::All,
        lives: Some(MAX_LIVES),
        ..RoundOptions::default()
    };
    let mut session = built_in("en", options);
    session.game.moves = Vec::from_iter("orny".chars().map(String::from));
    session.game.word = "corny".into();
    session.game.pattern = Pattern::of("corny", &session.game.guessed());
    assert!(!session.dictionary.is_suitable("horny"));
    assert_eq!(session.play("c"), Verdict::Hit { times: 1 });
}

#[test]
fn a_challenge_keeps_the_hosts_spelling() {
    let french = Dictionary::of(crate::words::testing::built_in("fr"));
    for spelling in ["côte", "côté"] {
        let rng = &mut StdRng::seed_from_u64(1);
        let game = Game::set(spelling, "", RoundOptions::default(), &french, rng).unwrap();
        assert_eq!(game.spellings.of(&game.word, &french), spelling);
    }
}
