use std::collections::BTreeSet;

use insta::assert_snapshot;

use crate::{
    cards::phone,
    features::testing::{BUILT_IN, NINE, TestChannel, button},
};

fn with_list(lines: &str) -> TestChannel {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.save_list("own", lines);
    channel
}

fn challenge(word: &str) -> TestChannel {
    let mut channel = TestChannel::new(&BUILT_IN);
    let form = channel.form("host", "/hangman challenge");
    channel.submit("host", &form, word);
    channel
}

#[test]
fn a_phrase_shows_what_is_no_letter_and_is_named_with_or_without_its_punctuation() {
    let card = challenge("Spider-Man 2: Café `Noir`").card();
    assert!(
        card.contains("`- - - - - - ~ - - -`\n## `2 :   - - - -`\n## `' - - - - '`"),
        "{card}"
    );
    assert!(card.contains("not a dictionary word") && !card.contains("[Hint]"));
    assert!(!challenge("Garden").card().contains("dictionary"));
    for guess in [
        "Rock 'n' Roll",
        "rock n roll!",
        "ROCKNROLL",
        "**rock’n’roll**",
        "/guess rock n roll",
    ] {
        let card = challenge("Rock 'n' Roll").play("ann", &[guess]).card();
        assert!(card.contains(r"got **Rock \'n\' Roll**"), "{guess}: {card}");
        assert!(card.contains("ann: **Rock 'n' Roll**"), "{guess}: {card}");
    }
}

#[test]
fn once_a_letter_shows_a_wrong_guess_that_fits_costs_a_life_and_chat_does_not() {
    let lives_after = |word, guesses: &[&str]| {
        let card = challenge(word).play("ann", guesses).card();
        (1..=7)
            .find(|lives| card.contains(&format!("**{lives} li")))
            .unwrap()
    };
    assert_eq!(
        lives_after("ice cream", &["abc defgh", "/guess abc defgh"]),
        7
    );
    assert_eq!(lives_after("ice cream", &["e", "the great"]), 6);
    assert_eq!(
        lives_after(
            "ice cream",
            &[
                "e",
                "thegreat",
                "th egreat",
                "the great escape",
                "what?",
                "the grant"
            ]
        ),
        7
    );
    assert_eq!(lives_after("garden", &["g", "gzzzzt"]), 6);
    assert_eq!(lives_after("cow", &["o", "lol"]), 7);
    assert!(
        challenge("ice cream")
            .play("ann", &["e", "the great"])
            .card()
            .contains("missed the great")
    );
}

#[test]
fn a_challenge_refuses_what_cannot_be_played_and_its_text_is_not_kept() {
    for (word, cause) in [
        ("1984", "no letter"),
        ("oh shit", "blocked"),
        (&"a b".repeat(21), "over 60"),
    ] {
        let mut channel = TestChannel::new(&BUILT_IN);
        let form = channel.form("host", "/hangman challenge");
        assert!(
            channel.submit("host", &form, word).cards[0]
                .body
                .contains(cause)
        );
    }
    let mut channel = challenge("Anna Zielinska");
    channel.play("ann", &["anna zielinska"]);
    assert!(
        !format!("{:?} {:?}", channel.session.memories, channel.finished)
            .to_lowercase()
            .contains("zielinska")
    );
}

#[test]
fn a_fair_theme_gives_each_entry_once_before_any_comes_again() {
    let words = ["alpha", "bravo two", "charlie", "delta", "echo"];
    let mut channel = with_list(&words.join("\n"));
    let answers = [(); 15].map(|()| {
        channel.session =
            serde_json::from_value(serde_json::to_value(&channel.session).unwrap()).unwrap();
        channel.play("ann", &["/hangman start theme:animals", "/hangman stop"]);
        let card = channel
            .play("ann", &["/hangman start theme:own", "/hangman stop"])
            .card();
        words.into_iter().find(|word| card.contains(word)).unwrap()
    });
    assert!(
        answers
            .chunks(5)
            .all(|run| BTreeSet::from_iter(run).len() == 5),
        "{answers:?}"
    );
}

#[test]
fn a_cheat_switches_among_entries_of_one_shape_with_no_hints_and_no_rank() {
    let mut channel = with_list("red fox\nbig cat\nbobcat\nred elk");
    for _ in 0..4 {
        let first = channel
            .play("ann", &["/hangman start theme:own mode:evil count:true"])
            .card();
        assert!(
            first.contains("Theme: **own**")
                && channel.ask("ann", "/hangman hint").contains("switched off")
        );
        let (is_phrase, card) = (
            first.contains("-   -"),
            channel.play("ann", &["x", "b"]).card(),
        );
        assert_eq!(
            card.contains("1 word left · missed b x"),
            is_phrase,
            "{card}"
        );
        let last = channel.play("ann", &["/hangman stop"]).card();
        assert!(
            last.contains(if is_phrase {
                "**red elk**"
            } else {
                "**bobcat**"
            }),
            "{last}"
        );
        assert_eq!(
            button(&last, "Play again"),
            "/hangman start count:true mode:evil theme:own"
        );
        assert!(
            channel
                .ask("ann", "/hangman review")
                .contains("I began with")
        );
    }
    assert!(channel.finished.iter().all(|round| !round.record.ranked));
}

#[test]
fn a_list_with_any_clue_is_played_fair_and_shows_the_clue_throughout() {
    let mut channel = with_list("México = a *country* @everyone\nlongerword");
    let first = channel
        .play("ann", &["/hangman start theme:own mode:perfect length:6"])
        .card();
    let clue = r"Clue: **a \*country\* \@everyone**";
    assert!(
        first.starts_with("**Fair")
            && first.contains("has clues, so I play fair")
            && first.contains(clue),
        "{first}"
    );
    let last = channel.play("ann", &["mexico"]).card();
    assert!(
        last.contains("got **México**") && last.contains(clue),
        "{last}"
    );
    assert!(
        channel
            .ask("ann", "/hangman start theme:own length:3")
            .contains("Choose from 6, 10")
    );
}

#[test]
fn the_nine_words_are_explained_alike_each_time() {
    let mut channel = with_list(&NINE.replace(' ', "\n"));
    let [first, second] = [(); 2].map(|()| {
        let card = channel
            .play("ann", &["/hangman start theme:own explain:true", "e"])
            .card();
        channel.play("ann", &["/hangman stop"]);
        card
    });
    assert_eq!(first, second);
    assert_snapshot!("explained", first);
    let card = channel
        .play(
            "ann",
            &[
                "/hangman start theme:own explain:true",
                "e",
                "o",
                "/guess cool",
            ],
        )
        .card();
    assert!(
        card.contains("`- o o -` **1: good** ◀ kept\n`c o o l` 1: cool"),
        "{card}"
    );
}

#[test]
fn the_dictionarys_words_are_explained_by_their_five_largest_families() {
    for mode in ["evil", "perfect", "fair"] {
        let mut channel = TestChannel::new(&BUILT_IN);
        channel.play(
            "ann",
            &[
                &format!("/hangman start length:7 explain:true mode:{mode}"),
                "e",
            ],
        );
        let card = channel.page();
        let families = card
            .body
            .lines()
            .filter(|line| line.starts_with('`'))
            .count();
        assert!(
            (5..=6).contains(&families) && card.body.matches("◀ kept").count() == 1,
            "{}",
            card.body
        );
        assert!(
            card.height() <= phone::LIVE + 19 * (families as u32 - 5),
            "{} {}",
            card.height(),
            card.body
        );
        channel.play("ann", &["/hangman stop"]);
        assert!(!channel.finished[0].record.ranked);
    }
}
