//! Daily puzzles through the real store, with the clock as an argument.

mod crown;
mod post;
mod puzzles;
mod standings;

mod languages;

use super::*;
use crate::{
    cards::Viewer,
    features::{
        daily::{Announcement, begin_day, due_announcements},
        testing::grid_on,
        testing::{CHANNEL, NINE, player, request, said, setup, shown},
    },
    games::boggle::Solver,
    ids::{ServerId, SessionKey},
    play::{Home, Invocation, Setup},
    session::Request,
    store::{Location, Store},
    time::{DAY, HOUR, Millis},
    words::Dictionary,
};

/// Saturday 2027-03-27, the day of puzzle 93. Summer time begins in Berlin the next night.
const SATURDAY: Millis = 20_904 * DAY;
pub(super) const ELSEWHERE: Place = Place {
    session: SessionKey(21),
    home: Home::Server(ServerId(2)),
};

pub(super) struct TestServer(pub(super) Arc<Bot<TestScreen>>);

impl TestServer {
    /// A server on a copy of a released database, and the folder that holds the copy.
    async fn on_fifth_schema() -> (Self, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        std::fs::write(
            &path,
            include_bytes!("../../../../tests/fixtures/schema-5.db"),
        )
        .unwrap();
        let server = TestServer(
            bot_on(
                Store::open(&Location::File(path)).await.unwrap(),
                setup(NINE),
            )
            .0,
        );
        (server, folder)
    }

    pub(super) async fn open() -> Self {
        let setup = Setup {
            dictionary: Dictionary::built_in(),
            plain_q: false,
        };
        Self(bot_on(Store::open(&Location::Memory).await.unwrap(), setup).0)
    }

    pub(super) async fn ask(&self, place: Place, at: Millis, name: &str, line: &str) -> String {
        said(
            &self
                .0
                .ask_at(
                    place,
                    Request {
                        message_channels: (10..20).map(ChannelId).collect(),
                        ..request(name, Viewer::discord(at))
                    },
                    Invocation::line(line),
                    at,
                )
                .await,
        )
    }

    /// Opens the Boggle puzzle, and finds `count` of its common words.
    async fn play(&self, place: Place, at: Millis, name: &str, open: &str, count: usize) -> String {
        let words = words_of(&self.ask(place, at, name, open).await, true);
        self.ask(
            place,
            at,
            name,
            &format!("/guess {}", words[..count].join(" ")),
        )
        .await
    }

    /// The daily post, if one is due.
    async fn post(&self, at: Millis) -> Option<String> {
        let (services, store) = (&self.0.services, &self.0.services.store);
        let (server, so_far) = due_announcements(store, at).await.unwrap().pop()?;
        let mut posted = None;
        let send = |announcement: Announcement| {
            posted = Some(shown(&announcement.page));
            async { Ok(()) }
        };
        begin_day(services, server, so_far, at, send).await.unwrap();
        posted
    }

    async fn finish(&self, at: Millis, name: &str) -> String {
        let question = self.ask(CHANNEL, at, name, "/daily done").await;
        self.ask(CHANNEL, at, name, &button(&question, "Yes, finish"))
            .await
    }
}

pub(super) fn words_of(card: &str, common: bool) -> Vec<String> {
    let (dictionary, grid) = (Dictionary::built_in(), grid_on(card).parse().unwrap());
    let mut words = Solver::new(&dictionary).words(&grid, 4);
    words.retain(|word| dictionary.is_common(word) == common);
    words
}

pub(super) use crate::features::testing::button;

#[tokio::test]
async fn the_day_turns_at_the_servers_own_midnight_through_summer_time() {
    let server = TestServer::open().await;
    server
        .ask(CHANNEL, SATURDAY, "mod", "/settings timezone:berlin")
        .await;
    for (place, at, number) in [
        (CHANNEL, SATURDAY + 23 * HOUR - 1, "#93"),
        (CHANNEL, SATURDAY + 23 * HOUR, "#94"),
        (ELSEWHERE, SATURDAY + 23 * HOUR, "#93"),
        (CHANNEL, SATURDAY + 46 * HOUR - 1, "#94"),
        (CHANNEL, SATURDAY + 46 * HOUR, "#95"),
    ] {
        let card = server.ask(place, at, "ann", "/daily hangman").await;
        assert!(
            card.starts_with(&format!("**Daily hangman {number}**")),
            "{card}"
        );
    }
}

