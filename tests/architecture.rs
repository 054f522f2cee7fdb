//! The layout that `docs/architecture.md` describes.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// A module may name only those after it.
const LAYERS: &[&str] = &[
    "app", "discord", "terminal", "bot", "features", "services", "store", "session", "attempt",
    "settings", "games", "play", "cards", "words", "ids", "time",
];
const PURE: &[&str] = LAYERS.split_at(7).1;

/// Each file under `src/FOLDER`, with its text, leaving out tests.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (file, mut folders) = (
        root.join(folder).with_extension("rs"),
        vec![root.join(folder)],
    );
    if let Ok(text) = fs::read_to_string(&file) {
        return vec![(file, text)];
    }
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            if path.is_dir() {
                folders.push(path);
            } else if is_source(path.strip_prefix(&root).unwrap()) {
                let text = fs::read_to_string(&path).unwrap();
                found.push((
                    path,
                    text.split("#[cfg(test)]\nmod tests {")
                        .next()
                        .unwrap()
                        .to_owned(),
                ));
            }
        }
    }
    assert!(!found.is_empty(), "{folder}");
    found
}

fn is_source(path: &Path) -> bool {
    path.extension() == Some("rs".as_ref()) && !path.to_string_lossy().contains("test")
}

/// The modules that follow `crate::`, alone or in braces.
fn imports(text: &str) -> Vec<&str> {
    let name = |path: &'_ str| {
        path.trim_start()
            .chars()
            .take_while(|&c| c.is_alphanumeric() || c == '_')
            .count()
    };
    let mut found = Vec::new();
    for path in text.split("crate::").skip(1) {
        let (mut starts, mut depth) = (vec![0], 0);
        for (at, c) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(at + 1),
                _ => {}
            }
        }
        found.extend(
            starts
                .into_iter()
                .map(|at| &path[at..].trim_start()[..name(&path[at..])]),
        );
    }
    found.retain(|name| !name.is_empty());
    found
}

#[test]
fn imports_point_down_the_layers() {
    assert_eq!(
        imports("use crate::{a::{b, c}, d}; crate::e::f()"),
        ["a", "d", "e"]
    );
    let declared = include_str!("../src/lib.rs").matches("mod ").count();
    assert_eq!(declared, LAYERS.len());
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, text) in sources(layer) {
            for import in imports(&text) {
                assert!(
                    LAYERS[index..].contains(&import),
                    "{path:?} imports {import}"
                );
            }
        }
    }
}

#[test]
fn the_lower_layers_have_no_async_clock_database_or_serenity() {
    for (path, text) in PURE.iter().copied().flat_map(sources) {
        for word in ["async ", "tokio", "SystemTime", "sqlx", "serenity"] {
            assert!(!text.contains(word), "{path:?} has {word}");
        }
    }
}

#[test]
fn at_most_six_files_outside_its_folder_name_a_game() {
    for game in ["hangman", "boggle"] {
        let mut naming = sources("");
        naming.retain(|(path, text)| {
            !path.iter().any(|part| part == game) && text.to_lowercase().contains(game)
        });
        let paths: Vec<_> = naming.into_iter().map(|(path, _)| path).collect();
        assert!((1..=6).contains(&paths.len()), "{paths:#?}");
    }
}

#[test]
fn at_most_twelve_files_that_are_not_its_own_name_the_daily() {
    let mut naming = sources("");
    naming.retain(|(path, text)| {
        let within_crate = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap();
        // An event that repeats daily has nothing to do with it.
        !within_crate.starts_with("src/features/events")
            && !within_crate.to_string_lossy().contains("daily")
            && text.to_lowercase().contains("daily")
    });
    let paths: Vec<_> = naming.into_iter().map(|(path, _)| path).collect();
    assert!((1..=12).contains(&paths.len()), "{paths:#?}");
}

#[test]
fn no_folder_has_over_fourteen_source_files() {
    let files = sources("");
    for (path, _) in &files {
        let siblings = files
            .iter()
            .filter(|(other, _)| other.parent() == path.parent());
        assert!(siblings.count() <= 14, "{:?}", path.parent());
    }
}
