//! Checking a pack's wording against the English, which the code is written for.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::wording::{FLUENT, Text, Wording, source};
use crate::words::{Language, PackError, PackFile, excerpt};

const MAX_OPEN_BRACKETS: usize = 50;

/// A Fluent message, with its place in its file.
struct Passage {
    name: String,
    line: usize,
    variables: BTreeSet<String>,
    /// Whether the message refers to a term, a function or another message.
    refers: bool,
}

pub(crate) fn check(language: &Language) -> Result<(), PackError> {
    let english = messages(Language::english());
    for file in language.pack.files_ending(FLUENT) {
        let file = file?;
        check_parsable(&file)?;
        if let Err((_, errors)) = FluentResource::try_new(source(&file))
            && let Some(error) = errors.first()
        {
            let entry = error.slice.as_ref().unwrap_or(&error.pos).start;
            return Err(file.fault_at(entry + file.text.len() - source(&file).len(), error));
        }
        for Passage {
            name,
            line,
            variables,
            refers,
        } in passages(&file)
        {
            let fault = |cause: String| file.fault_in(line, cause);
            let known = english
                .get(&name)
                .ok_or_else(|| fault(format!("English has no message {}", excerpt(&name))))?;
            if refers {
                return Err(fault(format!(
                    "{name} can hold only text, variables and selectors"
                )));
            }
            if let Some(unknown) = variables.difference(known).next() {
                return Err(fault(format!(
                    "{name} has no variable ${}",
                    excerpt(unknown)
                )));
            }
        }
    }
    Ok(())
}

/// Rejects what would crash Fluent's parser: it panics on a broken escape, and overflows the stack
/// in deep brackets.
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
        messages(Language::english())
            .into_keys()
            .filter(|name| !own.contains_key(name))
            .collect()
    }

    /// Checks that a translated message is within a length limit that Discord enforces.
    pub(crate) fn check_length(&self, message: Text, longest: usize) -> Result<(), PackError> {
        if self
            .translation(message)
            .is_none_or(|said| (1..=longest).contains(&said.chars().count()))
        {
            return Ok(());
        }
        let (name, _) = message.parts();
        self.language
            .pack
            .files_ending(FLUENT)
            .flatten()
            .try_for_each(|file| {
                let passage = passages(&file)
                    .into_iter()
                    .find(|passage| passage.name == name);
                passage.map_or(Ok(()), |Passage { line, .. }| {
                    Err(file.fault_in(line, format!("{name} must have 1 to {longest} characters")))
                })
            })
    }
}

/// The names of a language's messages, each with its variables.
fn messages(language: &Language) -> BTreeMap<String, BTreeSet<String>> {
    let files = language.pack.files_ending(FLUENT).flatten();
    files
        .flat_map(|file| passages(&file))
        .map(|passage| (passage.name, passage.variables))
        .collect()
}

/// Scans a file for its messages. Fluent's own parser does not say which line a message is on.
fn passages(file: &PackFile) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    let name_at = |text: &str| {
        String::from_iter(
            text.chars()
                .take_while(|&c| c.is_ascii_alphanumeric() || "_-".contains(c)),
        )
    };
    for (text, line) in source(file)
        .lines()
        .zip(1..)
        .filter(|(text, _)| !text.starts_with('#'))
    {
        let name = name_at(text);
        passages.extend((!name.is_empty()).then(|| Passage {
            name,
            line,
            variables: BTreeSet::new(),
            refers: false,
        }));
        let placeables = || text.split('{').skip(1).map(str::trim_start);
        if let Some(passage) = passages.last_mut() {
            passage.variables.extend(
                placeables()
                    .filter_map(|rest| rest.strip_prefix('$'))
                    .map(name_at),
            );
            passage.refers |= placeables().any(|rest| !name_at(rest).is_empty());
        }
    }
    passages
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn every_built_in_language_has_every_message_with_every_variable() {
        let english = messages(Language::english());
        assert!(english["page_of"].iter().eq(["number", "title", "total"]));
        for language in Language::built_in() {
            check(language).unwrap();
            let translated = messages(language);
            for (name, variables) in &english {
                assert_eq!(translated.get(name), Some(variables), "{language:?} {name}");
            }
        }
    }
}
