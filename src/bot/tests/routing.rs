//! Rounds and dailies side by side: where a guess goes, and what one may give away of another.

use super::{
    daily::{ELSEWHERE, TestServer, button, words_of},
    *,
};
use crate::{
    cards::Viewer,
    features::testing::{CHANNEL, message, player},
    ids::SessionKey,
    play::Home,
    time::{DAY, HOUR, MINUTE, SECOND},
};

/// Early tomorrow, so that no session's deadline comes by the real clock.
fn morning() -> Millis {
    (now() / DAY + 1) * DAY + HOUR
}

fn rows_of(card: &str) -> Vec<Vec<&str>> {
    let lines = card
        .lines()
        .filter_map(|line| line.strip_prefix("## `")?.strip_suffix('`'));
    lines.map(|row| row.split_whitespace().collect()).collect()
}

fn start_on(rows: impl IntoIterator<Item = String>) -> String {
    format!("/boggle start board:{}", Vec::from_iter(rows).join("/"))
}

impl TestServer {
    /// The title of the answer to one of ann's guesses.
    async fn guess_goes_to(&self, at: Millis, text: &str) -> String {
        let answer = self
            .ask(CHANNEL, at, "ann", &format!("/guess {text}"))
            .await;
        answer
            .split(['#', '\n'])
            .next()
            .unwrap()
            .trim_matches(['*', ' '])
            .to_owned()
    }

    async fn type_in(&self, place: Place, at: Millis, text: &str) -> String {
        let _ = self
            .0
            .hear_at(place, message("ann", text, Viewer::discord(at)), at)
            .await;
        self.0
            .screen(place.session)
            .unwrap()
            .cards
            .lock()
            .pop()
            .unwrap()
    }
}

#[tokio::test]
async fn a_guess_goes_to_the_game_that_its_player_used_last_here() {
    let (server, at) = (TestServer::open().await, morning());
    server.ask(CHANNEL, at, "ann", "/daily hangman").await;
    server.ask(CHANNEL, at + 1, "bob", "/hangman start").await;
    assert_eq!(server.guess_goes_to(at + 2, "q").await, "Daily hangman");
    server.type_in(CHANNEL, at + 3, "z").await;
    for queued in ["j", "j", "j", "j", "j"] {
        server
            .ask(CHANNEL, at + 4, "bob", &format!("/guess {queued}"))
            .await;
    }
    assert_eq!(server.guess_goes_to(at + 5, "x").await, "Hangman");
    server.ask(CHANNEL, at + 6, "ann", "/daily hangman").await;
    server.type_in(CHANNEL, at + 7, "v").await;
    for _ in 0..5 {
        server.ask(CHANNEL, at + 8, "bob", "/guess j").await;
    }
    assert_eq!(server.guess_goes_to(at + 9, "x").await, "Hangman");

    server
        .ask(ELSEWHERE, at + 10, "ann", "/daily hangman")
        .await;
    assert_eq!(server.guess_goes_to(at + 11, "x").await, "Hangman");
    server.ask(CHANNEL, at + 12, "ann", "/daily hangman").await;
    assert_eq!(
        server.guess_goes_to(at + 12 + 10 * MINUTE, "q").await,
        "Daily hangman"
    );
    assert_eq!(
        server.guess_goes_to(at + 13 + 20 * MINUTE, "x").await,
        "Hangman"
    );
}

#[tokio::test]
async fn a_guess_just_after_a_round_costs_no_miss_in_a_daily() {
    let (server, at) = (TestServer::open().await, morning());
    server.ask(CHANNEL, at, "ann", "/daily hangman").await;
    server.ask(CHANNEL, at + 1, "ann", "/hangman start").await;
    assert_eq!(server.guess_goes_to(at + 2, "q").await, "Hangman");
    server.ask(CHANNEL, at + 3, "mod", "/hangman stop").await;
    assert!(
        server
            .guess_goes_to(at + 2 + 30 * SECOND, "q")
            .await
            .contains("just ended")
    );
    assert_eq!(
        server.guess_goes_to(at + 3 + 30 * SECOND, "q").await,
        "Daily hangman"
    );
}

#[tokio::test]
async fn with_both_dailies_open_a_letter_is_for_hangman_and_a_word_of_the_board_for_boggle() {
    let (server, at) = (TestServer::open().await, morning());
    server.ask(CHANNEL, at, "ann", "/daily hangman").await;
    let words = words_of(
        &server.ask(CHANNEL, at + 1, "ann", "/daily boggle").await,
        true,
    );
    assert_eq!(server.guess_goes_to(at + 2, "q").await, "Daily hangman");
    assert_eq!(
        server.guess_goes_to(at + 3, &words[0]).await,
        "Daily Boggle"
    );
    server.ask(CHANNEL, at + 4, "ann", "/hangman start").await;
    assert!(
        server
            .ask(CHANNEL, at + 5, "ann", "/boggle found")
            .await
            .contains(&words[0])
    );
}

