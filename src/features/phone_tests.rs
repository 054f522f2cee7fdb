//! Everyday cards fit a phone, by the estimate that cards are laid out with.

use super::{
    duels::{due_duels, settle_duel},
    testing::{BUILT_IN, TestChannel, grid_on, wait_for},
};
use crate::{
    boggle::{Grid, Solver},
    cards::{Card, Languages, phone},
    session::Input,
    time::{DAY, MINUTE},
};

const LETTERS: &str = "eaoiusrtlndcmpbghkwyfvzxjq";

#[track_caller]
fn assert_within(card: &Card, limit: u32) {
    assert!(
        card.height() <= limit,
        "{} pixels: {}",
        card.height(),
        card.text()
    );
}

fn long_names() -> Vec<String> {
    (0..8)
        .map(|seat| format!("Player{seat} von Hohenberg-Wolfenstein"))
        .collect()
}

fn channel_in_each_language() -> impl Iterator<Item = TestChannel> {
    Languages::built_in().iter().map(|wording| {
        let (code, mut channel) = (wording.language.code, TestChannel::new(&BUILT_IN));
        channel.viewer = channel.viewer.speaking(code);
        channel.play("mod", &[&format!("/settings language:{code}")]);
        channel
    })
}

/// Guesses for the game on a card: its board's words, or else every letter.
fn guesses_for(channel: &TestChannel, card: &Card) -> Vec<String> {
    let language = channel.viewer.wording.language;
    match Grid::read(&grid_on(&card.body), &language.alphabet) {
        Ok(grid) => Solver::new(&BUILT_IN.get(language.code).setup.dictionary).words(&grid, 4),
        Err(_) => LETTERS.chars().map(String::from).collect(),
    }
}

fn answer(channel: &mut TestChannel, name: &str, line: &str) -> Card {
    channel.send(name, line).answer.unwrap().cards.remove(0)
}

/// Presses a public card's Play, and makes a few guesses in private.
fn play_attempt(channel: &mut TestChannel, name: &str, public: &Card, first_guess: usize) {
    let own = answer(channel, name, &format!("/{}", public.buttons[0].line));
    for guess in guesses_for(channel, &own).iter().skip(first_guess).take(6) {
        let own = answer(channel, name, &format!("/guess {guess}"));
        assert_within(&own, phone::LIVE - phone::PRIVATE_NOTE);
    }
}

#[test]
fn races_and_duels_fit_in_every_language() {
    let names = long_names();
    for game in ["boggle", "hangman"] {
        for mut channel in channel_in_each_language() {
            let race = answer(
                &mut channel,
                "ann",
                &format!("/match start {game} style:race rounds:2"),
            );
            for (seat, name) in names.iter().enumerate() {
                play_attempt(&mut channel, name, &race, seat);
                assert_within(&channel.page(), phone::LIVE);
            }
            channel.viewer.now += 3 * MINUTE;
            let shows = channel.take(&Input::Tick).shows;
            assert_eq!(shows.len(), 2, "a summary and the match's scores");
            for (view, _) in shows {
                assert_within(
                    &view.draw(&Default::default(), channel.viewer),
                    phone::WHOLE,
                );
            }

            channel.play("mod", &["/match stop"]);
            let invitation = answer(&mut channel, &names[0], &format!("/duel {game}"));
            assert_within(&invitation, phone::LIVE);
            play_attempt(&mut channel, &names[0], &invitation, 0);
            play_attempt(&mut channel, &names[1], &invitation, 3);
            let (services, end) = (channel.services.clone(), channel.viewer.now + DAY);
            let settled = wait_for(async move {
                let (duel, _) = due_duels(&services.store, end).await.unwrap()[0];
                settle_duel(&services, duel, end).await.unwrap().unwrap()
            });
            assert_within(&settled.result.unwrap(), phone::WHOLE);
        }
    }
}

#[test]
fn themed_and_explained_cards_fit_in_every_language() {
    for mut channel in channel_in_each_language() {
        channel.save_list(
            "mine",
            "the quick brown fox jumps over the lazy dog = a line with every letter",
        );
        for start in [
            "hangman start theme:mine",
            "hangman start theme:animals",
            "boggle start theme:food",
        ] {
            let first = channel.play("mod", &[&format!("/{start}")]).page();
            assert_within(&first, phone::LIVE);
            for (guess, name) in guesses_for(&channel, &first).iter().zip(long_names()) {
                let limit = if channel.play(&name, &[guess]).ending().is_none() {
                    phone::LIVE
                } else {
                    phone::WHOLE
                };
                assert_within(&channel.page(), limit);
            }
            assert_within(
                &channel
                    .play("mod", &["/hangman stop", "/boggle done"])
                    .page(),
                phone::WHOLE,
            );
        }
        assert_within(
            &channel
                .play("ann", &["/hangman start 7 explain:true", "e"])
                .page(),
            phone::WHOLE,
        );
    }
}

#[test]
fn everyday_cards_fit_in_every_language_with_eight_long_names() {
    let names = long_names();
    for mut channel in channel_in_each_language() {
        let guess_in_turn = |channel: &mut TestChannel, guesses: Vec<String>| {
            for (guess, name) in guesses.iter().zip(names.iter().cycle()) {
                if channel.play(name, &[guess]).ending().is_none() {
                    assert_within(&channel.page(), phone::LIVE);
                }
            }
        };
        let private = |channel: &mut TestChannel, line: &str, limit: u32| {
            assert_within(
                &channel.send("ann", line).answer.unwrap().cards[0],
                limit - phone::PRIVATE_NOTE,
            );
        };

        assert_within(
            &channel.play("ann", &["/hangman start 7"]).page(),
            phone::LIVE,
        );
        guess_in_turn(
            &mut channel,
            "eaoiusrtlndcmp".chars().map(String::from).collect(),
        );
        assert_within(
            &channel.play("mod", &["/hangman stop"]).page(),
            phone::WHOLE,
        );
        private(&mut channel, "/hangman review", phone::WHOLE);

        let first = channel.play("ann", &["/boggle start"]).page();
        assert_within(&first, phone::LIVE);
        let words = guesses_for(&channel, &first);
        guess_in_turn(&mut channel, words.into_iter().take(24).collect());
        assert_within(&channel.play("ann", &["/boggle done"]).page(), phone::WHOLE);

        for line in ["/help", "/daily boggle", "/daily hangman"] {
            private(&mut channel, line, phone::LIVE);
        }
    }
}
