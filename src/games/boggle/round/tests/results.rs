//! What is recorded of a round: nothing forged, and no point lost.

use crate::{
    features::testing::{BUILT_IN, GHOST_START, GHOST_WORDS, TestChannel, packs},
    games::boggle::view::words_on,
    play::{Credit, Outcome, Record},
    session::{CardEvent, Input},
    time::{MINUTE, SECOND},
    words::Dictionary,
};

const BOARD: &str = "quits/rean/dlpe/osmt";

/// A board's common words, and its rare ones.
fn by_level(board: &str) -> (Vec<String>, Vec<String>) {
    let dictionary = Dictionary::built_in();
    words_on(board)
        .into_iter()
        .partition(|word| dictionary.is_common(word))
}

/// Starts a ranked round, and returns the common words of its board.
fn start_ranked(channel: &mut TestChannel, line: &str) -> Vec<String> {
    by_level(&crate::features::testing::grid_on(
        &channel.ask("ann", line),
    ))
    .0
}

fn record(channel: &TestChannel) -> &Record {
    &channel.finished.last().unwrap().record
}

fn points(channel: &TestChannel) -> Vec<(String, u64)> {
    let results = record(channel).results.iter();
    results
        .map(|share| (share.player.name.clone(), share.sum.points))
        .collect()
}

#[test]
fn a_pasters_words_go_back_unshown_and_the_round_goes_on() {
    for secret in [false, true] {
        let mut channel = TestChannel::new(&BUILT_IN);
        channel.play(
            "ann",
            &[
                &format!("/boggle start board:{BOARD} secret:{secret}"),
                "/guess quite",
            ],
        );
        for list in words_on(BOARD).chunks(200) {
            channel.send("troll", &format!("/guess {}", list.join(" ")));
        }
        let card = channel.card();
        assert!(
            channel.session.is_running() && !card.contains("✅ troll"),
            "{card}"
        );
        assert!(channel.ask("bob", "/guess easter").contains("+3"));
        assert!(channel.ask("troll", "/guess plane").contains("don't count"));

        let card = channel.play("ann", &["/boggle done"]).card();
        assert!(
            card.contains("solver's: troll") && !card.contains("Cancelled"),
            "{card}"
        );
        assert_eq!(record(&channel).outcome, Outcome::Lost);
        assert_eq!(
            record(&channel).computer.words as usize,
            words_on(BOARD).len() - 2
        );
        assert_eq!(points(&channel), [("bob".into(), 3), ("ann".into(), 2)]);
    }
}

#[test]
fn half_of_the_rare_words_is_not_yet_pasting() {
    let (mut channel, (_, rare)) = (TestChannel::new(&BUILT_IN), by_level(BOARD));
    let (half, rest) = rare.split_at(rare.len() / 2);
    channel.play(
        "cy",
        &[&format!("/boggle start board:{BOARD}"), &half.join(" ")],
    );
    assert!(channel.card().contains(&format!("+{} bonus", half.len())));
    assert!(!channel.play("cy", &[&rest[0]]).card().contains("bonus"));
}

#[test]
fn in_a_ranked_round_twenty_five_words_and_one_a_second_is_the_most() {
    for (start, words, counts) in [
        ("/boggle start", 28, true),
        ("/boggle start", 29, false),
        ("/boggle start seconds:0", 29, true),
    ] {
        let mut channel = TestChannel::new(&BUILT_IN);
        let common = start_ranked(&mut channel, start);
        channel
            .wait(3 * SECOND)
            .play("bob", &[&common[..words].join(" ")])
            .play("ann", &["/boggle done"]);
        assert_eq!(!points(&channel).is_empty(), counts, "{start} {words}");
    }
}

