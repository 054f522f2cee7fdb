//! Finding the words in a message, under its markdown and punctuation.

use unicode_normalization::UnicodeNormalization;

use super::{Alphabet, MAX_WORD_LENGTH, is_invisible, length};

/// Punctuation and markdown that is never part of an emoticon with a letter in it.
const DECORATION: &str = "*_~|`#>-+.!?¡¿'\"‘’‚“”„«»‹›–—。、";
const OPENING: &str = "([{";
const CLOSING: &str = ")]}";
/// The eyes and arms of `:P`, `D=` and `\o/`; around a longer word they are only punctuation.
const FACE: &str = ":;=/\\^<";
/// The eyes of an emoticon, on both sides of one letter, as in `-w-`.
const EYES: &str = "-+.~>";
/// Characters that mark a command for another bot, when they come just before the first word.
const PREFIXES: &str = "!?.$%&+->~=;,^/";
/// Characters that separate two words, as emoji also do.
const JOINERS: &str = "/\\;+&";
/// The variation selector that makes an emoji of a sign that would otherwise fold to a letter, such
/// as ℹ.
const EMOJI_SELECTOR: char = '\u{fe0f}';

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ParsedMessage {
    /// The message's pieces: a word, or `None` for a piece that is not a word.
    pieces: Vec<Option<String>>,
    /// The runs of letters in a short message, with a space between each two.
    pub(crate) phrase: String,
    /// The message's one letter, if that is written as several.
    pub(crate) written_out: Option<char>,
    /// Whether the message is two letters that people think of as one.
    pub(crate) is_digraph: bool,
}

impl ParsedMessage {
    pub(crate) fn read(typed: &str, alphabet: &Alphabet) -> Self {
        let text = alphabet.fold(&without_custom_emoji(typed).replace(EMOJI_SELECTOR, "�"));
        let text = text.replace(is_invisible, "");
        if text.contains("://") || is_command(text.trim_start()) {
            return Self {
                pieces: vec![None],
                phrase: String::new(),
                written_out: None,
                is_digraph: false,
            };
        }
        let pieces = text.split(|c: char| c.is_whitespace() || c == ',');
        let pieces = pieces.filter(|piece| !piece.chars().all(|c| DECORATION.contains(c)));
        let (emoji, pieces): (Vec<_>, Vec<_>) = pieces.partition(|piece| piece.chars().all(joins));
        let mut pieces: Vec<_> = pieces
            .into_iter()
            .flat_map(|piece| words_in(piece, alphabet))
            .collect();
        // A letter with an emoji, as in "k 👍", is chat. A word with an emoji is still a word.
        if !emoji.is_empty() && pieces.iter().flatten().all(|word| length(word) == 1) {
            pieces.push(None);
        }
        let mut letters = typed
            .nfc()
            .filter(|c| c.is_alphabetic())
            .flat_map(char::to_lowercase);
        let written_out = letters
            .next()
            .filter(|&letter| alphabet.is_written_out(letter) && letters.next().is_none());
        Self {
            is_digraph: matches!(&pieces[..], [Some(word)] if alphabet.is_digraph(word)),
            pieces,
            phrase: phrase_in(&text, alphabet),
            written_out,
        }
    }

    pub(crate) fn pieces(&self) -> usize {
        self.pieces.len()
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().flatten().map(String::as_str)
    }

    /// The word or letter, if the message is nothing else.
    pub(crate) fn only_word(&self) -> Option<&str> {
        self.words().next().filter(|_| self.pieces() == 1)
    }
}

fn phrase_in(folded: &str, alphabet: &Alphabet) -> String {
    // No entry is as long, even in letters of two bytes and with markdown around it.
    if folded.len() > 4 * MAX_WORD_LENGTH {
        return String::new();
    }
    let runs = folded.split(|c| alphabet.symbol(c).is_none());
    Vec::from_iter(runs.filter(|run| !run.is_empty())).join(" ")
}

/// Replaces each custom emoji, such as `<:name:123>`, with one character, like any other emoji.
fn without_custom_emoji(text: &str) -> String {
    let mut parts = text.split('<');
    let head = parts.next().unwrap_or_default().to_owned();
    parts.fold(head, |text, part| match part.split_once('>') {
        Some((name, rest)) if name.starts_with(':') || name.starts_with("a:") => text + "�" + rest,
        _ => text + "<" + part,
    })
}

fn is_command(text: &str) -> bool {
    let rest = text.trim_start_matches(|c| PREFIXES.contains(c));
    let prefix = &text[..text.len() - rest.len()];
    !matches!(prefix, "" | "~~" | ".." | "...") && rest.starts_with(char::is_alphabetic)
}

