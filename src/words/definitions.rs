//! One-line definitions, which are unpacked when the first is asked for.

use std::{io, sync::LazyLock};

use flate2::read::GzDecoder;

static TEXT: LazyLock<String> = LazyLock::new(|| {
    let packed: &[u8] = include_bytes!("../../data/definitions.tsv.gz");
    let mut text = io::read_to_string(GzDecoder::new(packed)).unwrap_or_default();
    text.shrink_to_fit();
    text
});

/// Sorted by word.
static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| TEXT.lines().collect());

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Definition {
    /// The word that is defined, if this one is only a form of it.
    pub(crate) base: Option<&'static str>,
    pub(crate) text: &'static str,
}

pub(crate) fn define(word: &str) -> Option<Definition> {
    let entry = entry(word)?;
    let base = entry.strip_prefix('=');
    Some(Definition {
        base,
        text: base.map_or(Some(entry), self::entry)?,
    })
}

fn entry(word: &str) -> Option<&'static str> {
    let columns = |line: &&'static str| line.split_once('\t').unwrap_or_default();
    let place = LINES
        .binary_search_by_key(&word, |line| columns(line).0)
        .ok()?;
    Some(columns(&LINES[place]).1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Dictionary, is_blocked};

    #[test]
    fn every_line_defines_a_playable_word_briefly_and_cleanly() {
        let dictionary = Dictionary::built_in();
        assert!(LINES.len() > 100_000);
        for line in LINES.iter() {
            let (word, _) = line.split_once('\t').unwrap();
            let text = define(word).expect(word).text;
            assert!(
                dictionary.familiarity(word).is_some() && text.chars().count() <= 100,
                "{line}"
            );
            assert!(
                !text.starts_with('=') && !text.split(|c: char| !c.is_alphabetic()).any(is_blocked),
                "{line}"
            );
        }
    }

    #[test]
    fn an_inflection_takes_the_definition_of_its_base() {
        let (mice, mouse) = (define("mice").unwrap(), define("mouse").unwrap());
        assert_eq!(
            (mice.base, mice.text, mouse.base),
            (Some("mouse"), mouse.text, None)
        );
        assert_eq!(define("selfie"), None);
    }
}