#[test]
fn a_round_that_is_cut_short_keeps_its_points_and_is_no_loss() {
    let packs = packs(GHOST_WORDS);
    let endings: [fn(&mut TestChannel); 5] = [
        |channel| drop(channel.wait(3 * MINUTE).send("bob", GHOST_START)),
        |channel| drop(channel.wait(3 * MINUTE).send("ann", GHOST_START)),
        |channel| _ = channel.wait(30 * MINUTE),
        |channel| drop(channel.take(&Input::CardEvent(CardEvent::Unreachable))),
        |channel| {
            channel.away = MINUTE;
            channel.wait(40 * MINUTE);
        },
    ];
    for (end, seconds) in endings.into_iter().zip([0, 0, 0, 0, 60]) {
        let mut channel = TestChannel::new(&packs);
        end(channel.play(
            "ann",
            &[&format!("{GHOST_START} seconds:{seconds}"), "ghost"],
        ));
        assert_eq!(points(&channel), [("ann".into(), 2)]);
        assert!(record(&channel).outcome != Outcome::Lost && record(&channel).computer.points == 0);
    }
    let mut ahead = TestChannel::new(&packs);
    ahead
        .play(
            "ann",
            &[
                &format!("{GHOST_START} seconds:0"),
                "ghost rhldgthniphsojmn",
            ],
        )
        .wait(30 * MINUTE);
    assert_eq!(record(&ahead).outcome, Outcome::Won);
}

#[test]
fn a_match_has_no_computer_and_a_round_that_nobody_played_counts_for_nothing() {
    let mut channel = TestChannel::new(&BUILT_IN);
    let common = start_ranked(&mut channel, "/match start boggle");
    channel.play("bob", &[&common[0]]).wait(3 * MINUTE);
    assert_eq!(
        (
            <&str>::from(record(&channel).outcome),
            record(&channel).computer.words
        ),
        ("undecided", 0)
    );
    assert_eq!(points(&channel).len(), 1);
    for start in [
        "/match start boggle",
        "/match start hangman",
        "/boggle start",
    ] {
        let mut channel = TestChannel::new(&BUILT_IN);
        assert_eq!(
            channel.play("ann", &[start]).wait(3 * MINUTE).finished,
            [],
            "{start}"
        );
    }
}

#[test]
fn what_is_found_after_over_an_hour_away_is_not_ranked() {
    for (away, is_ranked) in [(60 * MINUTE, true), (60 * MINUTE + 1, false)] {
        let mut channel = TestChannel::new(&BUILT_IN);
        let mut common = start_ranked(&mut channel, "/boggle start");
        common.retain(|word| word.len() == 4);
        channel.play("ann", &[&common[0]]).away = away;
        let card = channel
            .wait(away)
            .play("ann", &[&common[1], "/boggle done"])
            .card();
        let share = &record(&channel).results[0];
        assert_eq!(
            (share.sum.points, share.credit),
            (2, Credit::Points(1 + u64::from(is_ranked)))
        );
        assert_eq!(card.contains("aren't ranked"), !is_ranked);
    }
}

#[test]
fn counts_follow_a_dictionary_that_has_changed_but_kept_its_size() {
    let (before, after) = (packs("ghost zebra cool"), packs("ghost host cool"));
    let mut channel = TestChannel::new(&before);
    channel.send("ann", GHOST_START);
    channel.restart_with(&after);
    assert!(
        channel
            .play("ann", &["ghost"])
            .card()
            .contains("**1 of 2**")
    );
}

#[test]
fn an_unsuitable_word_scores_but_is_never_featured_or_listed_as_missed() {
    let start = "/boggle start board:hor/cyn/xxx";
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.play("ann", &[start, "horn", "/boggle done"]);
    let listed = channel.ask("ann", "/boggle words");
    assert!(
        listed.contains("corny") && !listed.contains("horny"),
        "{listed}"
    );

    let card = channel
        .play("ann", &[start, "horn horny", "/boggle done"])
        .card();
    assert!(card.contains("Best word: **[horn]"), "{card}");
    let result = &record(&channel).results[0];
    assert_eq!((result.sum.points, result.word.as_str()), (3, "horn"));
}

#[test]
fn a_word_is_shown_and_linked_as_its_finder_spelt_it() {
    for spelling in ["côte", "côté"] {
        let mut channel = TestChannel::new(&BUILT_IN);
        let start = "/boggle start board:cox/etx/xxx language:fr";
        let card = channel
            .play("ann", &[start, spelling, "/boggle done"])
            .card();
        let link = format!("[{spelling}](<https://fr.wiktionary.org/wiki/{spelling}>)");
        assert!(card.contains(&link), "{card}");
    }
}
