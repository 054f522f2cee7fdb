//! What Boggle's cards show.

use crate::features::testing::shown;
use std::collections::HashSet;

use insta::assert_snapshot;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    features::testing::{BUILT_IN, GHOST_START, GHOST_WORDS, TestChannel, packs, player},
    games::boggle::{engine::Solver, round::record},
    play::{History, PlayerTotals, Sum},
    session::Notice,
    words::Dictionary,
};

pub(crate) fn words_on(board: &str) -> Vec<String> {
    Solver::new(&Dictionary::built_in()).words(&board.parse().unwrap(), 4)
}

fn totals(name: &str, rounds: u64, points: u64) -> PlayerTotals {
    PlayerTotals {
        id: player(name).id,
        latest_name: name.to_owned(),
        rounds,
        sum: Sum {
            points,
            words: rounds,
        },
    }
}

#[test]
fn cards() {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.play(
        "ann",
        &[
            "/boggle start board:quits/rean/dlpe/osmt",
            "quite",
            "sane",
            "/boggle hint",
        ],
    );
    assert_snapshot!(
        "boggle_live",
        channel
            .play("bob", &["pleats sane", "cat", "zebra", "fuck"])
            .card()
    );
    assert_snapshot!(
        "boggle_summary",
        channel.play("ann", &["/boggle done"]).card()
    );
    let history = History {
        rounds: 2,
        contests: 2,
        together: Sum {
            points: 8,
            words: 3,
        },
        computer: Sum {
            points: 61,
            words: 41,
        },
        players: vec![totals("ann", 2, 3), totals("bob", 1, 5)],
        ..History::default()
    };
    assert_snapshot!(
        "boggle_stats",
        shown(&record::stats(&history, false, channel.viewer))
    );
}

#[test]
fn secret_cards() {
    let packs = packs(GHOST_WORDS);
    let mut channel = TestChannel::new(&packs);
    let start = format!("{GHOST_START} secret:true computer:easy rules:classic seconds:0");
    channel.play("ann", &[&start, "/guess ghost hot nmjoshpinhtgd"]);
    assert_snapshot!(
        "secret_live",
        channel.play("bob", &["/guess ghost thin"]).card()
    );
    assert_snapshot!(
        "secret_summary",
        channel.play("ann", &["/boggle done"]).card()
    );
}

#[test]
fn a_secret_round_takes_no_typed_word_and_its_view_holds_none() {
    let packs = packs(GHOST_WORDS);
    let mut channel = TestChannel::new(&packs);
    channel.play(
        "ann",
        &[
            &format!("{GHOST_START} secret:true"),
            "/guess ghost zebra",
            "thin",
        ],
    );
    let public = format!("{:?} {:?}", channel.view, channel.feed);
    assert!(
        ["ghost", "zebra", "thin\""]
            .iter()
            .all(|word| !public.contains(word)),
        "{public}"
    );
    assert!(channel.card().contains("typed words don't count"));
    assert!(channel.ask("bob", "/boggle found").contains("Nothing yet"));
    assert!(channel.ask("ann", "/guess thin").contains("+1"));
}

#[test]
fn playing_again_repeats_the_options_and_a_rematch_follows_the_result() {
    let packs = packs(GHOST_WORDS);
    let card = |options: &str, guess: &str| {
        TestChannel::new(&packs)
            .play(
                "ann",
                &[&format!("{GHOST_START} {options}"), guess, "/boggle done"],
            )
            .card()
    };
    assert!(
        card("seconds:9 players:me", "")
            .contains("[Play again] boggle start seconds:9 players:me\n")
    );
    let winning = "rhldgthniphsojmn nmjoshpinhtgd";
    for (level, guess, offered) in [
        ("perfect", "ghost", Some("rival")),
        ("perfect", "rhldgthniphsojmn", Some("normal")),
        ("rival", "", None),
        ("easy", winning, Some("normal")),
        ("normal", winning, Some("perfect")),
        ("perfect", winning, None),
    ] {
        let card = card(&format!("computer:{level}"), guess);
        assert_eq!(
            card.lines()
                .find(|line| line.starts_with("[Rematch"))
                .map(|line| line
                    .split_once("computer:")
                    .map_or("perfect", |(_, level)| level)),
            offered,
            "{card}"
        );
    }
    let largest = format!(
        "/boggle start board:{} seconds:1800 computer:normal secret:true rules:classic players:me",
        "qu".repeat(35) + "a"
    );
    assert!(
        TestChannel::new(&packs)
            .play("ann", &[&largest, "/boggle done"])
            .card()
            .contains("[Play again] boggle start size:5 seconds")
    );
}

#[test]
fn the_pages_of_the_word_list_hold_every_suitable_word() {
    let board = "ligdr/manes/ietil/dsrac/sepes";
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.play(
        "ann",
        &[&format!("/boggle start board:{board}"), "/boggle done"],
    );
    let mut cards = vec![channel.ask("ann", "/boggle words")];
    while let Some((_, next)) = cards.last().unwrap().clone().split_once("[Next] ") {
        cards.push(channel.ask("ann", &format!("/{next}")));
    }
    let (words, given) = (
        words_on(board),
        HashSet::<&str>::from_iter(cards.iter().flat_map(|page| page.split_whitespace())),
    );
    let dictionary = crate::words::Dictionary::built_in();
    assert!(words.len() > 2000);
    for word in &words {
        assert_eq!(
            given.contains(word.as_str()),
            dictionary.is_suitable(word),
            "{word}"
        );
    }
}

