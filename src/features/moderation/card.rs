//! The cards of `/moderate show`.

use std::collections::HashMap;

use super::log::LogEntry;
use crate::{
    cards::{
        Card, Viewer, fit,
        markup::{bold, code, moment, name, sentence},
        say,
    },
    ids::UserId,
    settings::Moderation,
};

pub(super) fn cards(
    Moderation { barred, words, .. }: &Moderation,
    log: &[LogEntry],
    names: &HashMap<UserId, String>,
    viewer: Viewer,
) -> Vec<Card> {
    // With no name, the ID is still what `/moderate unbar` takes.
    let known_as = |player: UserId| match names.get(&player) {
        Some(known) => name(known, viewer),
        None => code(&player.to_string()),
    };
    let entry = |LogEntry {
                     by,
                     at,
                     measure,
                     subject,
                 }: &LogEntry| {
        let named = |player: Option<UserId>| player.map_or_else(|| say!(viewer, someone), known_as);
        say!(
            viewer,
            moderate_logged,
            by = named(*by),
            player = named(subject.parse().ok().map(UserId)),
            when = moment(*at, viewer),
            measure,
            subject = sentence(subject)
        )
    };
    let listed = |items: Vec<String>| fit::split(items, ", ", fit::BODY / 2);
    let sections = [
        (
            say!(viewer, moderate_show_barred),
            listed(barred.iter().copied().map(known_as).collect()),
        ),
        (
            say!(viewer, moderate_show_allowed),
            listed(words.allowed.iter().cloned().collect()),
        ),
        (
            say!(viewer, moderate_show_banned),
            listed(words.banned.iter().cloned().collect()),
        ),
        (
            say!(viewer, moderate_show_log),
            log.iter().map(entry).collect(),
        ),
    ];
    let lines = sections.into_iter().flat_map(|(heading, lines)| {
        let none = lines.is_empty().then(|| say!(viewer, moderate_show_none));
        [bold(&heading)].into_iter().chain(lines).chain(none)
    });
    Card::series(&say!(viewer, moderate_title), lines.collect(), viewer)
}
