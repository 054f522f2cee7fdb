//! The cards of `/moderate show`.

use super::action::LogEntry;
use crate::{
    cards::{
        Card, Viewer, fit,
        markup::{bold, mention, moment},
        say,
    },
    ids::UserId,
    settings::Moderation,
};

pub(super) fn cards(
    Moderation { barred, words, .. }: &Moderation,
    log: &[LogEntry],
    viewer: Viewer,
) -> Vec<Card> {
    let entry = |LogEntry {
                     by,
                     at,
                     measure,
                     subject,
                 }: &LogEntry| {
        let named = |player: Option<UserId>| player.map_or_else(|| say!(viewer, someone), mention);
        say!(
            viewer,
            moderate_logged,
            by = named(*by),
            player = named(subject.parse().ok().map(UserId)),
            when = moment(*at, viewer),
            measure,
            subject
        )
    };
    let listed = |items: Vec<String>| fit::split(items, ", ", fit::BODY / 2);
    let sections = [
        (
            say!(viewer, moderate_show_barred),
            listed(barred.iter().copied().map(mention).collect()),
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
