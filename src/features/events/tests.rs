use jiff::Timestamp;

use super::{MAX_EVENTS, due_channels, queries};
use crate::{
    cards::{Languages, Ping, phone},
    features::testing::{BUILT_IN, TestChannel, button, grid_on, request, said, wait_for},
    games::GameKind,
    ids::{ChannelId, RoleId, ServerId},
    session::{EVENTS_LOOK, Request},
    settings::Role,
    time::{HOUR, MINUTE, Millis, SECOND},
};

/// It is noon on Friday 2027-03-26 in Berlin, two days before summer time.
fn in_berlin() -> TestChannel {
    let mut channel = TestChannel::new(&BUILT_IN);
    channel.viewer.now = time("2027-03-26T12:00+01");
    channel.play("mod", &["/settings timezone:Europe/Berlin"]);
    channel
}

fn time(text: &str) -> Millis {
    text.parse::<Timestamp>().unwrap().as_millisecond()
}

/// Role 1 is `@everyone`, 2 can be mentioned and 3 cannot.
fn schedule(channel: &mut TestChannel, options: &str) -> String {
    let role = |id| Role {
        id: RoleId(id),
        is_everyone: id == 1,
        is_mentionable: id != 3,
        ..Role::default()
    };
    let request = Request {
        roles: (1..=3).map(role).collect(),
        ..request("planner", channel.viewer)
    };
    said(
        &channel
            .command(request, &format!("/match schedule {options}"))
            .answer
            .unwrap(),
    )
}

/// Lets time pass, and then looks at the channel for as long as an event is due, as the bot does.
fn wait(channel: &mut TestChannel, time: Millis) -> &mut TestChannel {
    channel.wait(time);
    for _ in 0..3 {
        let (store, now) = (channel.services.store.clone(), channel.viewer.now);
        if !wait_for(async move { due_channels(&store, now).await.unwrap() }).is_empty() {
            channel.give(EVENTS_LOOK);
            channel.give_owed_commands();
        }
    }
    channel
}

fn next_start(channel: &TestChannel) -> Option<Millis> {
    let store = channel.services.store.clone();
    let events = wait_for(async move { queries::of_server(&store, ServerId(1)).await.unwrap() });
    events
        .first()
        .filter(|event| !event.is_paused)
        .map(|event| event.starts_at)
}

fn wait_for_start(channel: &mut TestChannel) -> &mut TestChannel {
    let time = next_start(channel).unwrap() - channel.viewer.now;
    wait(channel, time)
}

#[test]
fn an_event_pings_once_and_starts_on_time() {
    let mut channel = in_berlin();
    let card = schedule(&mut channel, "when:8pm game:mixed style:race ping:2");
    assert!(
        card.contains("Mixed race")
            && card.contains(&format!("<t:{}:F>", time("2027-03-26T20:00+01") / SECOND)),
        "{card}"
    );
    assert!(
        wait(&mut channel, 8 * HOUR - 5 * MINUTE - 1)
            .posts
            .is_empty()
    );
    wait(wait(&mut channel, 1), 5 * MINUTE - 1);
    assert_eq!(
        Vec::from_iter(channel.posts.iter().map(|post| post.ping)),
        [Some(Ping::Role(RoleId(2)))]
    );
    assert!(!channel.session.is_running());
    assert!(
        wait(&mut channel, 1)
            .card()
            .contains("Match 1/4 · Hangman race")
            && next_start(&channel).is_none()
    );
    assert!(
        channel
            .ask("mod", "/moderate show")
            .contains("planner scheduled a match in <#11>")
    );
    assert!(
        channel
            .ask("ann", "/match stop")
            .contains("Only a moderator")
    );
    assert!(
        !channel
            .play("planner", &["/match stop"])
            .session
            .is_running()
    );
}

#[test]
fn a_running_round_has_three_more_minutes_and_is_then_scored() {
    let mut channel = in_berlin();
    schedule(&mut channel, "when:in 1 minute game:hangman");
    let grid = grid_on(&channel.play("ann", &["/boggle start seconds:600"]).card())
        .parse()
        .unwrap();
    channel.play(
        "ann",
        &[&crate::boggle::Solver::new(&crate::words::Dictionary::built_in()).words(&grid, 4)[0]],
    );
    assert_eq!(
        wait(&mut channel, 4 * MINUTE - 1).session.running_game(),
        Some(GameKind::Boggle)
    );
    assert_eq!(
        wait(&mut channel, 1).session.running_game(),
        Some(GameKind::Hangman)
    );
    assert_eq!(channel.finished[0].record.results[0].sum.words, 1);
}

