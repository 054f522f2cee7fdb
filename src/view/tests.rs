use std::sync::LazyLock;

use insta::assert_snapshot;
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    boggle::Score,
    hangman::{MAX_LIVES, Review},
    place::{DAY, UserId},
    reply::{BoggleStats, HangmanStats, ListedWord},
    session::{GameKind, House, testing::*},
    standing::{Leaderboard, Period, Standing},
    words::Dictionary,
};

static BUILT_IN: LazyLock<House> = LazyLock::new(|| House {
    dictionary: Dictionary::built_in(),
    ..House::default()
});

const DISCORD: Look = Look {
    style: Style::Discord,
    now: 1_800_000_000_000,
    hears_typing: true,
    pictures: true,
};
const TERMINAL: Look = Look {
    style: Style::Plain,
    pictures: false,
    ..DISCORD
};

fn shown(page: &Page, style: Style) -> String {
    let picture = page
        .picture
        .iter()
        .map(|picture| format!("\n(picture: {})", picture.alt_text));
    let buttons = page
        .buttons
        .iter()
        .map(|button| format!("\n[{}] {}", button.label, button.line));
    page.text(style) + &picture.chain(buttons).collect::<String>()
}

/// The card as it is first written after the round's latest verdicts.
fn card_of(round: &Round, look: Look) -> String {
    let mut feed = Feed::default();
    feed.push(round.latest.clone());
    shown(&card(round, &feed, look), look.style)
}

fn reply_of(answer: &Reply) -> String {
    let pages = reply(answer, DISCORD);
    pages
        .iter()
        .map(|page| shown(page, Style::Discord))
        .collect::<Vec<_>>()
        .join("\n---\n")
}

#[test]
fn hangman_cards() {
    let house = house(NINE);
    let mut table = Table::new(&house);
    table.play("ann", &["/hangman start lives:3 count:true", "e", "o"]);
    let live = table.play("b_o_b", &["e", "boot", "/hangman hint"]);
    assert_snapshot!("hangman_live", card_of(&live, DISCORD));
    assert_snapshot!("hangman_terminal", card_of(&live, TERMINAL));
    assert_snapshot!(
        "hangman_won",
        card_of(&table.clone().play("ann", &["cool", "good"]), DISCORD)
    );
    assert_snapshot!(
        "hangman_idle",
        card_of(&table.clone().wait(DAY).unwrap(), DISCORD)
    );
    let lost = table.play("ann", &["t", "c"]);
    assert_snapshot!("hangman_lost", card_of(&lost, DISCORD));
    let (_, game) = table.session.last_hangman.as_ref().unwrap();
    assert_snapshot!(
        "review",
        reply_of(&Reply::Review(Review::of(game, &house.dictionary)))
    );

    let hopeless = table.play("ann", &["/hangman start lives:1 mode:perfect players:me"]);
    assert_snapshot!(
        "hangman_no_intent",
        card_of(
            &hopeless,
            Look {
                hears_typing: false,
                ..DISCORD
            }
        )
    );
}

#[test]
fn the_gallows_grows_with_every_miss_and_is_complete_only_at_the_last() {
    for lives in 1..=MAX_LIVES {
        let strokes = |misses| {
            hangman::gallows(misses, lives)
                .concat()
                .replace([' ', '='], "")
                .len()
        };
        assert!(
            (1..=lives).all(|misses| strokes(misses) > strokes(misses - 1)),
            "{lives}"
        );
        assert_eq!((strokes(0), strokes(lives)), (0, 26));
    }
}

#[test]
fn boggle_cards() {
    let mut table = Table::new(&BUILT_IN);
    table.play(
        "ann",
        &[
            "/boggle start board:quits/rean/dlpe/osmt",
            "quite",
            "sane",
            "/boggle hint",
        ],
    );
    let live = table.play("bob", &["pleats sane", "cat", "zebra", "fuck"]);
    assert_snapshot!("boggle_live", card_of(&live, DISCORD));
    let mut done = table.play("ann", &["/boggle done"]);
    done.latest.clear();
    assert_snapshot!("boggle_summary", card_of(&done, DISCORD));
    assert_snapshot!("boggle_summary_terminal", card_of(&done, TERMINAL));
}

#[test]
fn secret_boggle_cards() {
    let house = house(GHOST_WORDS);
    let mut table = Table::new(&house);
    let start = format!("{GHOST_START} secret:true computer:easy rules:classic seconds:0");
    table.play("ann", &[&start, "/guess ghost hot nmjoshpinhtgd"]);
    assert_snapshot!(
        "secret_live",
        card_of(&table.play("bob", &["/guess ghost thin"]), DISCORD)
    );
    assert_snapshot!(
        "secret_summary",
        card_of(&table.play("ann", &["/boggle done"]), DISCORD)
    );
}