#[tokio::test]
async fn in_a_dm_a_list_is_never_chat_and_a_daily_can_come_before_a_round() {
    let (server, at) = (TestServer::open().await, morning());
    let dm = Place {
        session: SessionKey(31),
        home: Home::Direct(player("ann").id),
    };
    server.ask(dm, at, "ann", "/boggle start").await;
    let words = words_of(&server.ask(dm, at + 1, "ann", "/daily boggle").await, true);
    let card = server
        .type_in(dm, at + 2, &format!("zzzz yyyy {} xxxx", words[0]))
        .await;
    assert!(
        card.starts_with("**Daily") && card.contains("**1 of"),
        "{card}"
    );
}

#[tokio::test]
async fn yesterdays_unfinished_attempt_comes_back_while_it_is_open() {
    let (server, at) = (TestServer::open().await, morning());
    let words = words_of(&server.ask(CHANNEL, at, "ann", "/daily boggle").await, true);
    server.guess_goes_to(at + 1, &words[0]).await;
    let today = server.ask(CHANNEL, at + DAY, "ann", "/daily boggle").await;
    let back = button(&today, &format!("Back to #{}", at / DAY - 20_811));
    assert!(
        server
            .ask(CHANNEL, at + DAY + 1, "ann", &back)
            .await
            .contains("**1 of")
    );
    assert!(
        server
            .ask(
                CHANNEL,
                at + DAY + 2,
                "ann",
                &format!("/guess {}", words[1])
            )
            .await
            .contains("**2 of")
    );
    assert!(
        !server
            .ask(CHANNEL, at + DAY + 11 * HOUR, "ann", "/daily boggle")
            .await
            .contains("Back to")
    );
}

#[tokio::test]
async fn a_daily_is_timed_from_its_first_opening() {
    let (server, at) = (TestServer::open().await, morning());
    for (name, seconds, counts) in [("ann", 4, false), ("bob", 5, true)] {
        server.ask(CHANNEL, at, name, "/daily boggle").await;
        let later = at + seconds * SECOND;
        let words = words_of(
            &server.ask(CHANNEL, later, name, "/daily boggle").await,
            true,
        );
        let card = server
            .ask(
                CHANNEL,
                later,
                name,
                &format!("/guess {}", words[..30].join(" ")),
            )
            .await;
        assert_eq!(card.contains("solver"), !counts, "{card}");
        assert_eq!(
            server
                .ask(CHANNEL, later, "cy", "/daily results")
                .await
                .contains(name),
            counts
        );
    }
}

#[tokio::test]
async fn no_typed_board_gives_away_an_open_daily_or_a_ranked_round() {
    let (server, at) = (TestServer::open().await, morning());
    for (open, refusal) in [
        ("/daily boggle", "too close to a daily"),
        ("/boggle start", "someone is still playing"),
    ] {
        let card = server.ask(ELSEWHERE, at, "bob", open).await;
        let rows = rows_of(&card);
        let padded = rows
            .iter()
            .map(|row| row.concat() + "z")
            .chain(["zzzzz".into()]);
        let corner = rows[1..].iter().rev().map(|row| row[1..].concat());
        for start in [start_on(padded), start_on(corner)] {
            let answer = server.ask(CHANNEL, at, "ann", &start).await;
            assert!(answer.contains(refusal), "{start}: {answer}");
        }
        if open == "/boggle start" {
            server.ask(ELSEWHERE, at, "bob", "/boggle done").await;
            let same = start_on(rows.iter().map(|row| row.concat()));
            assert!(
                server
                    .ask(CHANNEL, at, "ann", &same)
                    .await
                    .contains("Not ranked")
            );
        }
    }
}

#[tokio::test]
async fn a_result_is_shared_once_and_only_where_games_are_allowed() {
    let (server, at) = (TestServer::open().await, morning());
    server.ask(CHANNEL, at, "ann", "/daily hangman").await;
    let question = server.ask(CHANNEL, at, "ann", "/daily done").await;
    let finished = server
        .ask(CHANNEL, at, "ann", &button(&question, "Yes, finish"))
        .await;
    for line in ["/hangman start length:12", "/guess e", "/hangman stop"] {
        server.ask(CHANNEL, at, "ann", line).await;
    }
    // A daily that cannot be posted still gives its text to paste.
    let text = "wordfiend · Daily hangman";
    for (share, answers) in [
        (button(&finished, "Share"), [text, "**ann**: ", text]),
        (
            "/hangman share".into(),
            ["switched off", "How I cheated", "already"],
        ),
    ] {
        for (setting, expected) in ["deny:11", "allow:11", ""].into_iter().zip(answers) {
            server
                .ask(CHANNEL, at, "mod", &format!("/settings {setting}"))
                .await;
            let answer = server.ask(CHANNEL, at, "ann", &share).await;
            assert!(answer.contains(expected), "{answer}");
        }
    }
}

#[tokio::test]
async fn a_guess_right_after_an_attempt_is_finished_does_not_go_to_it() {
    let (server, at) = (TestServer::open().await, morning());
    server.ask(CHANNEL, at, "ann", "/daily hangman").await;
    server.ask(CHANNEL, at + 1, "ann", "/daily boggle").await;
    let question = server.ask(CHANNEL, at + 2, "ann", "/daily done").await;
    let finish = button(&question, "Yes, finish");
    let (_, guessed) = tokio::join!(
        server.ask(CHANNEL, at + 3, "ann", &finish),
        server.ask(CHANNEL, at + 4, "ann", "/guess zzzz")
    );
    assert!(!guessed.contains("Daily Boggle"), "{guessed}");
}
