//! Word lists: entries to play, one on each line, as people type and paste them.

mod entry;
mod shape;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub(crate) use self::{
    entry::{Entry, EntryError, LONGEST_CLUE, LONGEST_ENTRY, tidy},
    shape::Shape,
};
use super::Alphabet;

/// The most entries in a file. A form holds fewer.
pub(crate) const MAX_ENTRIES: usize = 5000;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct WordList {
    pub(crate) entries: Vec<Entry>,
    /// The lines that can be played, as they were written.
    pub(crate) text: String,
    pub(crate) bad_lines: Vec<BadLine>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct BadLine {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: String,
    pub(crate) cause: EntryError,
}

impl WordList {
    /// Reads a list. Past [`MAX_ENTRIES`], it stops with one entry too many.
    pub(crate) fn read(text: &str, alphabet: &Alphabet, is_blocked: impl Fn(&str) -> bool) -> Self {
        let (mut list, mut places) = (Self::default(), HashMap::<String, Vec<usize>>::new());
        let text = text.replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r', '\u{2028}'])) {
            let line = line.trim_start_matches('\u{feff}').trim();
            match Entry::of_line(line, alphabet, &is_blocked) {
                None => {}
                Some(Ok(entry)) => {
                    list.text
                        .extend([if list.text.is_empty() { "" } else { "\n" }, line]);
                    let alike = places.entry(alphabet.fold(&entry.text)).or_default();
                    list.add(entry, alike);
                }
                Some(Err(cause)) => list.bad_lines.push(BadLine {
                    number,
                    text: tidy(line),
                    cause,
                }),
            }
            if list.entries.len() > MAX_ENTRIES {
                break;
            }
        }
        list
    }

    /// Adds an entry, unless it repeats one of those at these places, which fold as it does. With
    /// another clue it is no repeat: *papa* and *papá* are two words.
    fn add(&mut self, entry: Entry, alike: &mut Vec<usize>) {
        let is_repeated = |&place: &usize| {
            let clues = self.entries[place].clue.as_ref().zip(entry.clue.as_ref());
            clues.is_none_or(|(one, other)| one.to_lowercase() == other.to_lowercase())
        };
        match alike.iter().copied().find(is_repeated) {
            Some(place) if self.entries[place].clue.is_none() => {
                self.entries[place].clue = entry.clue
            }
            Some(_) => {}
            None => {
                alike.push(self.entries.len());
                self.entries.push(entry);
            }
        }
    }
}
