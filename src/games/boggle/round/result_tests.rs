//! What is recorded of a round: nothing forged, and no point lost.

use crate::{
    games::boggle::view::words_on,
    play::{Credit, Outcome, Record},
    table::{Input, Report, testing::*},
    time::{MINUTE, SECOND},
    words::Dictionary,
};

const BOARD: &str = "quits/rean/dlpe/osmt";

/// The common words, and the rare ones.
fn by_level(board: &str) -> (Vec<String>, Vec<String>) {
    let dictionary = Dictionary::built_in();
    words_on(board)
        .into_iter()
        .partition(|word| dictionary.is_common(word))
}

/// Returns the common words of its rolled board.
fn start_ranked(sitting: &mut Sitting, line: &str) -> Vec<String> {
    by_level(sitting.ask("ann", line).split("```").nth(1).unwrap()).0
}

fn record<'a>(sitting: &'a Sitting) -> &'a Record {
    &sitting.finished.last().unwrap().record
}

fn points(sitting: &Sitting) -> Vec<(String, u64)> {
    let shares = record(sitting).shares.iter();
    shares
        .map(|share| (share.player.name.clone(), share.sum.points))
        .collect()
}

#[test]
fn a_pasters_words_go_back_unshown_and_the_round_goes_on() {
    for secret in [false, true] {
        let mut sitting = Sitting::new(&BUILT_IN);
        sitting.play(
            "ann",
            &[
                &format!("/boggle start board:{BOARD} secret:{secret}"),
                "/guess quite",
            ],
        );
        for list in words_on(BOARD).chunks(200) {
            sitting.send("troll", &format!("/guess {}", list.join(" ")));
        }
        let card = sitting.card();
        assert!(
            sitting.table.is_running() && !card.contains("✅ troll"),
            "{card}"
        );
        assert!(sitting.ask("bob", "/guess easter").contains("+3"));
        assert!(sitting.ask("troll", "/guess plane").contains("don't count"));

        let card = sitting.play("ann", &["/boggle done"]).card();
        assert!(
            card.contains("solver's: troll") && !card.contains("Cancelled"),
            "{card}"
        );
        assert_eq!(record(&sitting).outcome, Outcome::Lost);
        assert_eq!(
            record(&sitting).computer.words as usize,
            words_on(BOARD).len() - 2
        );
        assert_eq!(points(&sitting), [("bob".into(), 3), ("ann".into(), 2)]);
    }
}

#[test]
fn half_of_the_rare_words_is_not_yet_pasting() {
    let (mut sitting, (_, rare)) = (Sitting::new(&BUILT_IN), by_level(BOARD));
    let (half, rest) = rare.split_at(rare.len() / 2);
    sitting.play(
        "cy",
        &[&format!("/boggle start board:{BOARD}"), &half.join(" ")],
    );
    assert!(
        sitting
            .card()
            .contains(&format!("and {} bonus", half.len()))
    );
    assert!(!sitting.play("cy", &[&rest[0]]).card().contains("bonus"));
}

#[test]
fn in_a_ranked_round_twenty_five_words_and_one_a_second_is_the_most() {
    for (start, words, counts) in [
        ("/boggle start", 28, true),
        ("/boggle start", 29, false),
        ("/boggle start seconds:0", 29, true),
    ] {
        let mut sitting = Sitting::new(&BUILT_IN);
        let common = start_ranked(&mut sitting, start);
        sitting
            .wait(3 * SECOND)
            .play("bob", &[&common[..words].join(" ")])
            .play("ann", &["/boggle done"]);
        assert_eq!(!points(&sitting).is_empty(), counts, "{start} {words}");
    }
}

#[test]
fn a_round_that_is_cut_short_keeps_its_points_and_is_no_loss() {
    let library = library(GHOST_WORDS);
    let endings: [fn(&mut Sitting); 5] = [
        |sitting| drop(sitting.wait(3 * MINUTE).send("bob", GHOST_START)),
        |sitting| drop(sitting.wait(3 * MINUTE).send("ann", GHOST_START)),
        |sitting| _ = sitting.wait(30 * MINUTE),
        |sitting| drop(sitting.take(&Input::Report(Report::Unreachable))),
        |sitting| {
            sitting.away = MINUTE;
            sitting.wait(40 * MINUTE);
        },
    ];
    for (end, seconds) in endings.into_iter().zip([0, 0, 0, 0, 60]) {
        let mut sitting = Sitting::new(&library);
        end(sitting.play(
            "ann",
            &[&format!("{GHOST_START} seconds:{seconds}"), "ghost"],
        ));
        assert_eq!(points(&sitting), [("ann".into(), 2)]);
        assert!(record(&sitting).outcome != Outcome::Lost && record(&sitting).computer.points == 0);
    }
    let mut ahead = Sitting::new(&library);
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
    let mut sitting = Sitting::new(&BUILT_IN);
    let common = start_ranked(&mut sitting, "/match start boggle");
    sitting.play("bob", &[&common[0]]).wait(3 * MINUTE);
    assert_eq!(
        (
            <&str>::from(record(&sitting).outcome),
            record(&sitting).computer.words
        ),
        ("undecided", 0)
    );
    assert_eq!(points(&sitting).len(), 1);
    for start in [
        "/match start boggle",
        "/match start hangman",
        "/boggle start",
    ] {
        let mut sitting = Sitting::new(&BUILT_IN);
        assert_eq!(
            sitting.play("ann", &[start]).wait(3 * MINUTE).finished,
            [],
            "{start}"
        );
    }
}

#[test]
fn what_is_found_after_over_an_hour_away_is_not_ranked() {
    for (away, is_ranked) in [(60 * MINUTE, true), (60 * MINUTE + 1, false)] {
        let mut sitting = Sitting::new(&BUILT_IN);
        let mut common = start_ranked(&mut sitting, "/boggle start");
        common.retain(|word| word.len() == 4);
        sitting.play("ann", &[&common[0]]).away = away;
        let card = sitting
            .wait(away)
            .play("ann", &[&common[1], "/boggle done"])
            .card();
        let share = &record(&sitting).shares[0];
        assert_eq!(
            (share.sum.points, share.credit),
            (2, Credit::Points(1 + u64::from(is_ranked)))
        );
        assert_eq!(card.contains("not ranked"), !is_ranked);
    }
}

#[test]
fn counts_follow_a_dictionary_that_has_changed_but_kept_its_size() {
    let (before, after) = (library("ghost zebra cool"), library("ghost host cool"));
    let mut sitting = Sitting::new(&before);
    sitting.send("ann", GHOST_START);
    sitting.library = &after;
    assert!(
        sitting
            .play("ann", &["ghost"])
            .card()
            .contains("Found **1 of 2**")
    );
}
