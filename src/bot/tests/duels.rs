//! Duels through the real store, with the clock as an argument.

use super::{
    daily::{ELSEWHERE, TestServer, button, words_of},
    *,
};
use crate::{
    features::{
        duels::{due_duels, note_cards_written, settle_duel},
        testing::grid_on,
    },
    session::Request,
    store::Shards,
    time::{DAY, HOUR, MINUTE, Millis, SECOND},
};

const NOON: Millis = 20_904 * DAY + 12 * HOUR;

impl TestServer {
    async fn invite(&self, name: &str, game: &str, opponent: &str) -> String {
        let request = Request {
            mentioned: vec![player(opponent)],
            bots: vec![player("robot").id],
            ..request(name, Viewer::discord(NOON))
        };
        let opponent = if opponent.is_empty() {
            String::new()
        } else {
            format!("opponent:{}", player(opponent).id)
        };
        said(
            &self
                .0
                .ask_at(
                    CHANNEL,
                    request,
                    Invocation::line(&format!("duel {game} {opponent}")),
                    NOON,
                )
                .await,
        )
    }

    async fn press(&self, at: Millis, name: &str, card: &str, label: &str) -> String {
        self.ask(CHANNEL, at, name, &button(card, label)).await
    }

    /// Sends what the card's form would.
    async fn send_form(&self, at: Millis, name: &str, card: &str, text: &str) -> String {
        let line = button(card, "Guess").replace("kind:form", "kind:guess");
        self.ask(CHANNEL, at, name, &format!("{line} text:{text}"))
            .await
    }

    async fn give_up(&self, at: Millis, name: &str, card: &str) -> String {
        self.press(
            at,
            name,
            &self.press(at, name, card, "Done").await,
            "Yes, finish",
        )
        .await
    }

    /// The public cards of the duels that are due.
    async fn sweep(&self, at: Millis) -> String {
        let mut cards = Vec::new();
        for (id, _) in due_duels(&self.0.services.store, at).await.unwrap() {
            let due = settle_duel(&self.0.services, id, at)
                .await
                .unwrap()
                .unwrap();
            cards.extend([&due.invitation].into_iter().chain(&due.result).map(shown));
            note_cards_written(&self.0.services, &due, None)
                .await
                .unwrap();
        }
        cards.join("\n")
    }
}

#[tokio::test]
async fn no_public_card_holds_a_secret_until_both_have_played() {
    let server = TestServer::open().await;
    let invitation = server.invite("ann", "boggle", "bob").await;
    let anns = server.press(NOON, "ann", &invitation, "Play").await;
    let words = words_of(&anns, true);
    let mut public = invitation.clone() + &server.sweep(NOON).await;
    server
        .send_form(NOON + MINUTE, "ann", &anns, &words[..3].join(" "))
        .await;
    assert_eq!(
        grid_on(
            &server
                .press(NOON + MINUTE, "ann", &invitation, "Play")
                .await
        ),
        grid_on(&anns)
    );
    public += &server.sweep(NOON + HOUR).await;
    assert!(public.contains("ann has played"), "{public}");

    let board = grid_on(&anns)
        .lines()
        .rev()
        .collect::<String>()
        .replace(' ', "");
    let copy = format!("/boggle start board:{board}");
    assert!(
        server
            .ask(ELSEWHERE, NOON + HOUR, "cy", &copy)
            .await
            .contains("too close")
    );
    let later = NOON + 5 * HOUR;
    assert_eq!(
        grid_on(&server.press(later, "bob", &invitation, "Play").await),
        grid_on(&anns)
    );
    server.ask(ELSEWHERE, later, "cy", "/hangman start").await;
    assert!(
        server
            .ask(
                ELSEWHERE,
                later,
                "bob",
                &format!("/guess {}", words[2..9].join(" "))
            )
            .await
            .contains("Boggle duel")
    );
    public += &server.sweep(later + MINUTE).await;
    assert!(
        !public.contains("## ") && !public.contains("point:") && !public.contains(" points\n"),
        "{public}"
    );
    assert!(
        words[..9]
            .iter()
            .all(|word| !public.contains(&format!("{word},"))),
        "{public}"
    );

    let result = server.sweep(later + 190 * SECOND).await;
    assert!(
        result.contains("**bob wins!**")
            && result.contains(&format!("**Both found**: {}\n", words[2])),
        "{result}"
    );
    assert!(result.contains("Head to head: ann 0, bob 1"), "{result}");
    assert!(
        server
            .ask(CHANNEL, later, "ann", "/profile")
            .await
            .contains("0 won, 0 drawn, 1 lost")
    );
    assert!(
        server
            .ask(CHANNEL, later, "cy", &copy)
            .await
            .starts_with("**Boggle")
    );
    assert!(
        server
            .press(later, "cy", &result, "Rematch")
            .await
            .contains("between two others")
    );
    assert!(
        server
            .press(later, "bob", &result, "Rematch")
            .await
            .contains("**bob** challenges **ann**")
    );
}

