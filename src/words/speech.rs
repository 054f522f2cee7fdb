//! Finding the words in a message, under its markdown and punctuation.

use super::{as_word, fold};

/// Never part of an emoticon that has a letter in it.
const DECORATION: &str = "*_~|`#>-+.!?¡¿'\"‘’‚“”„«»‹›–—。、";
const OPENING: &str = "([{";
const CLOSING: &str = ")]}";
/// The eyes and arms of `:P`, `D=` and `\o/`; around a longer word they are only punctuation.
const FACE: &str = ":;=/\\^<";
/// Makes an emoji of a sign that would otherwise fold to a letter, such as ℹ.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// The pieces of a message: the word for each that is one, and `None` for each that is not.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Speech(Vec<Option<String>>);

impl Speech {
    pub(crate) fn read(text: &str) -> Self {
        if text.contains("://") {
            return Self(vec![None]);
        }
        let text = fold(&text.replace(EMOJI_SELECTOR, "�"));
        let text = text.replace(['\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}'], "");
        let pieces = text.split(|c: char| c.is_whitespace() || c == ',');
        let pieces = pieces.filter(|piece| !piece.chars().all(|c| DECORATION.contains(c)));
        Self(pieces.map(word_in).collect())
    }

    pub(crate) fn pieces(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flatten().map(String::as_str)
    }

    /// The word or letter, if the message is nothing else.
    pub(crate) fn only_word(&self) -> Option<&str> {
        self.words().next().filter(|_| self.pieces() == 1)
    }
}

fn word_in(piece: &str) -> Option<String> {
    let is_punctuation = |c| {
        [DECORATION, OPENING, CLOSING, FACE]
            .iter()
            .any(|set| set.contains(c))
    };
    let word = as_word(
        &piece
            .trim_matches(is_punctuation)
            .replace(['*', '|', '~', '`'], ""),
    )?;
    let has = |set: &str| piece.contains(|c| set.contains(c));
    let is_emoticon = word.len() == 1 && (has(FACE) || has(OPENING) != has(CLOSING));
    let is_emoji_name = piece.starts_with(':') && piece.ends_with(':');
    let is_command = piece.starts_with('/');
    (!is_emoticon && !is_emoji_name && !is_command).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decoration_does_not_change_a_guess() {
        let letters = [
            "e", "É", " E ", "||e||", "|| e ||", "**E**", "E!", "e ?", "`e`", "(e)",
        ];
        let more = [
            "“e”",
            "> e",
            "# e",
            "_e_",
            "e...",
            "e…",
            "¿e?",
            "e,",
            "\u{feff}e\r",
        ];
        for typed in letters.into_iter().chain(more) {
            assert_eq!(Speech::read(typed).only_word(), Some("e"), "{typed:?}");
        }
        for typed in [
            "Café!",
            "~~cafe~~",
            "**c**afe",
            "cafe:",
            "cafe;",
            "(CAFE",
            "```\ncafe\n```",
        ] {
            assert_eq!(Speech::read(typed).only_word(), Some("cafe"), "{typed:?}");
        }
    }

    #[test]
    fn emoticons_emoji_and_links_hold_no_word() {
        let faces = [
            ":P", "D:", ":-D", ";p", "=D", "B)", "\\o/", "o/", "o.o", ">:O", ":'D", "8D",
        ];
        let rest = [
            "ℹ️",
            "🎉",
            ":smile:",
            "<:cat:12>",
            "<@12>",
            "see https://a.b",
            "/help",
            "",
        ];
        for typed in faces.into_iter().chain(rest) {
            assert_eq!(Speech::read(typed).words().next(), None, "{typed:?}");
        }
    }

    #[test]
    fn lists_are_split_at_spaces_commas_and_lines() {
        let speech = Speech::read("- Tree,boot\n- it's  ghost.");
        assert!(speech.words().eq(["tree", "boot", "ghost"]));
        assert_eq!((speech.pieces(), speech.only_word()), (4, None));
    }
}
