use super::AUTOPLAY_WAKE;
use crate::{
    features::testing::{BUILT_IN, TestChannel, button, grid_on, request, said, shown},
    games::GameKind,
    ids::ChannelId,
    play::Ending,
    session::{CardEvent, Input, Request},
    time::{MINUTE, SECOND},
};

fn set(channel: &mut TestChannel, options: &str) -> String {
    let request = Request {
        message_channels: (11..20).map(ChannelId).collect(),
        ..request("mod", channel.viewer)
    };
    said(
        &channel
            .command(request, &format!("/settings {options}"))
            .answer
            .unwrap(),
    )
}

fn with_autoplay(options: &str) -> TestChannel {
    let mut channel = TestChannel::new(&BUILT_IN);
    set(&mut channel, &format!("autoplay:11 {options}"));
    channel.give(AUTOPLAY_WAKE);
    channel.give_owed_commands();
    channel
}

/// Has this many players find a word each.
fn find_words(channel: &mut TestChannel, players: usize) {
    let grid = grid_on(&channel.card()).parse().unwrap();
    let words = crate::boggle::Solver::new(&crate::words::Dictionary::built_in()).words(&grid, 4);
    for (number, word) in words.iter().take(players).enumerate() {
        channel.play(&format!("player{number}"), &[word]);
    }
}

fn is_asleep(channel: &TestChannel) -> bool {
    channel.session.wake_at(channel.place).is_none()
}

#[test]
fn the_games_take_turns_until_nobody_plays_and_any_message_wakes_them() {
    let mut channel = with_autoplay("");
    channel.play("ann", &["e"]).wait(3 * MINUTE - 1);
    assert_eq!(channel.session.running_game(), Some(GameKind::Hangman));
    let next = format!(
        "Next round <t:{}:R>",
        channel.wait(1).viewer.now / SECOND + 15
    );
    assert!(channel.ending() == Some(Ending::Idle) && channel.card().contains(&next));

    channel.wait(15 * SECOND - 1).play("ann", &["good game"]);
    assert!(!channel.session.is_running());
    assert_eq!(
        channel.wait(1).session.running_game(),
        Some(GameKind::Boggle)
    );
    assert!(!channel.wait(3 * MINUTE).card().contains("Next round") && is_asleep(&channel));
    assert_eq!(channel.wait(60 * MINUTE).posts.len(), 1);

    assert_eq!(
        channel
            .play("bob", &["anyone here?"])
            .session
            .running_game(),
        Some(GameKind::Hangman)
    );
    let wake = button(
        &shown(channel.wait(3 * MINUTE).posts.last().unwrap()),
        "Play",
    );
    assert_eq!(
        channel.play("bob", &[&wake]).session.running_game(),
        Some(GameKind::Boggle)
    );
}

#[test]
fn its_rounds_are_ranked_and_the_board_grows_for_a_crowd() {
    let mut channel = with_autoplay("autoplay-game:boggle");
    for (players, next_side) in [(8, 4), (9, 5), (2, 4)] {
        channel.wait(MINUTE);
        find_words(&mut channel, players);
        let card = channel.wait(2 * MINUTE).wait(15 * SECOND).card();
        assert_eq!(grid_on(&card).lines().count(), next_side, "{players}");
    }
    assert!(
        channel.finished.len() == 3 && channel.finished.iter().all(|round| round.record.ranked)
    );
}

#[test]
fn only_a_moderator_can_stop_a_round_and_that_puts_the_channel_to_sleep() {
    let mut channel = with_autoplay("autoplay-game:boggle");
    find_words(&mut channel, 1);
    for line in ["/boggle done", "/hangman start", "/match start boggle"] {
        assert!(
            channel.ask("ann", line).contains("Only a moderator"),
            "{line}"
        );
    }
    assert!(is_asleep(channel.play("mod", &["/boggle done"])) && channel.posts.len() == 1);
    find_words(channel.play("ann", &["again please"]), 1);
    assert!(!is_asleep(channel.wait(3 * MINUTE)));
    assert!(is_asleep(channel.play("mod", &["/boggle done"])));
}

