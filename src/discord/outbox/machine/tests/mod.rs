mod model;
mod simulation;

use proptest::{prelude::*, test_runner::RngSeed};

use self::{
    model::Failure,
    simulation::{Action, LATENCY, Simulation},
};
use crate::{
    session::CardEvent,
    time::{MINUTE, SECOND},
};

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        4 => Just(Action::Start),
        1 => Just(Action::StartSlowly),
        2 => Just(Action::Stop),
        8 => Just(Action::Guess),
        6 => any::<bool>().prop_map(Action::GuessInPuzzle),
        1 => Just(Action::AskForHelp),
        1 => Just(Action::Ping),
        4 => (1..6u8).prop_map(Action::Chat),
        2 => (0..3usize).prop_map(Action::Press),
        1 => (0..3usize).prop_map(Action::Delete),
        6 => (0..2 * LATENCY).prop_map(Action::Wait),
        8 => (0..3 * SECOND).prop_map(Action::Wait),
        1 => (0..70 * MINUTE).prop_map(Action::Wait),
        1 => Just(Action::Retire),
    ]
}

fn any_failure() -> impl Strategy<Value = Failure> {
    prop_oneof![
        12 => Just(Failure::None),
        2 => Just(Failure::ServerError),
        5 => Just(Failure::LostResponse),
        2 => Just(Failure::RateLimited),
        1 => Just(Failure::Cloudflare),
        2 => Just(Failure::TokenExpired),
        2 => Just(Failure::TooManyEdits),
        1 => Just(Failure::AutoMod),
    ]
}

/// A channel after any play and any failures, once its last round has stopped and its outbox has closed.
fn played(
    actions: &[Action],
    failures: Vec<Failure>,
    [loses_events, has_slow_gateway, is_busy]: [bool; 3],
) -> Simulation {
    let mut simulation = Simulation::new();
    simulation.discord.failures = failures.into();
    simulation.discord.loses_events = loses_events;
    (simulation.has_slow_gateway, simulation.is_busy) = (has_slow_gateway, is_busy);
    for &action in actions.iter().chain(&[Action::Stop]) {
        simulation.act(action);
    }
    simulation.close();
    simulation
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2048,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_card_doubles_or_stays_live(
        actions in prop::collection::vec(any_action(), 1..80),
        failures in prop::collection::vec(any_failure(), 0..40),
        conditions in any::<[bool; 3]>(),
    ) {
        let Simulation { discord, subjects, moderated, reports, .. } = played(&actions, failures, conditions);
        for subject in &subjects {
            let cards = Vec::from_iter(discord.messages.values().filter(|card| card.subject == *subject));
            let blocked = Vec::from_iter(discord.blocked.iter().filter(|card| card.subject == *subject));
            prop_assert!(cards.len() <= 1, "doubled: {cards:#?}");
            let may_be_missing = moderated.contains(subject) || !blocked.is_empty();
            prop_assert!(cards.len() == 1 || may_be_missing, "missing: {subject}");
            if subject.starts_with("Round") {
                let is_given_up = blocked.iter().filter(|card| card.is_summary).count() >= 2;
                prop_assert!(is_given_up || cards.iter().all(|card| card.is_summary), "live: {cards:#?}");
                let closes = |report: &&CardEvent| matches!(report, CardEvent::Closed(round) if format!("{round:?}") == *subject);
                prop_assert_eq!(reports.iter().filter(closes).count(), 1);
            }
        }
    }

    #[test]
    fn no_verdict_is_lost_unless_automod_blocks_it(
        actions in prop::collection::vec(any_action(), 1..80),
        failures in prop::collection::vec(any_failure(), 0..40),
        conditions in any::<[bool; 3]>(),
    ) {
        let Simulation { discord, guesses, .. } = played(&actions, failures, conditions);
        for guess in &guesses {
            let mut texts = discord.shown.iter().chain(discord.blocked.iter().map(|card| &card.text));
            prop_assert!(texts.any(|text| text.contains(guess)), "lost: {guess} in {:#?}", discord.shown);
        }
    }
}

#[test]
fn a_verdict_is_written_at_once_and_those_after_it_together_a_second_later() {
    let mut simulation = Simulation::new();
    for action in [Action::Start, Action::Guess, Action::Wait(0)] {
        simulation.act(action);
    }
    assert!(simulation.discord.shown[1].contains("qzaa"));
    for action in [Action::Guess, Action::Guess, Action::Wait(LATENCY + SECOND)] {
        simulation.act(action);
    }
    assert_eq!(simulation.discord.shown.len(), 2);
    simulation.act(Action::Wait(1));
    let last = &simulation.discord.shown[2];
    assert!(last.contains("qzab") && last.contains("qzac"), "{last}");
}