#[tokio::test]
async fn a_form_has_ten_seconds_of_grace_and_an_outage_gives_its_time_back() {
    for outage in [0, 5 * MINUTE] {
        let server = TestServer::open().await;
        let beat = async |at| server.0.services.store.beat(vec![0], at).await.unwrap();
        let card = server
            .press(
                NOON,
                "ann",
                &server.invite("ann", "boggle", "bob").await,
                "Play",
            )
            .await;
        let (words, end) = (words_of(&card, true), NOON + 3 * MINUTE + outage);
        beat(NOON).await;
        for second in 0..=190 {
            let at = NOON + outage + second * SECOND;
            beat(at).await;
            match at - end {
                -1000 => assert!(
                    server
                        .ask(CHANNEL, at, "ann", &format!("/guess {}", words[0]))
                        .await
                        .contains('+')
                ),
                0 => assert!(
                    server
                        .ask(CHANNEL, at, "ann", &format!("/guess {}", words[1]))
                        .await
                        .starts_with("No round")
                ),
                9000 => assert!(
                    server
                        .send_form(at, "ann", &card, &words[2])
                        .await
                        .contains(&format!("**{}** +", words[2]))
                ),
                10_000 => assert!(
                    !server
                        .send_form(at, "ann", &card, &words[3])
                        .await
                        .contains(&format!("**{}** +", words[3]))
                ),
                _ => {}
            }
        }
    }
}

#[tokio::test]
async fn in_hangman_fewer_misses_win_and_an_unfinished_word_loses_or_draws() {
    let server = TestServer(
        bot_on(
            Store::open(&Location::Memory).await.unwrap(),
            setup("bat cat fat hat mat"),
        )
        .0,
    );
    let solve = "a t b c f h m";
    for (anns, bobs, outcome) in [
        (solve, "z a t b c f h m", "ann wins"),
        ("", "z q a t b c f h m", "bob wins"),
        ("z", "", "a draw"),
        (solve, solve, "a draw"),
    ] {
        let invitation = server.invite("ann", "hangman", "bob").await;
        for (name, guesses) in [("ann", anns), ("bob", bobs)] {
            let card = server.press(NOON, name, &invitation, "Play").await;
            for guess in guesses.split_whitespace() {
                server.send_form(NOON, name, &card, guess).await;
            }
        }
        // Waiting is no escape: what was opened counts as it stands.
        let result = server.sweep(NOON + DAY).await;
        assert!(
            result.contains(outcome) && result.contains("→ **"),
            "{result}"
        );
    }
    assert!(
        server
            .ask(CHANNEL, NOON, "bob", "/profile")
            .await
            .contains("1 won, 2 drawn, 1 lost")
    );
    server.ask(CHANNEL, NOON, "ann", "/privacy delete").await;
    assert!(
        server
            .ask(CHANNEL, NOON, "ann", "/profile")
            .await
            .starts_with("You haven't")
    );
    assert!(
        server
            .ask(CHANNEL, NOON, "bob", "/profile")
            .await
            .contains("1 won, 2 drawn, 1 lost")
    );
}

