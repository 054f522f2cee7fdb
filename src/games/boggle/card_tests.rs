//! Boggle as a table plays it.

use std::collections::HashSet;

use insta::assert_snapshot;
use proptest::{prelude::*, test_runner::RngSeed};

use super::Solver;
use crate::{
    play::{Credit, History, Mark, SECOND, Sum, Taker, WordLists},
    table::{Input, Notice, Table, testing::*},
    words::Dictionary,
};

fn words_on(board: &str) -> Vec<String> {
    Solver::new(&Dictionary::built_in()).words(&board.parse().unwrap(), 4)
}

fn taker(name: &str, rounds: u64, points: u64) -> Taker {
    Taker {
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
    let mut sitting = Sitting::new(&BUILT_IN);
    sitting.play(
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
        sitting
            .play("bob", &["pleats sane", "cat", "zebra", "fuck"])
            .card()
    );
    assert_snapshot!(
        "boggle_summary",
        sitting.play("ann", &["/boggle done"]).card()
    );
    sitting.facts.history = Some(History {
        rounds: 2,
        together: Sum {
            points: 8,
            words: 3,
        },
        computer: Sum {
            points: 61,
            words: 41,
        },
        players: vec![taker("ann", 2, 3), taker("bob", 1, 5)],
        ..History::default()
    });
    assert_snapshot!("boggle_stats", sitting.ask("ann", "/boggle stats"));
}

#[test]
fn secret_cards() {
    let library = library(GHOST_WORDS);
    let mut sitting = Sitting::new(&library);
    let start = format!("{GHOST_START} secret:true computer:easy rules:classic seconds:0");
    sitting.play("ann", &[&start, "/guess ghost hot nmjoshpinhtgd"]);
    assert_snapshot!(
        "secret_live",
        sitting.play("bob", &["/guess ghost thin"]).card()
    );
    assert_snapshot!(
        "secret_summary",
        sitting.play("ann", &["/boggle done"]).card()
    );
}

#[test]
fn a_secret_round_takes_no_typed_word_and_its_scene_holds_none() {
    let library = library(GHOST_WORDS);
    let mut sitting = Sitting::new(&library);
    sitting.play(
        "ann",
        &[
            &format!("{GHOST_START} secret:true"),
            "/guess ghost zebra",
            "thin",
        ],
    );
    let public = format!("{:?} {:?}", sitting.scene, sitting.feed);
    assert!(
        ["ghost", "zebra", "thin\""]
            .iter()
            .all(|word| !public.contains(word)),
        "{public}"
    );
    assert!(sitting.card().contains("typed words don't count"));
    assert!(
        sitting
            .ask("bob", "/boggle found")
            .contains("No word to show")
    );
    assert!(sitting.ask("ann", "/guess thin").contains("+1"));
}

#[test]
fn a_list_has_at_most_two_hundred_words() {
    let library = library(GHOST_WORDS);
    let mut sitting = Sitting::new(&library);
    sitting.send("ann", GHOST_START);
    assert_eq!(
        sitting
            .send("ann", &format!("/guess {}", "host ".repeat(200)))
            .guesses,
        200
    );
    assert!(
        sitting
            .ask("ann", &format!("/guess {}", "host ".repeat(201)))
            .contains("at most 200")
    );
    sitting.card();
    assert_eq!(sitting.send("ann", &"ghost ".repeat(201)).guesses, 0);
    assert!(sitting.card().contains("none counted"));
}

#[test]
fn playing_again_repeats_the_options_and_a_rematch_follows_the_result() {
    let library = library(GHOST_WORDS);
    let card = |options: &str, guess: &str| {
        Sitting::new(&library)
            .play(
                "ann",
                &[&format!("{GHOST_START} {options}"), guess, "/boggle done"],
            )
            .card()
    };
    assert!(
        card("seconds:9 players:me", "")
            .contains("[Play again] boggle start board:rhldnhtgiphsnmjo seconds:9 players:me\n")
    );
    let winning = "rhldgthniphsojmn nmjoshpinhtgd";
    for (level, guess, offered) in [
        ("perfect", "", Some("normal")),
        ("normal", "", Some("easy")),
        ("easy", "", None),
        ("easy", winning, Some("normal")),
        ("normal", winning, Some("perfect")),
        ("perfect", winning, None),
    ] {
        let card = card(&format!("computer:{level}"), guess);
        assert_eq!(
            card.split_once("[Rematch at ")
                .and_then(|(_, rest)| rest.split(']').next()),
            offered,
            "{card}"
        );
    }
    let largest = format!(
        "/boggle start board:{} seconds:1800 computer:normal secret:true rules:classic players:me",
        "qu".repeat(35) + "a"
    );
    assert!(
        Sitting::new(&library)
            .play("ann", &[&largest, "/boggle done"])
            .card()
            .contains("[Play again] boggle start seconds")
    );
}

#[test]
fn the_pages_of_the_word_list_hold_every_word() {
    let board = "ligdr/manes/ietil/dsrac/sepes";
    let mut sitting = Sitting::new(&BUILT_IN);
    sitting.play(
        "ann",
        &[&format!("/boggle start board:{board}"), "/boggle done"],
    );
    let mut pages = vec![sitting.ask("ann", "/boggle words")];
    while let Some((_, next)) = pages.last().unwrap().clone().split_once("[Next] ") {
        pages.push(sitting.ask("ann", &format!("/{next}")));
    }
    let (words, given) = (
        words_on(board),
        HashSet::<&str>::from_iter(pages.iter().flat_map(|page| page.split_whitespace())),
    );
    assert!(words.len() > 2000 && words.iter().all(|word| given.contains(word.as_str())));
}

#[test]
fn a_round_of_a_minute_warns_once_when_thirty_seconds_are_left() {
    for (seconds, warns) in [(59, false), (60, true)] {
        let mut sitting = Sitting::new(&BUILT_IN);
        sitting
            .play("ann", &[&format!("/boggle start seconds:{seconds}")])
            .wait((seconds - 30) * SECOND - 1);
        assert_eq!(
            sitting.table.wake_at(CHANNEL) == Some(sitting.look.now + 1),
            warns
        );
        assert!(!sitting.card().contains("Last 30"));
        assert_eq!(sitting.wait(1).card().contains("Last 30"), warns);
        assert_eq!(
            sitting.table.wake_at(CHANNEL),
            Some(sitting.look.now + 30 * SECOND)
        );
    }
}

#[test]
fn a_round_ends_only_when_the_bonus_words_are_found_too() {
    let words = words_on("stre/zzza/zzzm/zzzz");
    let dictionary = Dictionary::built_in();
    let (common, rare): (Vec<_>, Vec<_>) = words
        .into_iter()
        .partition(|word| dictionary.is_common(word));
    for secret in [false, true] {
        let mut sitting = Sitting::new(&BUILT_IN);
        sitting.send(
            "ann",
            &format!("/boggle start board:stre/zzza/zzzm/zzzz secret:{secret}"),
        );
        for name in ["ann", "bob"] {
            assert_eq!(
                sitting
                    .play(name, &[&format!("/guess {}", common.join(" "))])
                    .ending(),
                None
            );
        }
        let card = sitting
            .play("ann", &[&format!("/guess {}", rare.join(" "))])
            .card();
        let progress = format!(
            "every word!**\nFound **{0} of {0}, and {1} bonus**",
            common.len(),
            rare.len()
        );
        assert!(card.contains(&progress), "{card}");
    }
}

#[test]
fn chat_words_get_a_verdict_only_if_they_score_and_a_mixed_list_no_plain_tick() {
    let library = library("ghost host thin whoa wait thanks");
    let mut sitting = Sitting::new(&library);
    sitting.send("ann", "/boggle start board:whoa/ttsh/nihg/zzzz");
    let mut mark = |text| sitting.send("ann", text).reaction.map(|(_, mark)| mark);
    assert_eq!(
        ["thanks", "Wow!", "lol", "whoa", "whoa"].map(&mut mark),
        [None, None, None, Some(Mark::Hit), None]
    );
    assert_eq!(
        ["host zebra", "thin lol"].map(mark),
        [Some(Mark::Mixed), Some(Mark::Hit)]
    );
}

#[test]
fn a_ragged_board_is_played_with_a_warning() {
    let card = Sitting::new(&BUILT_IN).ask("ann", "/boggle start board:rhldn/htg/iphs/nmjo");
    assert!(card.contains("row 1 has 5 letters") && card.contains("N  H  T  G"));
}

#[test]
fn a_round_that_an_earlier_release_stored_is_counted_afresh() {
    let library = library(GHOST_WORDS);
    let mut sitting = Sitting::new(&library);
    sitting.table = serde_json::from_str::<Table>(include_str!(
        "../../../tests/fixtures/format-3/boggle-running.json"
    ))
    .unwrap();
    sitting.take(&Input::Resume(Vec::new()));
    assert!(sitting.card().contains(" of 5**"));
}

#[test]
fn a_solver_is_unranked_and_takes_no_place() {
    let dictionary = Dictionary::built_in();
    let mut sitting = Sitting::new(&BUILT_IN);
    let (common, rare): (Vec<_>, Vec<_>) = words_on("quits/rean/dlpe/osmt")
        .into_iter()
        .partition(|word| dictionary.is_common(word));
    sitting
        .play(
            "ann",
            &["/boggle start board:quits/rean/dlpe/osmt", &common[0]],
        )
        .play("bob", &[&common[1..5].join(" ")]);
    sitting.send("cy", &rare[..rare.len() / 2].join(" "));
    for (one_more, first) in [("", "cy"), (rare[rare.len() / 2].as_str(), "bob")] {
        let mut sitting = sitting.clone();
        let card = sitting
            .play("cy", &[one_more])
            .play("ann", &["/boggle done"])
            .card();
        assert!(
            card.contains(&format!("**{first}** takes first place")),
            "{card}"
        );
        assert_eq!(
            card.contains("over half of the rare words: cy"),
            first != "cy"
        );
        assert_eq!(
            sitting.finished[0].record.shares[0].credit == Credit::Unranked,
            first != "cy"
        );
    }
}

#[test]
fn a_solver_cancels_no_word_and_wins_no_round() {
    let (mut sitting, words) = (Sitting::new(&BUILT_IN), words_on("quits/rean/dlpe/osmt"));
    sitting.play(
        "ann",
        &[
            "/boggle start board:quits/rean/dlpe/osmt secret:true",
            "/guess quite",
        ],
    );
    for list in words.chunks(200) {
        sitting.send("troll", &format!("/guess {}", list.join(" ")));
    }
    let card = sitting.card();
    assert!(
        card.contains("Players 2, computer")
            && !card.contains("every word")
            && !card.contains("Cancelled"),
        "{card}"
    );
}

#[test]
fn sharing_a_solvers_best_word_is_not_taken_for_solving() {
    let (mut sitting, words) = (Sitting::new(&BUILT_IN), words_on("quits/rean/dlpe/osmt"));
    let longest = words.iter().max_by_key(|word| word.len()).unwrap();
    let guess = format!("/guess {longest}");
    let start = "/boggle start board:quits/rean/dlpe/osmt secret:true";
    sitting
        .play("ann", &[start, &guess])
        .play("troll", &[&guess]);
    for list in words.chunks(200) {
        sitting.send("troll", &format!("/guess {}", list.join(" ")));
    }
    let results = sitting.finished[0].record.shares.iter().map(|share| {
        assert_eq!(&share.word, longest);
        crate::play::Placing {
            player: share.player.id,
            sum: share.sum,
            word: share.word.clone(),
        }
    });
    sitting.facts.results = Some(results.collect());
    assert!(sitting.ask("ann", "/boggle result").contains(longest));
    assert!(
        sitting
            .ask("troll", "/boggle result")
            .contains("Not ranked")
    );
}

#[test]
fn a_player_who_is_barred_in_mid_round_loses_their_words_and_their_place() {
    let library = library(GHOST_WORDS);
    let mut sitting = Sitting::new(&library);
    sitting
        .play("troll", &[GHOST_START, "ghost rhldgthniphsojmn"])
        .card();
    sitting.set(|settings| settings.moderation.barred.extend([player("troll").id]));
    assert!(sitting.ask("troll", "/boggle done").contains("barred"));
    let card = sitting.play("ann", &["ghost", "/boggle done"]).card();
    assert!(
        card.contains("Players 2, computer") && !card.contains("troll"),
        "{card}"
    );
}

#[test]
fn a_servers_lists_add_words_and_hide_them_even_in_mid_round() {
    let library = library(GHOST_WORDS);
    let mut sitting = Sitting::new(&library);
    sitting.play("ann", &[GHOST_START, "thin"]).card();
    sitting.feed.drop_earlier();
    let list = |words: &str| words.split(' ').map(String::from).collect();
    sitting.set(|settings| {
        settings.moderation.words = WordLists::new(list("sgth absent"), list("ghost thin zebra"))
    });
    let live = sitting
        .play("ann", &["sgth", "ghost", "zebra", "absent"])
        .card();
    assert!(
        live.contains("**sgth** +1") && live.contains("0 of 3, and 1 bonus"),
        "{live}"
    );
    sitting.feed.drop_earlier();
    let all = [
        live,
        sitting.play("ann", &["/boggle done"]).card(),
        sitting.ask("ann", "/boggle words"),
    ]
    .concat();
    assert!(
        ["ghost", "thin ", "*thin", "zebra"]
            .iter()
            .all(|word| !all.contains(word)),
        "{all}"
    );
}

#[test]
fn a_servers_defaults_apply_are_ranked_and_can_be_overridden_again() {
    let mut sitting = Sitting::new(&BUILT_IN);
    let card = sitting
        .play("mod", &["/settings computer:easy seconds:300"])
        .ask("ann", "/boggle start");
    assert!(
        card.contains("easy computer")
            && card.contains("<t:1800000300:R>")
            && !card.contains("Not ranked")
    );
    let card = sitting
        .play(
            "ann",
            &[
                "/boggle done",
                "/boggle start computer:perfect",
                "/boggle done",
            ],
        )
        .card();
    assert!(card.contains("[Play again] boggle start computer:perfect\n"));
}

#[test]
fn a_podium() {
    let mut sitting = Sitting::new(&BUILT_IN);
    sitting.send(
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
        sitting.play(name, &[words]).card();
    }
    assert_snapshot!(
        "podium",
        sitting.play("ann", &["lean", "/boggle done"]).card()
    );
}

#[test]
fn every_fresh_verdict_is_named_until_a_flood_is_summed_up() {
    let (mut sitting, words) = (Sitting::new(&BUILT_IN), words_on("pers/latg/sine/ters"));
    sitting.send("ann", "/boggle start board:pers/latg/sine/ters");
    let mut card_after = |typed: &[String]| {
        for list in typed.chunks(200) {
            sitting.send("ann", &list.join(" "));
        }
        sitting.card()
    };
    let names = |card: &str, words: &[String]| words.iter().all(|word| card.contains(word));
    assert!(names(&card_after(&words[..30]), &words[..30]));
    assert!(names(&card_after(&words[30..31]), &words[26..31]));
    assert!(names(&card_after(&words[31..150]), &words[31..150]));
    assert!(card_after(&words[150..550]).contains("ann: 400 right of 400"));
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
        let (mut sitting, words) = (Sitting::new(&BUILT_IN), words_on(&board));
        (sitting.look.pictures, sitting.look.hears_typing) = (pictures, pictures);
        sitting.send(&names[0], &format!("/boggle start board:{board} {options}"));
        for notice in [Notice::Flooded, Notice::Paused, Notice::Missed(sitting.look.now)] {
            sitting.feed.post(notice);
        }
        let guesses = words.iter().take(found).chain(words.iter().take(found / 2)).chain(&noise);
        for (guess, name) in guesses.zip(names[..players].iter().cycle()) {
            sitting.send(name, &format!("/guess {guess}"));
        }
        sitting.play(&names[0], &["/boggle hint"; 20]);
        prop_assert!(sitting.clone().card().contains("dropped"));
        prop_assert!(sitting.ask(&names[0], "/boggle found").contains("Found so far"));
        let summary = sitting.play("mod", &["/boggle done"]).page();
        prop_assert!(shown(&summary).contains("Play again"));
        prop_assert!(players.min(found) <= 3 || summary.text().lines().count() <= 20, "{}", summary.text());

        let players = names.iter().map(|name| taker(name, 1 << 40, 1 << 40)).collect();
        sitting.facts.history = Some(History { rounds: 1 << 40, players, ..History::default() });
        prop_assert!(sitting.ask("mod", "/boggle reset").contains("final scores"));
    }
}