#[tokio::test]
async fn a_streak_counts_puzzles_and_survives_a_change_of_zone() {
    let server = TestServer::open().await;
    server
        .play(CHANNEL, SATURDAY - DAY, "ann", "/daily boggle", 1)
        .await;
    // At noon it is tomorrow there already, and ann has yet to play today's.
    let noon = SATURDAY + 12 * HOUR;
    server
        .ask(
            CHANNEL,
            noon,
            "mod",
            "/settings timezone:Pacific/Kiritimati",
        )
        .await;
    let card = server.play(CHANNEL, noon, "ann", "/daily boggle", 1).await;
    server
        .play(
            CHANNEL,
            noon + 1,
            "ann",
            &button(&card, "Keep your streak: #93"),
            1,
        )
        .await;
    assert!(
        server
            .ask(CHANNEL, noon + 2, "ann", "/daily results")
            .await
            .contains("🔥3")
    );

    server
        .play(CHANNEL, noon + 3 * DAY, "ann", "/daily boggle", 1)
        .await;
    assert!(
        server
            .finish(noon + 3 * DAY, "ann")
            .await
            .contains("Streak: 1 · ")
    );
}

#[tokio::test]
async fn an_opened_puzzle_is_the_same_everywhere_even_with_another_dictionary() {
    let (server, apart) = (TestServer::open().await, TestServer::open().await);
    let upgraded = TestServer(bot_on(server.0.services.store.clone(), setup(NINE)).0);
    for line in ["/daily hangman", "/daily boggle"] {
        let card = server.ask(CHANNEL, SATURDAY, "ann", line).await;
        assert_eq!(
            apart.ask(ELSEWHERE, SATURDAY + HOUR, "bob", line).await,
            card
        );
        assert_eq!(
            upgraded.ask(ELSEWHERE, SATURDAY + HOUR, "bob", line).await,
            card
        );
    }
    assert!(
        upgraded
            .play(ELSEWHERE, SATURDAY + 2 * HOUR, "bob", "/daily boggle", 3)
            .await
            .contains("**3 of")
    );
}

#[tokio::test]
async fn missed_words_stay_hidden_until_the_day_has_ended_everywhere() {
    let (server, closes_at) = (TestServer::open().await, SATURDAY + 36 * HOUR);
    let card = server
        .play(CHANNEL, SATURDAY, "ann", "/daily boggle", 2)
        .await;
    let card_board = grid_on(&card).replace(char::is_whitespace, "");
    let (words, finished) = (words_of(&card, true), server.finish(SATURDAY, "ann").await);
    let shared = server
        .ask(CHANNEL, SATURDAY, "ann", &button(&finished, "Share"))
        .await;
    assert!(
        shared.contains("✅⬜") && words.iter().all(|word| !shared.contains(word)),
        "{shared}"
    );
    insta::assert_snapshot!(
        "daily_boggle",
        [card, finished.clone(), shared].join("\n---\n")
    );

    let turned: String = card_board.chars().rev().collect();
    for (at, is_refused) in [(closes_at - 1, true), (closes_at, false)] {
        let answer = server
            .ask(CHANNEL, at, "ann", &format!("/boggle start board:{turned}"))
            .await;
        assert_eq!(
            answer.contains("too close to a daily"),
            is_refused,
            "{answer}"
        );
    }
    let missed = button(&finished, "Missed words");
    assert!(
        server
            .ask(CHANNEL, closes_at - 1, "ann", &missed)
            .await
            .starts_with("The words of #93 stay secret")
    );
    let list = server.ask(CHANNEL, closes_at, "ann", &missed).await;
    assert!(words[2..].iter().all(|word| list.contains(word)), "{list}");

    let late = server
        .play(CHANNEL, SATURDAY, "bob", "/daily boggle", 1)
        .await;
    let guess = button(&late, "Guess").replace("form", "guess") + " text:" + &words[5];
    assert!(
        server
            .ask(CHANNEL, closes_at, "bob", &guess)
            .await
            .contains("(1 of")
    );
}

