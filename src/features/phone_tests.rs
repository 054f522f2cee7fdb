//! Everyday cards fit a phone, by the estimate that cards are laid out with.

use super::testing::{BUILT_IN, TestChannel, grid_on};
use crate::{
    boggle::Solver,
    cards::{Card, Languages, phone},
};

#[track_caller]
fn assert_within(card: &Card, limit: u32) {
    assert!(
        card.height() <= limit,
        "{} pixels: {}",
        card.height(),
        card.text()
    );
}

#[test]
fn everyday_cards_fit_in_every_language_with_eight_long_names() {
    let names =
        Vec::from_iter((0..8).map(|seat| format!("Player{seat} von Hohenberg-Wolfenstein")));
    for wording in Languages::built_in().iter() {
        let (code, mut channel) = (wording.language.code, TestChannel::new(&BUILT_IN));
        channel.viewer = channel.viewer.speaking(code);
        channel.play("mod", &[&format!("/settings language:{code}")]);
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
        let grid =
            crate::boggle::Grid::read(&grid_on(&first.body), &wording.language.alphabet).unwrap();
        let words = Solver::new(&BUILT_IN.get(code).setup.dictionary).words(&grid, 4);
        guess_in_turn(&mut channel, words.into_iter().take(24).collect());
        assert_within(&channel.play("ann", &["/boggle done"]).page(), phone::WHOLE);

        for line in ["/help", "/daily boggle", "/daily hangman"] {
            private(&mut channel, line, phone::LIVE);
        }
    }
}
