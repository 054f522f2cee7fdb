//! A language's letters, and one spelling for all the ways in which people type a word.

use std::collections::BTreeMap;

use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use unicode_normalization::{
    IsNormalized, UnicodeNormalization,
    char::{decompose_canonical, is_combining_mark},
    is_nfkc_quick,
};

/// The most letters in a word, so that the places of a letter fit in a `u64`.
pub(crate) const MAX_WORD_LENGTH: usize = 64;
/// The most letters in an alphabet, so that a set of letters fits in a `u32`.
pub(crate) const MAX_LETTERS: usize = 32;
/// The highest code point that can be a letter. Up to here are Latin, Greek, Cyrillic and Armenian,
/// which run left to right and can be drawn.
pub(crate) const LAST_LETTER: char = '\u{58f}';

/// A letter's place in its alphabet, from 0.
pub(crate) type Symbol = u8;

#[derive(Debug, Default)]
pub(crate) struct Alphabet {
    letters: Vec<char>,
    /// Each letter's symbol, indexed by code point.
    symbols: Vec<Option<Symbol>>,
    folds: BTreeMap<char, String>,
    /// Pairs of letters that people think of as one, such as the Dutch `ij`.
    digraphs: Vec<String>,
}

impl Alphabet {
    pub(super) fn new(letters: &str) -> Result<Self, String> {
        let letters: Vec<char> = letters
            .to_lowercase()
            .nfkc()
            .filter(|c| !c.is_whitespace())
            .collect();
        if !(2..=MAX_LETTERS).contains(&letters.len()) {
            return Err(format!(
                "there are {} letters, but 2 to {MAX_LETTERS} fit",
                letters.len()
            ));
        }
        let mut symbols = vec![None; LAST_LETTER as usize + 1];
        for (&letter, symbol) in letters.iter().zip(0..) {
            let slot = symbols
                .get_mut(letter as usize)
                .filter(|_| letter.is_lowercase());
            let slot = slot.ok_or(format!(
                "{letter:?} is no Latin, Greek, Cyrillic or Armenian letter"
            ))?;
            if slot.replace(symbol).is_some() {
                return Err(format!("{letter:?} is listed twice"));
            }
        }
        Ok(Self {
            letters,
            symbols,
            ..Self::default()
        })
    }

    pub(super) fn add_fold(&mut self, from: char, to: &str) -> Result<(), String> {
        if self.symbol(from).is_some() || from.is_ascii() || !from.is_lowercase() {
            return Err(format!(
                "{from:?} cannot fold: it must be in lower case, and neither from a to z nor one of the letters"
            ));
        }
        if !self.spells(to) {
            return Err(format!("{from:?} must fold to some of the letters"));
        }
        self.folds.insert(from, to.to_owned());
        Ok(())
    }

    pub(super) fn add_digraph(&mut self, letters: &str) -> Result<(), String> {
        let digraph = self.as_word(letters).filter(|word| length(word) == 2);
        self.digraphs
            .push(digraph.ok_or("a digraph must be two of the letters")?);
        Ok(())
    }

    pub(crate) fn is_digraph(&self, folded: &str) -> bool {
        self.digraphs.iter().any(|digraph| digraph == folded)
    }

    pub(crate) fn letters(&self) -> &[char] {
        &self.letters
    }

    /// The first and the last letter.
    pub(crate) fn ends(&self) -> [char; 2] {
        [self.letters.first(), self.letters.last()].map(|end| end.copied().unwrap_or_default())
    }

    pub(crate) fn symbol(&self, letter: char) -> Option<Symbol> {
        *self.symbols.get(letter as usize)?
    }

    /// The spare symbol after the last letter, which stands for `q` and then `u`.
    pub(crate) fn qu(&self) -> Option<Symbol> {
        (self.letters.len() < MAX_LETTERS && self.spells("qu"))
            .then_some(self.letters.len() as Symbol)
    }

