//! What `theme:` names: one of the server's lists, a pack's theme or, in the terminal, a file.

use std::{fs::File, path::Path};

use super::{error::ListError, queries};
use crate::{
    cards::{Viewer, say},
    play::{Home, Place, Theme, ThemeName, list_name},
    services::{CommandContext, CommandError},
    store::{self, Store},
    words::{
        Code, Dictionary, abridged, fold,
        lists::{MAX_ENTRIES, WordList},
        read_bounded,
    },
};

/// Finds the theme, if one is asked for. A server's list sets the round's language to its own.
pub(crate) async fn find_theme(
    cx: &CommandContext,
    asked: Option<&str>,
    language: &mut Option<Code>,
) -> Result<Option<Theme>, CommandError> {
    let Some(asked) = asked.map(String::from) else {
        return Ok(None);
    };
    let usual = cx.language(None).code;
    let viewer = cx.viewer().speaking(cx.language(*language).code);
    // A list hides a built-in theme under either of that theme's names.
    let is_asked = |name: &str| fold(name) == fold(&list_name(&asked));
    let built_in =
        built_in_themes(viewer).find(|theme| is_asked(&theme.option) || is_asked(&theme.title));
    let mut stored = None;
    if let Home::Server(server) = cx.place.home {
        let other_names = built_in.iter().map(|theme| theme.option.clone());
        for name in [list_name(&asked)].into_iter().chain(other_names) {
            stored = stored.or(queries::list(cx.store(), server, &name).await?);
        }
    }

    let (name, lines) = match (stored, built_in) {
        (Some(list), _) => {
            *language = Some(list.language).filter(|&code| code != usual);
            (
                ThemeName {
                    option: list.name.clone(),
                    title: list.name,
                },
                list.lines,
            )
        }
        (None, Some(name)) => {
            let file = viewer.wording.language.theme(&name.option);
            (
                name,
                file.map(|file| file.text.into_owned()).unwrap_or_default(),
            )
        }
        (None, None) if cx.place == Place::TERMINAL && Path::new(&asked).exists() => {
            let code = viewer.wording.language.code;
            return Ok(Some(
                cx.blocking(move |cx| read_file(asked, &cx.packs().get(code).setup.dictionary))
                    .await?,
            ));
        }
        (None, None) => {
            let known = themes_here(cx.store(), cx.place.home, viewer).await?;
            let known = known.into_iter().map(|theme| theme.option).collect();
            return Err(ListError::NoSuchTheme {
                typed: asked,
                known,
            }
            .into());
        }
    };
    let code = cx.language(*language).code;
    let list = cx.blocking(move |cx| cx.packs().get(code).setup.dictionary.read_list(&lines));
    Ok(Some(theme_of(name, list.await)?))
}

/// The server's lists, and then those themes of the viewer's language that no list hides.
pub(crate) async fn themes_here(
    store: &Store,
    home: Home,
    viewer: Viewer,
) -> store::Result<Vec<ThemeName>> {
    let mut themes = lists_here(store, home).await?;
    let is_hidden = |theme: &ThemeName| {
        themes
            .iter()
            .any(|list| fold(&list.option) == fold(&theme.option))
    };
    themes.extend(Vec::from_iter(
        built_in_themes(viewer).filter(|theme| !is_hidden(theme)),
    ));
    Ok(themes)
}

pub(crate) async fn lists_here(store: &Store, home: Home) -> store::Result<Vec<ThemeName>> {
    let Home::Server(server) = home else {
        return Ok(Vec::new());
    };
    let lists = queries::lists(store, server).await?.into_iter();
    Ok(lists
        .map(|list| ThemeName {
            option: list.name.clone(),
            title: list.name,
        })
        .collect())
}

fn built_in_themes(viewer: Viewer) -> impl Iterator<Item = ThemeName> {
    let names = viewer.wording.language.theme_names();
    names.map(move |name| ThemeName {
        option: name.to_owned(),
        title: say!(viewer, theme_title, name),
    })
}

/// A file can be mended at once, so its first bad line is an error.
fn read_file(path: String, dictionary: &Dictionary) -> Result<Theme, ListError> {
    let bytes = File::open(&path)
        .and_then(read_bounded)
        .map_err(|error| ListError::UnreadableFile(abridged(error)))?;
    let lines = String::from_utf8(bytes).map_err(|_| ListError::NotUtf8)?;
    let mut list = dictionary.read_list(&lines);
    if let Some(line) = list.bad_lines.drain(..).next() {
        return Err(ListError::BadLine(line));
    }
    let title = Path::new(&path)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    theme_of(
        ThemeName {
            option: path,
            title,
        },
        list,
    )
}

fn theme_of(name: ThemeName, list: WordList) -> Result<Theme, ListError> {
    match list.entries.len() {
        0 => Err(ListError::NothingToPlay),
        1..=MAX_ENTRIES => Ok(Theme {
            name,
            entries: list.entries.into_iter().collect(),
        }),
        _ => Err(ListError::TooManyEntries),
    }
}
