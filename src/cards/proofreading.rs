//! Checking a pack's wording against the English, which the code is written for.

use std::{collections::BTreeMap, sync::LazyLock};

use fluent_syntax::{ast::Entry, parser};

use super::{
    fluent_tree::References,
    wording::{FLUENT, Text, Wording},
};
use crate::words::{Language, PackError, PackFile, excerpt};

const MAX_OPEN_BRACKETS: usize = 50;

static ENGLISH: LazyLock<BTreeMap<String, References>> =
    LazyLock::new(|| messages(Language::english()));

/// A message or a term, as it stands in its file.
struct ParsedEntry {
    name: String,
    /// The byte at which its name begins.
    position: usize,
    references: References,
}

pub(crate) fn check(language: &Language) -> Result<(), PackError> {
    for file in language.pack.files_ending(FLUENT) {
        let file = file?;
        for ParsedEntry {
            name,
            position,
            references,
        } in parse(&file)?
        {
            let fault = |cause: String| Err(file.fault_at(position, cause));
            // Releases drop messages, and that must not stop a host's pack from loading.
            let Some(english) = ENGLISH.get(&name) else {
                continue;
            };
            if references.has_others {
                return fault(format!(
                    "{name} can hold only text, variables and selectors"
                ));
            }
            if let Some(unknown) = references.variables.difference(&english.variables).next() {
                return fault(format!("{name} has no variable ${}", excerpt(unknown)));
            }
        }
    }
    Ok(())
}

fn parse(file: &PackFile) -> Result<Vec<ParsedEntry>, PackError> {
    check_parsable(file)?;
    let source = file.text.trim_start_matches('\u{feff}');
    // The tree has no positions, but each name in it is a slice of the file.
    let position = |part: &str| part.as_ptr().addr() - file.text.as_ptr().addr();
    let (resource, errors) =
        parser::parse_runtime(source).map_or_else(|failed| failed, |whole| (whole, Vec::new()));
    if let Some(error) = errors.first() {
        let entry = error.slice.as_ref().unwrap_or(&error.pos).start;
        return Err(file.fault_at(position(source) + entry, error));
    }
    let entries = resource.body.iter().filter_map(|entry| {
        let (prefix, name, references) = match entry {
            Entry::Message(message) => ("", message.id.name, References::of(message)),
            Entry::Term(term) => ("-", term.id.name, References::default()),
            _ => return None,
        };
        Some(ParsedEntry {
            name: format!("{prefix}{name}"),
            position: position(name),
            references,
        })
    });
    Ok(entries.collect())
}

/// Fluent's parser panics on a broken escape, and runs out of stack in deep brackets.
fn check_parsable(file: &PackFile) -> Result<(), PackError> {
    let mut depth = 0_usize;
    for (number, line) in file.lines().filter(|(_, line)| !line.starts_with('#')) {
        for (escape, digits) in [("\\u", 4), ("\\U", 6)] {
            let mut codes = line.split(escape).skip(1);
            if !codes.all(|code| code.bytes().take_while(u8::is_ascii_hexdigit).count() >= digits) {
                return Err(file.fault_in(number, format!("{escape} needs {digits} hex digits")));
            }
        }
        for character in line.chars() {
            depth += usize::from(matches!(character, '{' | '('));
            depth = depth.saturating_sub(matches!(character, '}' | ')').into());
            if depth > MAX_OPEN_BRACKETS {
                return Err(file.fault_in(number, "too many brackets are open"));
            }
        }
    }
    Ok(())
}

impl Wording {
    pub(crate) fn untranslated(&self) -> Vec<String> {
        let own = messages(self.language);
        ENGLISH
            .keys()
            .filter(|name| !own.contains_key(*name))
            .cloned()
            .collect()
    }

    /// The messages that English does not have, which are never shown.
    pub(crate) fn unused(&self) -> Vec<String> {
        let own = messages(self.language).into_keys();
        own.filter(|name| !ENGLISH.contains_key(name))
            .map(|name| excerpt(&name))
            .collect()
    }

    /// Checks the translation of a message that Discord would refuse if it were any longer.
    pub(crate) fn check_length(&self, message: Text, longest: usize) -> Result<(), PackError> {
        if self
            .translation(message)
            .is_none_or(|said| (1..=longest).contains(&said.chars().count()))
        {
            return Ok(());
        }
        let (name, _) = message.parts();
        for file in self.language.pack.files_ending(FLUENT).flatten() {
            if let Some(entry) = parse(&file)?.iter().find(|entry| entry.name == name) {
                return Err(file.fault_at(
                    entry.position,
                    format!("{name} must have 1 to {longest} characters"),
                ));
            }
        }
        Ok(())
    }
}

/// A language's messages, by name.
fn messages(language: &Language) -> BTreeMap<String, References> {
    let files = language.pack.files_ending(FLUENT).flatten();
    let entries = files.flat_map(|file| parse(&file).unwrap_or_default());
    entries
        .map(|entry| (entry.name, entry.references))
        .collect()
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn every_built_in_language_has_every_message_with_every_variable() {
        let english = messages(Language::english());
        assert!(
            english["page_of"]
                .variables
                .iter()
                .eq(["number", "title", "total"])
        );
        for language in Language::built_in() {
            check(language).unwrap();
            let translated = messages(language);
            assert_eq!(Wording::of(language).unused(), [""; 0]);
            for (name, references) in &english {
                assert_eq!(
                    translated.get(name),
                    Some(references),
                    "{language:?} {name}"
                );
            }
        }
    }
}