#[test]
fn it_goes_on_after_what_people_start_and_ends_after_its_round_when_switched_off() {
    let mut channel = with_autoplay("autoplay-game:boggle");
    channel
        .wait(3 * MINUTE)
        .play("ann", &["/hangman start", "e"])
        .wait(2 * MINUTE);
    assert_eq!(channel.session.running_game(), Some(GameKind::Hangman));
    assert!(channel.clone().wait(MINUTE).card().contains("Next round"));
    channel.play(
        "ann",
        &[
            "/hangman stop",
            "/match start hangman rounds:2 seconds:60",
            "e",
        ],
    );
    assert!(!channel.wait(MINUTE).card().contains("Next round"));
    assert!(
        channel
            .wait(10 * SECOND)
            .wait(MINUTE)
            .card()
            .contains("Next round")
    );

    find_words(channel.wait(15 * SECOND), 1);
    let menu = channel
        .send("mod", "/settings")
        .answer
        .unwrap()
        .cards
        .remove(0)
        .menus
        .remove(0);
    let off = menu
        .choices
        .iter()
        .find(|choice| choice.label == "Autoplay 1")
        .unwrap();
    assert!(
        channel
            .play("mod", &[&format!("/{}", off.line)])
            .session
            .is_running()
    );
    assert!(!channel.wait(3 * MINUTE).card().contains("Next round"));
    assert!(is_asleep(channel.play("ann", &["hello?"])));
}

#[test]
fn it_stops_with_the_cause_in_the_settings() {
    let mut channel = with_autoplay("");
    assert!(set(&mut channel, "deny:11").contains("Stopped: games are switched off"));
    assert!(
        is_asleep(
            channel
                .play("ann", &["e"])
                .wait(3 * MINUTE)
                .play("ann", &["hello"])
        ) && channel.posts.is_empty()
    );
    assert!(set(&mut channel, "autoplay:11").contains("Allow them first"));

    for event in [CardEvent::Unreachable, CardEvent::ChannelStayedClosed] {
        let mut channel = with_autoplay("");
        channel.take(&Input::CardEvent(event));
        channel.give_owed_commands();
        set(&mut channel, "hints:true");
        assert!(
            set(&mut channel, "").contains("Stopped: I can't post there")
                && is_asleep(channel.play("ann", &["hello"]))
        );
        assert!(!set(&mut channel, "autoplay:11").contains("Stopped"));
        channel.set(|settings| *settings = settings.without_channels(|_| true));
        assert!(
            channel
                .ask("mod", "/settings")
                .contains("Stopped: the channel was deleted")
        );
    }
}

#[test]
fn a_server_has_five_channels_each_with_its_game() {
    let mut channel = with_autoplay("autoplay-game:boggle");
    assert!(
        set(&mut channel, "autoplay:12")
            .contains("Autoplay 1: <#11> · Boggle\nAutoplay 2: <#12> · Mixed")
    );
    set(&mut channel, "autoplay-game:hangman");
    for id in 13..=15 {
        assert_eq!(
            set(&mut channel, &format!("autoplay:{id}"))
                .matches("· Hangman")
                .count(),
            id - 10
        );
    }
    assert!(set(&mut channel, "autoplay:16").contains("5 autoplay channels"));
    assert!(set(&mut channel, "autoplay:99").contains("Pick a text channel"));
}

#[test]
fn a_player_cannot_give_the_bots_own_commands() {
    let mut channel = with_autoplay("");
    for line in [
        "/autoplay next",
        "/autoplay sleep",
        "/autoplay closed",
        "/events look",
    ] {
        assert_eq!(channel.ask("mod", line), channel.ask("mod", "/nonsense"));
    }
}
