use std::collections::BTreeSet;

use insta::assert_snapshot;

use super::{
    standings::queries::{Leaderboard, Standing},
    testing::{
        BUILT_IN, CHANNEL, GHOST_START, GHOST_WORDS, NINE, TestChannel, options_in, packs, player,
        request, said, shown,
    },
    *,
};
use crate::{
    games::GameKind,
    ids::ChannelId,
    play::{Ending, Home, Outcome, Place},
    session::{CardEvent, Erasure, Input, Request, STALE_AFTER},
    time::{DAY, MINUTE, SECOND},
};

#[test]
fn a_round_is_its_hosts_until_three_minutes_pass_with_no_guess() {
    let packs = packs(NINE);
    let mut channel = TestChannel::new(&packs);
    channel
        .play("ann", &["/hangman start", "e"])
        .wait(STALE_AFTER - 1)
        .play("bob", &["just chatting"]);
    assert!(
        channel
            .ask("bob", "/hangman stop")
            .starts_with("Only ann or")
    );
    assert!(
        channel
            .ask("bob", "/boggle start")
            .starts_with("A round is running")
    );
    assert!(
        channel
            .ask("ann", "/boggle done")
            .starts_with("We're playing hangman")
    );

    let ending =
        |channel: &TestChannel, name, line| channel.clone().send(name, line).shows[0].0.info.ending;
    assert_eq!(
        ending(&channel, "ann", "/hangman stop"),
        Some(Ending::GivenUp)
    );
    assert_eq!(
        ending(&channel, "mod", "/hangman stop"),
        Some(Ending::Stopped)
    );
    channel.wait(1);
    assert_eq!(
        ending(&channel, "bob", "/hangman stop"),
        Some(Ending::Stopped)
    );
    assert_eq!(
        ending(&channel, "bob", "/boggle start"),
        Some(Ending::Replaced)
    );
}

#[test]
fn an_idle_round_ends_with_no_result_and_later_in_a_dm() {
    let packs = packs(NINE);
    for (place, patience) in [(CHANNEL, 30 * MINUTE), (Place::TERMINAL, DAY)] {
        for start in ["/hangman start", "/boggle start seconds:0"] {
            let mut channel = TestChannel {
                place,
                ..TestChannel::new(&packs)
            };
            assert_eq!(
                channel.play("ann", &[start]).wait(patience - 1).ending(),
                None
            );
            assert_eq!(channel.wait(1).ending(), Some(Ending::Idle));
            assert_eq!(channel.finished, []);
        }
    }
}

#[test]
fn the_clock_stops_while_the_bot_is_away_and_a_long_absence_costs_no_loss() {
    let packs = packs(GHOST_WORDS);
    for (away, typed, ending, outcome) in [
        (MINUTE - 1, "brb", Ending::PlayedOut, Some(Outcome::Lost)),
        (DAY, "thin", Ending::PlayedOut, Some(Outcome::Lost)),
        (
            MINUTE,
            "back soon",
            Ending::Interrupted,
            Some(Outcome::Undecided),
        ),
    ] {
        let mut channel = TestChannel::new(&packs);
        channel
            .play("ann", &[GHOST_START, "ghost"])
            .wait(100 * SECOND);
        channel.away = away;
        assert_eq!(
            channel
                .wait(away)
                .play("ann", &[typed])
                .wait(80 * SECOND - 1)
                .ending(),
            None
        );
        assert_eq!(channel.wait(1).ending(), Some(ending));
        assert_eq!(
            channel.finished.pop().map(|round| round.record.outcome),
            outcome
        );
    }
    let mut winning = TestChannel::new(&packs);
    winning
        .play("ann", &[GHOST_START, "rhldgthniphsojmn ghost"])
        .away = DAY;
    assert_eq!(
        winning.wait(2 * DAY).finished[0].record.outcome,
        Outcome::Won
    );
}