#[tokio::test]
async fn a_duel_that_is_declined_or_that_only_one_opens_counts_for_nobody() {
    let server = TestServer::open().await;
    let invitation = server.invite("ann", "boggle", "bob").await;
    assert!(
        server
            .press(NOON, "cy", &invitation, "Play")
            .await
            .contains("between two others")
    );
    assert!(
        server
            .press(NOON, "ann", &invitation, "Decline")
            .await
            .starts_with("Only the player")
    );
    server.press(NOON, "bob", &invitation, "Decline").await;
    assert!(
        server
            .press(NOON, "bob", &invitation, "Play")
            .await
            .contains("declined")
    );

    let invitation = server.invite("ann", "boggle", "bob").await;
    server.press(NOON, "bob", &invitation, "Play").await;
    assert!(
        server
            .press(NOON, "bob", &invitation, "Decline")
            .await
            .contains("too late")
    );
    assert!(
        server
            .press(NOON + DAY, "ann", &invitation, "Play")
            .await
            .contains("doesn't count")
    );
    assert!(
        server
            .ask(CHANNEL, NOON, "bob", "/profile")
            .await
            .starts_with("You haven't")
    );
    server
        .0
        .services
        .store
        .sweep(Shards::all(1), NOON + 31 * DAY)
        .await
        .unwrap();
    assert!(
        server
            .press(NOON, "ann", &invitation, "Play")
            .await
            .contains("no longer have")
    );
}

#[tokio::test]
async fn who_can_be_challenged_and_how_often_is_limited() {
    let server = TestServer::open().await;
    server
        .ask(
            CHANNEL,
            NOON,
            "mod",
            &format!("/moderate bar {}", player("troll").id),
        )
        .await;
    server.invite("ann", "boggle", "bob").await;
    for (name, opponent, refusal) in [
        ("ann", "ann", "yourself"),
        ("ann", "robot", "Bots"),
        ("ann", "troll", "barred"),
        ("troll", "ann", "barred"),
        ("ann", "bob", "open already"),
        ("bob", "ann", "open already"),
    ] {
        assert!(
            server
                .invite(name, "boggle", opponent)
                .await
                .contains(refusal),
            "{name} {opponent}"
        );
    }
    for _ in 1..10 {
        let open = server.invite("ann", "boggle", "").await;
        assert!(
            server
                .press(NOON, "bob", &open, "Play")
                .await
                .contains("open already")
        );
    }
    assert!(
        server
            .invite("ann", "boggle", "")
            .await
            .contains("10 duels open")
    );
}

#[tokio::test]
async fn a_solvers_output_scores_nothing_in_a_duel() {
    let server = TestServer::open().await;
    let card = server
        .press(
            NOON,
            "ann",
            &server.invite("ann", "boggle", "bob").await,
            "Play",
        )
        .await;
    let pasted = server
        .send_form(
            NOON + SECOND,
            "ann",
            &card,
            &words_of(&card, true).join(" "),
        )
        .await;
    assert!(
        pasted.contains("solver") && pasted.contains("**0 points**"),
        "{pasted}"
    );
}

async fn two_processes_agree_when_players_press_and_finish_at_once(location: Location) {
    let open = async || {
        TestServer(
            bot_on(
                Store::open(&location).await.unwrap(),
                setup("bat cat fat hat mat"),
            )
            .0,
        )
    };
    let (one, other) = (open().await, open().await);
    for _ in 0..10 {
        let invitation = one.invite("ann", "hangman", "").await;
        let (anns, bobs, cys) = tokio::join!(
            one.press(NOON, "ann", &invitation, "Play"),
            other.press(NOON, "bob", &invitation, "Play"),
            one.press(NOON, "cy", &invitation, "Play")
        );
        let (name, card, refused) = if bobs.contains("[Guess]") {
            ("bob", bobs, cys)
        } else {
            ("cy", cys, bobs)
        };
        assert!(refused.contains("between two others"), "{refused}");
        tokio::join!(
            one.give_up(NOON, "ann", &anns),
            other.give_up(NOON, name, &card)
        );
        assert_eq!(other.sweep(NOON).await.matches("a draw").count(), 1);
    }
    assert!(
        one.ask(CHANNEL, NOON, "ann", "/profile")
            .await
            .contains("0 won, 10 drawn, 0 lost")
    );
}

#[tokio::test]
async fn players_press_and_finish_at_once_on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    two_processes_agree_when_players_press_and_finish_at_once(Location::File(
        folder.path().join("games.db"),
    ))
    .await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn players_press_and_finish_at_once_on_postgresql() {
    let url = crate::store::tests::postgres::new_postgres_database().await;
    two_processes_agree_when_players_press_and_finish_at_once(Location::Postgres(url)).await;
}
