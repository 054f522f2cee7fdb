//! The card that lists a server's settings.

use crate::{
    cards::{
        Card, Viewer,
        markup::{code, escaped},
        say,
    },
    play::Options,
    settings::{Settings, channel_links},
};

pub(super) fn card(settings: &Settings, viewer: Viewer) -> Card {
    let channels = channel_links(&settings.listed);
    let place = match (settings.only_listed, settings.listed.is_empty()) {
        (false, true) => say!(viewer, settings_everywhere),
        (false, false) => say!(viewer, settings_all_but, channels),
        (true, true) => say!(viewer, settings_nowhere),
        (true, false) => say!(viewer, settings_only, channels),
    };
    let reactions = match settings.no_reactions {
        true => say!(viewer, settings_reactions_off),
        false => say!(viewer, settings_reactions_on),
    };
    let chosen = settings.games.given().into_iter().map(|(option, value)| {
        say!(
            viewer,
            settings_chosen,
            about = viewer.wording.say(option.about),
            value
        )
    });
    let zone = say!(
        viewer,
        settings_timezone,
        zone = code(&settings.calendar().name())
    );
    let unusual = [
        settings.language.map(|_| {
            say!(
                viewer,
                settings_language,
                language = escaped(&settings.wording(None, viewer.languages).language.name)
            )
        }),
        settings.no_hints.then(|| say!(viewer, settings_no_hints)),
        settings.turns.then(|| say!(viewer, settings_turns)),
        settings.daily.map(|channel| {
            say!(
                viewer,
                settings_daily,
                channel = channel_links(&[channel].into())
            )
        }),
    ];
    let lines: Vec<String> = [place, reactions, zone]
        .into_iter()
        .chain(unusual.into_iter().flatten())
        .chain(chosen)
        .collect();
    let how = say!(viewer, settings_how);
    Card::titled(
        say!(viewer, settings_title),
        format!("{}\n\n{how}", lines.join("\n")),
    )
}
