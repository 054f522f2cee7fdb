use proptest::{prelude::*, test_runner::RngSeed};

use super::{testing::*, *};
use crate::place::{DAY, MINUTE};

#[test]
fn a_round_is_its_hosts_until_three_minutes_pass_with_no_guess() {
    let house = house(NINE);
    let mut table = Table::new(&house);
    table.play("ann", &["/hangman start", "e"]);
    table.wait(STALE_AFTER - 1);
    table.play("bob", &["just chatting"]);
    let not_yours = Mistake::NotYoursToEnd { host: "ann".into() };
    assert_eq!(table.send("bob", "/hangman stop"), Err(not_yours));
    assert!(matches!(
        table.send("bob", "/boggle start"),
        Err(Mistake::AlreadyRunning { .. })
    ));
    let other_game = Mistake::OtherGame {
        running: GameKind::Hangman,
    };
    assert_eq!(table.send("ann", "/boggle done"), Err(other_game));

    let ending = |table: &Table, name, line| {
        table
            .clone()
            .send(name, line)
            .unwrap()
            .ended
            .unwrap()
            .ending
    };
    assert_eq!(
        ending(&table, "ann", "/hangman stop"),
        Some(Ending::GivenUp)
    );
    assert_eq!(
        ending(&table, "mod", "/hangman stop"),
        Some(Ending::Stopped)
    );
    table.wait(1);
    assert_eq!(
        ending(&table, "bob", "/hangman stop"),
        Some(Ending::Stopped)
    );
    assert_eq!(
        ending(&table, "bob", "/boggle start"),
        Some(Ending::Replaced)
    );
}

#[test]
fn an_idle_round_ends_with_no_result_and_later_in_a_dm() {
    let house = house(NINE);
    for (place, patience) in [(CHANNEL, 30 * MINUTE), (Place::TERMINAL, DAY)] {
        for start in ["/hangman start", "/boggle start seconds:0"] {
            let mut table = Table {
                place,
                ..Table::new(&house)
            };
            table.play("ann", &[start]);
            assert_eq!(table.wait(patience - 1), None);
            let round = table.wait(1).unwrap();
            assert_eq!((round.record(0), round.ending), (None, Some(Ending::Idle)));
        }
    }
}

#[test]
fn the_boggle_clock_stops_while_the_bot_is_away() {
    let house = house(GHOST_WORDS);
    let mut table = Table::new(&house);
    table.play("ann", &[GHOST_START, "ghost"]);
    let died_at = table.now + 100 * SECOND;
    table.now += DAY;
    table.session.give_back(died_at, table.now);
    assert_eq!(table.wait(80 * SECOND - 1), None);
    assert_eq!(table.wait(1).unwrap().outcome(), Some(Outcome::Lost));
}

#[test]
fn in_a_solo_round_others_cannot_play() {
    let house = house(NINE);
    let mut table = Table::new(&house);
    let before = table.play("ann", &["/hangman start players:me"]);
    for line in ["e", "/guess e", "/hangman hint"] {
        assert_eq!(
            table.send("bob", line),
            Err(Mistake::SoloRound { host: "ann".into() })
        );
    }
    assert_eq!(table.session.round, Some(before));
}

#[test]
fn a_secret_round_takes_no_typed_word_and_shows_no_verdict() {
    let house = house(GHOST_WORDS);
    let mut table = Table::new(&house);
    let round = table.play(
        "ann",
        &[&format!("{GHOST_START} secret:true"), "/guess ghost zebra"],
    );
    assert!(round.latest.is_empty());
    assert_eq!(table.send("ann", "host"), Err(Mistake::TypedInSecret));
    let mut send_many = |words| {
        table
            .send("ann", &format!("/guess {}", "host ".repeat(words)))
            .map(|step| step.guesses())
    };
    assert_eq!(
        [send_many(200), send_many(201)],
        [Ok(200), Err(Mistake::TooManyWords { limit: 200 })]
    );
}