#[test]
fn a_kill_between_the_start_and_its_record_starts_nothing_twice() {
    let mut channel = in_berlin();
    schedule(&mut channel, "when:in 1 minute game:boggle");
    let store = channel.services.store.clone();
    let unstarted =
        wait_for(async move { queries::of_server(&store, ServerId(1)).await.unwrap() }).remove(0);
    let first = wait(&mut channel, MINUTE).session.newest;
    let store = channel.services.store.clone();
    wait_for(async move {
        queries::insert(
            &mut store.pool.acquire().await.unwrap(),
            ServerId(1),
            ChannelId(11),
            &unstarted,
        )
        .await
        .unwrap()
    });
    assert!(
        wait(&mut channel, SECOND).session.newest == first
            && next_start(&channel).is_none()
            && channel.posts.is_empty()
    );
}

#[test]
fn an_event_that_was_missed_or_cannot_start_is_skipped_and_says_so() {
    let mut channel = in_berlin();
    schedule(&mut channel, "when:13:00 game:boggle repeat:weekly ping:2");
    assert!(
        !wait(&mut channel, HOUR + 15 * MINUTE + 1)
            .session
            .is_running()
    );
    assert_eq!(next_start(&channel), Some(time("2027-04-02T13:00+02")));
    wait_for_start(channel.play("mod", &["/settings deny:11"]));
    let posts = Vec::from_iter(channel.posts.iter().map(|post| {
        (
            post.body.starts_with("Skipped"),
            post.body.contains("switched off"),
            post.ping,
        )
    }));
    assert_eq!(posts, [(true, false, None), (true, true, None)]);
    assert!(channel.posts[1].body.contains("paused") && next_start(&channel).is_none());
}

#[test]
fn an_event_starts_up_to_a_quarter_of_an_hour_late() {
    let mut channel = in_berlin();
    schedule(&mut channel, "when:13:00 game:boggle");
    assert!(wait(&mut channel, HOUR + 15 * MINUTE).session.is_running());
}

#[test]
fn an_event_waits_for_another_which_no_passer_by_can_end() {
    let mut channel = in_berlin();
    schedule(&mut channel, "when:13:00 game:hangman seconds:0");
    schedule(&mut channel, "when:13:01 game:boggle");
    wait(wait(&mut channel, HOUR), 10 * MINUTE);
    assert!(
        channel
            .ask("ann", "/match stop")
            .contains("Only a moderator")
    );
    assert_eq!(channel.session.running_game(), Some(GameKind::Hangman));
    assert!(
        wait(&mut channel, 7 * MINUTE).posts[0]
            .body
            .contains("Another scheduled match")
    );
}

#[test]
fn a_repeat_keeps_its_local_time_and_is_paused_after_three_empty_runs() {
    let mut channel = in_berlin();
    schedule(
        &mut channel,
        "when:02:30 game:hangman rounds:2 seconds:60 repeat:daily",
    );
    // The night of the 28th has no 02:30.
    for (start, is_played) in [
        ("27T02:30+01", false),
        ("28T03:30+02", true),
        ("29T02:30+02", false),
        ("30T02:30+02", false),
        ("31T02:30+02", false),
    ] {
        assert_eq!(
            next_start(&channel),
            Some(time(&format!("2027-03-{start}")))
        );
        wait_for_start(&mut channel).play("ann", &[if is_played { "e" } else { "good night" }]);
        assert!(
            !channel
                .wait(MINUTE)
                .wait(10 * SECOND)
                .wait(MINUTE)
                .session
                .is_running()
        );
    }
    assert!(
        next_start(&channel).is_none()
            && channel.posts.len() == 1
            && channel.posts[0].body.starts_with("Paused")
    );
    let list = channel.send("planner", "/match upcoming").answer.unwrap();
    channel.play(
        "planner",
        &[&format!("/{}", list.cards[0].menus[0].choices[0].line)],
    );
    assert!(wait_for_start(&mut channel).session.is_running());
}