fn joins(c: char) -> bool {
    JOINERS.contains(c) || !(c.is_ascii() || c.is_alphanumeric() || c == '’')
}

fn words_in(piece: &str, alphabet: &Alphabet) -> Vec<Option<String>> {
    if let Some(word) = word_in(piece, alphabet) {
        return vec![Some(word)];
    }
    let parts = piece
        .split(joins)
        .filter(|part| !part.chars().all(|c| DECORATION.contains(c)));
    // Single letters that are joined, as in "n/a", are chat.
    parts
        .map(|part| word_in(part, alphabet).filter(|word| length(word) > 1))
        .collect()
}

fn word_in(piece: &str, alphabet: &Alphabet) -> Option<String> {
    let is_punctuation = |c| {
        [DECORATION, OPENING, CLOSING, FACE]
            .iter()
            .any(|set| set.contains(c))
    };
    let word = alphabet.as_word(
        &piece
            .trim_matches(is_punctuation)
            .replace(['*', '|', '~', '`'], ""),
    )?;
    let has = |set: &str| piece.contains(|c| set.contains(c));
    let has_eyes = length(piece) == 3
        && EYES
            .chars()
            .any(|eye| piece.starts_with(eye) && piece.ends_with(eye));
    let is_emoticon = length(&word) == 1 && (has_eyes || has(FACE) || has(OPENING) != has(CLOSING));
    let is_emoji_name = piece.starts_with(':') && piece.ends_with(':');
    (!is_emoticon && !is_emoji_name).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{built_in, russian};

    fn read(typed: &str) -> ParsedMessage {
        ParsedMessage::read(typed, &built_in("en").alphabet)
    }

    #[test]
    fn other_alphabets_have_letters_faces_and_lists_too() {
        let read = |typed| ParsedMessage::read(typed, &russian().alphabet);
        assert_eq!(
            ["**Ё**!", "-ш-", "ё 👍", "e"].map(|typed| read(typed).only_word().map(String::from)),
            [Some("е".into()), None, None, None]
        );
        assert!(read("Мой/дом, ok").words().eq(["мой", "дом"]));
        let written_out = |typed| ParsedMessage::read(typed, &built_in("de").alphabet).written_out;
        assert_eq!(
            ["A\u{308}!", "ß", "ae", "äh", "é"].map(written_out),
            [Some('ä'), Some('ß'), None, None, None]
        );
    }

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
            assert_eq!(read(typed).only_word(), Some("e"), "{typed:?}");
        }
        for typed in [
            "Café!",
            "ca\u{ad}fe",
            "~~cafe~~",
            "**c**afe",
            "cafe:",
            "cafe;",
            "(CAFE",
            "```\ncafe\n```",
        ] {
            assert_eq!(read(typed).only_word(), Some("cafe"), "{typed:?}");
        }
    }

    #[test]
    fn emoticons_emoji_and_links_hold_no_word() {
        let faces = [
            ":P",
            "D:",
            ":-D",
            ";p",
            "=D",
            "B)",
            "\\o/",
            "o/",
            "o.o",
            ">:O",
            ":'D",
            "8D",
            "-w-",
            "^w^",
            "._.",
            "~w~",
            "!p",
            " ?p",
            ".p",
            "$play ghost",
            "!!p",
            "-p",
            "p!help",
            "n/a",
            "k👍",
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
            assert_eq!(read(typed).words().next(), None, "{typed:?}");
        }
    }

    #[test]
    fn words_may_be_joined_by_a_slash_a_semicolon_or_an_emoji() {
        for typed in [
            "ghost/host",
            "ghost;host;",
            "ghost / host",
            "ghost🎉host👍🏽",
            "🎉 ghost 🎉 host ❤️",
            "ghost<a:cat:12>host",
            "**ghost/host**",
            "ghost、host",
        ] {
            let message = read(typed);
            assert!(
                message.words().eq(["ghost", "host"]) && message.pieces() == 2,
                "{typed}"
            );
        }
        assert_eq!(read("thin🎉").only_word(), Some("thin"));
        assert_eq!(read("k 👍").only_word(), None);
    }

    #[test]
    fn lists_are_split_at_spaces_commas_and_lines() {
        let message = read("- Tree,boot\n- it's  ghost.");
        assert!(message.words().eq(["tree", "boot", "ghost"]));
        assert_eq!((message.pieces(), message.only_word()), (4, None));
    }
}
