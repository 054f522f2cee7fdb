//! One-line definitions, for a language whose pack has them.

use std::ops::Range;

use super::{Language, PackError};
use crate::words::alphabet::length;

const DEFINITIONS: &str = "definitions.tsv";
const LONGEST: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Definition {
    /// The word that is defined, if the word that was looked up is only a form of it.
    pub(crate) base: Option<&'static str>,
    pub(crate) text: &'static str,
}

#[derive(Default)]
pub(crate) struct Definitions {
    text: String,
    /// The byte range of each line of `text`, sorted by word.
    lines: Vec<Range<u32>>,
}

impl Definitions {
    pub(crate) fn read(language: &Language) -> Result<Self, PackError> {
        let file = language.pack.file(DEFINITIONS)?;
        let mut lines = Vec::new();
        for (number, line) in file.lines() {
            let (word, meaning) = line.split_once('\t').unwrap_or_default();
            if !language.alphabet.spells(word)
                || length(meaning) > LONGEST
                || meaning.contains(char::is_control)
            {
                return Err(file.fault_in(
                    number,
                    format!("expected a word as on tiles, a tab and at most {LONGEST} characters"),
                ));
            }
            let start = line.as_ptr().addr() - file.text.as_ptr().addr();
            lines.push(start as u32..(start + line.len()) as u32);
        }
        let mut text = file.text.into_owned();
        text.shrink_to_fit();
        // A tab sorts before any letter.
        lines.sort_unstable_by_key(|line| &text[line.start as usize..line.end as usize]);
        Ok(Self { text, lines })
    }

    pub(crate) fn find(&'static self, word: &str) -> Option<Definition> {
        let entry = self.entry(word)?;
        let base = entry.strip_prefix('=');
        Some(Definition {
            base,
            text: base.map_or(Some(entry), |base| self.entry(base))?,
        })
    }

    fn entry(&self, word: &str) -> Option<&str> {
        let place = self
            .lines
            .binary_search_by_key(&word, |line| self.columns(line).0)
            .ok()?;
        Some(self.columns(&self.lines[place]).1)
    }

    fn columns(&self, line: &Range<u32>) -> (&str, &str) {
        self.text[line.start as usize..line.end as usize]
            .split_once('\t')
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::words::Dictionary;

    #[test]
    fn every_line_defines_a_playable_word_cleanly() {
        let (dictionary, english) = (Dictionary::built_in(), Language::english());
        let definitions = Definitions::read(english).unwrap();
        assert!(definitions.lines.len() > 100_000);
        for line in &definitions.lines {
            let (word, _) = definitions.columns(line);
            let text = english.define(word).expect(word).text;
            assert!(
                dictionary.familiarity(word).is_some() && !text.starts_with('='),
                "{word}"
            );
            assert!(
                !text
                    .split(|c: char| !c.is_alphabetic())
                    .any(|word| english.is_blocked(word)),
                "{word}"
            );
        }
    }

    #[test]
    fn an_inflection_takes_the_definition_of_its_base() {
        let define = |word| Language::english().define(word);
        let (mice, mouse) = (define("mice").unwrap(), define("mouse").unwrap());
        assert_eq!(
            (mice.base, mice.text, mouse.base),
            (Some("mouse"), mouse.text, None)
        );
        assert_eq!(define("zzzz"), None);
    }
}
