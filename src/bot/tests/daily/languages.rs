//! Dailies in several languages.

use super::*;

#[tokio::test]
async fn each_language_has_its_own_puzzle_and_leaderboard_and_all_keep_one_streak() {
    let server = TestServer::open().await;
    server
        .play(CHANNEL, SATURDAY - DAY, "ann", "/daily boggle", 1)
        .await;
    let english = server.ask(CHANNEL, SATURDAY, "bob", "/daily boggle").await;
    let french = server
        .ask(CHANNEL, SATURDAY, "ann", "/daily boggle language:fr")
        .await;
    assert!(
        french.starts_with("**Daily Boggle #93 · Français**")
            && words_of(&french, true) != words_of(&english, true)
    );
    assert_eq!(
        TestServer::open()
            .await
            .ask(ELSEWHERE, SATURDAY, "cat", "/daily boggle language:fr")
            .await,
        french.split("\n[Back to").next().unwrap()
    );

    let dictionary = Dictionary::of(crate::words::testing::built_in("fr"));
    let words = Solver::new(&dictionary).words(&grid_on(&french).parse().unwrap(), 4);
    let accented = words
        .iter()
        .find(|&word| {
            dictionary.is_common(word)
                && dictionary
                    .all_spellings(word)
                    .all(|spelling| !spelling.is_ascii())
        })
        .unwrap();
    let card = server
        .ask(CHANNEL, SATURDAY + 1, "ann", &format!("/guess {accented}"))
        .await;
    assert!(
        card.contains(&format!("**{}** +", dictionary.spelling(accented))),
        "{card}"
    );
    let card = server.finish(SATURDAY + 2, "ann").await;
    assert!(card.contains("Streak: 2"), "{card}");
    let shared = server
        .ask(CHANNEL, SATURDAY + 3, "ann", &button(&card, "Share"))
        .await;
    assert!(
        !shared.contains("Daily") && shared.ends_with("daily boggle language:fr"),
        "{shared}"
    );
    let results = server
        .ask(CHANNEL, SATURDAY + 4, "ann", "/daily results")
        .await;
    assert!(
        results.contains(
            "#93** · today · 1 player\n\n**Daily Boggle #93 · Français** · today · 1 player\n🥇 ann"
        ),
        "{results}"
    );
}

#[tokio::test]
async fn the_dailies_of_every_language_play_and_fit_on_one_card_of_results() {
    let server = TestServer::open().await;
    for language in crate::words::Language::built_in() {
        let (code, name) = (
            language.code,
            format!("{}{}", language.code, "_".repeat(30)),
        );
        for day in [SATURDAY - DAY, SATURDAY] {
            let card = server
                .ask(
                    CHANNEL,
                    day,
                    &name,
                    &format!("/daily hangman language:{code}"),
                )
                .await;
            assert!(
                (3..=9).any(|par| card.contains(&format!("takes {par} misses"))),
                "{card}"
            );
            for queued in language.alphabet.letters() {
                server
                    .ask(CHANNEL, day, &name, &format!("/guess {queued}"))
                    .await;
            }
            server
                .ask(
                    CHANNEL,
                    day,
                    &name,
                    &format!("/daily boggle language:{code}"),
                )
                .await;
        }
        server
            .ask(
                CHANNEL,
                SATURDAY,
                "mod",
                &format!("/settings language:{code}"),
            )
            .await;
        assert!(
            server
                .ask(CHANNEL, SATURDAY, &name, "/daily results")
                .await
                .contains("🔥2")
        );
    }
}
