//! One spelling for all the ways in which people type a word.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Lets the places of a letter in a word fit in a `u64`.
pub(crate) const MAX_WORD_LENGTH: usize = 64;

/// Lower case, without accents.
pub(crate) fn fold(text: &str) -> String {
    text.nfkd()
        .filter(|&c| !is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// The folded text, if it is one word of the letters a to z.
pub(crate) fn as_word(text: &str) -> Option<String> {
    let word = fold(text.trim());
    let is_word = (1..=MAX_WORD_LENGTH).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_lowercase());
    is_word.then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_spaces_make_no_difference() {
        for typed in ["cafe", " CAFÉ\t", "Cafe\u{301}", "ｃａｆｅ", "cafe\u{a0}"] {
            assert_eq!(as_word(typed).as_deref(), Some("cafe"), "{typed:?}");
        }
    }

    #[test]
    fn anything_but_one_word_is_refused() {
        for typed in ["", "cross-bun", "two words", "it's", "r2d2", "слово"] {
            assert_eq!(as_word(typed), None, "{typed:?}");
        }
        assert!(as_word(&"a".repeat(MAX_WORD_LENGTH)).is_some());
        assert!(as_word(&"a".repeat(MAX_WORD_LENGTH + 1)).is_none());
    }
}
