//! One entry of a word list: a word, a name or a phrase, and perhaps a clue.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::words::{Alphabet, MAX_WORD_LENGTH, is_invisible, length};

pub(crate) const LONGEST_ENTRY: usize = 60;
pub(crate) const LONGEST_CLUE: usize = 200;

/// What may come between an entry and its clue, in order of preference. Word processors turn the
/// hyphen into a dash.
const SEPARATORS: [&str; 5] = ["\t", "=", " - ", " – ", " — "];
const BULLETS: &str = "•◦▪●○‣⁃·\u{f0b7}";
/// These are bullets only before a space, since an entry such as `-ing` may begin with one.
const TYPED_BULLETS: &str = "-*+–—";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// The real spelling.
    pub(crate) text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clue: Option<String>,
}

/// Why an entry cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum EntryError {
    #[error("has a blocked word")]
    Blocked,
    #[error("is longer than {LONGEST_ENTRY} characters")]
    TooLong,
    #[error("has a clue that is longer than {LONGEST_CLUE} characters")]
    ClueTooLong,
    #[error("has no letter of the language")]
    NoLetter,
}

impl Entry {
    pub(crate) fn new(
        text: &str,
        clue: &str,
        alphabet: &Alphabet,
        is_blocked: impl Fn(&str) -> bool,
    ) -> Result<Self, EntryError> {
        let entry = Self {
            text: tidy(text),
            clue: Some(tidy(clue)).filter(|clue| !clue.is_empty()),
        };
        let (letters, clue) = (
            entry.letters(alphabet),
            entry.clue.as_deref().unwrap_or_default(),
        );
        let has_blocked_word =
            |text: &str| text.split(|c: char| !c.is_alphabetic()).any(&is_blocked);
        if length(&entry.text) > LONGEST_ENTRY || length(&letters) > MAX_WORD_LENGTH {
            Err(EntryError::TooLong)
        } else if length(clue) > LONGEST_CLUE {
            Err(EntryError::ClueTooLong)
        } else if letters.is_empty() {
            Err(EntryError::NoLetter)
        } else if is_blocked(&letters) || has_blocked_word(&entry.text) || has_blocked_word(clue) {
            Err(EntryError::Blocked)
        } else {
            Ok(entry)
        }
    }

    /// `None` for a line that is empty, or only a bullet or its number.
    pub(super) fn of_line(
        line: &str,
        alphabet: &Alphabet,
        is_blocked: impl Fn(&str) -> bool,
    ) -> Option<Result<Self, EntryError>> {
        let line = line.replace(|c: char| c.is_whitespace() && c != '\t', " ");
        let line = without_number(without_bullet(&line));
        let parts = SEPARATORS
            .iter()
            .find_map(|separator| line.split_once(separator));
        let (text, clue) = parts.unwrap_or((line, ""));
        (!tidy(line).is_empty()).then(|| Self::new(text, clue, alphabet, is_blocked))
    }

    /// The folded letters, which are all that there is to guess.
    pub(crate) fn letters(&self, alphabet: &Alphabet) -> String {
        alphabet
            .fold(&self.text)
            .replace(|c| alphabet.symbol(c).is_none(), "")
    }
}

/// The text with single spaces, and with nothing that is invisible.
pub(crate) fn tidy(text: &str) -> String {
    let is_seen = |&c: &char| c.is_whitespace() || !(c.is_control() || is_invisible(c));
    let seen = String::from_iter(text.chars().filter(is_seen).nfc());
    Vec::from_iter(seen.split_whitespace()).join(" ")
}

fn without_bullet(line: &str) -> &str {
    let typed = line.strip_prefix(|c| TYPED_BULLETS.contains(c));
    let typed = typed.filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']));
    typed
        .or(line.strip_prefix(|c| BULLETS.contains(c)))
        .unwrap_or(line)
        .trim_start()
}

/// Drops `1.`, `1)`, `(1)`, `1 -` or a spreadsheet's column of numbers, but not the number of "101 Dalmatians" or
/// of "2.5D".
fn without_number(line: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let numbered = line.strip_prefix('(').unwrap_or(line);
    let after_digits = numbered.trim_start_matches(is_digit);
    // "1984 - a novel" is an entry and its clue.
    let after_dash = after_digits
        .strip_prefix(" - ")
        .filter(|_| numbered.len() - after_digits.len() < 4);
    let in_column = after_digits
        .strip_prefix('\t')
        .filter(|rest| rest.contains('\t'));
    let after_mark = after_digits
        .strip_prefix(['.', ')'])
        .filter(|rest| !rest.starts_with(is_digit));
    after_mark
        .or(in_column)
        .or(after_dash)
        .filter(|_| numbered.starts_with(is_digit))
        .unwrap_or(line)
        .trim_start()
}
