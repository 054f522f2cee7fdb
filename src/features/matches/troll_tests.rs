//! One player cannot spoil a round of hangman for the others.

use crate::{
    features::testing::{BUILT_IN, NINE, TestChannel, packs},
    play::Ending,
    time::{MINUTE, SECOND},
};

const MISSES: [&str; 8] = ["z", "q", "j", "k", "v", "u", "n", "r"];

/// How many of these misses a player gets to make, waiting this long before each.
fn misses_made(channel: &mut TestChannel, name: &str, misses: &[&str], wait: i64) -> usize {
    let is_made = |letter: &&&str| {
        channel
            .wait(wait)
            .ask(name, &format!("/guess {letter}"))
            .contains("is a miss")
    };
    misses.iter().filter(is_made).count()
}

#[test]
fn in_a_match_each_player_has_par_and_two_misses_or_four_in_a_fair_round() {
    for (mode, misses) in [("evil", 6), ("perfect", 6), ("fair", 4)] {
        let mut channel = TestChannel::new(&packs("bat cat fat hat mat"));
        channel.play("ann", &[&format!("/match start hangman mode:{mode}")]);
        assert_eq!(misses_made(&mut channel, "troll", &MISSES, 0), misses);
        let card = channel.wait(2 * MINUTE).card();
        assert!(
            card.contains("Sitting out: troll") && card.contains("troll **0**"),
            "{card}"
        );
        // With the only other player out, there is nobody to take turns with.
        assert_eq!(misses_made(&mut channel, "ann", &["x", "y"], 0), 2);
        assert_eq!(channel.ending(), None);
    }
}

#[test]
fn a_match_round_ends_twenty_seconds_after_two_or_more_or_the_host_alone_are_out() {
    for players in [&["ann"][..], &["bob", "cy"]] {
        let mut channel = TestChannel::new(&packs("cool"));
        channel.play("ann", &["/match start hangman"]);
        for (name, misses) in players.iter().zip(MISSES.chunks(2)) {
            assert_eq!(misses_made(&mut channel, name, misses, 0), 2);
        }
        assert!(
            channel
                .wait(20 * SECOND - 1)
                .card()
                .contains("Anyone else?")
        );
        let mut joined = channel.clone();
        assert!(
            channel.wait(1).card().contains("after round 1") && !channel.finished[0].record.ranked
        );
        assert!(
            !joined
                .play("dee", &["o"])
                .wait(MINUTE)
                .card()
                .contains("Anyone else?")
        );
        assert_eq!(joined.ending(), None);
    }
}

#[test]
fn sniping_the_word_scores_three_and_nothing_for_its_hidden_letters() {
    let mut channel = TestChannel::new(&packs("mississippi"));
    let card = channel
        .play("ann", &["/match start hangman", "s"])
        .play("bob", &["mississippi"])
        .card();
    assert!(
        card.contains("#1 ann: 4 points\n#2 bob: 3 points"),
        "{card}"
    );
}

#[test]
fn a_passer_by_can_cost_half_the_lives_until_the_others_are_quiet_for_a_minute() {
    let mut channel = TestChannel::new(&packs(NINE));
    channel.play("ann", &["/hangman start lives:7"]);
    assert_eq!(misses_made(&mut channel.clone(), "ann", &MISSES, 0), 7);
    assert_eq!(misses_made(&mut channel, "troll", &MISSES, 0), 4);
    assert!(channel.card().contains("leave the rest to the others"));
    channel.wait(30 * SECOND).play("bob", &["e"]);
    assert_eq!(
        misses_made(&mut channel, "troll", &MISSES[4..5], MINUTE - 1),
        0
    );
    assert_eq!(misses_made(&mut channel, "troll", &MISSES[4..], 1), 2);
    assert_eq!(channel.ending(), Some(Ending::PlayedOut));
}

#[test]
fn a_challenges_setter_has_no_lives_kept_for_them() {
    let mut channel = TestChannel::new(&packs(NINE));
    assert_eq!(
        misses_made(
            channel.play("ann", &["/hangman set word:cool"]),
            "bob",
            &MISSES,
            0
        ),
        7
    );
}

#[test]
fn anyone_in_a_server_can_end_a_solo_round_after_ten_minutes() {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.play("ann", &["/hangman start players:me lives:26"]);
    assert_eq!(
        misses_made(&mut channel, "ann", &["z", "q", "j", "x"], 150 * SECOND - 1),
        4
    );
    assert!(channel.ask("bob", "/hangman stop").starts_with("Only ann"));
    assert_eq!(
        channel.wait(4).play("bob", &["/hangman stop"]).ending(),
        Some(Ending::Stopped)
    );
}

#[test]
fn a_match_counts_for_the_standings_if_three_or_more_play_it_out() {
    let places = |start: &str, players: &[&str], is_stopped: bool| {
        let mut channel = TestChannel::new(&packs("cool"));
        channel.save_list("own", "cool");
        channel.play("ann", &[start]);
        for (name, letter) in players.iter().zip(["o", "c", "z"]) {
            channel.send(name, letter);
        }
        channel
            .wait(10 * SECOND)
            .play("ann", &["l"])
            .wait(10 * SECOND);
        let last = channel.send(
            "ann",
            if is_stopped {
                "/match stop"
            } else {
                "/guess cool"
            },
        );
        let places = last.effects.finished_match?.places.into_iter();
        Some(
            Vec::from_iter(
                places
                    .map(|(player, beaten, has_won)| format!("{} {beaten} {has_won}", player.name)),
            )
            .join(", "),
        )
    };
    let (start, three) = ("/match start hangman rounds:2", ["ann", "bob", "cy"]);
    assert_eq!(
        places(start, &three, false).unwrap(),
        "ann 2 true, bob 1 false, cy 0 false"
    );
    assert_eq!(places(start, &three, true), None);
    assert_eq!(places(start, &three[..2], false), None);
    assert_eq!(places(&format!("{start} theme:own"), &three, false), None);
}