#[test]
fn a_podium() {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.send(
        "ann",
        "/boggle start board:quits/rean/dlpe/osmt computer:normal",
    );
    for (name, words) in [
        ("ann", "quite sane"),
        ("Computer", "pleats"),
        ("cy", "planet"),
        ("שחקן", "real"),
        ("eve", "plates dear"),
    ] {
        channel.play(name, &[words]).card();
    }
    assert_snapshot!(
        "podium",
        channel.play("ann", &["lean", "/boggle done"]).card()
    );
}

#[test]
fn every_fresh_verdict_is_named_until_a_flood_is_summed_up() {
    let (mut channel, words) = (TestChannel::new(&BUILT_IN), words_on("pers/latg/sine/ters"));
    channel.send("ann", "/boggle start board:pers/latg/sine/ters");
    let mut card_after = |typed: &[String]| {
        for list in typed.chunks(200) {
            channel.send("ann", &list.join(" "));
        }
        channel.card()
    };
    let names = |card: &str, words: &[String]| words.iter().all(|word| card.contains(word));
    assert!(names(&card_after(&words[..30]), &words[..30]));
    assert!(names(&card_after(&words[30..31]), &words[28..31]));
    assert!(names(&card_after(&words[31..150]), &words[31..150]));
    assert!(card_after(&words[150..550]).contains("ann: 400 right of 400"));
}

#[test]
fn past_three_at_once_repeats_are_only_counted() {
    let mut channel = TestChannel::new(&packs(GHOST_WORDS));
    channel.play("ann", &[GHOST_START, "ghost"]).card();
    assert!(
        channel
            .play("bob", &["ghost"; 3])
            .card()
            .contains("found already")
    );
    let card = channel
        .play("bob", &["ghost", "ghost", "ghost", "ghost", "host"])
        .card();
    assert!(
        card.contains("4 repeats") && card.contains("**host** +1") && !card.contains("already"),
        "{card}"
    );
}

#[test]
fn stars_come_at_their_shares_and_finding_every_common_word_wins() {
    let mut channel = TestChannel::new(&BUILT_IN);
    let board = "quits/rean/dlpe/osmt";
    let mut common = words_on(board);
    common.retain(|word| {
        BUILT_IN
            .get(Default::default())
            .setup
            .dictionary
            .is_common(word)
    });
    channel.send("ann", &format!("/boggle start board:{board}"));
    for (word, found) in common.iter().zip(1..) {
        let stars = [15, 35, 60]
            .iter()
            .filter(|&percent| 100 * found >= percent * common.len())
            .count();
        let card = channel.play("ann", &[&format!("/guess {word}")]).card();
        assert_eq!(card.matches('⭐').count(), stars, "{card}");
    }
    let card = channel.play("ann", &["/boggle done"]).card();
    assert!(
        card.contains("Clean sweep") && !card.contains("computer wins"),
        "{card}"
    );
    assert_eq!(
        channel.finished[0].record.outcome,
        crate::play::Outcome::Won
    );
}

#[test]
fn no_hint_spells_a_blocked_word() {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.send("ann", "/boggle start board:hom/xxe/xxx");
    let hints = Vec::from_iter((0..6).map(|_| channel.ask("ann", "/boggle hint"))).concat();
    assert!(hints.contains("try **") && !hints.contains('•'), "{hints}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each card and reply is checked against the limits as it is read.
    #[test]
    fn no_card_passes_a_size_limit(
        names in prop::collection::vec("[*_@`<]{32}|[😀-😏]{32}|\\PC{32}", 100),
        players in prop_oneof![Just(100usize), 1..4usize, 1..100usize],
        noise in prop::collection::vec("[a-z]{3,64}", 0..30),
        board in "pers/latg/sine/ters|ligdr/manes/ietil/dsrac/sepes",
        options in "secret:(true|false) computer:(easy|perfect) rules:classic seconds:1800",
        found in 1..600usize,
        pictures: bool,
    ) {
        let (mut channel, words) = (TestChannel::new(&BUILT_IN), words_on(&board));
        (channel.viewer.pictures, channel.viewer.hears_typing) = (pictures, pictures);
        channel.send(&names[0], &format!("/boggle start board:{board} {options}"));
        for notice in [Notice::Flooded, Notice::Paused, Notice::Missed(channel.viewer.now)] {
            channel.feed.post(notice);
        }
        let guesses = words.iter().take(found).chain(words.iter().take(found / 2)).chain(&noise);
        for (guess, name) in guesses.zip(names[..players].iter().cycle()) {
            channel.send(name, &format!("/guess {guess}"));
        }
        channel.play(&names[0], &["/boggle hint"; 20]);
        prop_assert!(channel.clone().card().contains("dropped"));
        prop_assert!(channel.ask(&names[0], "/boggle found").contains("Found so far"));
        let summary = channel.play("mod", &["/boggle done"]).page();
        prop_assert!(shown(&summary).contains("Play again"));
        prop_assert!(players.min(found) <= 3 || summary.text().lines().count() <= 20, "{}", summary.text());

        let players = names.iter().map(|name| totals(name, 1 << 40, 1 << 40)).collect();
        let history = History { rounds: 1 << 40, players, ..History::default() };
        prop_assert!(shown(&record::stats(&history, true, channel.viewer)).contains("final scores"));
    }
}