#[tokio::test]
async fn results_rank_those_who_opened_it_here_but_no_solver_and_nobody_barred_or_cleared() {
    let server = TestServer::open().await;
    for (name, count) in [("ann", 5), ("bob", 9), ("troll", 20), ("cheat", 19)] {
        server
            .play(CHANNEL, SATURDAY, name, "/daily boggle", count)
            .await;
    }
    server
        .play(ELSEWHERE, SATURDAY, "away", "/daily boggle", 10)
        .await;
    let rare = words_of(
        &server
            .ask(CHANNEL, SATURDAY, "solver", "/daily boggle")
            .await,
        false,
    );
    let told = server
        .ask(
            CHANNEL,
            SATURDAY,
            "solver",
            &format!("/guess {}", rare.join(" ")),
        )
        .await;
    assert!(told.contains("looks like a solver"), "{told}");
    server
        .ask(
            CHANNEL,
            SATURDAY,
            "mod",
            &format!("/moderate bar {}", player("troll").id.0),
        )
        .await;
    server
        .ask(
            CHANNEL,
            SATURDAY + 1,
            "mod",
            &format!("/moderate cleared {}", player("cheat").id.0),
        )
        .await;
    server
        .play(CHANNEL, SATURDAY + 2, "cheat", "/daily boggle", 20)
        .await;
    assert!(
        server
            .ask(CHANNEL, SATURDAY, "troll", "/daily boggle")
            .await
            .contains("barred")
    );

    server
        .play(CHANNEL, SATURDAY + DAY, "ann", "/daily boggle", 3)
        .await;
    insta::assert_snapshot!(
        "daily_results",
        server
            .ask(CHANNEL, SATURDAY + DAY, "ann", "/daily results")
            .await
    );
}

#[tokio::test]
async fn the_daily_hangman_has_a_good_par_and_is_played_to_the_end() {
    let server = TestServer::open().await;
    for day in 0..12 {
        let card = server
            .ask(CHANNEL, SATURDAY + day * DAY, "bob", "/daily hangman")
            .await;
        let shown = std::collections::BTreeSet::from_iter(
            grid_on(&card).chars().filter(|c| c.is_alphabetic()),
        );
        assert!(
            (3..=9).any(|par| card.contains(&format!("takes {par} misses"))) && shown.len() <= 2,
            "{card}"
        );
    }
    let mut cards = vec![server.ask(CHANNEL, SATURDAY, "ann", "/daily hangman").await];
    for queued in "eaiourstnlcdpmhgbyfwkvxzjq".chars() {
        if cards.last().unwrap().contains("[Guess]") {
            cards.push(
                server
                    .ask(CHANNEL, SATURDAY, "ann", &format!("/guess {queued}"))
                    .await,
            );
        }
    }
    let last = cards.last().unwrap();
    let shared = server
        .ask(CHANNEL, SATURDAY, "ann", &button(last, "Share"))
        .await;
    insta::assert_snapshot!(
        "daily_hangman",
        [cards[0].clone(), last.clone(), shared].join("\n---\n")
    );
}

#[tokio::test]
async fn an_erasure_gives_no_second_attempt_and_keeps_the_id_only_until_the_puzzle_closes() {
    let server = TestServer::open().await;
    server
        .play(CHANNEL, SATURDAY, "ann", "/daily boggle", 1)
        .await;
    server
        .ask(CHANNEL, SATURDAY, "ann", "/privacy delete")
        .await;
    let store = &server.0.services.store;
    for (swept_at, is_kept) in [
        (SATURDAY + 36 * HOUR - 1, true),
        (SATURDAY + 36 * HOUR, false),
    ] {
        store.sweep(store::Shards::all(1), swept_at).await.unwrap();
        let answer = server
            .ask(ELSEWHERE, SATURDAY, "ann", "/daily boggle")
            .await;
        assert_eq!(answer.contains("had your try"), is_kept, "{answer}");
    }
}

#[tokio::test]
async fn an_attempt_of_the_fifth_schema_goes_on_and_is_not_timed() {
    let (server, _folder) = TestServer::on_fifth_schema().await;
    let (at, ann) = (20_815 * DAY + 12 * HOUR, "ann");
    let card = server.play(CHANNEL, at, ann, "/daily boggle", 40).await;
    assert!(card.contains("**40 of 46**"), "{card}");
}
