//! A pack's themes, which are word lists in its folder `themes`.

use super::{Language, PackError, excerpt};
use crate::words::{
    PackFile,
    lists::{MAX_ENTRIES, WordList},
    pack::THEMES,
};

const LONGEST_NAME: usize = 32;

impl Language {
    pub(crate) fn theme_names(&self) -> impl Iterator<Item = &str> {
        let files = self.pack.file_names();
        files.filter_map(|file| {
            file.strip_prefix(THEMES)?
                .strip_prefix('/')?
                .strip_suffix(".txt")
        })
    }

    pub(crate) fn theme(&self, name: &str) -> Result<PackFile<'_>, PackError> {
        self.pack.file(&format!("{THEMES}/{name}.txt"))
    }
}

/// A blocked entry is no fault: it is left out, as a blocked word of the pack is.
pub(super) fn check(language: &Language) -> Result<(), PackError> {
    for name in language.theme_names() {
        let file = language.theme(name)?;
        let list = WordList::read(&file.text, &language.alphabet, |_| false);
        if let Some(line) = list.bad_lines.first() {
            return Err(file.fault_in(
                line.number,
                format!("“{}” {}", excerpt(&line.text), line.cause),
            ));
        }
        if !(1..=MAX_ENTRIES).contains(&list.entries.len()) {
            return Err(file.fault(format!("a theme must have 1 to {MAX_ENTRIES} entries")));
        }
        // A button carries the name in its command line.
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains([':', '@']) {
            return Err(file.fault(format!(
                "a theme's name must have 1 to {LONGEST_NAME} characters, and no : or @"
            )));
        }
    }
    Ok(())
}
