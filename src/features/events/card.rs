//! What is posted about events, and their list.

use super::{
    CANCEL, RESUME,
    event::{Event, PING_BEFORE, UNPLAYED_RUNS},
};
use crate::{
    cards::{
        Button, Card, Menu, Ping, Viewer,
        markup::{bold, channel_link, date_and_time, moment, role_mention, sentence, small},
        say,
    },
    ids::RoundId,
    time::MINUTE,
};

/// As many as have room for a button each.
const EVENTS_ON_A_CARD: usize = 5;

fn name(event: &Event, viewer: Viewer) -> String {
    say!(
        viewer,
        event_name,
        game = event.options.game.title(viewer),
        race = u8::from(event.options.is_race())
    )
}

fn how_often(event: &Event, viewer: Viewer) -> Option<String> {
    event
        .repeat
        .map(|repeat| say!(viewer, event_repeat, repeat = repeat.to_string()))
}

pub(super) fn announcement(event: &Event, viewer: Viewer) -> Card {
    let when = format!(
        "{} ({})",
        bold(&date_and_time(event.starts_at)),
        moment(event.starts_at, viewer)
    );
    let facts = [
        Some(say!(viewer, event_rounds, rounds = event.options.rounds())),
        event.options.theme.as_deref().map(sentence),
        how_often(event, viewer),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(" · ");
    let ping = event.ping.map(|role| {
        say!(
            viewer,
            event_will_ping,
            role = role_mention(role),
            minutes = PING_BEFORE / MINUTE
        )
    });
    let lines = [when, facts]
        .into_iter()
        .chain(ping)
        .chain([small(&say!(viewer, event_how))]);
    Card::titled(
        format!("📅 {}", name(event, viewer)),
        Vec::from_iter(lines).join("\n"),
    )
}

pub(super) fn reminder(event: &Event, viewer: Viewer) -> Card {
    let text = say!(
        viewer,
        event_soon,
        name = name(event, viewer),
        when = moment(event.starts_at, viewer)
    );
    Card {
        banner: event.ping.map(role_mention).unwrap_or_default(),
        ping: event.ping.map(Ping::Role),
        ..Card::remark(text)
    }
}

pub(super) fn skipped(event: &Event, next: Option<&Event>, why: String, viewer: Viewer) -> Card {
    let skipped = say!(
        viewer,
        event_skipped,
        name = name(event, viewer),
        when = date_and_time(event.starts_at),
        why
    );
    let next = next.map(|next| match next.is_paused {
        true => say!(viewer, event_paused_now),
        false => say!(viewer, event_next, when = date_and_time(next.starts_at)),
    });
    Card::remark(Vec::from_iter([skipped].into_iter().chain(next)).join("\n"))
}

pub(super) fn paused(event: &Event, viewer: Viewer) -> Card {
    Card::remark(say!(
        viewer,
        event_paused,
        name = name(event, viewer),
        times = UNPLAYED_RUNS
    ))
}

pub(super) fn cancelled(event: &Event, viewer: Viewer) -> Card {
    Card::remark(say!(
        viewer,
        event_cancelled,
        name = name(event, viewer),
        when = date_and_time(event.starts_at)
    ))
}

pub(super) fn list(events: &[Event], may_schedule: bool, viewer: Viewer) -> Vec<Card> {
    let numbered = Vec::from_iter(events.iter().zip(1_usize..));
    let entry = |&(event, number): &(&Event, usize)| {
        let when = if event.is_paused {
            say!(viewer, event_is_paused)
        } else {
            date_and_time(event.starts_at)
        };
        let when = Vec::from_iter([when].into_iter().chain(how_often(event, viewer))).join(" · ");
        format!(
            "{} {}\n{when}",
            bold(&format!("{number}) {}", name(event, viewer))),
            channel_link(event.channel)
        )
    };
    let card = |events: &[(&Event, usize)]| {
        let theirs = events.iter().filter(|_| may_schedule);
        let cancel = |&(event, number): &(&Event, usize)| {
            Button::new(
                say!(viewer, event_cancel, number),
                format!("{CANCEL} {}", event.id),
            )
        };
        let resume = |&(event, number): &(&Event, usize)| {
            Button::new(
                format!("{number}) {}", name(event, viewer)),
                format!("{RESUME} {}", event.id),
            )
        };
        let choices = Vec::from_iter(
            theirs
                .clone()
                .filter(|(event, _)| event.is_paused)
                .map(resume),
        );
        let menu = (!choices.is_empty()).then(|| Menu {
            label: say!(viewer, event_resume),
            round: RoundId::default(),
            choices,
        });
        Card {
            buttons: theirs.map(cancel).collect(),
            menus: menu.into_iter().collect(),
            ..Card::titled(
                say!(viewer, events_title),
                Vec::from_iter(events.iter().map(entry)).join("\n"),
            )
        }
    };
    match events {
        [] => vec![Card::remark(say!(viewer, events_none))],
        _ => numbered.chunks(EVENTS_ON_A_CARD).map(card).collect(),
    }
}