    /// Whether a character is written as several letters, as `ä` is in German.
    pub(crate) fn is_written_out(&self, typed: char) -> bool {
        self.folds
            .get(&typed)
            .is_some_and(|letters| length(letters) > 1)
    }

    /// Folds text: puts it in lower case, and drops accents that make no letter of their own.
    pub(crate) fn fold(&self, text: &str) -> String {
        if text.is_ascii() {
            return text.to_ascii_lowercase();
        }
        // Normalising is slow, and a pack's words seldom need it.
        match is_nfkc_quick(text.chars()) {
            IsNormalized::Yes => self.fold_normalised(text),
            _ => self.fold_normalised(&String::from_iter(text.nfkc())),
        }
    }

    fn fold_normalised(&self, text: &str) -> String {
        let mut folded = String::with_capacity(text.len());
        for typed in text.chars().flat_map(char::to_lowercase) {
            if typed.is_ascii() {
                folded.push(typed);
                continue;
            }
            let mut push = |part: char| match self.folds.get(&part) {
                Some(letters) => folded.push_str(letters),
                None if is_combining_mark(part) => {}
                None => folded.push(part),
            };
            if self.symbol(typed).is_some() || self.folds.contains_key(&typed) {
                push(typed);
            } else {
                decompose_canonical(typed, push);
            }
        }
        folded
    }

    /// The folded text, if it is one word.
    pub(crate) fn as_word(&self, text: &str) -> Option<String> {
        Some(self.fold(text.trim())).filter(|word| self.spells(word))
    }

    /// Whether this is one folded word.
    pub(super) fn spells(&self, word: &str) -> bool {
        let letters = word
            .chars()
            .try_fold(0, |count, letter| self.symbol(letter).map(|_| count + 1));
        letters.is_some_and(|letters| (1..=MAX_WORD_LENGTH).contains(&letters))
    }
}

/// Puts text of no particular language in lower case, and drops its accents.
pub(crate) fn fold(text: &str) -> String {
    Alphabet::default().fold(text)
}

/// Whether a character cannot be seen, like a soft hyphen inside a word.
pub(crate) fn is_invisible(c: char) -> bool {
    !c.is_ascii() && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// The number of letters in a folded word.
pub(crate) fn length(word: &str) -> usize {
    word.chars().count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{built_in, russian};

    #[test]
    fn case_accents_and_spaces_make_no_difference() {
        for typed in ["cafe", " CAFÉ\t", "Cafe\u{301}", "ｃａｆｅ", "cafe\u{a0}"] {
            assert_eq!(
                built_in("en").alphabet.as_word(typed).as_deref(),
                Some("cafe"),
                "{typed:?}"
            );
        }
    }

    #[test]
    fn each_language_folds_in_its_own_way() {
        for (language, typed, folded) in [
            (built_in("en"), "Año", "ano"),
            (built_in("es"), "AN\u{303}O", "año"),
            (built_in("es"), "Pingüinó", "pinguino"),
            (built_in("fr"), "ŒUFça", "oeufca"),
            (built_in("de"), "GRO\u{308}ẞE", "groesse"),
            (built_in("de"), "Café", "cafe"),
            (built_in("pt"), "ação", "acao"),
            (built_in("nl"), "Ĳsbëër", "ijsbeer"),
            (russian(), "Ёжи\u{306} а\u{301}", "ежй а"),
        ] {
            assert_eq!(language.alphabet.fold(typed), folded);
        }
    }

    #[test]
    fn anything_but_one_word_is_refused() {
        let english = &built_in("en").alphabet;
        for typed in ["", "cross-bun", "two words", "it's", "r2d2", "слово"] {
            assert_eq!(english.as_word(typed), None, "{typed:?}");
        }
        for (alphabet, letter) in [(english, "a"), (&russian().alphabet, "я")] {
            assert!(alphabet.as_word(&letter.repeat(MAX_WORD_LENGTH)).is_some());
            assert!(
                alphabet
                    .as_word(&letter.repeat(MAX_WORD_LENGTH + 1))
                    .is_none()
            );
        }
    }
}