#[test]
fn in_a_solo_round_others_cannot_play() {
    let packs = packs(NINE);
    let mut channel = TestChannel::new(&packs);
    let before = channel
        .play("ann", &["/hangman start players:me"])
        .session
        .clone();
    assert_eq!(channel.ask("bob", "e"), "");
    for line in ["/guess e", "/hangman hint"] {
        assert!(channel.ask("bob", line).starts_with("Only ann is playing"));
    }
    assert!(
        channel
            .ask("bob", "/boggle start")
            .starts_with("Only ann is playing")
    );
    assert!(
        channel
            .ask("ann", "/boggle start")
            .starts_with("Your round")
    );
    assert_eq!(channel.session, before);
}

#[test]
fn only_rounds_with_no_help_are_ranked_and_their_cards_say_so() {
    for (lines, ranked) in [
        (&["/hangman start 8", "e", "/hangman stop"][..], true),
        (&["/hangman start 10 lives:2", "e", "/hangman stop"], true),
        (&["/hangman start 8 lives:26", "e", "/hangman stop"], false),
        (&["/hangman start 11", "e", "/hangman stop"], false),
        (
            &["/hangman start 11 mode:fair", "e", "/hangman stop"],
            false,
        ),
        (&["/boggle start", "/boggle done"], true),
        (&["/boggle start seconds:181", "/boggle done"], false),
        (&["/boggle start seconds:0", "/boggle done"], false),
        (&["/boggle start board:abcdefghi", "/boggle done"], false),
    ] {
        let mut channel = TestChannel::new(&BUILT_IN);
        let first = channel.ask("ann", lines[0]);
        let last = channel.play("ann", &lines[1..]).card();
        assert_eq!(channel.finished[0].record.ranked, ranked, "{lines:?}");
        assert_eq!(
            [first, last].map(|card| card.contains("Not ranked")),
            [!ranked; 2]
        );
    }
}

#[test]
fn a_hint_is_private_and_can_be_switched_off() {
    for game in ["hangman", "boggle"] {
        let mut channel = TestChannel::new(&BUILT_IN);
        let card = channel.ask("ann", &format!("/{game} start"));
        let hint = channel.send("bob", &format!("/{game} hint"));
        assert!(
            hint.shows.is_empty()
                && said(&hint.answer.unwrap()).contains("won't count for your rank")
        );
        assert!(
            card.contains("[Hint]")
                && channel
                    .play("mod", &["/settings hints:false"])
                    .ask("bob", &format!("/{game} hint"))
                    .contains("switched off")
        );
        assert!(
            !channel
                .wait(DAY)
                .ask("ann", &format!("/{game} start"))
                .contains("[Hint]")
        );
    }
}

#[test]
fn a_barred_players_messages_are_chat() {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.set(|settings| settings.moderation.barred.extend([player("troll").id]));
    let before = channel.play("ann", &["/hangman start"]).session.clone();
    assert_eq!(channel.ask("troll", "e"), "");
    for line in [
        "/guess e",
        "/hangman hint",
        "/boggle start",
        "/match start boggle",
        "/hangman set cool",
    ] {
        assert!(channel.ask("troll", line).contains("barred"), "{line}");
    }
    assert_eq!(channel.session, before);
}

#[test]
fn a_forgotten_hosts_round_is_anyones() {
    let packs = packs(NINE);
    let mut channel = TestChannel::new(&packs);
    channel.play("ann", &["/hangman start players:me", "e"]);
    channel.take(&Input::Forget(Erasure {
        player: player("ann").id,
        at: channel.viewer.now,
    }));
    let card = channel.play("bob", &["o", "/hangman stop"]).card();
    assert!(
        card.contains("someone: **e**")
            && card.contains("bob: **o**")
            && card.contains("was stopped")
    );
}

#[test]
fn an_erased_setters_clue_is_neither_shown_nor_stored() {
    let packs = packs(NINE);
    let mut channel = TestChannel::new(&packs);
    channel.send("ann", "/hangman set word:cool clue:chilly");
    channel.take(&Input::Forget(Erasure {
        player: player("ann").id,
        at: channel.viewer.now,
    }));
    assert!(
        !(channel.card() + &serde_json::to_string(&channel.session).unwrap()).contains("chilly")
    );
}