#[test]
fn only_rounds_with_no_help_are_ranked() {
    let house = house(NINE);
    for (lines, ranked) in [
        (&["/hangman start", "e", "/hangman stop"][..], true),
        (&["/hangman start lives:2", "e", "/hangman stop"], true),
        (&["/hangman start lives:26", "e", "/hangman stop"], false),
        (
            &["/hangman start", "/hangman hint", "e", "/hangman stop"],
            false,
        ),
        (&["/boggle start", "/boggle done"], true),
        (&["/boggle start seconds:181", "/boggle done"], false),
        (&["/boggle start seconds:0", "/boggle done"], false),
        (&["/boggle start board:abcdefghi", "/boggle done"], false),
    ] {
        let round = Table::new(&house).play("ann", lines);
        assert_eq!(round.record(0).unwrap().ranked, ranked, "{lines:?}");
    }
}

#[test]
fn playing_again_keeps_the_options_but_not_a_typed_board() {
    let house = house(GHOST_WORDS);
    let start = format!("{GHOST_START} seconds:9 players:me");
    let round = Table::new(&house).play("ann", &[&start, "/boggle done"]);
    assert_eq!(
        crate::command::start_line(&round.again()),
        "boggle start seconds:9 players:me"
    );
}

#[test]
fn a_round_ends_cleanly_if_the_dictionary_changes_under_it() {
    let (before, after) = (house(NINE), house("cat"));
    for mode in ["evil", "perfect", "fair"] {
        let mut table = Table::new(&before);
        table.play("ann", &[&format!("/hangman start mode:{mode}")]);
        table.house = &after;
        assert_eq!(table.play("ann", &["e"]).ending, Some(Ending::Broken));
    }
}

#[test]
fn a_forgotten_hosts_round_is_anyones() {
    let house = house(NINE);
    let mut table = Table::new(&house);
    table.play("ann", &["/hangman start players:me", "e"]);
    table.session.forget(player("ann").id, table.now);
    let round = table.play("bob", &["o", "/hangman stop"]);
    assert_eq!(round.players, [Player::forgotten(), player("bob")]);
}

#[test]
fn a_channel_at_rest_stores_no_name() {
    let house = house(&format!("{NINE} {GHOST_WORDS}"));
    let mut table = Table::new(&house);
    table.play(
        "Zelda",
        &[
            GHOST_START,
            "ghost",
            "/boggle done",
            "/hangman start",
            "e",
            "/hangman stop",
        ],
    );
    table.session.closing.clear();
    let stored = serde_json::to_string(&table.session).unwrap();
    assert!(!stored.contains("Zelda") && !stored.contains(&player("Zelda").id.0.to_string()));
}

fn any_line() -> impl Strategy<Value = String> {
    let start = prop_oneof![
        "/hangman start mode:(evil|perfect|fair) lives:[1-9]",
        "/boggle start board:rhldnhtgiphsnmjo computer:(easy|perfect) secret:(true|false)",
        "/boggle start size:[45] rules:classic",
    ];
    prop_oneof![
        2 => start,
        1 => "/hangman (hint|stop)|/boggle (hint|done)",
        6 => "(/guess )?([a-o]|ghost|host thin|cool|good|\\PC{0,6})",
    ]
    .prop_filter("only commands that play", |line| {
        !line.starts_with('/') || line.len() > 7
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_saved_and_reloaded_session_behaves_as_the_original(
        turns in prop::collection::vec(("ann|bob|mod", any_line(), 0..MINUTE), 1..40),
    ) {
        let house = house(&format!("{NINE} {GHOST_WORDS}"));
        let (mut kept, mut reloaded) = (Table::new(&house), Table::new(&house));
        for (name, line, time) in turns {
            let saved = serde_json::to_string(&reloaded.session).unwrap();
            reloaded.session = serde_json::from_str(&saved).unwrap();
            prop_assert_eq!(kept.wait(time), reloaded.wait(time));
            prop_assert_eq!(kept.send(&name, &line), reloaded.send(&name, &line));
            prop_assert_eq!(&kept.session, &reloaded.session);
        }
    }
}