#[test]
fn what_cannot_be_scheduled_is_refused_with_the_cause() {
    let mut channel = in_berlin();
    assert!(
        channel
            .ask("ann", "/match schedule when:8pm game:boggle")
            .contains("Manage Events or Manage Messages")
    );
    for (options, cause) in [
        ("when:8 game:boggle", "Morning or evening"),
        ("when:8pm game:boggle ping:1", "everyone"),
        ("when:8pm game:boggle ping:3", "mention"),
        ("when:8pm game:boggle length:5", "doesn't take `length`"),
        ("when:8pm game:mixed length:99", "that length"),
        ("when:8pm game:boggle theme:nothing", "theme"),
        ("when:8pm game:boggle style:race seconds:0", "needs a clock"),
    ] {
        let answer = schedule(&mut channel, options);
        assert!(
            answer.contains(cause) && next_start(&channel).is_none(),
            "{options}: {answer}"
        );
    }
}

#[test]
fn a_server_has_ten_events_which_only_planners_can_cancel() {
    let mut channel = in_berlin();
    for hour in 0..MAX_EVENTS {
        assert!(
            schedule(
                &mut channel,
                &format!("when:{}:00 game:mixed style:race repeat:weekly", 13 + hour)
            )
            .contains("<t:")
        );
    }
    assert!(schedule(&mut channel, "when:8pm game:boggle").contains("10 scheduled matches"));
    for wording in Languages::built_in().iter() {
        let mut channel = TestChannel {
            viewer: channel.viewer.speaking(wording.language.code),
            ..channel.clone()
        };
        let cards = channel.send("mod", "/match upcoming").answer.unwrap().cards;
        assert!(
            cards.len() == 2
                && cards
                    .iter()
                    .all(|card| card.height() + phone::PRIVATE_NOTE <= phone::WHOLE)
        );
    }
    assert!(!channel.ask("ann", "/match upcoming").contains("Cancel"));
    let cancel = button(&channel.ask("planner", "/match upcoming"), "Cancel 1");
    for (name, answer) in [
        ("ann", "You need"),
        ("mod", "Cancelled"),
        ("mod", "out of date"),
    ] {
        assert!(channel.ask(name, &cancel).contains(answer), "{name}");
    }
    assert_eq!(next_start(&channel), Some(time("2027-03-26T14:00+01")));
}

#[test]
fn a_match_role_keeps_matches_for_its_members_moderators_and_events() {
    let mut channel = in_berlin();
    schedule(
        channel.play("mod", &["/settings match-role:2"]),
        "when:8pm game:boggle",
    );
    assert!(
        channel
            .ask("ann", "/match start boggle")
            .contains("only <@&2> and moderators")
    );
    let mut member = request("ann", channel.viewer);
    member.caller.roles.push(RoleId(2));
    assert!(
        channel
            .clone()
            .command(member, "/match start boggle")
            .answer
            .unwrap()
            .is_public()
    );
    assert!(
        channel
            .clone()
            .play("mod", &["/match start boggle"])
            .session
            .is_running()
    );
    assert!(wait_for_start(&mut channel.clone()).session.is_running());
    assert!(
        channel
            .play("mod", &["/settings reset match_role"])
            .play("ann", &["/match start boggle"])
            .session
            .is_running()
    );
}

#[test]
fn a_mixed_match_takes_the_games_in_turn_and_scores_by_place() {
    let mut channel = in_berlin();
    channel.play("ann", &["/match start mixed rounds:2 seconds:60"]);
    assert_eq!(channel.session.running_game(), Some(GameKind::Hangman));
    let grid = grid_on(&channel.wait(MINUTE).wait(10 * SECOND).card())
        .parse()
        .unwrap();
    let mut words =
        crate::boggle::Solver::new(&crate::words::Dictionary::built_in()).words(&grid, 4);
    words.sort_by_key(String::len);
    let card = channel
        .play("ann", &[&words[0]])
        .play("bob", &[&words[1], &words[2]])
        .wait(MINUTE)
        .card();
    assert!(
        card.contains("Mixed match")
            && card.contains("**bob**, 10 points")
            && card.contains("**ann**, 8 points"),
        "{card}"
    );
}