#[test]
fn pings_go_once_each_through_a_busy_round_other_remarks_and_failures() {
    let mut simulation = Simulation::new();
    simulation.discord.failures =
        [Failure::LostResponse, Failure::None, Failure::ServerError].into();
    for action in [
        Action::Start,
        Action::Ping,
        Action::Ping,
        Action::AskForHelp,
    ] {
        simulation.act(action);
    }
    for action in [Action::Guess, Action::Wait(SECOND)].repeat(10) {
        simulation.act(action);
    }
    assert_eq!(
        simulation
            .discord
            .remarks
            .values()
            .filter(|text| *text == "ping")
            .count(),
        2
    );
}

#[test]
fn a_new_round_in_a_channel_that_is_still_closed_is_ended_too() {
    let mut simulation = Simulation::new();
    simulation.discord.failures = [Failure::NoAccess; 1000].into();
    for _ in 0..2 {
        simulation.act(Action::StartUnasked);
        simulation.act(Action::Wait(2 * MINUTE));
    }
    let reports = simulation.reports.iter();
    assert_eq!(
        reports
            .filter(|&report| *report == CardEvent::ChannelStayedClosed)
            .count(),
        2
    );
}

#[test]
fn cards_with_their_own_tokens_do_not_wait_for_each_other() {
    let mut simulation = Simulation::new();
    for action in [Action::Start, Action::Stop].repeat(25) {
        simulation.act(action);
    }
    simulation.act(Action::Wait(25 * LATENCY));
    let cards = simulation.discord.messages.values();
    assert_eq!(cards.filter(|card| card.is_summary).count(), 25);
}

#[test]
fn a_backlog_of_summaries_with_no_tokens_is_written_in_full() {
    let mut simulation = Simulation::new();
    simulation.discord.failures = [Failure::TokenExpired; 100].into();
    for action in [Action::Start, Action::Stop].repeat(25) {
        simulation.act(action);
    }
    simulation.act(Action::Wait(30 * SECOND));
    let cards = simulation.discord.messages.values();
    assert_eq!(cards.filter(|card| card.is_summary).count(), 25);
}

#[test]
fn pauses_double_while_discord_fails_and_news_cuts_one_short() {
    let mut simulation = Simulation::new();
    simulation.discord.failures = [Failure::ServerError; 6].into();
    for action in [Action::Start, Action::Guess, Action::Wait(20 * SECOND)] {
        simulation.act(action);
    }
    // The tries came after 0, 1, 3, 7 and 15 seconds.
    assert_eq!(simulation.discord.failures.len(), 1);
    simulation.act(Action::Guess);
    simulation.act(Action::Wait(0));
    assert!(simulation.discord.failures.is_empty());
}

#[test]
fn a_channel_that_stays_closed_ends_its_match_after_a_minute_and_a_press_shows_the_scores() {
    let mut simulation = Simulation::new();
    simulation.act(Action::StartMatch);
    simulation.discord.failures = [Failure::NoAccess; 100].into();
    simulation
        .discord
        .failures
        .push_front(Failure::TokenExpired);
    simulation.command("/guess text:t");
    simulation.command("/guess text:h");
    simulation.act(Action::Wait(59 * SECOND));
    assert_eq!(simulation.reports.last(), Some(&CardEvent::ChannelClosed));
    simulation.act(Action::Wait(MINUTE));
    assert_eq!(
        simulation.reports.last(),
        Some(&CardEvent::ChannelStayedClosed)
    );
    assert!(simulation.discord.failures.len() > 80);

    simulation.discord.failures.clear();
    simulation.act(Action::Press(0));
    simulation.close();
    let cards = Vec::from_iter(simulation.discord.messages.values());
    assert!(
        cards.len() == 2 && cards.iter().all(|card| card.is_summary),
        "{cards:#?}"
    );
    assert!(cards[1].text.contains("ann"), "{cards:#?}");
}

#[test]
fn a_card_that_has_shown_a_rush_of_verdicts_is_written_once_more_to_shrink() {
    for (guesses, writes) in [(3, 2), (4, 3)] {
        let mut simulation = Simulation::new();
        simulation.act(Action::Start);
        (0..guesses).for_each(|_| simulation.act(Action::Guess));
        simulation.is_busy = true;
        simulation.act(Action::Wait(MINUTE));
        assert_eq!(simulation.discord.shown.len(), writes);
    }
}