#[test]
fn replies() {
    let standing = |rank, name: &str, score| Standing {
        rank,
        player: player(name),
        score,
    };
    let top = vec![standing(1, "ann", 9), standing(1, "b*b", 9)];
    let boards = vec![
        Leaderboard {
            game: GameKind::Boggle,
            top: top.clone(),
            own: Some(standing(12, "cy", 1)),
        },
        Leaderboard {
            game: GameKind::Hangman,
            top,
            own: None,
        },
    ];
    assert_snapshot!(
        "leaderboards",
        reply_of(&Reply::Leaderboards {
            period: Period::Week,
            boards,
            caller: "cy".into()
        })
    );
    assert_snapshot!("help", reply_of(&Reply::Help));
    let stats = HangmanStats {
        games: 3,
        wins: 2,
        misses: 20,
        hints: 1,
        streak: 2,
    };
    assert_snapshot!("hangman_stats", reply_of(&Reply::HangmanStats(stats)));
    let mut statistics = BoggleStats::default();
    let scored = |id, name: &str, points| ((UserId(id), name.to_owned()), Score::new(points, 1));
    statistics.record(
        [scored(1, "ann", 2), scored(2, "bob", 5)],
        Score::new(40, 25),
    );
    statistics.record([scored(1, "ann", 1)], Score::new(21, 16));
    assert_snapshot!(
        "boggle_stats",
        reply_of(&Reply::BoggleStats {
            statistics,
            reset: false
        })
    );
}

#[test]
fn the_whole_word_list_is_given_however_long() {
    let grid = "ligdr/manes/ietil/dsrac/sepes".parse().unwrap();
    let words = crate::boggle::Solver::new(&BUILT_IN.dictionary).words(&grid, 4);
    let listed = |word: &String| ListedWord {
        word: word.clone(),
        common: word.len() == 5,
        found: false,
    };
    let pages = reply(
        &Reply::AllWords(words.iter().map(listed).collect()),
        DISCORD,
    );
    pages.iter().for_each(assert_fits);
    let given: std::collections::HashSet<_> = pages
        .iter()
        .flat_map(|page| page.body.split_whitespace())
        .collect();
    assert!(words.len() > 2000 && words.iter().all(|word| given.contains(word.as_str())));
}

#[test]
fn every_fresh_verdict_is_named_until_a_flood_is_summed_up() {
    let mut table = Table::new(&BUILT_IN);
    let round = table.play("ann", &["/boggle start board:pers/latg/sine/ters"]);
    let Game::Boggle(game) = &round.game else {
        panic!()
    };
    let (words, mut feed) = (game.all_words(&BUILT_IN.dictionary), Feed::default());
    let mut card_after = |typed: &[String]| {
        feed.push(table.send("ann", &typed.join(" ")).unwrap().verdicts);
        let body = card(&round, &feed, DISCORD).body;
        feed.mark_shown(&feed.clone());
        body
    };
    let names = |body: &str, words: &[String]| words.iter().all(|word| body.contains(word));
    assert!(names(&card_after(&words[..30]), &words[..30]));
    assert!(names(&card_after(&words[30..31]), &words[26..31]));
    assert!(names(&card_after(&words[31..150]), &words[31..150]));
    assert!(card_after(&words[150..550]).contains("ann: 400 right of 400"));
}

fn assert_fits(page: &Page) {
    assert!(
        fit::size(&page.text(Style::Discord)) <= 2000,
        "{}",
        page.body
    );
    assert!(fit::size(&page.title) <= 256 && page.buttons.len() <= 5);
    assert!(
        page.picture
            .iter()
            .all(|picture| picture.alt_text.len() <= 1024)
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_card_passes_a_size_limit(
        names in prop::collection::vec("[*_@`<]{32}|[😀-😏]{32}|\\PC{32}", 100),
        players in prop_oneof![Just(100usize), 1..100usize],
        noise in prop::collection::vec("[a-z]{3,64}", 0..30),
        board in "pers/latg/sine/ters|ligdr/manes/ietil/dsrac/sepes",
        options in "secret:(true|false) computer:(easy|perfect) rules:classic",
        found in 1..1000usize,
        pictures: bool,
    ) {
        let look = Look { pictures, hears_typing: pictures, ..DISCORD };
        let mut table = Table::new(&BUILT_IN);
        let start = table.play(&names[0], &[&format!("/boggle start board:{board} {options}")]);
        let Game::Boggle(game) = &start.game else { panic!() };
        let words = game.all_words(&BUILT_IN.dictionary);
        prop_assert!(words.len() > 1000);

        let mut feed = Feed::default();
        feed.flooded = true;
        let guesses = words.iter().take(found).chain(words.iter().take(found / 2)).chain(&noise);
        for (guess, name) in guesses.zip(names[..players].iter().cycle()) {
            feed.push(table.send(name, &format!("/guess {guess}")).unwrap().verdicts);
        }
        for _ in 0..20 {
            let _ = table.send(&names[0], "/boggle hint");
        }
        assert_fits(&card(&table.play("", &[]), &feed, look));
        assert_fits(&card(&table.play("mod", &["/boggle done"]), &feed, look));
        let longest = "/hangman start 45 words:all players:me";
        assert_fits(&card(&table.play(&names[0], &[longest]), &feed, look));
        assert_fits(&card(&table.play("mod", &["/hangman stop"]), &feed, look));

        let standing = |name: &String| Standing {
            rank: 1 << 30,
            player: player(name),
            score: 1 << 40,
        };
        let board = |game| Leaderboard {
            game,
            top: names[..5].iter().map(standing).collect(),
            own: Some(standing(&names[5])),
        };
        let boards = vec![board(GameKind::Boggle), board(GameKind::Hangman)];
        let ranks = Reply::Leaderboards { period: Period::All, boards, caller: names[5].clone() };
        reply(&ranks, look).iter().for_each(assert_fits);

        let mut statistics = BoggleStats::default();
        let huge = Score::new(1 << 40, 1 << 40);
        let scores = names.into_iter().map(|name| ((UserId(1), name), huge));
        statistics.record(scores, Score::default());
        reply(&Reply::BoggleStats { statistics, reset: true }, look).iter().for_each(assert_fits);
    }
}
