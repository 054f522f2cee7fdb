//! What holds of a session after any events.

use proptest::{prelude::*, test_runner::RngSeed};

use super::testing::*;
use crate::{
    ids::MessageId,
    session::{CardEvent, Erasure, Input, MAX_CLOSING, Session},
    time::{DAY, MINUTE, Millis},
};

/// How many finished rounds have a card to write.
fn closing(session: &Session) -> usize {
    serde_json::to_value(session).unwrap()["closing"]
        .as_array()
        .unwrap()
        .len()
}

#[derive(Clone, Debug)]
enum Event {
    Line(String, String),
    Wait(Millis),
    Restart(Millis),
    Written,
    Unreachable,
    Forget(String),
}

fn any_event() -> impl Strategy<Value = Event> {
    let line = prop_oneof![
        1 => "/hangman start mode:(evil|perfect|fair) lives:[1-9]( players:me)?",
        1 => "/boggle start board:rhldnhtgiphsnmjo computer:(easy|perfect) secret:(true|false)",
        1 => "/boggle start size:[45] rules:classic seconds:(0|5|90)",
        2 => "/hangman (hint|stop|review|stats)|/boggle (hint|found|result|page 1|done|words|show ghost|stats|reset)",
        1 => "/match (stop|start (hangman|boggle) rounds:[23] seconds:(0|5|90))|/hangman set cool|/settings turns:true",
        1 => "/(help|leaderboard|profile|settings|privacy|\\PC{0,6})",
        9 => "(/guess )?([a-o]|ghost|host thin|cool|good|\\PC{0,6})",
    ];
    prop_oneof![
        20 => ("ann|bob|mod", line).prop_map(|(name, line)| Event::Line(name, line)),
        4 => prop_oneof![0..MINUTE, 0..60 * MINUTE].prop_map(Event::Wait),
        2 => (0..DAY).prop_map(Event::Restart),
        2 => Just(Event::Written),
        1 => prop_oneof![Just(Event::Unreachable), "ann|bob".prop_map(Event::Forget)],
    ]
}

fn apply_event(channel: &mut TestChannel, event: &Event) -> String {
    let input = match event {
        Event::Line(name, line) => return channel.ask(name, line),
        Event::Wait(time) => {
            channel.viewer.now += time;
            Input::Tick
        }
        Event::Restart(away) => {
            (channel.away, channel.viewer.now) = (*away, channel.viewer.now + away);
            Input::Resume(Vec::new())
        }
        Event::Written => match channel.session.oldest_open() {
            Some(round) if closing(&channel.session) == 0 => {
                Input::CardEvent(CardEvent::Placed(round, MessageId(7)))
            }
            round => Input::CardEvent(CardEvent::Closed(round.unwrap_or_default())),
        },
        Event::Unreachable => Input::CardEvent(CardEvent::Unreachable),
        Event::Forget(name) => Input::Forget(Erasure {
            player: player(name).id,
            at: channel.viewer.now,
        }),
    };
    format!("{:?}", channel.take(&input))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_session_never_sticks_counts_no_round_twice_and_comes_back_from_its_stored_form(
        events in prop::collection::vec(any_event(), 1..80),
    ) {
        let packs = packs(&format!("{NINE} {GHOST_WORDS}"));
        let (mut kept, mut reloaded) = (TestChannel::new(&packs), TestChannel::new(&packs));
        for event in &events {
            reloaded.session = serde_json::from_str(&serde_json::to_string(&reloaded.session).unwrap()).unwrap();
            prop_assert_eq!(&reloaded.session, &kept.session);
            prop_assert_eq!(apply_event(&mut kept, event), apply_event(&mut reloaded, event));
            if kept.view.is_some() {
                prop_assert_eq!(kept.card(), reloaded.card());
            }
            prop_assert!(closing(&kept.session) <= MAX_CLOSING);
        }
        for _ in 0..6 {
            prop_assert_eq!(kept.session.wake_at(CHANNEL).is_some(), kept.session.is_running());
            prop_assert!(kept.session.wake_at(CHANNEL) <= Some(kept.viewer.now + 30 * MINUTE));
            kept.wait(30 * MINUTE);
        }
        prop_assert!(!kept.session.is_running());
        prop_assert!(kept.play("cy", &["/hangman start"]).session.is_running());
        prop_assert!(kept.finished.is_sorted_by(|earlier, later| earlier.id < later.id));
    }
}
