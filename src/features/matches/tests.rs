use insta::assert_snapshot;

use crate::{
    features::testing::{BUILT_IN, NINE, TestChannel, packs, player},
    session::{Erasure, Input},
    time::{DAY, MINUTE, SECOND},
};

#[test]
fn hangman_scores_letters_and_finishing_and_the_podium_follows_the_last_round() {
    let packs = packs("cool");
    let mut channel = TestChannel::new(&packs);
    channel
        .play("ann", &["/match start hangman rounds:2", "o"])
        .play("bob", &["z"])
        .play("ann", &["c"]);
    assert_snapshot!("match_round", channel.card());
    assert_snapshot!("match_table", channel.play("bob", &["l"]).card());
    assert!(
        channel
            .ask("cy", "/hangman start")
            .starts_with("A match is running")
    );
    assert!(channel.ask("cy", "/guess e").starts_with("The next round"));

    channel.away = DAY;
    assert!(
        channel
            .wait(DAY + 10 * SECOND - 1)
            .card()
            .contains("Get ready")
    );
    assert!(channel.wait(1).card().starts_with("**Match 2/2"));
    let effects = channel
        .play("cy", &["o"])
        .play("ann", &["x"])
        .send("cy", "cool");
    assert_eq!(effects.shows.len(), 2);
    assert_snapshot!("match_podium", channel.card());
    assert!(!channel.session.is_running() && channel.finished.len() == 2);
}

#[test]
fn nobody_guesses_twice_running_unless_ten_seconds_pass_or_they_play_alone() {
    let packs = packs(NINE);
    for (start, turns) in [
        ("/match start hangman", "false"),
        ("/hangman start", "true"),
    ] {
        let mut channel = TestChannel::new(&packs);
        channel
            .play("mod", &[&format!("/settings turns:{turns}")])
            .play("ann", &[start, "z"]);
        let mut is_played = |name, letter, wait| {
            channel
                .wait(wait)
                .ask(name, &format!("/guess {letter}"))
                .contains("a miss")
        };
        assert!(is_played("ann", 'q', 0) && is_played("bob", 'v', 0));
        assert!(!is_played("bob", 'j', 10 * SECOND - 1) && is_played("bob", 'j', 1));
        assert!(is_played("ann", 'k', 0) && !is_played("ann", 'm', 0));
    }
    let mut alone = TestChannel::new(&packs);
    assert!(
        alone
            .play("mod", &["/match start hangman"])
            .play("ann", &["z"])
            .ask("ann", "/guess q")
            .contains("a miss")
    );
    assert!(alone.ask("ann", "/hangman hint").contains("switched off"));
    let mut free = TestChannel::new(&packs);
    assert!(
        free.play("ann", &["/hangman start", "z"])
            .play("bob", &["q"])
            .ask("bob", "/guess v")
            .contains("a miss")
    );
}

#[test]
fn a_match_that_nobody_plays_ends_by_itself() {
    for (options, wait, rounds) in [
        ("boggle", 3 * MINUTE, 2),
        ("hangman", 3 * MINUTE, 2),
        ("boggle seconds:0", 30 * MINUTE, 1),
    ] {
        let mut channel = TestChannel::new(&BUILT_IN);
        channel.send("ann", &format!("/match start {options} rounds:10"));
        let card = channel.wait(wait).wait(10 * SECOND).wait(wait).card();
        assert!(
            card.contains(&format!(
                "Nobody was playing, so the match ended after round {rounds} of 10"
            )),
            "{card}"
        );
        assert!(!channel.session.is_running());
    }
}

#[test]
fn a_stop_gives_the_scores_so_far_without_the_barred_or_the_forgotten() {
    let packs = packs("cool");
    for is_between_rounds in [false, true] {
        let mut channel = TestChannel::new(&packs);
        channel
            .play("ann", &["/match start hangman", "o"])
            .play("troll", &["c"])
            .play("zelda", &["z"]);
        if is_between_rounds {
            channel.send("troll", "l");
        }
        channel.set(|settings| settings.moderation.barred.extend([player("troll").id]));
        channel.take(&Input::Forget(Erasure {
            player: player("zelda").id,
            at: channel.viewer.now + 1,
        }));
        assert!(channel.ask("bob", "/match stop").starts_with("Only ann"));
        let card = channel.play("ann", &["/match stop"]).card();
        assert!(
            card.contains("First: **ann**, 2 points") && !card.contains("troll"),
            "{card}"
        );
        assert!(
            !serde_json::to_string(&channel.session)
                .unwrap()
                .contains("zelda")
        );
        assert!(channel.ask("ann", "/match stop").contains("not running"));
    }
}

#[test]
fn a_match_takes_only_its_own_games_options_and_repeats_them() {
    let mut channel = TestChannel::new(&BUILT_IN);
    assert!(
        channel
            .ask("ann", "/match start boggle length:5")
            .starts_with("Boggle doesn't take `length`")
    );
    let card = channel
        .clone()
        .play("mod", &["/settings seconds:0"])
        .ask("ann", "/match start boggle");
    assert!(card.contains("<t:1800000180:R>") && !card.contains("Not ranked"));
    let line = "match start game:boggle rounds:10 seconds:1800 size:5 secret:true rules:classic";
    assert!(
        channel
            .ask("ann", &format!("/{line}"))
            .contains("Secret Boggle · classic")
    );
    assert!(
        channel
            .play("ann", &["/match stop"])
            .card()
            .contains(&format!("[Play again] {line}\n"))
    );
}

#[test]
fn an_erasure_applies_only_to_what_came_before_it() {
    let packs = packs("cool");
    let mut channel = TestChannel::new(&packs);
    let erasure = Erasure {
        player: player("bob").id,
        at: channel.viewer.now,
    };
    channel
        .play("ann", &["/match start hangman rounds:2"])
        .play("bob", &["c"])
        .take(&Input::Forget(erasure));
    channel
        .play("ann", &["cool"])
        .wait(10 * SECOND)
        .play("bob", &["o"]);
    channel.take(&Input::Resume(vec![erasure]));
    let card = channel.play("ann", &["/match stop"]).card();
    assert!(card.contains("**bob**, 2 points"), "{card}");
}

#[test]
fn a_match_starts_no_more_rounds_in_a_channel_that_has_been_denied() {
    let packs = packs("cool");
    let (deny, win) = (("mod", "/settings deny:11"), ("ann", "/guess cool"));
    for steps in [[deny, win], [win, deny]] {
        let mut channel = TestChannel::new(&packs);
        channel.send("ann", "/match start hangman");
        for (name, line) in steps {
            channel.send(name, line);
        }
        assert!(
            channel
                .wait(10 * SECOND)
                .card()
                .contains("ended after round 1 of 3")
        );
        assert!(!channel.session.is_running());
    }
}