#[test]
fn a_session_at_rest_stores_no_name() {
    let packs = packs(&format!("{NINE} {GHOST_WORDS}"));
    let mut channel = TestChannel::new(&packs);
    channel.play(
        "Zelda",
        &[
            GHOST_START,
            "ghost",
            "/boggle done",
            "/hangman start",
            "e",
            "/hangman stop",
        ],
    );
    while let Some(round) = channel.session.oldest_open() {
        channel.take(&Input::CardEvent(CardEvent::Closed(round)));
    }
    let stored = serde_json::to_string(&channel.session).unwrap();
    assert!(!stored.contains("Zelda") && !stored.contains(&player("Zelda").id.0.to_string()));
}

#[test]
fn a_seeded_session_deals_new_boards_from_its_stored_form_whatever_is_said_between() {
    let boards = |chat: &[&str]| {
        let mut channel = TestChannel::new(&BUILT_IN);
        let mut board = || {
            channel.session =
                serde_json::from_str(&serde_json::to_string(&channel.session).unwrap()).unwrap();
            let card = channel
                .play("ann", chat)
                .play("ann", &["/boggle start"])
                .card();
            channel.send("ann", "/boggle done");
            testing::grid_on(&card)
        };
        [board(), board(), board()]
    };
    assert_eq!(BTreeSet::from(boards(&[])).len(), 3);
    assert_eq!(boards(&["hello", "/guess e"]), boards(&[]));
}

#[test]
fn define_gives_a_line_or_a_link_and_repeats_no_blocked_word() {
    let mut channel = TestChannel::new(&BUILT_IN);
    for (word, expected) in [
        (" MÖB! ", "\n*a disorderly crowd of people*"),
        ("mice", "\n*mouse: "),
        ("selfie", "wiktionary.org/wiki/selfie"),
        ("zzzq", "**zzzq** is not"),
        ("fuck", "**••••** is not"),
        ("@everyone two", "one word"),
    ] {
        let answer = channel.ask("ann", &format!("/define {word}"));
        assert!(answer.contains(expected), "{answer}");
    }
}

#[test]
fn help_and_leaderboards() {
    let mut channel = TestChannel::new(&BUILT_IN);
    assert_snapshot!("help", channel.ask("cy", "/help"));
    let standing = |rank, name: &str, score| Standing {
        rank,
        player: player(name),
        score,
    };
    let top = vec![standing(1, "ann", 9), standing(1, "b*b", 9)];
    let card = |boards: Vec<Leaderboard>, line| {
        shown(&standings::card::leaderboards(
            &boards,
            &options_in(line),
            "cy",
            channel.viewer,
        ))
    };
    let boards = Vec::from([
        Leaderboard {
            contest: GameKind::Boggle.name(),
            top: top.clone(),
            own: Some(standing(12, "cy", 1)),
        },
        Leaderboard {
            contest: GameKind::Hangman.name(),
            top,
            own: None,
        },
    ]);
    assert_snapshot!("leaderboards", card(boards, "/leaderboard period:week"));

    let longest = standing(1 << 30, &"*".repeat(32), 1 << 40);
    let board = |game: &GameKind| Leaderboard {
        contest: game.name(),
        top: vec![longest.clone(); 5],
        own: Some(standing(1 << 31, "cy", 1)),
    };
    assert!(card(GameKind::ALL.iter().map(board).collect(), "/leaderboard").contains("cy: 1 word"));
}

#[test]
fn a_round_in_a_dm_between_friends_waits_a_day() {
    let packs = packs(NINE);
    for start in ["/hangman start", "/match start hangman seconds:0"] {
        let mut channel = TestChannel::new(&packs);
        channel.place.home = Home::Visited(ChannelId(11));
        let request = Request {
            in_dm: true,
            ..request("ann", channel.viewer)
        };
        channel.command(request, start);
        assert!(channel.wait(DAY - 1).session.is_running());
        assert!(!channel.wait(1).session.is_running());
    }
}
