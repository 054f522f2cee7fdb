//! Discord's markdown, and users' text made inert in it.

use super::{Front, Look, Millis, SECOND, say};
use crate::words::is_blocked;

const MAX_NAME: usize = 32;

pub(crate) fn bold(text: &str) -> String {
    format!("**{text}**")
}

pub(crate) fn italic(text: &str) -> String {
    format!("*{text}*")
}

pub(crate) fn code(text: &str) -> String {
    format!("`{text}`")
}

pub(crate) fn block(lines: impl IntoIterator<Item = String>) -> String {
    format!("```\n{}\n```", Vec::from_iter(lines).join("\n"))
}

/// A dictionary word, linked to its definition. The angle brackets stop a preview.
pub(crate) fn link(word: &str) -> String {
    format!("[{word}](<https://en.wiktionary.org/wiki/{word}>)")
}

/// An average, to one decimal place.
pub(crate) fn tenths(number: f64) -> String {
    format!("{number:.1}")
}

pub(crate) fn countdown(ends_at: Millis, look: Look) -> String {
    let left = ((ends_at - look.now).max(0) + SECOND / 2) / SECOND;
    match look.front {
        _ if look.is_paused => say!(look, clock_stopped),
        Front::Discord => say!(
            look,
            clock_ends,
            when = format!("<t:{}:R>", ends_at / SECOND)
        ),
        Front::Terminal => say!(
            look,
            clock_left,
            time = format!("{}:{:02}", left / 60, left % 60)
        ),
    }
}

/// A player's name. One who has been forgotten has none.
pub(crate) fn name(name: &str, look: Look) -> String {
    Some(quote(name))
        .filter(|quoted| !quoted.is_empty())
        .unwrap_or_else(|| say!(look, someone))
}

/// Short text of a user's.
pub(crate) fn quote(text: &str) -> String {
    let mut quoted = String::new();
    for c in text.chars().filter(|&c| !steers_text(c)).take(MAX_NAME) {
        if c.is_ascii_punctuation() {
            quoted.push('\\');
        }
        quoted.push(c);
    }
    quoted.trim().to_owned()
}

/// A word that was typed, and that the dictionary does not vouch for.
pub(crate) fn typed(word: &str) -> String {
    if is_blocked(word) {
        "•".repeat(word.len())
    } else {
        word.to_owned()
    }
}

/// Control codes, line breaks, and the marks that turn the rest of a line around.
fn steers_text(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_cannot_ping_format_link_or_steer_a_terminal() {
        assert_eq!(quote("<@1> **a** b.gg/c"), r"\<\@1\> \*\*a\*\* b\.gg\/c");
        assert_eq!(quote("a\x1b[2J\n\u{202e}b"), r"a\[2Jb");
        assert_eq!(quote(&"é".repeat(40)), "é".repeat(32));
    }

    #[test]
    fn blocked_words_are_masked() {
        assert_eq!(["fuck", "duck"].map(typed), ["••••", "duck"]);
    }
}
