//! What an option completes to, as a player types it.

use super::{
    events::times_like,
    word_lists::{lists_here, themes_here},
};
use crate::{
    cards::Viewer,
    play::{Home, OptionKind, ThemeName, UnfinishedCommand, zones_like},
    services::Services,
    store,
    words::fold,
};

pub(crate) struct Suggestion {
    pub(crate) label: String,
    pub(crate) value: String,
}

pub(crate) async fn suggest(
    services: &Services,
    home: Home,
    command: &UnfinishedCommand,
    viewer: Viewer,
) -> store::Result<Vec<Suggestion>> {
    let (store, typed) = (&services.store, command.value_of(&command.focused));
    let mut options = super::listed()
        .filter(|(spec, _)| spec.path == command.path)
        .flat_map(|(spec, _)| &spec.options);
    let Some(kind) = options
        .find(|option| option.name == command.focused)
        .map(|option| option.kind)
    else {
        return Ok(Vec::new());
    };
    Ok(match kind {
        OptionKind::TimeZone => {
            let zones = zones_like(typed).into_iter();
            zones
                .map(|zone| Suggestion {
                    label: zone.clone(),
                    value: zone,
                })
                .collect()
        }
        OptionKind::When => {
            let times =
                times_like(typed, &*services.settings.get(store, home).await?, viewer).into_iter();
            times
                .map(|(label, value)| Suggestion { label, value })
                .collect()
        }
        OptionKind::WordList => names_like(typed, lists_here(store, home).await?),
        OptionKind::Theme => {
            let (settings, asked) = (
                services.settings.get(store, home).await?,
                command.value_of("language").parse().ok(),
            );
            let wording = settings.wording(asked, services.languages());
            names_like(
                typed,
                themes_here(store, home, Viewer { wording, ..viewer }).await?,
            )
        }
        _ => Vec::new(),
    })
}

/// The names that contain the typed text. Those that begin with it come first.
fn names_like(typed: &str, mut names: Vec<ThemeName>) -> Vec<Suggestion> {
    let typed = fold(typed.trim());
    names.retain(|name| {
        [&name.title, &name.option]
            .iter()
            .any(|text| fold(text).contains(&typed))
    });
    names.sort_by_key(|name| !fold(&name.title).starts_with(&typed));
    names
        .into_iter()
        .map(|name| Suggestion {
            label: name.title,
            value: name.option,
        })
        .collect()
}
