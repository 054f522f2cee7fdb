//! Emphasis and escaping, for each kind of screen.

use crate::{
    place::{Millis, SECOND},
    session::Mark,
    words::is_blocked,
};

const MAX_NAME: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Discord,
    Colour,
    Plain,
}

impl Style {
    pub(crate) fn bold(self, text: &str) -> String {
        self.wrap(text, "**", "1")
    }

    pub(super) fn italic(self, text: &str) -> String {
        self.wrap(text, "*", "3")
    }

    pub(crate) fn code(self, text: &str) -> String {
        self.wrap(text, "`", "36")
    }

    pub(super) fn block(self, lines: &[String]) -> String {
        match self {
            Self::Discord => format!("```\n{}\n```", lines.join("\n")),
            _ => lines
                .iter()
                .map(|line| format!("  {line}"))
                .collect::<Vec<_>>()
                .join("\n"),
        }
    }

    fn wrap(self, text: &str, markdown: &str, ansi: &str) -> String {
        match self {
            Self::Discord => format!("{markdown}{text}{markdown}"),
            Self::Colour => format!("\x1b[{ansi}m{text}\x1b[0m"),
            Self::Plain => text.to_owned(),
        }
    }

    /// A dictionary word, linked to its definition. The angle brackets stop a preview.
    pub(super) fn link(self, word: &str) -> String {
        match self {
            Self::Discord => format!("[{word}](<https://en.wiktionary.org/wiki/{word}>)"),
            _ => word.to_owned(),
        }
    }

    pub(super) fn countdown(self, ends_at: Millis, now: Millis) -> String {
        let left = ((ends_at - now).max(0) + SECOND / 2) / SECOND;
        match self {
            Self::Discord => format!("Ends <t:{}:R>", ends_at / SECOND),
            _ => format!("{}:{:02} left", left / 60, left % 60),
        }
    }

    pub(super) fn mark(self, mark: Mark) -> String {
        let (sign, colour) = match mark {
            Mark::Hit => ("+", "32"),
            Mark::Miss => ("x", "31"),
            Mark::Repeat => ("=", "33"),
            Mark::Hint => ("?", "36"),
            Mark::Unsaved => ("!", "31"),
        };
        match self {
            Self::Discord => emoji(mark).to_owned(),
            _ => self.wrap(sign, "", colour),
        }
    }

    /// A name, or other short text of a user's, made inert.
    pub(super) fn quote(self, text: &str) -> String {
        let mut quoted = String::new();
        for c in text.chars().filter(|&c| !steers_text(c)).take(MAX_NAME) {
            if self == Self::Discord && c.is_ascii_punctuation() {
                quoted.push('\\');
            }
            quoted.push(c);
        }
        match quoted.trim() {
            "" => "someone".to_owned(),
            visible => visible.to_owned(),
        }
    }

    /// A word that was typed, and that the dictionary does not vouch for.
    pub(super) fn typed(self, word: &str) -> String {
        if is_blocked(word) {
            "•".repeat(word.len())
        } else {
            word.to_owned()
        }
    }
}

pub(crate) fn emoji(mark: Mark) -> &'static str {
    match mark {
        Mark::Hit => "✅",
        Mark::Miss => "❌",
        Mark::Repeat => "🔁",
        Mark::Hint => "💡",
        Mark::Unsaved => "⚠️",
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
        assert_eq!(
            Style::Discord.quote("<@1> **a** b.gg/c"),
            r"\<\@1\> \*\*a\*\* b\.gg\/c"
        );
        assert_eq!(Style::Colour.quote("a\x1b[2J\n\u{202e}b"), "a[2Jb");
        assert_eq!(Style::Plain.quote(&"é".repeat(40)), "é".repeat(32));
    }

    #[test]
    fn blocked_words_are_masked() {
        assert_eq!(
            ["fuck", "duck"].map(|word| Style::Plain.typed(word)),
            ["••••", "duck"]
        );
    }
}
