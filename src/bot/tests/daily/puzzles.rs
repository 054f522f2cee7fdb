//! Finishing a daily: first letters, the review, practice and sharing.

use super::*;

#[tokio::test]
async fn first_letters_come_from_half_way_and_rank_below_an_equal_score_without_them() {
    let server = TestServer::open().await;
    for day in 1..12 {
        let words = words_of(
            &server
                .ask(CHANNEL, SATURDAY - day * DAY, "cy", "/daily boggle")
                .await,
            true,
        );
        assert!((30..=60).contains(&words.len()), "{words:?}");
    }
    let card = server.ask(CHANNEL, SATURDAY, "ann", "/daily boggle").await;
    let (words, rare) = (words_of(&card, true), words_of(&card, false));
    let (half, later) = (words.len().div_ceil(2), SATURDAY + HOUR);
    let early = server
        .play(CHANNEL, later, "ann", "/daily boggle", half - 1)
        .await;
    assert!(
        !early.contains("[Letters]")
            && server
                .ask(
                    CHANNEL,
                    later,
                    "ann",
                    "/daily letters game:boggle day:20904"
                )
                .await
                .contains("half")
    );
    let card = server
        .play(CHANNEL, later, "ann", "/daily boggle", half)
        .await;
    let letters = server
        .ask(CHANNEL, later, "ann", &button(&card, "Letters"))
        .await;
    assert_eq!(
        letters.matches('…').count(),
        words.len() - half,
        "{letters}"
    );

    server.ask(CHANNEL, SATURDAY, "bob", "/daily boggle").await;
    for name in ["ann", "bob"] {
        assert!(
            server
                .play(CHANNEL, later, name, "/daily boggle", words.len())
                .await
                .contains("🎉")
        );
    }
    server
        .ask(CHANNEL, later, "ann", &format!("/guess {}", rare[0]))
        .await;
    let results = server.ask(CHANNEL, later, "ann", "/daily results").await;
    assert!(
        results.contains("🥇 bob: 100%")
            && results.contains("🥈 ann: 100%")
            && results.contains("1 bonus) 💡"),
        "{results}"
    );
}

#[tokio::test]
async fn a_finished_hangman_says_when_the_next_comes_and_which_guess_cost_the_most() {
    let server = TestServer::open().await;
    server
        .ask(CHANNEL, SATURDAY, "mod", "/settings timezone:UTC+2")
        .await;
    server.ask(CHANNEL, SATURDAY, "ann", "/daily hangman").await;
    server.ask(CHANNEL, SATURDAY, "ann", "/guess q").await;
    assert!(
        !server
            .ask(
                CHANNEL,
                SATURDAY,
                "ann",
                "/daily review game:hangman day:20904"
            )
            .await
            .contains("I began")
    );
    let card = server.finish(SATURDAY, "ann").await;
    assert!(
        card.contains(&format!("<t:{}:R>", (SATURDAY + 22 * HOUR) / 1000)),
        "{card}"
    );
    let review = server
        .ask(CHANNEL, SATURDAY, "ann", &button(&card, "How I cheated"))
        .await;
    assert!(
        review.contains("**q** cost you the most: 1 miss"),
        "{review}"
    );

    let share = async || {
        server
            .0
            .ask_at(
                CHANNEL,
                request("ann", Viewer::discord(SATURDAY)),
                Invocation::line(&button(&card, "Share")),
                SATURDAY,
            )
            .await
    };
    let (first, second) = (share().await, share().await);
    let text = "wordfiend · Daily hangman #93\nNo score\n❌";
    assert_eq!(
        (first.is_public(), first.aside.unwrap().body.as_str()),
        (true, text)
    );
    assert_eq!((second.is_public(), said(&second).as_str()), (false, text));
}

#[tokio::test]
async fn only_a_closed_puzzle_can_be_practised_and_it_leaves_the_real_attempt_alone() {
    let server = TestServer::open().await;
    let real = server
        .play(CHANNEL, SATURDAY, "ann", "/daily boggle", 2)
        .await;
    for number in [93, 95] {
        assert!(
            server
                .ask(
                    CHANNEL,
                    SATURDAY + 36 * HOUR - 1,
                    "ann",
                    &format!("/daily boggle number:{number}")
                )
                .await
                .contains("up to #92")
        );
    }
    let later = SATURDAY + 3 * DAY;
    for _ in 0..2 {
        let card = server
            .ask(CHANNEL, later, "ann", "/daily boggle number:93")
            .await;
        assert!(
            card.contains("**0 of") && grid_on(&card) == grid_on(&real),
            "{card}"
        );
        let words = words_of(&card, true);
        server
            .ask(
                CHANNEL,
                later,
                "ann",
                &format!("/guess {}", words[..5].join(" ")),
            )
            .await;
        let finished = server.finish(later, "ann").await;
        assert!(
            words[5..].iter().all(|word| finished.contains(word)) && !finished.contains("[Share]"),
            "{finished}"
        );
    }
    assert!(
        server
            .ask(CHANNEL, later, "ann", &button(&real, "Found"))
            .await
            .contains("**2 of")
    );
    assert!(
        server
            .ask(CHANNEL, later, "ann", "/profile")
            .await
            .contains("1 game,")
    );
}
