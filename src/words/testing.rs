//! The languages that tests play in.

use std::{path::Path, sync::LazyLock};

use super::Language;

/// The folder that holds the Russian test pack.
pub(crate) const PACKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packs");

pub(crate) fn built_in(code: &str) -> &'static Language {
    Language::built_in()
        .iter()
        .find(|language| language.code.as_str() == code)
        .unwrap()
}

pub(crate) fn russian() -> &'static Language {
    static RUSSIAN: LazyLock<&Language> =
        LazyLock::new(|| Language::read(&Path::new(PACKS).join("ru")).unwrap());
    &RUSSIAN
}
